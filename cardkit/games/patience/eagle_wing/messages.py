"""What the game says: its refusals, its news, the steps of its verdicts and the reasons for its advice."""

from cardkit.notation.text import Text

# Moves in words
PUT_UP = Text("Put {card} up", "收起 {card}")
BUILD = Text("Build {card} on {onto}", "把 {card} 接到 {onto} 上")
FILL_WING = Text("Move {card} to an empty wing", "把 {card} 放到空位")
STOP = Text("Stop", "停手")

# Refusals
NAME_ONE_CARD = Text("Name one card to move.", "请指出要移动的一张牌。")
NO_SUCH_PLACE = Text("There is no such place among the wings.", "场牌里没有这样的位置。")
ONE_LEGAL_MOVE = Text("One legal move: {move}.", "可以这样走：{move}。")

# News
BASE_IS = Text("The base is {base}.", "起点是 {base}。")
MOVED = Text("{move}.", "{move}。")
BASES_WENT_UP = Text("Base cards went up: {cards}.", "起点牌 {cards} 自动收起。")

# Where a card may go
RESERVE_FACE_DOWN = Text(
    "That reserve card is face down, and can only fill a wing.", "这张预备牌是扣着的，只能用来补场牌。"
)
BASE_FIRST = Text("A foundation starts with the base rank, {base}.", "台牌要从起点 {base} 开始。")
FOUNDATION_COMPLETE = Text(
    "The foundation that ends in {top} is complete.", "以 {top} 结尾的这组台牌已经接满了。"
)
NOT_NEXT = Text("On {top} goes {next}, not {card}.", "{top} 上面该接 {next}，不是 {card}。")
RESERVE_NOT_TO_WING = Text("A reserve card is never played onto a wing.", "预备牌不能自己拿去放到场牌上。")
BASE_ONLY_STARTS = Text("A base card can only start a foundation.", "起点牌只能用来作台牌的第一张。")
WASTE_MAY_NOT_FILL = Text("At this table the waste may not fill a wing.", "本桌不许用弃牌补空位。")
NO_BUILDING = Text(
    "Wings are not built on, and their cards can only go up.", "场牌上不能接牌，场牌也只能收到台牌上。"
)
WING_IS_FULL = Text("A wing holds three cards at most.", "每摞场牌最多三张。")
ONLY_ON = Text("{card} can be built only on {holder}.", "{card} 只能接在 {holder} 上。")

# The referee's questions
RESERVE_EMPTY = Text("No card can come from an empty reserve.", "预备牌已经用完，不可能再拿出牌来。")
NO_WING_EMPTY = Text("No wing is empty while the reserve lasts (R4).", "还有预备牌时，场牌不会有空位（R4）。")
ONLY_THE_TOP = Text("Give only the foundation's top card.", "台牌只需给出最上面的一张。")
NO_SUCH_WING = Text("No wing can be built up to {cards} (R3).", "场牌不可能接成 {cards}（R3）。")
FOLLOWS = Text("{card} follows {top} in its suit.", "{card} 与 {top} 同花色，正好相连。")
OF_BASE_RANK = Text("{card} is of the base rank.", "{card} 是起点牌。")
MAY_FILL = Text("The reserve is gone, so the empty wing may be filled.", "预备牌已经用完，空位可以补牌。")

# Hints beside the facts in a form
ONTO_HINT = Text(
    "A foundation's top card, or a wing from the bottom up.", "台牌最上面的一张，或一摞场牌（从下往上写）。"
)

# Reasons for advice
GOES_UP = Text("A card that can go up is of no use anywhere else.", "能收的牌留在别处没有任何用处。")
FREES_ITS_PLACE = Text(
    "That frees its place, and the two will go up in order.", "这样能腾出它的位置，以后两张也正好按顺序收起。"
)
NEEDED_SOON = Text(
    "It will be needed soon, and on a wing it stays within reach.",
    "这张牌很快就要用，放到场牌里随时都能拿到。",
)
KEEP_TURNING = Text("Look for a card that can be used.", "继续翻，找找用得上的牌。")
UNLIKELY_TO_HELP = Text("What can still be moved is unlikely to help.", "还能动的牌多半已经无济于事。")
