"""The legal moves, against a second and plainer statement of the rules."""

import pytest

import cardkit
from cardkit.games.climbing.gouji.options import TableRules
from cardkit.testing import check_game, played_out
from tests.games.gouji.plain_rules import check_that_the_rest_is_refused, legal


@pytest.mark.parametrize(
    ("preset", "room", "seed"),
    [("book", "zaozhuang", 1), ("standard", "zaozhuang", 0), ("book", "tengzhou", 2)],
)
def test_the_moves_are_those_that_the_rules_allow(preset, room, seed):
    check_game(cardkit.game("gouji_six", preset=preset, room=room), deals=1, seed=seed, legal=legal)


def test_a_broken_rule_is_noticed(monkeypatch):
    """R7: in 滕州 the 3s are let out before the last play."""
    monkeypatch.setattr(TableRules, "threes_last", False)
    monkeypatch.setattr(TableRules, "bare_ranks", ())
    with pytest.raises(AssertionError, match="the moves are as stated"):
        check_game(cardkit.game("gouji_six", room="tengzhou"), legal=legal)


def test_what_the_rules_forbid_is_refused():
    check_that_the_rest_is_refused(played_out(cardkit.game("gouji_six", room="tengzhou").deal(1), 1, 0.5))
