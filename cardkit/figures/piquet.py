"""The chance of a sequence, which depends on neighbouring cards and so is beyond `cardkit.odds`."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import comb, prod

from cardkit.games.tricks.piquet.options import HAND_SIZE, PACK
from cardkit.games.tricks.piquet.scoring import sequences


def suits_without_sequence(length: int) -> list[int]:
    """For 0 to 8 cards of one suit, how many holdings have no sequence that long."""
    suit = sorted(PACK.kinds("S"))
    holdings = (cards for size in range(len(suit) + 1) for cards in combinations(suit, size))
    ways = Counter(len(cards) for cards in holdings if all(len(run) < length for run in sequences(cards)))
    return [ways[size] for size in range(len(suit) + 1)]


def sequence_chance(length: int = 3, hand: int = HAND_SIZE) -> Fraction:
    """That a hand holds a sequence of `length` cards, three or more, or a longer one."""
    ways = suits_without_sequence(length)
    shapes = (sizes for sizes in product(range(len(ways)), repeat=4) if sum(sizes) == hand)
    return 1 - Fraction(sum(prod(ways[size] for size in sizes) for sizes in shapes), comb(len(PACK), hand))
