"""What a player may claim of each answer in piquet."""

from cardkit.forms.claims import NEW_TOTALS, OVER, SCORES, WINNER, SeatOrNobody, figure, figures
from cardkit.notation.text import Text

_REPIQUE = SeatOrNobody(Text("Has a repique", "“到达”的人"))
DECLARE = {
    "points": SCORES,
    "point": figures("For the point", "“得分”项"),
    "sequence": figures("For sequences", "“连续”项"),
    "set": figures("For sets", "“一组”项"),
    "repique": _REPIQUE,
}
SETTLE = {
    "points": SCORES,
    "play": figures("In the play", "出牌得分"),
    "cards": figures("For most tricks", "墩数得分"),
    "repique": _REPIQUE,
    "pique": SeatOrNobody(Text("Has a pique", "“获得”的人")),
}
MATCH = {"totals": NEW_TOTALS, "winner": WINNER, "payment": figure("The loser pays", "输家付"), "over": OVER}
