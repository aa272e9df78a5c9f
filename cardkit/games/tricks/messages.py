"""What all the trick games say: refusals, news, the steps of verdicts and the reasons for advice."""

from cardkit.notation.text import Text

# The deal, and refusals
DEALER = Text("Dealer: {who}.", "{who}坐庄发牌。")
COULD_PLAY = Text("You could play one of: {cards}.", "可以从这些牌里出一张：{cards}。")
PLAY_ONE = Text("Play one card.", "请出一张牌。")
NAME_THE_SUIT = Text("Give the suit of the {card} too.", "请写出 {card} 的花色。")
NOT_HELD = Text("You do not hold {card}.", "你手里没有 {card}。")
CANNOT_ANSWER = Text("{card} cannot answer {lead}.", "不能用 {card} 应 {lead}。")

# News
LED = Text("{who} led {card}.", "{who}领出 {card}。")
TRICK_WON = Text(
    "{who} played {card}. Trick {n} went to {winner}{points}.",
    "{who}出 {card}。第 {n} 墩归{winner}{points}。",
)
PLUS = Text(" (+{n})", "（+{n}）")
DREW = Text("{who} drew {card}.", "{who}摸到 {card}。")
STOCK_GONE = Text("The stock is gone.", "储备牌摸完了。")

# The rules of a trick
TRUMP = Text("trump", "王牌")
FIRST_OF_TWINS = Text("Of two identical cards the first wins.", "两张牌完全相同，先出的为大。")
TRUMP_WINS = Text("{a} is a trump, and {b} is not.", "{a} 是{trump}，{b} 不是。")
HIGHER_WINS = Text("{a} ranks above {b}.", "{a} 比 {b} 大。")
OTHER_SUIT_LOSES = Text("{b} is not of the suit led, so it loses to {a}.", "{b} 与领出的花色不同，输给 {a}。")
MUST_FOLLOW = Text("A player who holds {suit} must follow suit.", "手里有{suit}就必须跟。")

# A race to the target
MATCH_WAS_OVER = Text(
    "At {a} to {b} a match to {target} was already over.",
    "总分已是 {a} 比 {b}，打到 {target} 分的比赛早已结束。",
)
MATCH_GOES_ON = Text("The match to {n} goes on.", "打到 {n} 分的比赛还要继续。")
MATCH_GOES_TO = Text("The match to {n} goes to {who}.", "{who}赢得打到 {n} 分的比赛。")
TOTALS = Text("Totals: {a} = {x}, and {b} = {y}.", "总分：{a} = {x}，{b} = {y}。")
DEAL_LEVEL = Text("The deal is level.", "本局打平。")
DEAL_GOES_TO = Text("The deal goes to {who}.", "本局{who}领先。")
NO_DEALS = Text("Give the scores of at least one deal.", "请至少填写一局的得分。")
NOT_A_SCORE = Text("Deal {n}: a score is a whole number, 0 or more.", "第 {n} 局：得分应是非负整数。")
AFTER_DEAL = Text("After deal {n}: {a} to {b}.", "第 {n} 局后：{a} 比 {b}。")

# Judging a trick, and counting card points
REPLY_NOT_HELD = Text("The reply, {card}, is not in the hand.", "应的 {card} 不在手牌里。")
HAND_TOO_LARGE = Text("A hand holds at most {most} cards, not {n}.", "手牌最多 {most} 张，现在有 {n} 张。")
NO_DUTY = Text("Nothing binds this hand.", "这手牌不受跟牌限制。")
ALLOWED = Text("Allowed: {cards}.", "可以出：{cards}。")
TRICK_POINTS = Text("Card points: {a} + {b} = {n}.", "牌分：{a} + {b} = {n}。")
POINTS = Text("Points", "分数")
REPLY_WINS = Text("The reply is legal, and {card} wins the trick.", "应牌合法，{card} 赢得这一墩。")
LEAD_WINS = Text("The reply is legal, and the lead, {card}, wins.", "应牌合法，领出的 {card} 赢得这一墩。")
CARDS_OF_A_VALUE = Text("{who}: {n} × {value} = {sum}", "{who}：{n} × {value} = {sum}")
CARD_POINTS = Text("{who}, card points in all: {answer}{n}.", "{who}的牌分合计：{answer}{n}。")

# Hints beside the facts in a form
HAND_HINT = Text("Before playing, with the reply in it.", "出牌前的手牌，包括应的那一张。")

# Reasons for advice
ONLY_CARD = Text("It is the only card that you may play.", "只有这张牌可以出。")
WORKED_OUT = Text(
    "Both hands can now be worked out, and this card does best against any defence.",
    "现在两家的牌都算得出来，无论对方怎么应，出这张得分最多。",
)
COULD_BE_BEATEN = Text(
    "Of the {n} cards that may be against you, {k} could beat it.",
    "对方可能有的 {n} 张牌里，{k} 张压得住它。",
)
WORTH = Text(", which is worth {n}", "，里面有 {n} 分")
IT_WINS = Text("It wins the trick{stake}.", "赢下这一墩{stake}。")
IT_GIVES_UP = Text("It gives up the trick{stake}.", "让掉这一墩{stake}。")
CANNOT_WIN = Text(
    "You cannot win this trick, and this card is the best to let go.", "这墩赢不了，丢这张损失最小。"
)
NOT_WORTH_IT = Text("This trick is not worth a better card.", "这一墩不值得动用更好的牌。")
WINS_POINTS = Text("It wins the trick, and the {n} points in it.", "赢下这一墩，得 {n} 分。")
WINS_THE_LEAD = Text("It wins the trick, and with it the lead.", "赢下这一墩，拿到出牌权。")
LIKELY_TO_WIN = Text("It is likely to win the trick.", "这张牌多半能赢下这一墩。")
RISKS_LITTLE = Text(
    "It is your cheapest card, and the better ones can wait.", "这是手里最不值钱的牌，好牌留到后面。"
)
DRAWS_A_TRUMP = Text("If it loses, it draws out a higher trump.", "就算输了这一墩，也能逼出对方更大的王牌。")
CANNOT_BE_BEATEN = Text("No card that may be against you can beat it.", "对方可能有的牌都压不住它。")

SUITS = {
    "S": Text("spades", "黑桃"),
    "H": Text("hearts", "红桃"),
    "C": Text("clubs", "梅花"),
    "D": Text("diamonds", "方块"),
}
