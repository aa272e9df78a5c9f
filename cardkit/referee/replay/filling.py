"""One way of filling a layout's gaps, and the ways in which a search changes it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from cardkit.engine.setup import Gap
from cardkit.notation.cards import RANKS, Card


@cache
def _rank(code: str) -> str:
    return Card(code).rank


def is_named(code: str, name: str) -> bool:
    return name in (code, _rank(code))


@dataclass(frozen=True)
class Filling:
    """The methods take gaps by their index, and `spare` are those that no move so far has used."""

    gaps: Sequence[Gap]
    cards: Sequence[str]

    @staticmethod
    def of(gaps: Sequence[Gap]) -> Filling:
        return Filling(gaps, [gap.card for gap in gaps])

    def given(self) -> dict[str, list[str]]:
        """As `Shuffles` takes it."""
        pools: dict[str, list[str]] = {}
        for gap, card in zip(self.gaps, self.cards, strict=True):
            pools.setdefault(gap.pool, []).append(card)
        return pools

    def spare(self, moves: Iterable[tuple[int | None, Sequence[str]]]) -> list[int]:
        """`moves` are each a seat and the cards that it named. Among equal cards, the one used is a guess."""
        left = sorted(range(len(self.gaps)), key=lambda gap: self.gaps[gap].seat is None)
        for seat, names in moves:
            for name in names:
                own = (gap for gap in left if self.gaps[gap].seat in (seat, None))
                if (used := next((gap for gap in own if is_named(self.cards[gap], name)), None)) is not None:
                    left.remove(used)
        return left

    def showing(self, seen: Counter[str], seat: int | None, places: Sequence[str]) -> list[int]:
        """The gaps that may hold what the seat sees, or that lie at these places of a board."""
        return [
            index
            for index, (gap, card) in enumerate(zip(self.gaps, self.cards, strict=True))
            if (card in seen and gap.seat in (seat, None)) or gap.place in places
        ]

    def _may_swap(self, cards: Sequence[str], one: int, other: int) -> bool:
        a, b = self.gaps[one], self.gaps[other]
        return a.pool == b.pool and a.rank in ("", _rank(cards[other])) and b.rank in ("", _rank(cards[one]))

    def each_swap(self, gaps: Sequence[int], spare: Sequence[int]) -> Iterator[Filling]:
        """Every kind of spare card in each of these gaps."""
        for gap in gaps:
            sources = {self.cards[other]: other for other in spare if self._may_swap(self.cards, gap, other)}
            for other in sources.values():
                cards = list(self.cards)
                cards[gap], cards[other] = cards[other], cards[gap]
                yield Filling(self.gaps, cards)

    def bringing(
        self, names: Sequence[str], into: Sequence[int], sources: Sequence[int], random: Random
    ) -> Filling:
        """With as many as may be of the named cards moved into these gaps."""
        cards, targets = list(self.cards), random.sample(into, len(into))
        left = sorted(random.sample(sources, len(sources)), key=set(into).__contains__)
        for name in names:
            holders = [gap for gap in left if is_named(cards[gap], name)]
            pairs = ((to, gap) for to in targets for gap in holders if self._may_swap(cards, to, gap))
            if pair := next(pairs, None):
                to, gap = pair
                cards[to], cards[gap] = cards[gap], cards[to]
                targets.remove(to)
                left = [other for other in left if other != to]
        return Filling(self.gaps, cards)

    def lopsided(self, into: Sequence[int], spare: Sequence[int], random: Random) -> Filling:
        """With these gaps given low cards, high cards, cards of like rank or cards of one suit."""
        codes = sorted({self.cards[gap] for gap in spare})
        ranks = [*RANKS, *sorted({_rank(code) for code in codes} - set(RANKS))]
        suits = {suit: random.random() for suit in sorted({Card(code).suit or "" for code in codes})}
        by_suit = random.random() < 0.5
        ranks = random.choice([ranks, ranks[::-1], random.sample(ranks, len(ranks))])
        wanted = sorted(
            (self.cards[gap] for gap in spare),
            key=lambda code: (by_suit * suits[Card(code).suit or ""], ranks.index(_rank(code))),
        )
        return self.bringing(wanted[: len(into)], into, spare, random)

    def shuffled(self, gaps: Iterable[int], random: Random) -> Filling:
        cards, among = list(self.cards), sorted(gaps)
        for gap in among * 2:
            if self._may_swap(cards, gap, other := random.choice(among)):
                cards[gap], cards[other] = cards[other], cards[gap]
        return Filling(self.gaps, cards)
