"""What a player may claim of each answer in 保皇."""

from cardkit.forms.cards import Cards
from cardkit.forms.claims import LEGAL, REASON, SCORES, AsWritten, figure, figures
from cardkit.forms.fields import Choice, Flag
from cardkit.forms.seats import SeatPairs, Seats
from cardkit.notation.text import Text

SETTLE = {
    "scores": SCORES,
    "winner": Choice(
        Text("Winner", "胜方"),
        {
            "royals": Text("the royals", "保皇派"),
            "rebels": Text("the rebels", "造反派"),
            "draw": Text("a draw", "平局"),
            "void": Text("void", "不计胜负"),
        },
    ),
    "multiplier": figure("Multiplier", "倍数"),
    "order": Seats(Text("Places", "名次")),
    "total": figure("Sum of the scores", "得分之和"),
}
BEATS = {"beats": LEGAL, "bomb": Flag(Text("It is a bomb", "是否炸弹")), "reason": REASON}
TRIBUTE = {
    "gives": figures("Cards given", "进贡张数"),
    "takes": figures("Cards taken", "吃贡张数"),
    "take_order": Seats(Text("Order of taking", "吃贡的先后")),
    "stifle": SeatPairs(
        Text("闷贡", "闷贡"), hint=Text("Who gives, then who takes.", "先选进贡的人，再选吃贡的人。")
    ),
    "received": AsWritten(Text("Cards received", "收到的牌")),
}
CALL = {
    "may_enthrone": Flag(Text("It may take the throne", "能否登基")),
    "calls": Cards(Text("Cards that can be called", "可叫的牌")),
    "solo": Cards(Text("Calls that are 独", "叫了就是打独的牌")),
}
