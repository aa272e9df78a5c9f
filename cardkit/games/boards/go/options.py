"""围棋: the options and the rulebook."""

from __future__ import annotations

from fractions import Fraction
from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook, choice, flag
from cardkit.forms.fields import Amount
from cardkit.forms.form import Context, Form
from cardkit.notation.numbers import Number, exact, read_number
from cardkit.notation.text import Text

Counting = Literal["area", "territory"]

COLOURS = {"black": Text("Black", "黑方"), "white": Text("White", "白方")}
SIDES = tuple(COLOURS.values())  # by seat
SIZE = Amount(Text("Lines on the board", "棋盘路数"), 2, 19, usual=(9, 13, 19))
HANDICAP = Amount(
    Text("Handicap", "让子数"),
    0,
    9,
    hint=Text("1 is 让先: Black starts, with no komi.", "1 表示让先：黑先，不贴子。"),
)
USUAL_KOMI = {"area": Fraction(15, 2), "territory": Fraction(13, 2)}


def in_points(figure: Number) -> Number:
    """Only a figure in 子 ends in a quarter."""
    return exact(2 * figure) if figure.denominator == 4 else figure


class _Komi(Amount):
    def read(self, value: object, context: Context) -> Number | str:
        unit = value.strip()[-1:] if isinstance(value, str) else ""
        if unit in ("子", "目"):
            return in_points(exact(read_number(str(value).strip()[:-1]) * (2 if unit == "子" else 1)))
        komi = super().read(value, context)
        return komi if isinstance(komi, str) else in_points(komi)


class Options(Form):
    size: Annotated[int, SIZE] = 19
    handicap: Annotated[int, HANDICAP] = 0
    counting: Counting = choice(
        "R13",
        Text("Counting", "计算方法"),
        {"area": Text("by area (数子)", "数子法"), "territory": Text("by territory (数目)", "数目法")},
    )
    komi_points: Annotated[
        Number | Literal["auto"],
        _Komi(
            Text("Komi in points", "贴目"),
            least=None,
            whole=False,
            usual=("auto", Fraction(15, 2), Fraction(13, 2), Fraction(11, 2), Fraction(1, 2), 0),
            word=("auto", Text("auto", "自动")),
            hint=Text(
                "A figure that ends in ¼ or ¾ is in 子: 3¾ is 7½ points.",
                "以目为单位；带 ¼ 或 ¾ 的数按子算：3¾ 即 7½ 目。",
            ),
            rule="R12",
        ),
    ] = "auto"
    whole_stone_win: bool = flag("R10", Text("Black needs a whole number (185)", "黑方须满整数子（185）"))
    handicap_return: Literal["n", "n_minus_1", "none"] = choice(
        "R11",
        Text("Return for N handicap stones", "让 N 子还子"),
        {
            "n": Text("N/2 子", "还 N/2 子"),
            "n_minus_1": Text("(N − 1)/2 子", "还 (N − 1)/2 子"),
            "none": Text("nothing", "不还"),
        },
    )
    ko: Literal["positional", "situational", "simple"] = choice(
        "R6",
        Text("Repetition", "同形再现"),
        {
            "positional": Text("no board twice", "禁止全局同形"),
            "situational": Text("no board twice with one side to move", "禁止同形且同一方行棋"),
            "simple": Text("only a ko is barred", "只禁立即提劫"),
        },
    )
    suicide: bool = flag("R5", Text("A chain may kill itself", "允许多子自杀"))

    def komi(self, counting: Counting, handicap: int) -> Number:
        """In points (R12)."""
        if self.komi_points != "auto":
            return self.komi_points
        return 0 if handicap else USUAL_KOMI[counting]

    def returned(self, handicap: int) -> int:
        """The points that Black gives back for handicap stones in an area count (R11)."""
        return (
            {"n": handicap, "n_minus_1": handicap - 1, "none": 0}[self.handicap_return] if handicap > 1 else 0
        )


RULEBOOK = Rulebook.read(
    __package__, Options, {"standard": {}, "japanese": {"counting": "territory", "ko": "simple"}}
)
