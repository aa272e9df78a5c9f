"""What the referee says of the shuffles that it is given."""

from cardkit.notation.text import Text

# The shuffles of the waste
NOT_SHUFFLED = Text("Under these rules the waste is not shuffled.", "按现在的规则，重翻前不洗牌。")
TOO_MANY_SHUFFLES = Text(
    "Too many shuffles: {n} given, and at most {most} can be used.",
    "洗牌次数太多：给了 {n} 次，最多只能有 {most} 次。",
)
SHUFFLE = Text("Shuffle {n}", "第 {n} 次洗牌")
