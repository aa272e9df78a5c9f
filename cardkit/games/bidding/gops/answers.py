"""What a player may claim of each answer in GOPS."""

from cardkit.forms.claims import OVER, SCORES, WINNER, AsWritten, figure
from cardkit.notation.text import Text

SETTLE = {
    "points": SCORES,
    "winner": WINNER,
    "carried": figure("Carried over", "留到下一轮的分"),
    "unwon": figure("Won by nobody", "无人得到的分"),
    "over": OVER,
}
SOLVE = {
    "value": figure("Value to the first seat", "先手一方的期望领先"),
    "mix": AsWritten(Text("Chance of each bid", "各种出价的概率")),
}
