"""What the game says: its refusals, its news, the steps of its verdicts and the reasons for its advice."""

from cardkit.notation.text import Text

# What makes a group
COURT_GROUP = Text(
    "A group of courts is {group}, and {cards} {fits}.", "人头牌一组应是{group}，{cards} {fits}。"
)
IS_ONE = Text("is such a group", "符合")
IS_NOT = Text("is not", "不符合")
COURT_HAS_NO_NUMBER = Text(
    "A court has no number, so it is never part of a fifteen.", "人头牌不算点，不能用来凑十五。"
)
NOT_ONE_SUIT = Text("{cards} are not all of one suit.", "{cards} 不是同一花色。")
NOT_FIFTEEN = Text("That makes {sum}, not 15.", "加起来是 {sum}，不是 15。")
TOO_MANY = Text("At this table a fifteen has at most {n} cards.", "本桌凑十五最多用 {n} 张。")
FIFTEEN = Text("{sum} = 15, all in one suit.", "{sum} = 15，而且同一花色。")

# Refusals
NAME_A_GROUP = Text("Name the cards of one group.", "请指出要拿掉的一组牌。")
NOT_ON_TABLE = Text(
    "{cards}: each must be on the table, and named once.", "{cards}：每张都得在桌上，且不能重复。"
)

# News
CAME_IN = Text("In came {cards}.", "补上 {cards}。")

# Reasons for advice
COURTS_MAKE_ROOM = Text(
    "These courts are of no other use, and they make room.", "这几张人头牌没有别的用处，拿掉还能腾出位置。"
)
SUIT_CAN_GO = Text(
    "It clears {n} places, and the rest of the suit can still go.",
    "这样能腾出 {n} 个位置，这门花色剩下的牌也还拿得完。",
)
STRANDS_SUIT = Text(
    "It strands the rest of its suit, but there is nothing better.",
    "这门花色剩下的牌会拿不完，但已经没有更好的拿法。",
)
