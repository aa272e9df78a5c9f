"""What 保皇 and 够级 both say."""

from cardkit.notation.text import Text

# Refusals
NOT_HIGHER = Text(
    "Every card must top its counterpart, and {mine} is not higher than {theirs}.",
    "每一张都要更大，而 {mine} 不比 {theirs} 大。",
)
WRONG_SIZE = Text(
    "The number of cards must match: {previous} is {needed}, and {play} is {given}.",
    "张数必须相同：{previous} 是 {needed} 张，{play} 是 {given} 张。",
)
LEADER_MUST_PLAY = Text("A leader must play a set.", "领出的人必须出牌。")
NO_CARDS = Text("No cards were named.", "还没有选牌。")

# The referee's questions
TOO_MANY_LEFT = Text("More cards are left than the {n} in the pack.", "剩牌总数超过了整副牌的 {n} 张。")
PLAY_STANDS = Text("The play stands.", "可以出。")
PLAY_NOT_ALLOWED = Text("The play is not allowed.", "不能出。")

# Reasons for advice
NOTHING_BEATS = Text("Nothing in this hand beats that play.", "手里没有压得住的牌。")
SHED_LOW = Text(
    "Shed low cards while you have the lead, and keep the high ones to win it back.",
    "趁领出先走小牌，留大牌夺回出牌权。",
)
CHEAPEST = Text("This is the cheapest way to beat it.", "这是代价最小的压法。")
TOO_DEAR = Text("Beating it would cost cards that are needed later.", "压这手代价太大，好牌要留到后面。")
WHAT_IS_LEFT = Text(
    "Ranks still to shed: {n}. 2s and jokers to win the lead with: {k}.",
    "之后还剩 {n} 种牌要出，有 {k} 张 2 和王可以争出牌权。",
)
