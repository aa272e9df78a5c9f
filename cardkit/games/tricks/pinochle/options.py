"""衝向千點: the pack, the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook
from cardkit.forms.fields import Amount, Choice
from cardkit.forms.form import Form
from cardkit.games.hands import suited_pack
from cardkit.notation.text import Text

RANKS = ("A", "10", "K", "Q", "J", "9")
PACK = suited_pack(RANKS, copies=2)
MELDING_TRICKS = 12


def _points(*values: int) -> dict[int, Text]:
    return {value: Text("{n} points", "{n} 分", n=value) for value in values}


class Options(Form):
    queen_points: Annotated[
        Literal[11, 3], Choice(Text("Each queen", "每张 Q"), _points(11, 3), rule="R2")
    ] = 11
    endgame: Annotated[
        Literal["free", "head_trump", "head_always"],
        Choice(
            Text("Once the stock is gone", "储备牌摸完后"),
            {
                "free": Text("play any card", "仍可随意出牌"),
                "head_trump": Text("follow suit, and beat a trump", "须跟花色，主牌能压须压"),
                "head_always": Text("follow suit, and beat any lead", "须跟花色，能压都须压"),
            },
            rule="R11",
        ),
    ] = "free"
    double_pinochle: Annotated[
        Literal[80, 300], Choice(Text("Double pinochle", "双皮纳克尔"), _points(80, 300), rule="R8")
    ] = 80
    rounding: Annotated[
        Literal["none", "seven_up"],
        Choice(
            Text("Rounding", "牌分取整"),
            {"none": Text("none", "不取整"), "seven_up": Text("to tens, up from 7", "六舍七入到整十")},
            rule="R12",
        ),
    ] = "none"
    target: Annotated[int, Amount(Text("Play to", "目标分"), least=1, usual=(300, 500, 1000), rule="R13")] = (
        1000
    )


RULEBOOK = Rulebook.read(
    __package__, Options, {"standard": {"queen_points": 3, "endgame": "head_trump", "rounding": "seven_up"}}
)
