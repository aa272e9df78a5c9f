"""The legal moves, against a second and plainer statement of the rules."""

import pytest

import cardkit
from cardkit.games.patience.royal_marriage import position
from tests.games.patience.plain_rules import PACK, Statement, value


def alike(one, other):
    return one[-1] == other[-1] or value(one) == value(other)


def allowed(state):
    view, options = state.view(0), state.variant.options
    row = view["row"]
    moves = [b for a, b, c in zip(row, row[1:], row[2:], strict=False) if alike(a, c)]
    moves += [
        f"{b} {c}"
        for a, b, c, d in zip(row, row[1:], row[2:], row[3:], strict=False)
        if alike(a, d) and (options.two_between == "any" or alike(b, c))
    ]
    return moves + ["turn"] * bool(view["hand"] and (options.removal == "optional" or not moves))


def tried(state):
    row = state.view(0)["row"]
    return [*PACK, *(" ".join(row[start : start + size]) for size in (2, 3) for start in range(len(row)))]


STATEMENT = Statement(allowed, tried)


@pytest.mark.parametrize(
    "options", [{"preset": "book"}, {"preset": "standard"}, {"removal": "forced", "two_between": "matching"}]
)
def test_the_moves_are_those_that_the_rules_allow_and_others_are_refused(options):
    STATEMENT.check(cardkit.game("royal_marriage", **options))


def test_a_broken_rule_is_noticed(monkeypatch):
    """R3: cards of one rank do not match."""
    monkeypatch.setattr(position, "match", lambda one, other: one.suit == other.suit)
    STATEMENT.check_fails(cardkit.game("royal_marriage"))
