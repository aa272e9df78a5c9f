"""What the game says: its refusals, its news, the steps of its verdicts and the reasons for its advice."""

from cardkit.notation.text import Text

# What may leave the row
ONE_OR_TWO = Text(
    "{n} cards lie between {first} and {last}, and it must be one or two.",
    "{first} 和 {last} 中间夹着 {n} 张，只有一张或两张才能拿。",
)
NO_MATCH = Text(
    "{first} and {last} share neither suit nor rank, so {between} must stay.",
    "{first} 和 {last} 既不同花也不同点，{between} 不能拿。",
)
PAIR_DOES_NOT_MATCH = Text(
    "At this table the two between must match each other, and {between} do not.",
    "本桌要求夹着的两张也相配，而 {between} 不相配。",
)
CAN_GO = Text(
    "{first} and {last} share a {what}, so {between} can go.",
    "{first} 和 {last} {what}相同，可以拿掉 {between}。",
)
SUIT = Text("suit", "花色")
RANK = Text("rank", "点数")

# Refusals
REMOVE_FIRST = Text(
    "At this table a removal comes before the next card.", "本桌有牌可拿就必须先拿，不能翻牌。"
)
NAME_THE_CARDS = Text("Name the one or two cards to remove.", "请指出要拿掉的一张或两张牌。")
NOT_IN_ROW = Text("{card} is not in the row.", "{card} 不在这排牌里。")
NOT_NEIGHBOURS = Text("{cards} are not neighbours.", "{cards} 不挨在一起。")
AT_AN_END = Text("A card at the end of the row is not between two others.", "两头的牌没有被夹住，不能拿。")
COULD_TURN = Text("You could turn a card.", "可以翻一张牌。")

# News
REMOVED_BETWEEN = Text(
    "Removed {cards}, between {first} and {last}.", "拿掉夹在 {first} 和 {last} 中间的 {cards}。"
)
WEDDING = Text("The queen and the king have met (R6).", "红桃 Q 和红桃 K 走到了一起（R6）。")

# The referee's questions
THE_COUPLE = Text("Q♥ is always first, and K♥ always last.", "♥Q 总在最前面，♥K 总在最后面。")
GIVE_BOTH_ENDS = Text("Give at least the two end cards.", "至少要给出两头的两张牌。")

# Hints beside the facts in a form
CARDS_HINT = Text("From left to right, with the two ends that stay.", "从左到右，连同留下的两头。")

# Reasons for advice
CAN_WAIT = Text(
    "A removal can still be made later, when you have seen more of the row.",
    "能拿的牌以后照样能拿，不如先多看几张。",
)
NOTHING_YET = Text("Nothing can be removed yet.", "现在还没有牌可拿。")
LEADS_TO_WEDDING = Text(
    "From here the queen and the king can be brought together.", "从这一步开始，可以让 Q 和 K 走到一起。"
)
SHORTEST_ROW = Text(
    "This starts the way to the shortest row, of {n} cards.", "这样拿下去，这排牌最短能缩到 {n} 张。"
)
