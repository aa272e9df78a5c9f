"""What a player may claim of each answer in cribbage."""

from cardkit.forms.claims import NEW_TOTALS, OVER, SCORES, WINNER, AsWritten, SeatOrNobody, figure
from cardkit.notation.text import Text

SHOW = {
    "total": figure("Total", "总分"),
    "fifteens": figure("For fifteens", "15 点得分"),
    "pairs": figure("For pairs", "同点得分"),
    "runs": figure("For runs", "延续得分"),
    "flush": figure("For a flush", "同花得分"),
    "nobs": figure("For nobs", "贵族得分"),
}
PEG = {
    "points": SCORES,
    "count": figure("The count", "累计点数"),
    "go_point": SeatOrNobody(Text("The point for go", "罢手分归谁")),
    "card_points": AsWritten(Text("Points for each card", "每张牌的得分")),
}
MATCH = {"totals": NEW_TOTALS, "winner": WINNER, "over": OVER}
OUTCOME = {"points": SCORES, **MATCH}
