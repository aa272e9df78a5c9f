"""What a player may claim of each answer in 围棋."""

from cardkit.forms.claims import LEGAL, REASON, figure
from cardkit.forms.fields import Choice
from cardkit.games.boards.go.entries import Stones
from cardkit.games.boards.go.options import COLOURS
from cardkit.notation.text import Text

_WINNER = Choice(
    Text("Winner", "胜方"), {**COLOURS, "draw": Text("a draw", "和棋"), "void": Text("void", "无胜负")}
)
COUNT = {
    "winner": _WINNER,
    "margin_zi": figure("Margin in 子", "胜多少子"),
    "margin_points": figure("Margin in points (目)", "胜多少目"),
    "black_count": figure("Black's count in 子", "黑方子数"),
    "white_count": figure("White's count in 子", "白方子数"),
    "par": figure("Black's par", "黑方胜负线"),
}
SETTLE = {
    **COUNT,
    "black_territory": figure("Black's territory (目)", "黑方的空（目）"),
    "white_territory": figure("White's territory (目)", "白方的空（目）"),
    "black_score": figure("Black's score in 目", "黑方总目数"),
    "white_score": figure("White's score in 目, with komi", "白方总目数（含贴目）"),
    "shared": figure("Shared points", "公共点"),
}
COMPARE = {
    "difference": figure("Difference in points", "相差目数"),
    "area_lead": figure("Black's lead by area", "数子法黑方领先目数"),
    "territory_lead": figure("Black's lead by territory", "数目法黑方领先目数"),
    "from_stones": figure("Due to stones played", "来自落子数"),
    "from_seki": figure("Due to seki", "来自双活"),
    "from_komi": figure("Due to komi", "来自贴目"),
    "from_handicap": figure("Due to the handicap", "来自让子"),
}
MOVE = {
    "legal": LEGAL,
    "captured": figure("Stones captured", "提子数"),
    "player": Choice(Text("Whose move it is", "该谁下"), COLOURS),
    "reason": REASON,
}
SUGGEST = {"dead": Stones(Text("Every dead stone", "全部死子")), "shared": SETTLE["shared"]}
OUTCOME = {"winner": _WINNER}
