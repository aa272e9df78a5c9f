"""What a player may claim of each answer in pinochle."""

from cardkit.forms.claims import LEGAL, NEW_TOTALS, SCORES, WINNER, figure, figures
from cardkit.forms.fields import Choice
from cardkit.games.tricks.pinochle.melds import KINDS
from cardkit.notation.text import Text

SETTLE = {
    "points": SCORES,
    "card_points": figures("Card points", "牌分"),
    "totals": NEW_TOTALS,
    "winner": WINNER,
}
MELD = {
    "points": figure("Score", "得分"),
    "legal": LEGAL,
    "name": Choice(Text("The meld", "组合"), {name: kind.title for name, kind in KINDS.items()}),
}
