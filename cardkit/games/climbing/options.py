"""The ranks, the suits and the base score, which the climbing games share."""

from __future__ import annotations

from fractions import Fraction

from cardkit.forms.fields import Amount
from cardkit.notation.text import Text

BASE = Amount(Text("Base", "基础分"), positive=True, whole=False, usual=(Fraction(1, 2), 1, 2, 5, 10))

PLAIN_RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SUIT_ORDER = ("S", "H", "C", "D")
