"""The legal moves, against a second and plainer statement of the rules."""

import pytest

import cardkit
from cardkit.games.patience.pairing.position import Pairing
from tests.games.patience.plain_rules import Statement, pairs, removals_tried, turning, value


def fit(one, other):
    return value(one) == value(other)


def allowed(state):
    table = state.view(0)["table"]

    def piles(start, height, count):
        return [[card for card in table[start + n * height :][:height] if card != ""] for n in range(count)]

    inner, outer = piles(1, 2, 4), piles(9, 3, 8)
    uncovered = [pile for n, pile in enumerate(inner) if not any(outer[2 * n : 2 * n + 2])]
    centre = [] if any(inner) else piles(0, 1, 1)
    free = [pile[-1] for pile in outer + uncovered + centre if pile]
    if state.variant.options.hand == "open":
        return pairs(state, [*free, *filter(None, table[33:])], fit)
    return pairs(state, free, fit) + turning(state, stops_when_idle=True)


STATEMENT = Statement(allowed, lambda state: removals_tried(state, fit))


@pytest.mark.parametrize(
    "options",
    [{"preset": "book"}, {"hand": "open"}, {"passes": 2, "hand_waste_pair": False, "face_up": "free"}],
)
def test_the_moves_are_those_that_the_rules_allow_and_others_are_refused(options):
    STATEMENT.check(cardkit.game("smiling_rose", **options))


def test_a_broken_rule_is_noticed(monkeypatch):
    """R3: covered cards may be taken."""
    monkeypatch.setattr(Pairing, "free_cards", lambda deal: list(deal.places()))
    STATEMENT.check_fails(cardkit.game("smiling_rose"))
