"""The legal moves, against a second and plainer statement of the rules."""

import pytest

import cardkit
from cardkit.games.patience.pyramid.position import SHAPE
from tests.games.patience.plain_rules import Statement, pairs, removals_tried, turning, value


def fit(one, other):
    return value(one) + value(other) == 13


def allowed(state):
    view, cards = state.view(0), iter(state.view(0)["table"])
    rows = [[next(cards) for _ in range(length)] for length in range(1, 8)] + [[]]
    covers = {
        card: list(filter(None, rows[row + 1][index : index + 2]))
        for row in range(7)
        for index, card in enumerate(rows[row])
        if card
    }
    free = [card for card in covers if not covers[card]]
    kings = [card for card in free + view["hand"][:1] + view["waste"][-1:] if value(card) == 13]
    overlapping = [
        f"{card} {cover}"
        for card in covers
        for cover in free
        if state.variant.options.overlap and covers[card] == [cover] and fit(card, cover)
    ]
    return [*kings, *pairs(state, free, fit), *overlapping, *turning(state, stops_when_idle=True)]


STATEMENT = Statement(allowed, lambda state: removals_tried(state, fit))


@pytest.mark.parametrize(
    "options",
    [
        {"preset": "book"},
        {"preset": "standard"},
        {"overlap": True, "hand_waste_pair": False, "passes": "unlimited"},
    ],
)
def test_the_moves_are_those_that_the_rules_allow_and_others_are_refused(options):
    STATEMENT.check(cardkit.game("pyramid", **options))


def test_a_broken_rule_is_noticed(monkeypatch):
    """R4: queens and aces leave on their own, like a king."""
    monkeypatch.delitem(SHAPE.partners, "Q")
    monkeypatch.delitem(SHAPE.partners, "A")
    STATEMENT.check_fails(cardkit.game("pyramid"))
