"""The legal moves, against a second and plainer statement of the rules."""

import pytest

import cardkit
from cardkit.games.tricks.california_jack.position import CaliforniaTricks
from cardkit.testing import check_game
from tests.games.tricks.helpers import assert_not_following_is_noticed, assert_the_rest_is_refused, first_held

each_table = pytest.mark.parametrize(
    "options", [{"preset": "book"}, {"preset": "standard"}, {"follow": "suit_or_trump_always"}], ids=str
)


def legal(state):
    view, follow = state.view(state.turn), state.variant.options.follow
    hand, lead = view["hand"], view["lead"]
    if lead is None:
        return hand
    if follow == "suit_or_trump" and all(card[-1] != lead[-1] for card in hand):
        return hand
    suits = [lead[-1]] if follow == "suit" else [lead[-1], view["trump"]]
    return first_held(hand, lambda card: card[-1] in suits)


@each_table
def test_the_moves_are_those_that_the_rules_allow(options):
    check_game(cardkit.game("california_jack", **options), legal=legal)


def test_a_broken_rule_is_noticed(monkeypatch):
    """R6: suit need not be followed."""
    assert_not_following_is_noticed(monkeypatch, CaliforniaTricks, cardkit.game("california_jack"), legal)


@each_table
def test_what_the_rules_forbid_is_refused(options):
    assert_the_rest_is_refused(
        cardkit.game("california_jack", **options), legal, lambda view: [*view["hand"], "AS", "2H"]
    )
