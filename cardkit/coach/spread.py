"""A mean with its 95% interval, sound for the few samples that a search or a short tournament has."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean
from typing import NamedTuple

# The 97.5% point of t, as a series in 1 / degrees of freedom.
_STUDENT = (1.959964, 2.372, 2.822, 2.556, 1.59)


class Spread(NamedTuple):
    """`mean`, give or take `reach`."""

    mean: float
    reach: float

    @property
    def interval(self) -> tuple[float, float]:
        return self.mean - self.reach, self.mean + self.reach

    def is_above(self, value: float) -> bool:
        return self.mean - self.reach > value + 1e-9


def squares(values: Sequence[float]) -> float:
    mean = fmean(values)
    return sum((value - mean) ** 2 for value in values)


def spread_of(values: Sequence[float], doubt: float = 0) -> Spread:
    """`doubt` is added to the sum of squares, so that a few samples that happen to agree prove nothing."""
    freedom = len(values) - 1
    if not freedom:
        return Spread(values[0], inf)
    student = sum(term / freedom**power for power, term in enumerate(_STUDENT))
    return Spread(fmean(values), student * sqrt((squares(values) + doubt) / freedom / len(values)))
