"""军棋翻翻棋: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.core.entries import Amount, Choice, Flag
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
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


_RULES = (
    Rule(
        "R1",
        Text("The pieces", "棋子"),
        Text(
            "Red and Black have 25 pieces each: one 司令 (marshal), 军长 (general) and flag (军旗); two 师长 (major general), 旅长 (brigadier), 团长 (colonel), 营长 (major) and bombs (炸弹); three 连长 (captain), 排长 (lieutenant), 工兵 (engineer) and mines (地雷).",
            "红黑双方各 25 枚：司令、军长、军旗各一枚；师长、旅长、团长、营长、炸弹各两枚；连长、排长、工兵、地雷各三枚。",
        ),
    ),
    Rule(
        "R2",
        Text("The points", "棋盘上的点"),
        Text(
            "The board has files a to e and rows 1 to 12. Ten of its 60 points are round camps (行营), four are headquarters (大本营), and the rest are stations (兵站). Neither half belongs to a player.",
            "棋盘有 a 到 e 五列、1 到 12 十二行，共 60 个点：十个圆形的是行营，四个是大本营，其余是兵站。两个半场不分敌我。",
        ),
    ),
    Rule(
        "R3",
        Text("Roads and railways", "公路与铁路"),
        Text(
            "Neighbours in a row or a file are linked, except across the mountains (山界) on files b and d; a camp has four diagonal links as well. Rows 2, 6, 7 and 11, files a and e between rows 2 and 11, and the middle crossing c6-c7 are railway. The rest is road. Some tables make the middle crossing a road.",
            "上下左右相邻的点都有线相连，只有 b、d 两列被山界隔断；行营另有四条斜线。第 2、6、7、11 行，a、e 两列的第 2 到 11 行，以及中间的通道 c6-c7 是铁路，其余是公路。也有人把中间的通道算作公路。",
        ),
    ),
    Rule(
        "R4",
        Text("Setting up", "摆棋"),
        Text(
            "The 50 pieces are shuffled and laid face down, leaving the camps empty. The first seat starts, and turns alternate.",
            "把 50 枚棋子洗匀，背面朝上摆在行营以外的点上。1 号先走，双方轮流。",
        ),
    ),
    Rule(
        "R5",
        Text("A turn", "一步棋"),
        Text(
            "Either flip any face-down piece where it lies, or move a face-up piece of your own. You may not pass.",
            "每步要么原地翻开任意一枚暗棋，要么走一枚己方的明棋。不能停着。",
        ),
    ),
    Rule(
        "R6",
        Text("Colours", "定色"),
        Text(
            "Until colours are decided, players only flip. The first player takes the colour of the first piece flipped. At other tables a colour goes to whoever first flips it on two of their own turns running, or to whoever first flips an engineer.",
            "定色之前只能翻棋。第一枚翻出什么颜色，先手就执什么颜色。另有两种玩法：谁先连续两次翻出同一种颜色，或者谁先翻出工兵，谁就执那种颜色。",
        ),
        Text(
            "If nobody flips one colour twice running, whoever makes the 50th flip takes that piece's colour.",
            "若始终没有人连翻两次同色，则翻第 50 枚的一方执那枚棋子的颜色。",
        ),
    ),
    Rule(
        "R7",
        Text("What can move", "哪些棋子能动"),
        Text(
            "Mines and flags stay where they are; everything else moves. At some tables a piece in a headquarters cannot move, however it got there, but can still be attacked.",
            "地雷和军旗不能动，其余都能动。有的玩法规定大本营里的棋子不论怎么进去的都不能再动，但仍可被攻击。",
        ),
    ),
    Rule(
        "R8",
        Text("Moving", "走法"),
        Text(
            "Go one step along any link, or any distance along a straight railway. An engineer on the railway may turn as often as it likes. Nothing jumps, not even over a face-down piece; one move never joins road and railway, or ends where it began.",
            "沿任何一条线走一步，或沿笔直的铁路走任意远。工兵在铁路上可以随意拐弯。不能越子，暗棋也挡路；一步之内不能既走公路又走铁路，也不能回到原地。",
        ),
    ),
    Rule(
        "R9",
        Text("Where a move ends", "落点"),
        Text(
            "Stop on an empty point, or attack a face-up enemy that is not in a camp. Never stop on a face-down piece or on your own. A piece in a camp may attack out of it.",
            "可以停在空点上，也可以攻击行营以外的敌方明棋；不能落在暗棋或己方棋子上。行营里的棋子可以向外攻击。",
        ),
    ),
    Rule(
        "R10",
        Text("Ranks", "大小"),
        Text(
            "司令 > 军长 > 师长 > 旅长 > 团长 > 营长 > 连长 > 排长 > 工兵, numbered 9 down to 1 on the pieces. A higher attacker removes the defender and takes its point; equals are both removed. A lower rank may not attack, though some tables let it throw itself away.",
            "司令 > 军长 > 师长 > 旅长 > 团长 > 营长 > 连长 > 排长 > 工兵，棋子上依次标着 9 到 1。大吃小，并占据其位置；一样大则同归于尽。小子不能碰大子，也有的玩法允许送吃。",
        ),
    ),
    Rule(
        "R11",
        Text("Mines", "地雷"),
        Text(
            "An engineer digs a mine and takes its point. A bomb and a mine remove each other. No other piece may attack a mine, though some tables allow it and remove both.",
            "工兵挖掉地雷并占据其位置；炸弹与地雷同归于尽。其他棋子不能碰地雷，也有的玩法允许碰，结果是同归于尽。",
        ),
    ),
    Rule(
        "R12",
        Text("Bombs", "炸弹"),
        Text(
            "A bomb may attack any enemy (for the flag, see R13), and whatever moves may attack a bomb. Both are removed.",
            "炸弹可以攻击任何敌子（军旗见 R13），能动的棋子也都可以去碰炸弹，结果都是同归于尽。",
        ),
    ),
    Rule(
        "R13",
        Text("The flag", "扛旗"),
        Text(
            "Once all three enemy mines are off the board, any piece that moves may take the face-up enemy flag, and wins at once. A face-down mine still guards it. Some tables leave the flag to an engineer, or to the side's lowest rank on the board, face up or down; a bomb has no rank.",
            "对方三枚地雷全部离盘后，任何能动的棋子都可以扛走已翻开的敌方军旗，立即获胜。没翻开的地雷同样护旗。有的玩法只许工兵扛旗，或只许本方盘上（含暗棋）最小的军衔扛旗；炸弹没有军衔。",
        ),
        Text("A mine that was blown up counts as dug.", "被炸掉的地雷也算已挖掉。"),
    ),
    Rule(
        "R14",
        Text("No move", "无棋可走"),
        Text(
            "A player who can neither flip nor move loses. A player may resign, or the two may agree a draw; an offer is not a turn.",
            "轮到的一方既不能翻也不能走，就算输。可以认输，也可以双方同意和棋；提和不算一步。",
        ),
        Text(
            "So if both sides' last moving pieces fall together with nothing face down, the attacker wins. A win scores 1, a draw ½ and a loss 0.",
            "因此，没有暗棋时若双方最后能动的棋子同归于尽，进攻的一方胜。胜得 1 分，和得 ½ 分，负得 0 分。",
        ),
    ),
    Rule(
        "R15",
        Text("A draw", "和棋"),
        None,
        Text(
            "A turn is quiet if nothing is flipped or removed. After 70 quiet turns in a row (or another agreed number), counting both players', the game is drawn, unless R14 ends it at that same moment.",
            "既没翻棋也没有棋子离盘的一步叫闲着。双方合计连续 70 步（或另行约定的步数）闲着即为和棋；若同时出现无棋可走，按 R14 判负。",
        ),
    ),
)

RULEBOOK = Rulebook(_RULES, Options, {})
