"""The seats, the packs, and every switch on which the two 够级 games and their tables differ."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from cardkit.games.climbing.cards import PLAIN_RANKS
from cardkit.games.hands import Hand
from cardkit.notation.cards import BIG_JOKER, SMALL_JOKER, Card, read_cards
from cardkit.notation.pack import Pack

SEATS = 6
TWO, THREE, FOUR = Card("2"), Card("3"), Card("4")
JOKERS = (SMALL_JOKER, BIG_JOKER)
MONEY = (TWO, *JOKERS)  # what is attached to sets, buys a 3, and pays tribute

Room = Literal["shandong", "zaozhuang", "tengzhou"]
PassRule = Literal["binding", "opposite", "loose"]
BurnTribute = Literal["first_play", "success"]

_BARE_RANKS = {"shandong": (THREE, FOUR), "tengzhou": (THREE,), "zaozhuang": ()}
_RULE_NUMBERS = {  # with four packs, and with six
    "declare": (2, 2),
    "buy": (4, 3),
    "revolt": (1, 4),
    "set": (7, 7),
    "compare": (8, 7),
    "gouji": (9, 8),
    "melee": (10, 11),
    "head": (11, 10),
    "lead": (12, 9),
    "turn": (13, 9),
    "guarded": (13, 10),
    "pass": (14, 9),
    "yield": (15, 9),
    "round": (16, 11),
    "burn": (17, 12),
    "unburn": (18, 12),
    "open": (19, 13),
    "keep_head": (11, 14),
    "last_word": (11, 15),
    "stifle": (20, 16),
    "end": (22, 17),
    "dropped": (21, 18),
    "places": (22, 18),
    "score": (23, 19),
    "tribute": (24, 20),
    "stock": (25, 20),
    "return": (26, 21),
}


class Law(NamedTuple):
    """Only plain values, so that it travels in a view."""

    room: Room
    pass_rule: PassRule
    burn_tribute: BurnTribute
    last_set_free: bool
    team_tribute: bool
    sweep_double: bool
    six_threes: bool
    returns_all: bool
    melee_at: int = 4
    open_in_melee: bool = True
    sweep_tribute: bool = False
    may_revolt: bool = False

    @property
    def six_packs(self) -> bool:
        return self.room != "shandong"

    @property
    def threes_last(self) -> bool:
        return self.room != "zaozhuang"

    @property
    def bare_ranks(self) -> Hand:
        """The ranks that take no 2 or joker, and that are never returned as tribute with four packs."""
        return _BARE_RANKS[self.room]

    @property
    def pack(self) -> Pack:
        return _pack(self.six_packs, self.six_threes)

    def rule(self, topic: str) -> str:
        return f"R{_RULE_NUMBERS[topic][self.six_packs]}"


def read_ranks(cards: str | Iterable[str]) -> Hand:
    """Suits never matter in 够级, so they may be typed, and are dropped."""
    return tuple(Card(card.rank) if card.suit else card for card in read_cards(cards))


@cache
def _pack(six_packs: bool, six_threes: bool) -> Pack:
    packs = 6 if six_packs else 4
    counts = dict.fromkeys(PLAIN_RANKS, 4 * packs) | {str(joker): packs for joker in JOKERS}
    return Pack(
        counts | ({"3": SEATS} if six_threes else {}) | ({} if six_packs else {"4": SEATS}), read_ranks
    )


def opposite(seat: int) -> int:
    """The seat's 对头."""
    return (seat + 3) % SEATS


def are_partners(one: int, other: int) -> bool:
    return one % 2 == other % 2


@cache
def seats_from(first: int) -> tuple[int, ...]:
    return tuple((first + step) % SEATS for step in range(SEATS))


@cache
def burn_order(owner: int) -> tuple[int, ...]:
    """Who has the first claim to burn the owner's play: the partners, then the neighbours."""
    return tuple((owner + step) % SEATS for step in (2, 4, 1, 5))
