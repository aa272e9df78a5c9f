"""跑胡子: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook
from cardkit.forms.fields import Amount, Choice, Flag
from cardkit.forms.form import Form
from cardkit.notation.text import Text

SEATS = 3
HAND_SIZE = 20
STOCK_SIZE = 19
MOST_XI = 72  # six big 提


class Options(Form):
    min_xi: Annotated[
        int,
        Choice(
            Text("息 needed to win", "起胡息数"),
            {n: Text("{n} 息", "{n} 息", n=n) for n in (15, 10)},
            rule="R13",
        ),
    ] = 15
    payout: Annotated[
        Literal["tun3", "tun5", "xi"],
        Choice(
            Text("Payment", "算分方式"),
            {
                "tun3": Text("one 囤 for every 3 息", "三息一囤"),
                "tun5": Text("one 囤 for every 5 息", "五息一囤"),
                "xi": Text("a point for each 息", "一息一分"),
            },
            rule="R18",
        ),
    ] = "tun3"
    self_draw_double: Annotated[bool, Flag(Text("自摸 pays double", "自摸翻倍"), rule="R18")] = False
    heaven_double: Annotated[bool, Flag(Text("天胡 pays double", "天胡翻倍"), rule="R18")] = False
    passed_bars_hu: Annotated[bool, Flag(Text("No win on a passed card", "过张不能胡"), rule="R12")] = True
    passed_bars_chi: Annotated[bool, Flag(Text("No eating a passed card", "过张不能吃"), rule="R12")] = True
    break_pao: Annotated[bool, Flag(Text("A win may break a 跑", "可以破跑胡"), rule="R14")] = True
    deals: Annotated[int, Amount(Text("Deals in a match", "比赛局数"), 1, usual=(3, 6, 12))] = 6


RULEBOOK = Rulebook.read(__package__, Options, {})
