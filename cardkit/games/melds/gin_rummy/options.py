"""百點摘冠: the pack, the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook, choice, flag, points
from cardkit.forms.fields import Amount
from cardkit.forms.form import Form
from cardkit.games.hands import suited_pack
from cardkit.notation.text import Text

PACK = suited_pack()
HAND_SIZE = 10
MOST_TURNS = 96
LEAST_STOCK = 2
MOST_VOID_DEALS = 5  # in a row


class Options(Form):
    draw: Literal["offer", "stock_or_discard"] = choice(
        "R4",
        Text("New cards", "取牌方式"),
        {
            "offer": Text("one face-up card is offered to both", "翻一张明牌，两人轮流要"),
            "stock_or_discard": Text("from the stock or the discard pile", "摸暗牌或捡弃牌"),
        },
    )
    knock_max: int = choice(
        "R7",
        Text("A knock needs", "扣牌的点数"),
        {9: Text("9 or less", "不到 10 点"), 10: Text("10 or less", "不超过 10 点")},
    )
    lay_off: bool = flag("R9", Text("Laying off", "可以贴牌"))
    gin_bonus: int = choice("R10", Text("Gin bonus", "零点奖分"), points(0, 20, 25))
    undercut_bonus: int = choice("R10", Text("Undercut bonus", "反扣奖分"), points(25, 10, 20))
    target: Annotated[
        int, Amount(Text("Points to win a match", "获胜所需总分"), 1, usual=(50, 100, 150), rule="R11")
    ] = 100


RULEBOOK = Rulebook.read(
    __package__,
    Options,
    {"standard": {"draw": "stock_or_discard", "knock_max": 10, "lay_off": True, "gin_bonus": 25}},
)
