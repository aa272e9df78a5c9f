"""What the referee says of the shuffles that it is given."""

from cardkit.notation.text import Text

# The shuffles of the waste
NOT_SHUFFLED = Text("Under these rules the waste is not shuffled.", "按现在的规则，重翻前不洗牌。")
TOO_MANY_SHUFFLES = Text(
    "Too many shuffles: {n} given, and at most {most} can be used.",
    "洗牌次数太多：给了 {n} 次，最多只能有 {most} 次。",
)
SHUFFLE = Text("Shuffle {n}", "第 {n} 次洗牌")

# Hints beside the facts in a form
SOLVE_SHUFFLED_SHUFFLES_HINT = Text(
    "A line of the 24 hand cards for each redeal. A redeal with no line just turns the waste over.",
    "每次重翻一行，写出 24 张手牌的顺序。没有写的那几次只把弃牌翻过来，不洗。",
)
DEALT_SHUFFLES_HINT = Text("A line for each redeal, top card first.", "每次重翻一行，从最上面一张写起。")
