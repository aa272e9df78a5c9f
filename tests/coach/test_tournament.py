"""Students' strategies, and the tournament that they play in."""

import pickle
import random
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

import cardkit
from tests.playing import IDS, rules_of

GAME = cardkit.game("gops", cards=6)


def lowest(view, moves):
    return moves[0]


def from_a_notebook():
    cell = {"__name__": "__main__"}
    exec("import random\ndef guess(view, moves):\n    return str(random.choice(moves))", cell)
    return cell["guess"]


@pytest.mark.parametrize("game_id", {rules_of(game).seats: game for game in reversed(IDS)}.values())
def test_with_the_seats_swapped_a_strategy_is_exactly_level_with_itself(game_id):
    guess = from_a_notebook()
    result = cardkit.game(game_id, **({"size": 3} if game_id == "go" else {})).tournament(
        guess, guess, deals=2
    )
    assert result.lead == pytest.approx((0, 0))
    assert result.won[0] == pytest.approx(result.won[1])
    assert "cannot tell" in repr(result)


def test_the_lead_is_the_mean_of_the_games_played_from_both_seats():
    def highest(view, moves):
        return moves[-1]

    leads = []
    for seed in (7, 8, 9):
        for seat in (0, 1):
            state = GAME.deal(seed)
            while not state.is_over:
                state = state.play(state.legal_moves()[0 if state.turn == seat else -1])
            leads.append(state.scores[seat] - state.scores[1 - seat])
    assert GAME.tournament(lowest, highest, deals=3, seed=7).lead.mean == pytest.approx(sum(leads) / 6)


def test_a_weak_strategy_is_shown_to_be_weaker():
    result = cardkit.game("gops").tournament(lowest, deals=20)
    assert result.lead.interval[1] < 0
    assert "“strategy” is the stronger" in result._repr_html_()


def test_any_executor_gives_the_same_result_and_leaves_random_alone():
    guess, before = from_a_notebook(), random.getstate()
    alone = GAME.tournament(guess, deals=12)
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(1, get_context("spawn")) as processes:
        for executor in (threads, processes):
            assert GAME.tournament(guess, deals=12, executor=executor) == alone
        with pytest.raises(cardkit.CardkitError, match=r"In deal 0, at move 1.*KeyError: 'prise'"):
            GAME.tournament(lambda view, moves: view["prise"], executor=processes)
    assert random.getstate() == before
    assert GAME.tournament(guess, deals=12, seed=12) != alone


@pytest.mark.parametrize(
    ("strategy", "message", "moves_made"),
    [
        (lambda view, moves: moves[5], r"failed in line \d+: IndexError", 2),
        (lambda view, moves: "bid A", r"played “bid A”. Refused \(R4\)", 2),
        (lambda view, moves: None, "gave “None”, which is not a move", 0),
        (lambda view, moves: moves, "which is not a move", 0),
        (lambda view: None, "TypeError.*positional argument", 0),
        (lambda view, moves: sys.exit(), "SystemExit", 0),
    ],
)
def test_a_fault_is_reported_with_its_position(strategy, message, moves_made):
    with pytest.raises(cardkit.CardkitError, match=message) as caught:
        GAME.tournament(strategy, seed=4)
    state = caught.value.state
    assert (state.history()[0], state.move_count, state.turn) == (GAME.deal(4), moves_made, 0)
    assert f'"prize": "{state.view(0)["prize"]}"' in str(caught.value)
    assert str(pickle.loads(pickle.dumps(caught.value.fault.what))) in str(caught.value)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"strategy": None}, "is neither"),
        ({"strategy": lowest, "against": "expert"}, "There is no"),
        ({"strategy": lowest, "deals": 1}, "less than 2"),
        ({"strategy": lowest, "deals": 10**9}, "more than 10000"),
        ({"strategy": lowest, "seed": "x"}, "Deal number"),
    ],
)
def test_a_wrong_call_is_refused(arguments, message):
    with pytest.raises(cardkit.CardkitError, match=message):
        GAME.tournament(**arguments)
