"""The legal moves, against a second and plainer statement of the rules."""

import pytest

import cardkit
from cardkit.games.patience.eagle_wing.position.placing import ABOVE
from cardkit.notation.cards import Card
from tests.games.patience.plain_rules import PACK, Statement, turning, value


def follows(card, other):
    return card[-1] == other[-1] and value(card) == value(other) % 13 + 1


def allowed(state):
    view, options = state.view(0), state.variant.options
    wings, waste = view["wings"], view["waste"][-1:]
    ends = [wing[-1] for wing in wings if wing]
    last = view["reserve"] if len(view["reserve"]) == 1 and options.last_reserve_open else []
    moves = [card for card in ends + waste + last if any(follows(card, top) for top in view["foundations"])]
    if options.wing_building:
        holders = [wing[-1] for wing in wings if len(wing) in (1, 2)]
        moves += [f"build {card} {onto}" for card in ends + waste for onto in holders if follows(onto, card)]
    if [] in wings:
        moves += [f"space {card}" for card in ends * options.wing_building + waste * options.waste_to_space]
    return moves + turning(state)


def tried(state):
    ends = [wing[-1] for wing in state.view(0)["wings"] if wing]
    builds = [f"build {card} {onto}" for card in PACK for onto in ends if value(card) == value(onto) - 1]
    return [*PACK, *builds, *(f"space {card}" for card in PACK)]


def kind(state, move):
    """Shifting a lone card to an empty wing does not count as a move."""
    return None if move.startswith("space") and move.split()[1:] in state.view(0)["wings"] else move


STATEMENT = Statement(allowed, tried, kind)


@pytest.mark.parametrize(
    "options",
    [
        {"preset": "book"},
        {"preset": "standard"},
        {"wing_building": True},
        {"waste_to_space": False, "last_reserve_open": False},
    ],
)
def test_the_moves_are_those_that_the_rules_allow_and_others_are_refused(options):
    STATEMENT.check(cardkit.game("eagle_wing", **options))


def test_a_broken_rule_is_noticed(monkeypatch):
    """R3: the ace does not follow the king."""
    for suit in "SHDC":
        monkeypatch.setitem(ABOVE, "K" + suit, Card("K" + suit))
    STATEMENT.check_fails(cardkit.game("eagle_wing"))
