"""The legal moves, against a second and plainer statement of the rules."""

import pytest

import cardkit
from cardkit.games.patience.klondike.position.placing import KlondikeRules, _neighbours
from tests.games.patience.plain_rules import KLONDIKE


@pytest.mark.parametrize(
    "options",
    [
        {"preset": "book"},
        {"preset": "standard"},
        {"build": "any_suit", "part_runs": False, "worry_back": False},
    ],
)
def test_the_moves_are_those_that_the_rules_allow_and_others_are_refused(options):
    KLONDIKE.check(cardkit.game("seven_gates", **options))


def test_a_broken_rule_is_noticed(monkeypatch):
    """R3: columns are built whatever the colours."""
    monkeypatch.setattr(KlondikeRules, "followers", property(lambda rules: _neighbours(-1, "any_suit")))
    monkeypatch.setattr(KlondikeRules, "holders", property(lambda rules: _neighbours(1, "any_suit")))
    KLONDIKE.check_fails(cardkit.game("seven_gates"))
