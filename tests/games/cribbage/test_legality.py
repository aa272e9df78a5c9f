"""The legal moves, against a second and plainer statement of the rules."""

from itertools import combinations

import pytest

import cardkit
from cardkit.games.melds.cribbage import position, scoring
from cardkit.testing import check_game, played_out

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
each_preset = pytest.mark.parametrize("preset", ["book", "standard"])


def pips(card):
    return min(RANKS.index(card[:-1]) + 1, 10)


def count(state):
    """It starts again at 31, and when both have said go."""
    total = gos = 0
    for step in state.history()[3:]:
        call = str(step.last_move)
        total, gos = (total, gos + 1) if call == "go" else (total + pips(call), gos)
        if total == 31 or gos == 2:
            total = gos = 0
    return total


def legal(state):
    hand = state.view(state.turn)["hand"]
    if len(hand) == 6:
        return [f"lay {first} {second}" for first, second in combinations(hand, 2)]
    room = 31 - count(state)
    return [card for card in hand if pips(card) <= room] or ["go"]


@each_preset
def test_the_moves_are_those_that_the_rules_allow(preset):
    check_game(cardkit.game("cribbage", preset=preset), deals=4, legal=legal)


def test_a_broken_rule_is_noticed(monkeypatch):
    """R6: the count may pass 31."""
    monkeypatch.setattr(position, "LIMIT", 35)
    monkeypatch.setattr(scoring, "LIMIT", 35)
    with pytest.raises(AssertionError, match="the moves are as stated"):
        check_game(cardkit.game("cribbage"), legal=legal)


@each_preset
def test_what_the_rules_forbid_is_refused(preset):
    for state in played_out(cardkit.game("cribbage", preset=preset).deal(1), 1).history()[:-1]:
        hand = state.view(state.turn)["hand"]
        lays = [f"lay {' '.join(cards)}" for size in (1, 2, 3) for cards in combinations(hand, size)]
        for move in {"go", "AS", "KH", *hand, *lays} - set(legal(state)):
            with pytest.raises(cardkit.IllegalMove):
                state.play(move)
