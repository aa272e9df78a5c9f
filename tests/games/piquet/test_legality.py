"""The legal moves, against a second and plainer statement of the rules."""

import pytest

import cardkit
from cardkit.games.tricks.piquet.position import PiquetTricks
from cardkit.testing import check_game
from tests.games.tricks.helpers import assert_not_following_is_noticed, assert_the_rest_is_refused, first_held

each_table = pytest.mark.parametrize("options", [{"preset": "book"}, {"preset": "standard"}], ids=str)
RANKS = ["A", "K", "Q", "J", "10", "9", "8", "7"]


def can_declare(phase, hand, options):
    ranks = [card[:-1] for card in hand]
    if phase == "blank":
        return not {"K", "Q", "J"} & set(ranks)
    if phase == "sequence":
        return any(
            all(rank + suit in hand for rank in RANKS[top : top + 3]) for suit in "SHCD" for top in range(6)
        )
    if phase == "set":
        return any(ranks.count(rank) >= 3 for rank in (RANKS[:5] if options.lowest_set == 10 else RANKS))
    return True  # every hand has a point


def legal(state):
    view, options = state.view(state.turn), state.variant.options
    hand, lead, picks = view["hand"], view["lead"], view["picks"]
    if view["phase"] == "play":
        return first_held(hand, lambda card: lead and card[-1] == lead[-1])
    if view["phase"] != "exchange":
        return ["declare", "pass"] if can_declare(view["phase"], hand, options) else ["pass"]
    least, most = 0, 8 - sum(view["exchanged"])
    if options.exchange == "five":
        least, most = 1, most if state.turn == view["dealer"] else 5
    discards = [f"discard {card}" for card in hand if card not in picks and len(picks) < most]
    return discards + ["done"] * (len(picks) >= least)


def tried(view):
    cards = [*view["hand"], "AS", "7H"]
    return ["declare", "pass", "done", *cards, *(f"discard {card}" for card in cards)]


@each_table
def test_the_moves_are_those_that_the_rules_allow(options):
    check_game(cardkit.game("piquet", **options), legal=legal)


def test_a_broken_rule_is_noticed(monkeypatch):
    """R10: suit need not be followed."""
    assert_not_following_is_noticed(monkeypatch, PiquetTricks, cardkit.game("piquet"), legal)


@each_table
def test_what_the_rules_forbid_is_refused(options):
    assert_the_rest_is_refused(cardkit.game("piquet", **options), legal, tried)
