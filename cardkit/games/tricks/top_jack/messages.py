"""What Top Jack says, besides what all the trick games say."""

from cardkit.notation.text import Text

# The rules of a trick
JACK_CALLS_JACK = Text(
    "A jack was led: a player with no {suit} must play another jack.",
    "领出的是 J：没有{suit}就必须出别的 J。",
)
JACK_HAS_NO_SUIT = Text(
    "A player who holds {suit} must follow suit, and here a jack has no suit.",
    "手里有{suit}就必须跟；本桌的 J 不算任何花色。",
)
TOP_JACK_WINS = Text("The spade jack wins whenever it is played.", "黑桃J 无论先出后出都最大。")
FIRST_JACK_WINS = Text("Of two equal jacks the first wins.", "两张一样大的 J，先出的赢。")

# Playing out an ending
WRONG_HAND_SIZES = Text(
    "The hands must be of one size, from 1 to 5 cards; these have {a} and {b}.",
    "两家手牌的张数必须相同，且在 1 到 5 张之间；现在是 {a} 张和 {b} 张。",
)
LEAD_BRINGS = Text(
    "Leading {card} brings {n} of the {total} points.", "先出 {card}，能得到 {total} 分中的 {n} 分。"
)
BEST_TRICK = Text(
    "Best play, trick {n}: led by {leader}, won by {winner} (+{points}).",
    "最佳打法第 {n} 墩：{leader}领出，{winner}赢（+{points}）。",
)
BEST_LEADS = Text("The best first lead: {cards}.", "最佳的首张：{cards}。")

# Hints beside the facts in a form
HANDS_HINT = Text("A line each. The first is on lead.", "每家一行，第一行的先出牌。")
