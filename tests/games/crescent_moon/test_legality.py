"""The legal moves, against a second and plainer statement of the rules."""

import pytest

import cardkit
from cardkit.games.patience.klondike.position.placing import KlondikeRules
from tests.games.patience.plain_rules import KLONDIKE, PACK


@pytest.mark.parametrize("options", [{"preset": "book"}, {"preset": "standard"}])
def test_the_moves_are_those_that_the_rules_allow_and_others_are_refused(options):
    KLONDIKE.check(cardkit.game("crescent_moon", **options))


def test_a_broken_rule_is_noticed(monkeypatch):
    """R5: an empty column takes any card."""
    monkeypatch.setattr(KlondikeRules, "space_fillers", property(lambda rules: frozenset(PACK)))
    KLONDIKE.check_fails(cardkit.game("crescent_moon"))
