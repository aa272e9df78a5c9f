"""衝向千點: the pack, the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook, choice, points
from cardkit.forms.fields import Amount
from cardkit.forms.form import Form
from cardkit.games.hands import suited_pack
from cardkit.notation.text import Text

RANKS = ("A", "10", "K", "Q", "J", "9")
PACK = suited_pack(RANKS, copies=2)
MELDING_TRICKS = 12


class Options(Form):
    queen_points: Literal[11, 3] = choice("R2", Text("Each queen", "每张 Q"), points(11, 3))
    endgame: Literal["free", "head_trump", "head_always"] = choice(
        "R11",
        Text("Once the stock is gone", "储备牌摸完后"),
        {
            "free": Text("play any card", "仍可随意出牌"),
            "head_trump": Text("follow suit, and beat a trump", "须跟花色，主牌能压须压"),
            "head_always": Text("follow suit, and beat any lead", "须跟花色，能压都须压"),
        },
    )
    double_pinochle: Literal[80, 300] = choice("R8", Text("Double pinochle", "双皮纳克尔"), points(80, 300))
    rounding: Literal["none", "seven_up"] = choice(
        "R12",
        Text("Rounding", "牌分取整"),
        {"none": Text("none", "不取整"), "seven_up": Text("to tens, up from 7", "六舍七入到整十")},
    )
    target: Annotated[int, Amount(Text("Play to", "目标分"), least=1, usual=(300, 500, 1000), rule="R13")] = (
        1000
    )


RULEBOOK = Rulebook.read(
    __package__, Options, {"standard": {"queen_points": 3, "endgame": "head_trump", "rounding": "seven_up"}}
)
