"""The options that both games have."""

from __future__ import annotations

from cardkit.forms.fields import Choice, Flag
from cardkit.notation.text import Text

SPACES = Choice(
    Text("An empty column takes", "空列可以放"),
    {"kings": Text("only a king", "只能放 K"), "any": Text("any card", "任何牌")},
    rule="R5",
)
PART_RUNS = Flag(Text("A run may be split", "连牌可以拆开移"), rule="R3")


def draw_field(rule: str, *counts: int) -> Choice:
    return Choice(
        Text("Cards turned at a time", "每次翻几张"),
        {count: Text("{n}", "{n} 张", n=count) for count in counts},
        rule=rule,
    )


def worry_back_field(rule: str) -> Flag:
    return Flag(Text("Cards may come back from the foundations", "收起的牌可以接回去"), rule=rule)
