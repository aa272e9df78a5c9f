"""Exact results against an opponent who bids at random, with tied prizes halved."""

from __future__ import annotations

from collections import Counter, defaultdict
from fractions import Fraction
from math import comb, factorial

__all__ = ["chance_of_ties", "matching_margins"]


def chance_of_ties(ties: int, cards: int) -> Fraction:
    """The chance of exactly `ties` tied rounds with `cards` cards a hand. The other rounds form a
    derangement.

    >>> chance_of_ties(0, cards=3)
    Fraction(1, 3)
    """
    rest = cards - ties
    derangements = sum((-1) ** k * (factorial(rest) // factorial(k)) for k in range(rest + 1))
    return Fraction(comb(cards, ties) * derangements, factorial(cards))


def matching_margins(cards: int) -> Counter[int]:
    """Bid the rank of each prize, with `cards` cards a hand: how many orders of the other hand give each
    difference in points.

    For each set of bids spent we keep a polynomial in the margin, packed into one integer.

    >>> matching_margins(2)
    Counter({0: 1, 1: 1})
    """
    bits, total = factorial(cards).bit_length(), cards * (cards + 1) // 2
    ways = {0: 1}
    for prize in range(1, cards + 1):
        before, ways = ways, defaultdict(int)
        for spent, polynomial in before.items():
            for bid in range(1, cards + 1):
                if not spent >> bid & 1:
                    gain = prize * ((bid < prize) - (bid > prize))
                    ways[spent | 1 << bid] += polynomial << bits * (prize + gain)
    (polynomial,) = ways.values()
    return +Counter(
        {power - total: polynomial >> bits * power & (1 << bits) - 1 for power in range(2 * total + 1)}
    )
