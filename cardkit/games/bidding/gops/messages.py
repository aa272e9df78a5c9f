"""What the game says: its refusals, its news, the steps of its verdicts and the reasons for its advice."""

from cardkit.notation.text import Text

# Refusals, each followed by a move that would do
BID_ONE = Text("A bid is exactly one card.", "每轮只出一张牌。")
ALREADY_BID = Text("{card} has been bid already.", "{card}已经出过了。")
NOT_YOURS = Text("{card} is not one of your cards.", "{card}不是你的牌。")
COULD_BID = Text("You could bid one of {cards}.", "可以从 {cards} 中选一张。")

# News, and how a round ends
BID_FACE_DOWN = Text("{who} laid a bid face down.", "{who}扣着出了一张牌。")
BIDS_SHOWN = Text("{a} bid {x} and {b} bid {y}. {end}", "{a}出{x}，{b}出{y}。{end}")
TURNED_UP = Text("{card} was turned up.", "翻开{card}。")
PRIZE_TO = Text("{n} to {who}.", "{who}得 {n} 分。")
TIE_SPLIT = Text("A tie: {n} to each.", "出价相同，各得 {n} 分。")
TIE_CARRIED = Text("A tie: {n} carried over.", "出价相同，{n} 分留到下一轮。")
TIE_UNWON = Text("A tie: {n} to nobody.", "出价相同，{n} 分作废。")

# Scoring a game
WRONG_SUIT = Text(
    "{card} does not belong here, where every card is a {suit} (R1).",
    "这里只能是{suit}，不能有{card}（R1）。",
)
BEYOND_THE_SUIT = Text(
    "there is no {card} when a suit stops at {top} (R7).", "每门花色只用到 {top}，没有{card}（R7）。"
)
TWICE = Text("{card} is there twice.", "{card}出现了两次。")
THE_PRIZES = Text("The prizes", "奖牌")
UNEVEN = Text(
    "Each diamond takes one bid from each seat, but the diamonds number {n} and the bids {a} and {b}.",
    "每张方块对应双方各一张牌，现在方块有 {n} 张，双方的牌却是 {a} 张和 {b} 张。",
)
ROUND = Text("Round {n}, for {prize}: {a} against {b}. {end}", "第 {n} 轮争{prize}：{a} 对 {b}。{end}")
FINAL_MARGIN = Text(
    "Every round has been played, and the margin is {lead}.", "所有轮次都已打完，双方相差 {lead} 分。"
)
LEAD_SO_FAR = Text(
    "The lead is {lead}, with {left} still to be won.", "目前相差 {lead} 分，还有 {left} 分可争。"
)
CARRIED = Text("Carried", "留在桌上")
TO_NOBODY = Text("To nobody", "作废")
IN_ALL = Text("{who}: {sum}{n} in all.", "{who}共得 {sum}{n} 分。")
DRAWN = Text("The game is drawn.", "平局。")
STILL_OPEN = Text("The game is still open.", "胜负未定。")
GAME_GOES_TO = Text("The game goes to {who}.", "{who}获胜。")
CANNOT_BE_CAUGHT = Text("{who} can no longer be caught.", "{who}已经稳操胜券。")

# Solving an ending
ONE_PRIZE = Text("Give exactly one diamond as the one just turned.", "刚翻开的方块必须恰好是一张。")
NOTHING_IS_CARRIED = Text(
    "At this table a tied prize is not carried over (R5).", "本桌出价相同时，奖牌不留到下一轮（R5）。"
)
TOO_MANY_TO_SOLVE = Text(
    "Hands of up to {most} cards can be solved; {n} would take too long.",
    "最多能解每人 {most} 张的局面，{n} 张要算得太久。",
)
TOO_MUCH_CARRIED = Text(
    "The diamonds already turned are worth {most}, so {n} cannot be carried (R5).",
    "已经翻过的方块一共只有 {most} 分，桌上不可能留着 {n} 分（R5）。",
)
PAYOFFS = Text(
    "This round is for {n}. Below, each number is how far {who} can expect to come out ahead from now on, if both play best in the later rounds.",
    "这一轮争 {n} 分。下面的每个数，是此后双方都按最优打法时，{who}从现在起净胜分的期望。",
)
PAYOFF = Text("{n} against {card}", "遇{card}为 {n}")
PAYOFFS_OF_BID = Text("Bidding {bid}: {each}.", "出{bid}：{each}。")
MAKES_SURE = Text(
    "That makes sure of {n} on average, whatever the other bid.", "不论对方出什么，期望都不低于 {n}。"
)
ALLOWS_NO_MORE = Text(
    "That allows no more than {n}, so neither can do better.",
    "这样对方的期望就不会超过 {n}，所以双方都无法做得更好。",
)
WITH_CHANCE = Text("{card} with chance {p}", "以概率 {p} 出{card}")
BEST_MIX = Text("Best for {who}: {each}. {so}", "{who}的最优打法：{each}。{so}")
SHOULD_BID = Text("For the most points, {who} should bid {card}.", "要多得分，{who}应当出{card}。")
SHOULD_MIX = Text(
    "For the most points, {who} should mix these bids at random.", "要多得分，{who}应当按下面的概率随机出牌。"
)
VALUE = Text("Value", "期望净胜分")

# Hints beside the facts in a form
PRIZES_HINT = Text("Ranks are enough.", "只写点数即可。")
BIDS_HINT = Text("A line for each seat.", "每人一行。")
HANDS_HINT = Text("A line for each seat, of up to five cards.", "每人一行，最多五张。")

# Reasons for advice
LAST_CARD = Text("This is the last card.", "只剩这一张了。")
BEST_BID = Text(
    "Worked out to the end, no bid earns more points than this.", "一直算到终局，没有比这张得分更多的出法。"
)
IN_THE_BEST_MIX = Text(
    "Worked out to the end, the best mix for points bids this about {n}% of the time.",
    "一直算到终局，得分最多的混合打法约有 {n}% 的时候出这张。",
)
GIVE_IT_UP = Text(
    "Now and then give up a prize cheaply, so that a good card is wasted on it.",
    "偶尔用最小的牌放弃一张奖牌，让对方白花一张好牌。",
)
CHEAPER_WILL_DO = Text(
    "Against that hand, this does all that your next card up would.",
    "对付对方剩下的牌，这张和再大一点的那张效果一样。",
)
OVER_THE_PRICE = Text(
    "A little over the fair price beats anyone who just pays it.", "比公道价略高一点，正好压过照价出牌的人。"
)
FAIR_PRICE = Text(
    "This card stands in your hand where the prize stands among those left.",
    "奖牌在剩下的方块里排第几，就出手里排第几的牌。",
)
CHEAPEST = Text(
    "It spends your lowest card, and saves the rest for other prizes.", "只花最小的一张，好牌留着争别的奖牌。"
)
IT_BEATS = Text(
    "It beats {k} of the other's {n} cards, for a stake of {stake}.",
    "对方的 {n} 张牌里它能赢 {k} 张，这一轮争的是 {stake} 分。",
)

VERBS = {"bid": Text("Bid", "出")}
