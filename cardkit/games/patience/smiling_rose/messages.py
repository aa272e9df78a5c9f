"""What the game says of a removal, and of a count that cannot arise."""

from cardkit.notation.text import Text

# Which cards go together
TWO_AT_A_TIME = Text("Cards leave two at a time, kings too.", "每次恰好拿两张，K 也不例外。")
ONE_RANK = Text("{cards} are of one rank.", "{cards} 点数相同。")
NOT_ONE_RANK = Text("{cards} are not of one rank.", "{cards} 点数不同。")

# The referee's questions
EVEN_NUMBER_LEFT = Text(
    "Cards leave in pairs, so an even number is left.", "牌是成对取走的，剩下的一定是偶数张。"
)
