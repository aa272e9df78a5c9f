"""What both games say: refusals, news, the steps of their verdicts and the reasons for their advice."""

from cardkit.notation.text import Text

# Refusals
NAME_EACH_ONCE = Text("Name each card to remove, once.", "请指出要拿掉的牌，每张写一次。")
COULD_DISCARD = Text("You could discard the hand card.", "可以把手牌弃掉。")
COULD_REDEAL = Text("You could turn the waste over.", "可以把弃牌翻过来重用。")
COVERED = Text("{card} is still covered.", "{card} 还被压着。")
UNDER_PARTNER = Text(
    "{card} is covered, even if only by its partner.", "{card} 还被压着，哪怕压着它的正是要配的那张。"
)
NOT_WITH_WASTE = Text("At this table the hand card may not pair with the waste.", "本桌不许手牌与弃牌配对。")

# News, and the name of a move
DISCARD = Text("Discard", "弃牌")
DISCARDED = Text("Discarded {card}.", "弃掉 {card}。")

# The referee's questions
PLACE_FOR_EACH = Text("Give one place for each of the {n} cards.", "{n} 张牌要各填一个位置。")
NO_WASTE = Text("With an open hand there is no waste.", "手牌全部摊开时没有弃牌堆。")
ONE_TOP_EACH = Text("The hand and the waste each show only one card.", "手牌和弃牌各只有一张可用。")
NEEDS_FREE_PARTNER = Text(
    "A card under its partner needs one other card, which is free.",
    "“只被另一张压着”时，另一张必须恰有一张，且没被压住。",
)

# Reasons for advice
NEEDS_NO_PARTNER = Text(
    "It needs no partner, so removing it costs nothing.", "它不用配对，拿掉没有任何坏处。"
)
CLEARS_MOST = Text(
    "It does most to clear the table, and strands no card.", "这样最有利于清开桌面，也不会让别的牌落单。"
)
WOULD_STRAND = Text(
    "The pair on offer would leave another card with no partner.", "眼前的一对拿了，会有别的牌再也配不上。"
)
TRY_THE_NEXT = Text("Nothing can be removed, so try the next card.", "现在没有牌可拿，看看下一张。")
WASTE_CAN_PLAY = Text("A card in the waste can be used now.", "弃牌里有一张现在用得上。")
NOTHING_ELSE = Text("It strands a card, but nothing else is left.", "这会让别的牌落单，但已别无选择。")
CAN_WAIT = Text("The pair can wait, or be made with another card.", "这一对可以先不拿，或者留着配别的牌。")
