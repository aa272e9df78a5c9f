"""What every patience says alike."""

from cardkit.notation.text import Text

# Refusals and news
NOT_AVAILABLE = Text("{card} is not available.", "{card} 现在不能用。")
COULD_REMOVE = Text("You could remove {cards}.", "可以拿掉 {cards}。")
REMOVED = Text("Removed {cards}.", "拿掉 {cards}。")
GIVE_A_CARD = Text("Give at least one card.", "请至少给出一张牌。")
TURNED = Text("Turned {card}.", "翻出 {card}。")

# The hand and its passes
HAND_EMPTY = Text("The hand is empty.", "手牌已经翻完了。")
HAND_NOT_EMPTY = Text("The hand is not empty yet ({n} left): turn it first.", "手牌还剩 {n} 张，要先翻完。")
NO_WASTE = Text("There is no waste to turn over.", "没有弃牌可以重翻。")
IDLE_PASSES = Text(
    "No pass follows {n} in a row in which nothing was played.", "连续 {n} 遍没有出牌，就不能再重翻。"
)
LAST_PASS = Text("That was the last pass: {n} of {n}.", "手牌只能翻 {n} 遍，已经用完了。")
PASS_BEGAN = Text("Pass {n} began.", "开始翻第 {n} 遍。")

# The referee's questions
MISSING = Text("Missing", "缺少")
REPEATED = Text("Given more than once", "重复")
NOT_AMONG_THEM = Text("Not among them", "不该有")
FAULTY_CARDS = Text("{fault}: {cards}{more}.", "{fault}：{cards}{more}。")
EACH_CARD_ONCE = Text("Each of the {n} cards is needed once.", "{n} 张牌必须各出现一次。")
DEALT_AS_GIVEN = Text("The {n} cards were dealt in the order given.", "{n} 张牌按所给的顺序发出。")
WHOLE_WIN = Text("The whole win: {line}.", "完整的走法记录：{line}。")
POSITIONS_TRIED = Text("Positions tried", "搜索的局面数")
WIN_BEGINS = Text("The win begins like this.", "赢法的开头如下。")
NOT_WON = Text("Not won: {n} of the {most} cards remain.", "没有成功：{most} 张里还差 {n} 张。")
DEAL_WON = Text("The deal is won.", "本局成功。")
WIN_NEEDS = Text("{label}: {n}. A win needs {goal}.", "{label}：{n} 张；成功时应为 {goal} 张。")
CARDS_UP = Text("Cards on the foundations", "收起的牌")
CARDS_LEFT = Text("Cards left", "剩下的牌")
LEGAL = Text("The move is legal.", "可以这样走。")
ILLEGAL = Text("The move is not legal.", "不能这样走。")

# The end of a deal, and the names of moves
TALON_VERBS = {"turn": Text("Turn", "翻牌"), "redeal": Text("Redeal", "重翻")}
NO_USEFUL_MOVE = Text("No useful move is left.", "已经没有值得走的牌了。")
ENDINGS = {
    "won": Text("You have won!", "成功了！"),
    "no_move": Text("No move is left.", "已经无牌可走。"),
    "stopped": Text("You stopped.", "你结束了这一局。"),
    "repeated": Text(
        "The same position came up for the third time, which ends the deal.", "同一局面第三次出现，本局结束。"
    ),
}
