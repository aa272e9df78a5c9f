"""The sentences that stand in the rulebooks of both 够级 games."""

from cardkit.notation.text import Text

SIDES = Text(
    "Six seats play anticlockwise, in two sides (联邦) that sit alternately. The seat across from you is your 对头. From low to high the ranks are 3, 4 … K, A, 2 (钱), 小王, 大王 (花). Suits never matter.",
    "六人逆时针出牌，隔位的三人为一个联邦，正对面的是对头。从小到大是 3、4……K、A、2（钱）、小王、大王（花），不分花色。",
)
BUY_THREE = Text(
    "A seat with no 3 buys one with a 2, or failing that its lowest joker. It asks its 对头, then that seat's partners, then its own.",
    "没有 3 的人用一张 2 买 3，没有 2 就用最小的王。先找对头，再找对头的联邦，最后找自己的联邦。",
)
BUY_ORDER = Text(
    "Buyers go in playing order from the seat dealt first. A supplier must hold two or more; of two, the first after the buyer supplies. A partner gives free.",
    "从先发到牌的人起依次买。有两张以上的人才卖；两人都有时，由买家之后较近的那位卖。自己的联邦白送。",
)
SETS = Text(
    "A play is a set: cards of one rank with any 2s (贴钱) and jokers (挂花) attached, or 2s and jokers by themselves.",
    "每手牌是一套：同点数的牌，可以贴 2、挂王；2 和王也可以自成一套。",
)
COMPARING = Text(
    "An attached 2 counts as the set's rank, and a joker as itself. A set beats one of the same size if, from high to low, every card tops its counterpart. So nothing beats a 大王.",
    "贴上的 2 按这套牌的点数算，王按本身算。压牌要张数相同，从大到小逐张比较，每张都要更大。所以带大王的牌压不住。",
)
LEVEL = Text(
    "A 够级牌 is a set with a joker, or of 2s only, or of at least five 10s, four Js, three Qs, two Ks or two As, counting attached 2s. With no 2 or joker it is pure (纯).",
    "带王的牌、全是 2 的牌，以及至少五张 10、四张 J、三张 Q、两张 K 或两张 A（贴的 2 也算张数），都是够级牌。不带 2 和王的叫纯够级牌。",
)
ANSWERING = Text(
    "An ordinary play goes round the seats that have not passed. A 够级牌 from a seat with a head is first open to a burn; then only the 对头 and the 无头 seats may answer it.",
    "普通的牌由没过牌的人依次上。有头的人出够级牌，先看有没有人烧；没人烧，就只有对头和无头的人能上。",
)
ANSWER_ORDER = Text(
    "Who may burn and answer is fixed as the play is laid: after any seat that it catches has dropped, and before its owner goes out. Answers go in playing order. Declining a burn is not a pass.",
    "谁能烧、谁能上，在出牌那一刻确定：被这手牌闷住的人先出局，出牌人随后才算走科。上牌按出牌顺序。不烧不等于过牌。",
)
YIELDING = Text(
    "让牌: asked about an ordinary play by your 对头, you may let the seats behind you speak first. If one of them plays, you have passed. If none does, you play or pass, and only your 对头 can answer.",
    "让牌：对头出的普通牌轮到你时，可以让后面的人先表态。他们有人上牌，你就算过牌；他们都过，你再决定上或过，这时只有对头能压你。",
)
YIELD_LIMITS = Text(
    "Yielding needs a head and a seat behind you, and is allowed once for each play.",
    "有头、后面还有人时才能让牌，每手牌只能让一次。",
)
NEXT_LEAD = Text(
    "When nobody is left to ask, the owner of the top play leads; if that seat has gone out, the next seat still in does (接风).",
    "没有人再上牌时，由最后出牌的人领出；他已走科，就由下一个在场的人接风。",
)
BURNING = Text(
    "A seat that has not passed may burn a 够级牌 by beating it out of turn, but not its 对头's, and not in 乱缠. The owner's partners have first claim, then playing order. Running out is 烧成功. A lead that breaks the burner's duty is 烧失败, and the burner is dropped.",
    "没过牌的人可以抢先压别人的够级牌，叫烧牌；不能烧对头，乱缠时也不能烧。出牌人的联邦优先，其次按出牌顺序。一气出完是烧成功；领出不合要求是烧失败，立即出局。",
)
DUTY = Text(
    "Every lead by a burner must hold a joker, unless it empties the hand.",
    "烧牌的人每次领出都要挂王，最后一手除外。",
)
BURN_DETAILS = Text(
    "Playing order is counted from the owner. The duty outlasts a lost head and the start of 乱缠. A failing lead is void, and the burned seat, or the next one in, leads.",
    "顺序从被烧的人算起。烧牌中变成无头或进入乱缠，仍要挂王。烧失败的那手牌不算，由被烧的人领出，他不在场就顺延。",
)
UNBURNING = Text(
    "A burn ends without penalty (解烧) when the 对头 beats the burner's play, or another seat burns it (反烧).",
    "烧牌人的牌被对头压住，或者被别人反烧，就是解烧，不受罚。",
)
ENDING = Text("The deal ends when one side has nobody in.", "有一方没人在场时，本局结束。")
RANKING = Text(
    "Seats still in rank after those that went out: fewer cards first, ties to the lower seat number. Dropped seats count as not in.",
    "没走完的人排在走科的人之后，剩牌少的在前，相同则座位号小的在前。出局的人算不在场。",
)
VALUES = Text(
    "The places are worth 4, 2, 0, 0, −2 and −4. Each seat scores its side's three values added up, times the base. The first three places together are a sweep (圈三户).",
    "六个名次依次值 4、2、0、0、−2、−4。每人得本方三人名次分之和，再乘基础分。包揽前三名叫圈三户。",
)
WINNING = Text("The side that gains points wins.", "得正分的一方获胜。")
MATCH = Text(
    "A match is an agreed number of deals, five by default. The higher total wins, and level totals draw.",
    "比赛局数事先约定，默认五局。总分高的一方胜，相同为平局。",
)
COUNTS = Text(
    "点贡: a seat that did not open gives 1 to a 对头 who did. A caught seat gives 1 to its catcher. 烧贡: a burned seat gives 1 to the burner. By places, the last gives 2 to the first, and then the fifth 1 to the second.",
    "点贡：没开点的人给开了点的对头 1 张。被闷的人给闷他的人 1 张。烧贡：被烧的人给烧牌的人 1 张。按名次，末名给头科 2 张，然后第五名给二科 1 张。",
)
PAYING = Text(
    "A giver pays the highest cards, but only jokers and 2s held before tribute began. What cannot be paid lapses.",
    "进贡要交最大的牌，但只交进贡开始前手里的王和 2；不够的免掉。",
)
