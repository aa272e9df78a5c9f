"""四朵金花: an exact chance, to check against its known value."""

from __future__ import annotations

from fractions import Fraction
from itertools import combinations
from math import comb

from cardkit.games.patience.four_flowers.options import NUMBERS, PACK, PLACES
from cardkit.games.patience.four_flowers.position import sums
from cardkit.games.patience.options import SUITS


def suit_without_fifteen() -> list[int]:
    """For each count of cards, how many choices from A to 9 hold no fifteen."""
    return [
        sum(not sums(each) for each in combinations(NUMBERS.values(), size))
        for size in range(len(NUMBERS) + 1)
    ]


def no_opening_move(places: int = PLACES) -> Fraction:
    """No suit holds a fifteen, and some rank of court is missing. Each part's counts multiply as polynomials."""
    ways = [3 * comb(8, size) - 3 * comb(4, size) + (size == 0) for size in range(9)]
    suit = suit_without_fifteen()
    for _ in SUITS:
        ways = [
            sum(count * suit[size - held] for held, count in enumerate(ways) if 0 <= size - held < len(suit))
            for size in range(places + 1)
        ]
    return Fraction(ways[places], comb(len(PACK), places))
