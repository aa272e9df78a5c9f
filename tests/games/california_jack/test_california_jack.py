from fractions import Fraction

import pytest

import cardkit
from cardkit.games.tricks.california_jack.position import draw_for_trumps
from cardkit.notation.cards import read_cards
from cardkit.testing import played_out
from tests.games.tricks.helpers import after, answer, arranged

GAME = cardkit.game("california_jack")
STANDARD = cardkit.game("循環往複", preset="standard")


@pytest.mark.parametrize(
    ("exercise", "figure"),
    [
        ("tied_draw", "1/17"),
        ("second_card", "1/15"),
        ("bare_two", "1012/3393"),
        ("race", "941352597/1220703125"),
        ("trump_ace", "33/325"),
    ],
)
def test_the_figures_for_teaching(exercise, figure):
    assert answer("california_jack", exercise) == Fraction(figure)


def test_the_printed_example_hunts_down_the_two():
    start = arranged(GAME, "QS 5S 3H", "6S 7S 9D", "AS QC 4D 2S 8H 9H", trump="S")
    state = after(start, "QS", "6S", "AS", "7S")
    assert state.view(0)["clues"][1]["known"] == "QC 2S"
    assert str(GAME.hint(state).move) == "5S"
    assert list(map(str, state.play("5S").legal_moves())) == ["2S"]


@pytest.mark.parametrize(
    ("stock", "drawn", "decider"),
    [("5H KD 2C 3C", 2, "KD"), ("5H 5D AC 3S 9D 2D", 4, "AC"), ("5H 5D 7C 7S", 4, "7C")],
    ids=["at once", "after a tie", "all tied"],
)
def test_the_draw_for_trumps(stock, drawn, decider):
    assert draw_for_trumps(read_cards(stock)) == (read_cards(stock)[:drawn], decider)


def test_cards_drawn_for_trumps_go_back_and_are_never_redealt_to_a_hand():
    state = GAME.deal(1)
    drawn = set(state.position.drawn)
    assert len(state.position.stock) == 40
    assert all(drawn <= set(state.redeal(0, seed).position.stock) for seed in range(40))


@pytest.mark.parametrize(
    ("trump_by", "stock", "at_first", "later"),
    [
        ("draw", "face_up", [0, 39], [0, 37]),
        ("draw", "face_down", [39], [37]),
        ("top_card", "face_up", [0], [0]),
        ("top_card", "face_down", [0], []),
    ],
)
def test_what_shows_of_the_stock(trump_by, stock, at_first, later):
    history = played_out(cardkit.game("california_jack", trump_by=trump_by, stock=stock).deal(1), 1).history()
    shown = [[n for n, card in enumerate(history[moves].view(0)["stock"]) if card] for moves in (0, 2)]
    assert shown == [at_first, later]


def test_the_top_card_gives_trumps_in_the_usual_game():
    assert all(view["stock"][0][-1] == view["trump"] for view in (STANDARD.deal(n).view(0) for n in range(8)))


def test_draws_from_a_face_down_stock_are_private():
    start = arranged(cardkit.game("california_jack", stock="face_down"), "QS", "6S", "AH KH 2C 3C", trump="S")
    state = after(start, "QS", "6S")
    assert "A♥" in str(state.news(0))
    assert "K♥" not in str(state.news(0))


def test_a_sweep_needs_the_tens_where_they_count():
    facts = {"trump": "S", "taken": "10H"}
    assert GAME.referee("settle", **facts).result.game_points == (0, 2)
    assert cardkit.game("california_jack", ten_points=10).referee("settle", **facts).result.game_points == (
        0,
        1,
    )


def test_a_match_goes_to_whoever_counts_out_first_even_with_fewer_points():
    game = cardkit.game("california_jack", preset="standard", target=1)
    ends = [played_out(game.match(seed), seed) for seed in range(20)]
    for end in ends:
        deal = end.position.deal
        assert end.winners == tuple(trick.winner for trick in deal.tricks if "A" + deal.trump in trick.cards)
    assert any(end.scores[end.winners[0]] < max(end.scores) for end in ends)


@pytest.mark.parametrize(
    ("question", "facts", "named"),
    [
        ("trick", {"trump": "X", "lead": "AH", "reply": "4H"}, "Trumps"),
        ("trick", {"trump": "S", "lead": "AH", "reply": "4H", "hand": "5H"}, "not in the hand"),
        ("trick", {"trump": "S", "lead": "AH", "reply": "2H", "hand": "2H 3H 4H 5H 6H 7H 8H"}, "at most 6"),
        ("settle", {"trump": "S", "taken": "AS AS"}, "2 of A♠"),
        ("settle", {"trump": "S", "taken": "小王"}, "no 小王"),
        ("settle", {"trump": "S", "taken": "AS", "totals": [7, 7]}, "already over"),
        ("match", {"deals": [[6, 6], [2, 2]]}, "First to the target"),
    ],
)
def test_impossible_facts_are_refused_by_name(question, facts, named):
    with pytest.raises(cardkit.InvalidFacts, match=named):
        GAME.referee(question, **facts)
