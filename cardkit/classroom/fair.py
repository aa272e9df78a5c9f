"""Who gets which problem: as few as possible share an answer, and neighbours do not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple


class Offer(NamedTuple):
    """A problem's answer, and that answer in the fewest figures that are marked right.

    It is `unclear` if a known mistake rounds to the same two figures.
    """

    answer: str
    rounded: str
    unclear: bool = False


def fill(row: Sequence[int | None], offers: Sequence[Offer]) -> list[int]:
    """Give each empty place in the row the index of an offer, from the front, and leave the others as they are.

    It is one whose answer no neighbour has, and the fewest others have. Where that leaves a choice, it is
    clear, and differs from the neighbours' even when rounded; and then it is the least used, and the first on offer.
    """
    filled = list(row)
    used = Counter(index for index in row if index is not None)
    shared = Counter(offers[index].answer for index in used.elements())
    for place in (place for place, index in enumerate(row) if index is None):
        beside = [offers[index] for index in filled[max(place - 1, 0) : place + 2] if index is not None]
        taken, alike = [offer.answer for offer in beside], [offer.rounded for offer in beside]
        *_, best = min(
            (taken.count(answer), shared[answer], unclear, rounded in alike, used[index], index)
            for index, (answer, rounded, unclear) in enumerate(offers)
        )
        filled[place] = best
        used[best] += 1
        shared[offers[best].answer] += 1
    return [index for index in filled if index is not None]
