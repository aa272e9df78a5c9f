"""What the game says: its refusals, its news, the steps of its verdicts and the reasons for its advice."""

from cardkit.notation.text import Text

# Refusals, each followed by a move that would do
LAY_FIRST = Text("First lay exactly two cards in the crib.", "先要扣下两张牌作主宰。")
PLAY_ONE = Text("Play one card at a time.", "每次出一张牌。")
MUST_PLAY = Text(
    "You have a card that fits at {n}, so you must play.", "累计 {n} 点，你还有牌可出，不能罢手。"
)
COULD_LAY = Text("You could lay {cards}.", "可以扣 {cards}。")
COULD_PLAY = Text("You could play {cards}.", "可以出 {cards}。")
COULD_SAY_GO = Text("Nothing fits, so say go.", "没有牌可出，请喊罢手。")
SHORT_OF = Text("Your hand is short of {card}.", "你手里缺 {card}。")

# News
CUT = Text("The cut for the deal: {cards}.", "切牌定庄：{cards}。")
DEALT = Text("{who} dealt.", "{who}坐庄发牌。")
LAID = Text("{who} laid two cards in the crib.", "{who}扣下两张牌。")
STARTER_IS = Text("The starter is {card}.", "开端牌是 {card}。")
SAID_GO = Text("{who} said go.", "{who}罢手。")
PLAYED = Text("{who} played {card}: {n}.", "{who}出 {card}，累计 {n}。")
REACHED = Text("That reaches {n}.", "已到 {n} 分。")
SHOWN = Text("({cards})", "（{cards}）")
AWARD = Text("{who}: {n} for {reason}.", "{who}：{reason}，得 {n} 分。")

# A count that cannot be
COUNT_IS_CLOSED = Text(
    "Nothing follows 31 or a second go: {call} belongs to a new count (R7).",
    "到了 31 或双方都已罢手，这一轮就结束了：{call} 应属于下一轮（R7）。",
)
GO_CANNOT_LEAD = Text("A count starts with a card, not a go (R7).", "每轮要先出牌，不能一上来就罢手（R7）。")
ANY_CARD_FITS = Text(
    "Any card fits at {n}, and hands are refilled, so nobody can say go (R6).",
    "累计 {n} 点时什么牌都能出，手牌又随出随补，不可能罢手（R6）。",
)
PAST_31 = Text(
    "{card} takes the count from {now} to {then}, past 31.",
    "出 {card} 会使累计点数从 {now} 变成 {then}，超过了 31。",
)

# A show
WRONG_SIZE = Text(
    "The number of cards for {what} must be {size}, not {n}.", "{what}应是 {size} 张，现在有 {n} 张。"
)
FIFTEEN = Text("Fifteen ({sum})", "15 点（{sum}）")
PAIR = Text("A pair", "一对")
ALIKE = Text("{n} alike", "{n} 张同点")
RUN = Text("A run of {n}", "{n} 张延续")
FLUSH = Text("A flush of {n}", "{n} 张同花")
NOBS = Text("Nobs, the jack of the starter's suit", "贵族，即与开端牌同花色的 J")
SHOW_SCORES = Text("{n} for {what}.", "{what}得 {n} 分。")
THE_STARTER = Text("the starter", "开端牌")
MAKING = Text("{name}: {n}, making {total}.", "{name}：{n} 分，共 {total} 分。")
NO_CRIB_FLUSH = Text(
    "No flush: in the crib the starter must match too.", "不算同花：主宰必须连开端牌也同花。"
)
NOT_NOBS = Text("A jack as starter is not nobs.", "开端牌是 J 不算贵族。")
HEELS_WERE_PEGGED = Text("The dealer pegged 2 for it when it was turned.", "翻开时庄家已经得了 2 分。")
NOTHING_SCORES = Text("No fifteen, pair, run, flush or nobs.", "没有 15 点、同点、延续、同花或贵族。")

# Pegging a count
ONLY_FOUR_CARDS = Text(
    "{who} played {cards}, but without drawing a hand has only four cards (R5).",
    "{who}出了 {cards}，可是不补牌时每人只有四张（R5）。",
)
GO_IS_INCLUDED = Text("The 2 for 31 include the go.", "凑成 31 的 2 分已包含罢手分。")
COUNT_STANDS = Text("The count stands at {n}.", "累计 {n} 点。")
NO_CARDS = Text("Give at least one card.", "请至少填一张牌。")

# A whole deal, and a whole game
GAME_GOES_ON = Text("Nobody has reached {n} yet.", "还没有人到 {n} 分。")
GAME_DRAWN = Text("The game is drawn.", "双方打和。")
GAME_GOES_TO = Text("The game goes to {who}.", "{who}获胜。")
GAME_WAS_OVER = Text("The game was already won at {n} (R13).", "此前已有人到 {n} 分，比赛早已结束（R13）。")
HANDS_NEEDED = Text("Give both hands for show {n} (R11).", "请填写第 {n} 次展示的两手牌（R11）。")
PLAY_WAS_OVER = Text("The play was over before {call} (R10).", "在 {call} 之前出牌就已结束（R10）。")
COUNT_NOT_CLOSED = Text(
    "Count {n} needs 31 or two gos to end it (R7).", "第 {n} 轮要到 31 或双方都罢手才结束（R7）。"
)
PLAY_STOPS_SHORT = Text("The play stops short of its end (R10).", "出牌经过不完整，还没到结束的时候（R10）。")
PART = Text("{part} {n}", "{part} {n} 分")
IN_PARTS = Text("({parts})", "（{parts}）")
NOTHING_LATER_COUNTS = Text(
    "That reaches {n}, so nothing later counts.", "至此已到 {n} 分，之后的都不再计算。"
)
NO_DEALS = Text("Give the scores of at least one deal.", "请至少填写一局的得分。")
BOTH_REACHED = Text(
    "Both cannot reach {n}: scoring stops with the first to get there (R13).",
    "不可能两人都到 {n} 分：一人先到就停止计分（R13）。",
)
TOTAL = Text("{who}: {sum} = {n}", "{who}：{sum} = {n}")

# Hints beside the facts in a form
COUNTS_HINT = Text("A line for each count, with every “go”.", "每轮一行，每次罢手都写 go。")
HANDS_HINT = Text(
    "Only with drawing: two lines a show, the non-dealer's first.", "补牌时才填：每次展示两行，闲家在前。"
)
DEALS_HINT = Text("A line for each deal, up to the winning point.", "每局一行，记到分出胜负为止。")
PLAYS_HINT = Text(
    "In order, with “go” for a turn missed. Suits are optional.", "按先后填写，罢手写 go，花色可不写。"
)

# Reasons for advice, and the drills' question
NOTHING_FITS = Text("No card fits under 31.", "没有不超过 31 的牌可出。")
ONLY_CARD = Text("It is the only card that fits.", "只有这张牌能出。")
MAKES = Text("It makes the count {n}.", "累计到 {n} 点。")
MAKES_AND_PEGS = Text("It makes the count {n}, and pegs {k}.", "累计到 {n} 点，得 {k} 分。")
WHAT_DOES_IT_SCORE = Text("What does this show score?", "这手牌展示得几分？")
WITH_OWN_CRIB = Text(
    "On average the four kept show {n}, and your crib {k}.",
    "平均算来，留下的四张得 {n} 分，你的主宰得 {k} 分。",
)
WITH_THEIR_CRIB = Text(
    "On average the four kept show {n}, and the dealer's crib {k}.",
    "平均算来，留下的四张得 {n} 分，对方的主宰得 {k} 分。",
)
MEAN_REPLY = Text("The best reply gains {n} on average.", "对方最好的应手平均得 {n} 分。")
MAY_GET_THE_GO = Text("The other may well have to say go.", "对方很可能只好罢手。")
KEEPS_TO_SHOW = Text(
    "It keeps {cards}, worth {n} with the starter in fifteens, pairs and runs.",
    "留下的 {cards} 加上开端牌，15 点、同点和延续共有 {n} 分。",
)

# Each reason for an award: its rule, and its words
REASONS = {
    "heels": ("R4", Text("a jack as starter", "开端牌是 J")),
    "fifteen": ("R9", Text("fifteen", "凑成 15")),
    "pair": ("R9", Text("a pair", "一对")),
    "triple": ("R9", Text("three alike", "三张同点")),
    "quad": ("R9", Text("four alike", "四张同点")),
    "run": ("R9", Text("a run", "延续")),
    "thirty_one": ("R8", Text("thirty-one", "凑成 31")),
    "go": ("R7", Text("the go", "对方罢手")),
    "last": ("R10", Text("the last card", "最后一张")),
    "hand": ("R12", Text("the hand", "手牌")),
    "crib": ("R12", Text("the crib", "主宰")),
}

PART_NAMES = {
    "fifteens": Text("Fifteens", "15 点"),
    "pairs": Text("Pairs", "同点"),
    "runs": Text("Runs", "延续"),
    "flush": Text("Flush", "同花"),
    "nobs": Text("Nobs", "贵族"),
}

VERBS = {"lay": Text("Lay", "扣"), "go": Text("Say go", "罢手")}
