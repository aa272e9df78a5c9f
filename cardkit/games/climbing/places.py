"""What the climbing games share about the end of a deal: the order of places, and the base score."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction

from cardkit.forms.fields import Amount
from cardkit.notation.text import Text

BASE = Amount(Text("Base", "基础分"), positive=True, whole=False, usual=(Fraction(1, 2), 1, 2, 5, 10))


def finishing_order(
    out: Sequence[int], still_in: Iterable[int], dropped: Sequence[int], cards_left: Sequence[int]
) -> list[int]:
    """Those who went out, then those still in with fewer cards first, then the dropped from the bottom up."""
    return [*out, *sorted(still_in, key=lambda seat: (cards_left[seat], seat)), *dropped[::-1]]
