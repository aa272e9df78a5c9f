"""What California Jack says, besides what all the trick games say."""

from cardkit.notation.text import Text

# The rules of a trick
FOLLOW_OR_TRUMP = Text(
    "A player who holds {suit} must follow suit or trump.", "手里有{suit}，就必须跟牌或出王牌。"
)
SUIT_OR_TRUMP = Text(
    "A player who holds {suit} or trumps must play one of them.", "手里有{suit}或王牌，就必须从中出一张。"
)

# News
DRAWN_FOR_TRUMPS = Text(
    "Drawn for trumps: {a} by {elder}, {b} by {dealer}.", "抽牌定王牌：{elder}抽到 {a}，{dealer}抽到 {b}。"
)
TO_THE_BOTTOM = Text("{card} went to the bottom of the stock.", "{card} 放到了储备牌的最底下。")
TOP_CARD = Text("The top card is {card}.", "顶牌是 {card}。")
TRUMPS = Text("Trumps are {suit}.", "王牌是{suit}。")

# Game points
NOBODY = Text("nobody", "无人")
GAME_POINT = Text("{what}: a game point to {who}.", "{what}：{who}得 1 个局分。")
MORE_CARD_POINTS = Text("More card points ({a} to {b})", "牌分较多（{a} 比 {b}）")
GAME = Text("Game. {more}", "{more}")
SWEEP = Text("Every card that scores", "包揽全部分牌")
FIRST_TO_TARGET = Text("With that, first to {n}: {who}.", "至此{who}先到 {n} 分。")

# A real deal
TOP_CARD_NEEDED = Text(
    "At this table the top card of the stock sets trumps (R3): give that card.",
    "本桌由底牌最上面一张定王牌（R3），请填出这张牌。",
)
NO_SUCH_DRAW = Text(
    "No draw from this stock could have made that suit trumps (R3).",
    "从这些底牌里不可能抽出这种王牌花色（R3）。",
)

# Hints beside the facts in a form
FIRST_HINT = Text(
    "Needed only if both reached it in the last deal.", "只有两人在最后一局都达到目标分时才需要填。"
)

# Reasons for advice
WORTH_DRAWING = Text("The winner draws {card}, which is worth having.", "赢了就能摸到 {card}，值得争。")
NEXT_IS_BETTER = Text(
    "The winner draws {card}; the card under it is the better bet.",
    "赢了只能摸到 {card}，不如输掉去摸下一张。",
)

# The three big trumps, in the order in which they count.
HONOURS = {"A": Text("High", "最大王牌"), "2": Text("Low", "最小王牌"), "J": Text("Jack", "王牌J")}
