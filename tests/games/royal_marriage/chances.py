"""皇家婚礼: an exact chance, to check against its known value."""

from __future__ import annotations

from fractions import Fraction
from itertools import permutations
from math import perm

from cardkit.games.patience.royal_marriage.options import QUEEN, SHUFFLED
from cardkit.games.patience.royal_marriage.position import match


def early_removal() -> Fraction:
    """The chance that some removal is on offer once three cards are turned."""
    unlike_queen = sum(not match(QUEEN, card) for card in SHUFFLED)
    none = sum(
        unlike_queen - 1 - (not match(QUEEN, first))  # the choices left for the second card
        for first, third in permutations(SHUFFLED, 2)
        if not match(QUEEN, third) and not match(first, third)
    )
    return 1 - Fraction(none, perm(len(SHUFFLED), 3))
