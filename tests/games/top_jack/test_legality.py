"""The legal moves, against a second and plainer statement of the rules."""

import pytest

import cardkit
from cardkit.games.tricks.top_jack.position import TopJackTricks
from cardkit.testing import check_game
from tests.games.tricks.helpers import assert_not_following_is_noticed, assert_the_rest_is_refused, first_held

each_table = pytest.mark.parametrize("options", [{"preset": "book"}, {"jack_follows_suit": False}], ids=str)


def legal(state):
    view = state.view(state.turn)
    hand, lead = view["hand"], view["lead"]
    if lead is None:
        return hand
    if lead[0] == "J":
        return first_held(hand, lambda card: card[-1] == lead[-1], lambda card: card[0] == "J")
    suitless = "" if state.variant.options.jack_follows_suit else "J"
    return first_held(hand, lambda card: card[-1] == lead[-1] and card[0] != suitless)


@each_table
def test_the_moves_are_those_that_the_rules_allow(options):
    check_game(cardkit.game("top_jack", **options), legal=legal)


def test_a_broken_rule_is_noticed(monkeypatch):
    """R4: suit need not be followed."""
    assert_not_following_is_noticed(monkeypatch, TopJackTricks, cardkit.game("top_jack"), legal)


@each_table
def test_what_the_rules_forbid_is_refused(options):
    assert_the_rest_is_refused(
        cardkit.game("top_jack", **options), legal, lambda view: [*view["hand"], "JS", "2H"]
    )
