"""Groups and their 息 (R2, R3), a seat's size (R15), and the search for the best layout (R13)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardkit.games.hands import Hand, without
from cardkit.games.melds.paohuzi.options import BIG, KINDS, SMALL, in_order, number
from cardkit.notation.cards import Card

ALIKE = {"对": 2, "碰": 3, "坎": 3, "偎": 3, "臭偎": 3, "跑": 4, "提": 4}  # the cards in each
_XI = {"碰": (1, 3), "坎": (3, 6), "偎": (3, 6), "臭偎": (3, 6), "跑": (6, 9), "提": (9, 12)}  # small, big
_MIXED_XI = (3, 6)


class Group(NamedTuple):
    """`kind` is its Chinese name. A mixed group on the table is a 吃."""

    kind: str
    cards: Hand

    @property
    def xi(self) -> int:
        big = self.cards[0] in BIG
        if self.kind in _XI:
            return _XI[self.kind][big]
        return _MIXED_XI[big] if tuple(map(number, self.cards)) in ((1, 2, 3), (2, 7, 10)) else 0

    def __str__(self) -> str:
        return " ".join((self.kind, *(self.cards[:1] if self.kind in ALIKE else self.cards)))


Groups = tuple[Group, ...]


def alike(kind: str, card: Card) -> Group:
    return Group(kind, (card,) * ALIKE[kind])


def _mixed_groups() -> Iterator[Group]:
    for size, other in ((SMALL, BIG), (BIG, SMALL)):
        yield from (Group("一句话", size[low : low + 3]) for low in range(len(size) - 2))
        yield Group("二七十", (size[1], size[6], size[9]))
        yield from (Group("绞", in_order((card, card, twin))) for card, twin in zip(size, other, strict=True))


MIXED = {group.cards: group for group in _mixed_groups()}


def total_xi(groups: Iterable[Group]) -> int:
    return sum(group.xi for group in groups)


def split(hand: Iterable[Card]) -> tuple[Groups, Hand]:
    """The 坎 and 提 among concealed cards, and the free cards."""
    held = Counter(in_order(hand))
    locked = tuple(alike("坎" if n == 3 else "提", card) for card, n in held.items() if n > 2)
    return locked, tuple(card for card in held.elements() if held[card] <= 2)


def has_four(groups: Iterable[Group]) -> bool:
    return any(len(group.cards) == 4 for group in groups)


def size(groups: Sequence[Group], free: Sequence[Card]) -> int:
    return 3 * len(groups) + len(free)


def waiting_size(groups: Iterable[Group]) -> int:
    return 20 - has_four(groups)


# For the search, free cards are one integer with three bits a kind. The top bit of each catches a borrow.
# 一 壹 二 贰 … keeps the cards of a group close together, so that few different remainders arise.
_SLOTS = sorted(KINDS, key=number)
_UNIT = {card: 1 << 3 * slot for slot, card in enumerate(_SLOTS)}
_GUARDS = 4 * sum(_UNIT.values())


def packed(cards: Iterable[Card]) -> int:
    return sum(map(_UNIT.__getitem__, cards))


def holds(cards: int, wanted: int) -> bool:
    return (cards | _GUARDS) - wanted & _GUARDS == _GUARDS


def lowest(cards: int) -> Card:
    return _SLOTS[((cards & -cards).bit_length() - 1) // 3]


_STARTING_WITH = {
    card: [
        (packed(group.cards), group.xi, group)
        for group in (*MIXED.values(), alike("对", card))
        if card in group.cards and lowest(packed(group.cards)) == card
    ]
    for card in KINDS
}


@lru_cache(maxsize=20_000)
def search(cards: int, pair: bool, whole: bool) -> tuple[int, int, Groups] | None:
    """The most cards grouped, then the most 息, with at most one 对 if `pair`. With `whole`, all or nothing."""
    if not cards:
        return 0, 0, ()
    first = lowest(cards)
    best = None if whole else search(cards - _UNIT[first], pair, whole)
    for wanted, xi, group in _STARTING_WITH[first]:
        is_pair = group.kind == "对"
        if (pair or not is_pair) and holds(cards, wanted):
            rest = search(cards - wanted, pair and not is_pair, whole)
            if rest and (best is None or (rest[0] + 3 - is_pair, rest[1] + xi) > best[:2]):
                best = rest[0] + 3 - is_pair, rest[1] + xi, (group, *rest[2])
    return best


class Layout(NamedTuple):
    groups: Groups
    loose: Hand = ()

    @property
    def xi(self) -> int:
        return total_xi(self.groups)


def complete(fixed: Groups, free: Hand) -> Layout | None:
    """The best complete hand that keeps the `fixed` groups, if there is one."""
    if size(fixed, free) != waiting_size(fixed) + 1:
        return None
    found = search(packed(free), has_four(fixed), True)
    return Layout(fixed + found[2]) if found else None


def nearest(fixed: Groups, free: Hand) -> Layout:
    """The layout that leaves the fewest cards loose."""
    found = search(packed(free), has_four(fixed), False)
    assert found
    return Layout(fixed + found[2], in_order(without(free, (c for group in found[2] for c in group.cards))))
