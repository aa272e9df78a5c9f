"""The legal moves, against a second and plainer statement of the rules."""

from itertools import combinations

import pytest

import cardkit
from cardkit.games.patience.four_flowers import position
from tests.games.patience.plain_rules import Statement, in_any_order, value


def is_group(cards, options):
    values, one_suit = sorted(map(value, cards)), len({card[-1] for card in cards}) == 1
    if values[-1] < 10:
        return one_suit and sum(values) == 15 and len(cards) <= options.max_cards
    if options.courts == "any_three":
        return len(cards) == 3 and values[0] > 10
    return values == [11, 12, 13] and (one_suit or options.courts == "any_suit")


def groups(state, sizes):
    showing = list(filter(None, state.view(0)["table"]))
    return [cards for size in sizes for cards in combinations(showing, size)]


def allowed(state):
    return [" ".join(cards) for cards in groups(state, range(2, 6)) if is_group(cards, state.variant.options)]


def tried(state):
    """Every pair, and the larger groups that make 15 or are all courts."""
    return [
        " ".join(cards)
        for cards in groups(state, range(1, 5))
        if len(cards) < 3 or sum(map(value, cards)) == 15 or min(map(value, cards)) > 10
    ]


def kind(state, move):
    """Unless suits matter, one group of courts stands for all."""
    if move[0] in "JQK" and state.variant.options.courts != "same_suit":
        return "courts"
    return in_any_order(state, move)


STATEMENT = Statement(allowed, tried, kind)


@pytest.mark.parametrize(
    "options", [{"preset": "book"}, {"preset": "standard"}, {"max_cards": 3, "courts": "any_three"}]
)
def test_the_moves_are_those_that_the_rules_allow_and_others_are_refused(options):
    STATEMENT.check(cardkit.game("four_flowers", **options))


def test_a_broken_rule_is_noticed(monkeypatch):
    """R3: any three courts go together."""
    monkeypatch.setattr(position, "_are_courts", lambda cards, courts: len(cards) == 3)
    STATEMENT.check_fails(cardkit.game("four_flowers"))
