"""The value of a show (R12).

Fifteens, pairs and runs depend on ranks alone, and five cards have only 6,175 patterns of ranks. So a pattern is
counted out the first time that it is met, and after that it is looked up.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from cardkit.games.melds.cribbage.rules import HEIGHT, PACK, PIPS, Options, in_order
from cardkit.notation.cards import RANKS, SUIT_SIGNS, Card

PARTS = ("fifteens", "pairs", "runs", "flush", "nobs")
Points = tuple[int, int, int, int, int]  # one number for each of the parts

# A prime for each rank: the product names a pattern whatever the order, and stays a small integer.
_PRIME_OF_RANK = dict(zip(RANKS, (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41), strict=True))
_PRIME = {card: _PRIME_OF_RANK[card.rank] for card in PACK}
_JACK = {suit: Card("J" + suit) for suit in SUIT_SIGNS}


class Combination(NamedTuple):
    part: str
    points: int
    cards: Sequence[Card]


def is_run(cards: Sequence[Card]) -> bool:
    heights = {HEIGHT[card.rank] for card in cards}
    return len(heights) == len(cards) == max(heights) - min(heights) + 1


class Scorer:
    """Scores shows under one choice of values. Get one from `scorer`."""

    def __init__(self, triple: int, quad: int, crib_flush: int) -> None:
        self._alike = {2: 2, 3: triple, 4: quad}
        self._crib_flush = crib_flush
        self._patterns: dict[int, Points] = {}

    def points(self, hand: Sequence[Card], starter: Card, crib: bool = False) -> Points:
        a, b, c, d = hand
        pattern = _PRIME[a] * _PRIME[b] * _PRIME[c] * _PRIME[d] * _PRIME[starter]
        try:
            by_rank = self._patterns[pattern]
        except KeyError:
            by_rank = self._patterns[pattern] = self._count_out((*hand, starter))
        flush = 0
        if a.suit == b.suit == c.suit == d.suit:
            flush = 5 if starter.suit == a.suit else 0 if crib and self._crib_flush == 5 else 4
        nobs = 0 if pattern % 31 or _JACK[starter.suit] not in hand else 1  # 31 is the jack's prime
        return (*by_rank[:3], flush, nobs) if flush or nobs else by_rank

    def total(self, hand: Sequence[Card], starter: Card, crib: bool = False) -> int:
        return sum(self.points(hand, starter, crib))

    def itemised(self, hand: Sequence[Card], starter: Card, crib: bool = False) -> list[Combination]:
        """The combinations behind `points`."""
        *_, flush, nobs = self.points(hand, starter, crib)
        found = list(self.by_rank(in_order((*hand, starter))))
        if flush:
            found.append(Combination("flush", flush, (*hand, starter)[:flush]))
        if nobs:
            found.append(Combination("nobs", nobs, (_JACK[starter.suit], starter)))
        return found

    def by_rank(self, cards: Sequence[Card]) -> Iterator[Combination]:
        """The fifteens, pairs and runs among any few cards."""
        pips = [PIPS[card.rank] for card in cards]
        for size in range(2, len(cards) + 1):
            for group, values in zip(combinations(cards, size), combinations(pips, size), strict=True):
                if sum(values) == 15:
                    yield Combination("fifteens", 2, group)
        ranks = [card.rank for card in cards]
        for rank in dict.fromkeys(ranks):
            if (count := ranks.count(rank)) > 1:
                yield Combination("pairs", self._alike[count], [card for card in cards if card.rank == rank])
        for size in range(len(set(ranks)), 2, -1):
            if runs := list(filter(is_run, combinations(cards, size))):
                yield from (Combination("runs", size, run) for run in runs)
                return

    def _count_out(self, cards: Sequence[Card]) -> Points:
        points = dict.fromkeys(PARTS, 0)
        for combination in self.by_rank(cards):
            points[combination.part] += combination.points
        return points["fifteens"], points["pairs"], points["runs"], 0, 0


_shared_scorer = cache(Scorer)


def scorer(options: Options) -> Scorer:
    return _shared_scorer(options.show_triple, options.show_quad, options.crib_flush)
