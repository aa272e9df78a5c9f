"""The rules of play, the secret bid, and seeded games beside OpenSpiel's."""

from collections import Counter
from random import Random

import pyspiel
import pytest

import cardkit
from cardkit.draw.render import render
from cardkit.games.bidding.gops.options import value, values
from cardkit.testing import played_out
from tests.pages import press, table_at

GAME = cardkit.game("方塊大戰")


def refusal(state, move):
    with pytest.raises(cardkit.IllegalMove) as refused:
        state.play(move)
    return refused.value


@pytest.mark.parametrize("cards", [13, 4])
def test_scores_agree_with_open_spiel_which_throws_tied_prizes_away(cards):
    their_game = pyspiel.load_game("goofspiel", {"num_cards": cards, "returns_type": "total_points"})
    tied = 0
    for seed in range(100):
        end = played_out(cardkit.game("gops", preset="standard", cards=cards).deal(seed), seed)
        facts, theirs = end.verdict().facts, their_game.new_initial_state()
        for prize, *bids in list(zip(*map(values, (facts.prizes, *facts.bids)), strict=True))[:-1]:
            theirs.apply_action(prize - 1)
            theirs.apply_actions([bid - 1 for bid in bids])
        assert theirs.is_terminal()  # it plays the last round by itself
        discarded = cardkit.game("gops", tie="discard").referee("settle", **facts.to_json()).result
        assert list(discarded.points) == theirs.returns()
        assert list(end.scores) == [points + discarded.unwon / 2 for points in theirs.returns()]
        tied += bool(discarded.unwon)
    assert tied > 40


@pytest.mark.parametrize("rounds", [0, 10])
def test_nothing_that_seat_1_can_get_depends_on_the_face_down_bid(rounds):
    start = played_out(GAME.deal(3), 3).history()[2 * rounds]

    def known(state):
        table = table_at(state, [1])
        return (
            [(state.view(seat), str(state.news(seat)), render(state.scene(seat), 760)) for seat in (1, None)],
            (state.legal_moves(), repr(state), state._repr_html_(), str(refusal(state, "KS"))),
            (state.redeal(1, 5), table.page(), press(table, "Hint"), table_at(state, [0, 1]).page()),
        )

    first, *others = (known(start.play(move)) for move in start.legal_moves())
    assert others
    assert all(other == first for other in others)


def test_a_redeal_changes_the_bid_only_for_the_seat_that_cannot_see_it():
    state = GAME.deal(3).play("9")
    assert {state.redeal(0, seed).position.secret for seed in range(20)} == {"9S"}
    assert len({state.redeal(1, seed).position.secret for seed in range(20)}) > 5


def test_both_bids_are_turned_together():
    state = GAME.deal(3).play("出 黑桃9").play("q")
    assert "Seat 1 bid 9♠ and Seat 2 bid Q♣" in str(state.news(None))
    assert all(f">{rank}<" in render(state.scene(None), 760) for rank in "9Q")
    assert state.view(None)["points"] == [0, value(state.view(None)["prizes"][0])]


@pytest.mark.parametrize(
    ("move", "rule", "named"),
    [
        ("3", "R4", "3 has been bid"),
        ("2C", "R1", "2♣"),
        ("2H", "R1", "2♥"),
        ("大王", "R1", "大王"),
        ("6", "R7", "6 is not"),
        ("A 2", "R3", "one card"),
    ],
)
def test_a_bad_bid_is_refused_with_the_cards_that_are_left(move, rule, named):
    refused = refusal(cardkit.game("gops", cards=5).deal(1).play("3").play("4"), move)
    assert refused.rule == rule
    assert named in str(refused)
    assert "A♠ 2♠ 4♠ 5♠" in str(refused)


def test_all_rounds_are_played_after_the_winner_is_certain():
    state = GAME.deal(1)
    while not state.is_over:
        prize = value(state.view(0)["prize"])
        for bid in (prize, prize % 13 + 1):
            state = state.play(next(move for move in state.legal_moves() if value(move.items[0]) == bid))
    assert state.previous.view(0)["winner"] == 1
    assert (state.move_count, state.scores, state.winners) == (26, (13, 78), (1,))


def test_the_one_card_game_is_a_draw():
    end = cardkit.game("gops", cards=1).match(1).play("A").play("A")
    assert (end.scores, end.winners, end.verdict().result.unwon) == ((0, 0), (), 1)


@pytest.mark.parametrize(("tie", "winner"), [("carry", None), ("split", 0), ("discard", 0)])
def test_carried_prizes_can_still_be_won(tie, winner):
    verdict = cardkit.game("gops", tie=tie, cards=4).referee("settle", prizes="4 3", bids=["4 2", "A 2"])
    assert verdict.result.winner == winner


def test_a_game_not_yet_begun_can_be_scored():
    result = GAME.referee("settle", prizes="", bids=["", ""]).to_dict()["result"]
    assert result == {"points": [0, 0], "carried": 0, "unwon": 0, "over": False, "winner": None}


def test_the_mix_follows_the_order_of_the_hand_as_given():
    verdict = GAME.referee("solve", hands=["4S 2S", "3 A"], prize="KD", stock="Q")
    assert verdict.to_dict()["result"]["mix"] == ["13/25", "12/25"]


@pytest.mark.parametrize(
    ("options", "facts", "named"),
    [
        ({}, {"hands": ["2C 4", "A 3"]}, "Seat 1: 2♣ does not belong"),
        ({}, {"hands": ["2 4", "小王 3"]}, "Seat 2: 小王 does not belong"),
        ({}, {"hands": ["2 2S", "A 3"]}, "2♠ is there twice"),
        ({}, {"stock": "KD"}, "prizes: K♦ is there twice"),
        ({}, {"stock": "Q J"}, "diamonds number 3"),
        ({}, {"prize": "K Q", "stock": ""}, "exactly one diamond"),
        ({}, {"carried": -1}, "less than 0"),
        ({"tie": "split"}, {"carried": 3}, "not carried"),
        ({"cards": 12}, {}, "no K when a suit stops at Q"),
        ({}, {"hands": ["A 2 3 4 5 6"] * 2, "stock": "A 2 3 4 5"}, "up to 5 cards"),
    ],
)
def test_impossible_endings_are_refused_by_name(options, facts, named):
    with pytest.raises(cardkit.InvalidFacts, match=named):
        cardkit.game("gops", **options).referee(
            "solve", **{"hands": ["2 4", "A 3"], "prize": "K", "stock": "Q"} | facts
        )


def test_the_strategy_draws_its_bids_from_the_exact_mix():
    game = cardkit.game("gops", preset="standard", cards=4)
    state = next(state for state in map(game.deal, range(50)) if state.view(0)["prize"] == "3D")
    bids = Counter(game.hint(state, seed).move.items[0] for seed in range(600))
    assert {card: n / 600 for card, n in bids.items()} == pytest.approx(
        {"AS": 0.269, "3S": 0.514, "4S": 0.217}, abs=0.06
    )


def test_the_strategy_beats_random_play():
    wins = 0
    for seed in range(40):
        state, generator = GAME.deal(seed), Random(seed)
        while not state.is_over:
            skilled = state.turn == seed % 2
            state = state.play(
                GAME.hint(state, generator.randrange(10**6)).move
                if skilled
                else generator.choice(state.legal_moves())
            )
        wins += state.winners == (seed % 2,)
    assert wins >= 30
