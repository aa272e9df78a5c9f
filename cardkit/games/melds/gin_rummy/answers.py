"""What a player may claim of each answer in gin rummy."""

from cardkit.forms.cards import Cards
from cardkit.forms.claims import NEW_TOTALS, SCORES, SeatOrNobody, figure, figures
from cardkit.forms.fields import Choice, Flag
from cardkit.notation.text import Text

_OUTCOMES = {
    "knock": Text("a knock", "扣牌成功"),
    "gin": Text("gin", "零点扣牌"),
    "undercut": Text("an undercut", "被反扣"),
    "illegal": Text("no knock is allowed", "不能扣牌"),
    "void": Text("void", "流局"),
}
SETTLE = {
    "points": SCORES,
    "counts": figures("Count", "点数"),
    "outcome": Choice(Text("Outcome", "结果"), _OUTCOMES),
    "scores": NEW_TOTALS,
    "match_winner": SeatOrNobody(Text("Wins the match", "赢得比赛的人")),
}
DEADWOOD = {
    "count": figure("Count", "点数"),
    "can_knock": Flag(Text("It may knock", "能否扣牌")),
    "discards": Cards(Text("Best discards", "最该打的牌")),
}
