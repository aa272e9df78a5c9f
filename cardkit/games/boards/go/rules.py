"""围棋: the options and the rulebook."""

from __future__ import annotations

from fractions import Fraction
from typing import Annotated, Literal

from cardkit.core.entries import Amount, Choice, Flag
from cardkit.core.forms import Form, Setting
from cardkit.core.rulebook import Rule, Rulebook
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
    def read(self, value: object, setting: Setting) -> Number | str:
        unit = value.strip()[-1:] if isinstance(value, str) else ""
        if unit in ("子", "目"):
            return in_points(exact(read_number(str(value).strip()[:-1]) * (2 if unit == "子" else 1)))
        komi = super().read(value, setting)
        return komi if isinstance(komi, str) else in_points(komi)


class Options(Form):
    size: Annotated[int, SIZE] = 19
    handicap: Annotated[int, HANDICAP] = 0
    counting: Annotated[
        Counting,
        Choice(
            Text("Counting", "计算方法"),
            {"area": Text("by area (数子)", "数子法"), "territory": Text("by territory (数目)", "数目法")},
            rule="R13",
        ),
    ] = "area"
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
    whole_stone_win: Annotated[
        bool, Flag(Text("Black needs a whole number (185)", "黑方须满整数子（185）"), rule="R10")
    ] = False
    handicap_return: Annotated[
        Literal["n", "n_minus_1", "none"],
        Choice(
            Text("Return for N handicap stones", "让 N 子还子"),
            {
                "n": Text("N/2 子", "还 N/2 子"),
                "n_minus_1": Text("(N − 1)/2 子", "还 (N − 1)/2 子"),
                "none": Text("nothing", "不还"),
            },
            rule="R11",
        ),
    ] = "n"
    ko: Annotated[
        Literal["positional", "situational", "simple"],
        Choice(
            Text("Repetition", "同形再现"),
            {
                "positional": Text("no board twice", "禁止全局同形"),
                "situational": Text("no board twice with one side to move", "禁止同形且同一方行棋"),
                "simple": Text("only a ko is barred", "只禁立即提劫"),
            },
            rule="R6",
        ),
    ] = "positional"
    suicide: Annotated[bool, Flag(Text("A chain may kill itself", "允许多子自杀"), rule="R5")] = False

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


_RULES = (
    Rule(
        "R1",
        Text("The board", "棋盘"),
        Text(
            "19 lines each way make 361 points, nine of them star points (星位); the centre is 天元. 9 and 13 lines use the same rules. Columns are lettered from the left, skipping I, and rows are numbered from the bottom.",
            "纵横各 19 路，共 361 个点，其中九个是星位，正中的叫天元。9 路、13 路的规则相同。列从左起用字母标记（跳过 I），行从下起用数字标记。",
        ),
        Text("Any square board from 2 to 19 lines is accepted.", "2 路到 19 路的正方形棋盘都可以用。"),
    ),
    Rule(
        "R2",
        Text("Turns", "落子"),
        Text(
            "Black starts. The players take turns to put one stone on an empty point, where it stays (落子无悔).",
            "黑方先下，双方轮流在空点上放一颗棋子，放下就不能再挪动或收回。",
        ),
    ),
    Rule(
        "R3",
        Text("Chains and liberties (气)", "棋块与气"),
        Text(
            "Stones of one colour that touch along a line are one chain. The empty points next to a chain are its liberties.",
            "沿线紧挨着的同色棋子连成一块。与这块棋紧挨着的空点就是它的气。",
        ),
    ),
    Rule(
        "R4",
        Text("Capture (提子)", "提子"),
        Text(
            "When a stone is placed, every enemy chain left with no liberty is removed.",
            "落子后，对方没有气的棋块全部提走。",
        ),
    ),
    Rule(
        "R5",
        Text("Forbidden points (禁着点)", "禁着点"),
        Text(
            "A stone may not be placed where, after any capture, its own chain has no liberty. Tables that allow suicide let a chain of two or more do so, and it counts as captured; a single stone never may.",
            "落子并提子之后，自己这块棋若仍没有气，这个点就不能下。若约定允许自杀，两子以上的棋块可以这样做，并算作被对方提走；单颗子任何时候都不行。",
        ),
    ),
    Rule(
        "R6",
        Text("Ko (劫) and repetition", "劫与同形"),
        Text(
            "A stone may never restore the board as it was before the opponent's last turn. By default it may not restore any earlier board either (禁止全局同形). Some tables bar only a board that had the same side to move, and some bar nothing more.",
            "落子不得使棋盘恢复到对方上一手之前的样子。默认还禁止恢复到此前任何一个局面（禁止全局同形）。也有约定只禁止轮到同一方下的同形，或者不再另加限制。",
        ),
        Text(
            "Where nothing more is barred, the game is void (无胜负) when a stone brings back the same board, with the same side to move, for the third time.",
            "不另加限制时，若某手棋使同一局面且同一方行棋第三次出现，本局无胜负。",
        ),
    ),
    Rule(
        "R7",
        Text("Passing and resigning", "停着与认输"),
        Text(
            "A player may always pass or resign. Two passes in a row stop play.",
            "任何时候都可以停一手或认输。双方接连停着，行棋即告停止。",
        ),
    ),
    Rule(
        "R8",
        Text("The end", "终局"),
        Text(
            "Both players confirm that the game is over, and dead stones are removed.",
            "双方都认可棋已下完，再拿掉死子。",
        ),
        Text(
            "The player next to move names the dead chains, and any seki. The other may correct the marks once, for the first to agree to. If either disagrees, play resumes. Two more passes open the marking again, and the player who disagreed names the dead. Only a third disagreement in a row, with no stone played between them, ends the game with every stone alive. A win scores 1, a loss 0, and a drawn or void game ½.",
            "由轮到的一方指出死子和双活。对方可以更正一次，再请指认的一方认可。任何一方不同意就接着下；双方再次停着后重新指认，改由不同意的一方指出死子。只有一子未落而连续三次不同意，才就此终局，盘上的棋全算活棋。胜得 1 分，负得 0 分，和棋或无胜负各得 ½ 分。",
        ),
    ),
    Rule(
        "R9",
        Text("Counting by area (数子法)", "数子法"),
        Text(
            "With the dead removed, each side counts its stones and the empty regions that touch only its stones. Any other empty point is shared, half to each side. Captures do not matter. In seki (双活) both chains live and their eyes count.",
            "拿掉死子后，各方的活子加上只与己方相邻的空点，就是该方的子数。其余空点是公共点，双方各得一半。提子多少无关。双活的棋都算活棋，眼位照算。",
        ),
    ),
    Rule(
        "R10",
        Text("Who wins", "胜负"),
        Text(
            "More than half the board wins, but Black gives back 3¾ 子 for starting. So par on 19 lines is 180½ + 3¾ = 184¼: a count of 185 wins by ¾ 子, and 184 loses by ¼.",
            "占到棋盘一半以上的一方胜，但黑方先下，要贴还 3¾ 子。所以 19 路盘上黑方的胜负线是 180½ + 3¾ = 184¼：185 子胜 ¾ 子，184 子负 ¼ 子。",
        ),
        Text(
            "184½ is above par, so it wins by ¼, unless the table insists on a whole 185. A count exactly on par is a draw.",
            "184½ 子已过胜负线，算胜 ¼ 子，除非事先约定必须满 185 子。正好等于胜负线为和棋。",
        ),
    ),
    Rule(
        "R11",
        Text("Handicaps (让子)", "让子"),
        Text(
            "With handicap 1 (让先) Black starts and gives no komi. With N from 2 to 9, Black has N stones on star points, White starts, there is no komi, and in an area count Black returns N/2 子.",
            "让先时黑方先下，不贴子。让 N 子（2 到 9）时，黑方先在星位摆 N 子，由白方先下，不贴子；用数子法时黑方要还 N/2 子。",
        ),
    ),
    Rule(
        "R12",
        Text("Komi (贴目)", "贴目"),
        Text(
            "1 子 is 2 points, because a point that one side gains the other loses. Komi is 7½ points (3¾ 子) by area, and 6½ by territory.",
            "一方多得一子，另一方就少一子，所以 1 子合 2 目。数子法贴 3¾ 子，即 7½ 目；数目法贴 6½ 目。",
        ),
        Text(
            "It is the same on every size of board, and 0 with a handicap. An agreed number replaces it in every case, and the return of R11 comes on top.",
            "各种路数的棋盘贴目相同，让先、让子时不贴。另有约定则一律按约定，R11 的还子另加。",
        ),
    ),
    Rule(
        "R13",
        Text("Counting by territory (数目法)", "数目法"),
        Text(
            "Each side scores the empty regions that touch only its stones, leaving out those next to a chain in seki, plus the enemy stones captured or dead. White adds komi, and the higher score wins. Shared points count for nobody.",
            "各方只与己方相邻的空点（双活棋旁边的不算）加上提掉的和死掉的对方棋子，就是该方的目数。白方再加贴目，目多者胜。公共点不算目。",
        ),
        Text(
            "The players name the seki and make any protective moves first: nothing is detected or deducted.",
            "双活由双方自己指出，该补的棋要先补好；本工具不自动识别，也不扣目。",
        ),
    ),
    Rule(
        "R14",
        Text("Why the two counts differ", "两种算法为何不同"),
        Text(
            "Black's lead by area, less the lead by territory, is exactly the sum of four parts: Black's extra stones played, Black's extra points in seki, the difference in komi, and minus the handicap return.",
            "数子法下黑方领先的目数，减去数目法下的，恰好是四项之和：黑方多下的子数、黑方在双活中多出的眼位、两种贴目之差，再减去让子的还子。",
        ),
    ),
)

RULEBOOK = Rulebook(_RULES, Options, {"standard": {}, "japanese": {"counting": "territory", "ko": "simple"}})
