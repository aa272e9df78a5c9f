"""军棋翻翻棋: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook
from cardkit.forms.fields import Amount, Choice, Flag
from cardkit.forms.form import Form
from cardkit.notation.text import Text


class Options(Form):
    colour_rule: Annotated[
        Literal["first_flip", "two_in_a_row", "first_engineer"],
        Choice(
            Text("Colours are decided by", "定色方式"),
            {
                "first_flip": Text("the first flip", "首翻定色"),
                "two_in_a_row": Text("one colour twice running", "连翻两次同色"),
                "first_engineer": Text("the first engineer", "先翻出工兵"),
            },
            rule="R6",
        ),
    ] = "first_flip"
    flag_taker: Annotated[
        Literal["any", "engineer", "lowest"],
        Choice(
            Text("The flag is taken by", "谁能扛旗"),
            {
                "any": Text("any piece", "任何棋子"),
                "engineer": Text("an engineer", "只有工兵"),
                "lowest": Text("the lowest rank left", "现存最小的军衔"),
            },
            rule="R13",
        ),
    ] = "any"
    weaker_may_attack: Annotated[
        bool, Flag(Text("A lower rank may attack", "小子可以碰大子"), rule="R10")
    ] = False
    mine_contact: Annotated[
        Literal["forbidden", "both_removed"],
        Choice(
            Text("Other pieces on a mine", "其他棋子碰地雷"),
            {"forbidden": Text("forbidden", "不允许"), "both_removed": Text("both are removed", "同归于尽")},
            rule="R11",
        ),
    ] = "forbidden"
    hq_locks: Annotated[bool, Flag(Text("Headquarters hold a piece", "大本营里的棋子不能动"), rule="R7")] = (
        False
    )
    middle_crossing: Annotated[
        Literal["rail", "road"],
        Choice(
            Text("The middle crossing", "中间的通道"),
            {"rail": Text("railway", "铁路"), "road": Text("road", "公路")},
            rule="R3",
        ),
    ] = "rail"
    quiet_limit: Annotated[
        int, Amount(Text("Quiet turns for a draw", "判和的闲着步数"), 1, usual=(40, 70, 100), rule="R15")
    ] = 70


RULEBOOK = Rulebook.read(__package__, Options, {})
