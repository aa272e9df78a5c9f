"""The pack, and the option that most patiences have."""

from __future__ import annotations

from typing import Literal

from cardkit.forms.fields import Choice
from cardkit.games.hands import suited_pack
from cardkit.notation.text import Text

SUITS = "SHDC"
PACK = suited_pack()

Passes = int | Literal["unlimited"]


def passes_field(rule: str, *values: Passes) -> Choice:
    """The option `passes`."""
    words = {
        value: Text("unlimited", "不限") if value == "unlimited" else Text("{n}", "{n} 遍", n=value)
        for value in values
    }
    return Choice(Text("Passes through the hand", "手牌可翻几遍"), words, rule=rule)
