"""The search, the survey and the table's tools, tried on 红黑七关."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

import cardkit
from cardkit.coach.survey import Tally
from tests.games.patience.helpers import replayed
from tests.pages import buttons, press, shown, table_at, timer, waited_out

GAME = cardkit.game("seven_gates")
STANDARD = cardkit.game("seven_gates", preset="standard")


def test_the_losing_move_lies_between_a_winnable_state_and_a_lost_one():
    point = GAME.losing_move(GAME.play_out(GAME.deal(1)))
    assert point.after.previous is point.before
    assert (GAME.solve(point.before).winnable, GAME.solve(point.after).winnable) == (True, False)
    assert f"Move {point.after.move_count} lost it" in repr(point)


def test_no_move_is_blamed_for_a_hopeless_deal_or_without_proof():
    hopeless = GAME.losing_move(GAME.play_out(GAME.deal(7)))
    assert hopeless.before is None
    assert "No move lost it" in repr(hopeless)
    assert "could not decide" in repr(GAME.losing_move(GAME.play_out(GAME.deal(2)), budget=3))


def test_a_line_allows_for_the_repetitions_already_made():
    start = state = STANDARD.winnable_deal(1)
    while (following := state.play(state.legal_moves()[-1])).turn is not None:
        state = following
    assert following.position.ending == "repeated"
    assert STANDARD.solve(start).winnable
    found = STANDARD.solve(state, budget=3000)
    assert found.winnable is not False, "shortcuts prove nothing here"
    assert not found.winnable or replayed(state, found.line).winners == (0,)


def test_a_search_at_the_table_shows_progress_and_can_be_stopped_or_outrun():
    table = table_at(GAME.play_out(GAME.deal(2)))
    end = table.state
    page = press(table, "Which move lost it?")
    assert "<progress" in shown(page, "search")
    tick = timer(page)
    table.handle(tick)
    assert timer(press(table, "Stop")) is None
    press(table, "Which move lost it?")
    assert timer(press(table, "Undo")) is None
    assert not shown(table.handle(tick), "said")
    assert table.state is end.previous


def test_an_interrupted_search_leaves_the_table_usable(monkeypatch):
    def interrupt(position, move):
        raise KeyboardInterrupt

    table = table_at(GAME.deal(10))
    with monkeypatch.context() as patch:
        patch.setattr(type(table.state.position), "moved", interrupt)
        with pytest.raises(KeyboardInterrupt):
            table.receive({"do": "ask", "to": ["solver"]})
    assert timer(table.page()) is None
    assert "Winnable" in shown(press(table, "Can I still win?"), "said")


def test_a_game_put_aside_for_a_winnable_deal_can_be_taken_up_again():
    state = GAME.deal(10).play("turn")
    table = table_at(state)
    press(table, "A winnable deal")
    waited_out(table)
    assert table.state.move_count == 0
    assert "Back to the game before" not in buttons(press(table, "Back to the game before"))
    assert table.state is state


def test_the_interval_counts_undecided_deals_both_ways():
    assert [round(end, 3) for end in Tally({}, 457, 76, 67, 0).interval] == [0.726, 0.898]


def test_a_survey_compares_rules_on_the_same_deals_in_other_processes_too():
    asked = {"deals": 2, "compare": ["preset", "draw", {"passes": 1}], "budget": 60}
    survey = GAME.survey(**asked)
    assert [(tally.options["draw"], tally.options["passes"]) for tally in survey.tallies] == [
        (2, 3),
        (3, "unlimited"),
        (1, 3),
        (3, 3),
        (2, 1),
    ]
    assert survey.tallies[1] == STANDARD.survey(2, budget=60).tallies[0]
    assert "Cards turned at a time: 1" in survey._repr_html_()
    with ProcessPoolExecutor(1, get_context("spawn")) as executor:
        assert GAME.survey(**asked, executor=executor) == survey


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: GAME.survey(0), "number of deals"),
        (lambda: GAME.survey(10**7), "number of deals"),
        (lambda: GAME.survey(compare="pases"), "Did you mean “passes”"),
        (lambda: GAME.survey(compare={"passes": 2}), "Passes"),
        (lambda: GAME.solve(7), "game.deal"),
        (lambda: GAME.losing_move(None), "game.deal"),
        (lambda: cardkit.game("gops").survey(), "Only a game of patience"),
        (lambda: GAME.solve(cardkit.game("gops").deal(1)), "Only a game of patience"),
    ],
)
def test_a_bad_request_gets_one_message(call, message):
    with pytest.raises(cardkit.CardkitError, match=message):
        call()
