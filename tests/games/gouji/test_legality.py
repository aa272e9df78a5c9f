"""The legal moves, against a second and plainer statement of the rules."""

from operator import ge

import pytest

import cardkit
from cardkit.games.climbing.gouji.position import sets
from cardkit.testing import check_game, played_out
from tests.games.gouji.plain_rules import check_that_the_rest_is_refused, legal


@pytest.mark.parametrize("preset", ["book", "standard"])
def test_the_moves_are_those_that_the_rules_allow(preset):
    check_game(cardkit.game("gouji", preset=preset), legal=legal)


def test_the_moves_that_return_tribute():
    history = played_out(cardkit.game("gouji", deals=2).match(1), 1).history()
    returning = [state for state in history if state.view(None)["phase"] == "return"]
    assert returning
    for state in returning:
        assert set(map(str, state.legal_moves())) == set(legal(state))


def test_a_broken_rule_is_noticed(monkeypatch):
    """R8: a card that only equals its counterpart is let through."""
    strength = sets._strength
    monkeypatch.setattr(sets, "_strength", lambda cards: tuple(power - 1 for power in strength(cards)))
    monkeypatch.setattr(sets, "tops", lambda play, previous: all(map(ge, play, previous)))
    with pytest.raises(AssertionError, match="the moves are as stated"):
        check_game(cardkit.game("gouji"), legal=legal)


def test_what_the_rules_forbid_is_refused():
    check_that_the_rest_is_refused(played_out(cardkit.game("gouji").deal(1), 1, 0.5))
