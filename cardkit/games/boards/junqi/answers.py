"""What a player may claim of each answer in 军棋."""

from cardkit.forms.claims import LEGAL, OVER, REASON, SCORES, WINNER, figure
from cardkit.forms.fields import Choice
from cardkit.games.boards.junqi.pieces import COLOURS
from cardkit.notation.text import Text

_OUTCOMES = {
    "flip": Text("a flip", "翻棋"),
    "move": Text("a plain move", "走棋"),
    "attacker_wins": Text("the defender is removed", "守方被吃"),
    "defender_wins": Text("the attacker is removed", "攻方被吃"),
    "both_removed": Text("both are removed", "同归于尽"),
    "flag_taken": Text("the flag is taken", "扛旗"),
}
MOVE = {"legal": LEGAL, "outcome": Choice(Text("What happens", "结果"), _OUTCOMES), "reason": REASON}
STATUS = {
    "over": OVER,
    "winner": Choice(
        Text("Winner", "胜方"),
        {"red": COLOURS["red"], "black": COLOURS["black"], "draw": Text("a draw", "和棋")},
    ),
    "actions": figure("Moves open", "可走的着数"),
    "reason": REASON,
}
SIDES = {
    "seat_0": Choice(Text("The first player's colour", "先手的颜色"), COLOURS),
    "decided_at": figure("Decided at flip number", "第几次翻棋时定色"),
}
OUTCOME = {"winner": WINNER, "scores": SCORES}
