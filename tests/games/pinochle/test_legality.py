"""The legal moves, against a second and plainer statement of the rules."""

from itertools import combinations, takewhile

import pytest

import cardkit
from cardkit.games.tricks.pinochle.position import EndgameTricks
from cardkit.testing import check_game
from tests.games.tricks.helpers import assert_not_following_is_noticed, assert_the_rest_is_refused, first_held

each_table = pytest.mark.parametrize(
    "options", [{"preset": "book"}, {"preset": "standard"}, {"endgame": "head_always"}], ids=str
)
RANKS = ["A", "10", "K", "Q", "J", "9"]
CLASSES = [
    {"run", "royal_marriage", "marriage", "dix"},
    {"aces", "kings", "queens", "jacks"},
    {"pinochle", "double_pinochle"},
]


def melds(trump):
    yield "run", [rank + trump for rank in RANKS[:5]]
    for suit in "SHCD":
        yield "royal_marriage" if suit == trump else "marriage", ["K" + suit, "Q" + suit]
    for name in CLASSES[1]:
        yield name, [name[0].upper() + suit for suit in "SHCD"]
    yield "pinochle", ["QS", "JD"]
    yield "double_pinochle", ["QS", "QS", "JD", "JD"]


def copies(view):
    """Each card held, as a move names it, with the melds that it has been in."""
    table, concealed, found = view["tables"][view["seat"]], list(view["hand"]), []
    for place, (card, history) in enumerate(table):
        concealed.remove(card)
        found.append((card + "*" * [old for old, _ in table[: place + 1]].count(card), card, tuple(history)))
    return [(card, card, ()) for card in concealed] + found


def one_of_each(ways):
    """Copies with the same history are equivalent, and only the first way to name them is listed."""
    named = {}
    for way in ways:
        named.setdefault(tuple(copy[1:] for copy in way), " ".join(copy[0] for copy in way))
    return list(named.values())


def ways_to_meld(view):
    for name, cards in melds(view["trump"]):
        barred = next(names for names in CLASSES if name in names) - (
            {"royal_marriage"} if name == "run" else set()
        )
        free = [
            copy
            for card in dict.fromkeys(cards)
            for copy in copies(view)
            if copy[1] == card and not barred & set(copy[2])
        ]
        for way in combinations(free, len(cards)):
            if [copy[1] for copy in way] == cards and any(not copy[2] for copy in way):
                yield way


def replies(hand, lead, trump, endgame):
    def heads(card):
        is_higher = card[-1] == lead[-1] and RANKS.index(card[:-1]) < RANKS.index(lead[:-1])
        return is_higher and (endgame == "head_always" or lead[-1] == trump)

    return first_held(hand, heads, lambda card: card[-1] == lead[-1], lambda card: card[-1] == trump)


def legal(state):
    view, endgame = state.view(state.turn), state.variant.options.endgame
    made = [step.last_move.verb for step in state.history()[1:]]
    if view["stock"] and len(view["tricks"]) > made.count("draw"):
        moves, dix = ["draw"], "9" + view["trump"]
        if (dix, dix, ()) in copies(view):
            moves += ["dix"] if view["stock"][-1] == dix else ["dix", "swap"]
        if "meld" not in takewhile(lambda verb: verb != "play", reversed(made)):
            moves += [f"meld {cards}" for cards in one_of_each(ways_to_meld(view))]
        return moves
    if view["lead"] and not view["stock"] and endgame != "free":
        return replies(view["hand"], view["lead"], view["trump"], endgame)
    return one_of_each([copy] for copy in copies(view))


def tried(view):
    """A card on the table may also be named without its star, so no such card is tried."""
    table = {card for card, _ in view["tables"][view["seat"]]}
    fresh = [f"meld {' '.join(cards)}" for _, cards in melds(view["trump"]) if not table & set(cards)]
    return ["draw", "dix", "swap", *fresh, *({*view["hand"], "AS"} - table)]


@each_table
def test_the_moves_are_those_that_the_rules_allow(options):
    check_game(cardkit.game("pinochle", **options), legal=legal)


def test_a_broken_rule_is_noticed(monkeypatch):
    """R11: suit need not be followed."""
    assert_not_following_is_noticed(
        monkeypatch, EndgameTricks, cardkit.game("pinochle", preset="standard"), legal
    )


@each_table
def test_what_the_rules_forbid_is_refused(options):
    assert_the_rest_is_refused(cardkit.game("pinochle", **options), legal, tried)
