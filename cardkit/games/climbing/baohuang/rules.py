"""保皇: the pack, the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.core.entries import Amount, Choice, Flag
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.games.climbing.cards import PLAIN_RANKS, SUIT_ORDER
from cardkit.games.climbing.places import BASE
from cardkit.notation.numbers import Number
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text

SEATS = 5
HAND_SIZE = 41
CALLABLE_RANKS = PLAIN_RANKS[1:-1]
PACK = Pack(
    {"3S": 2, "3H": 1, "3C": 1, "3D": 1}
    | {rank + suit: 4 for rank in PLAIN_RANKS[1:] for suit in SUIT_ORDER}
    | {"小王": 4, "大王": 3, "皇牌": 1}
)


class Options(Form):
    royal_share: Annotated[
        Literal["balanced", "literal", "emperor_double"],
        Choice(
            Text("The royals' share", "保皇派得分"),
            {
                "balanced": Text("−3S/2 each", "每人 −3S/2"),
                "literal": Text("+3S/2 each, as printed", "每人 +3S/2（照原文）"),
                "emperor_double": Text("emperor −2S, guard −S", "皇帝 −2S，保子 −S"),
            },
            rule="R17",
        ),
    ] = "balanced"
    bombs: Annotated[
        Literal["identical_four", "none"],
        Choice(
            Text("Bombs", "炸弹"),
            {
                "identical_four": Text("four identical cards", "四张完全相同的牌"),
                "none": Text("none", "没有炸弹"),
            },
            rule="R12",
        ),
    ] = "identical_four"
    twos_kill_jokers: Annotated[bool, Flag(Text("2s can beat a joker", "2 能灭王"), rule="R11")] = False
    laohua: Annotated[
        Literal["top", "face"],
        Choice(
            Text("The 老花", "老花"),
            {"top": Text("above 大王", "比大王大"), "face": Text("an ordinary card", "按牌面算")},
            rule="R9",
        ),
    ] = "top"
    call_needs_rank: Annotated[
        bool, Flag(Text("Every seat must hold the called rank", "叫保须各家都有该点数"), rule="R6")
    ] = True
    open_tribute: Annotated[
        Literal["three_each", "four_two"],
        Choice(
            Text("Tribute under 明保", "明保的贡"),
            {
                "three_each": Text("3 cards for each royal", "皇帝、保子各 3 张"),
                "four_two": Text("emperor 4, guard 2", "皇帝 4 张，保子 2 张"),
            },
            rule="R22",
        ),
    ] = "three_each"
    stifle_scaled: Annotated[bool, Flag(Text("憋 is doubled too", "憋分跟着翻倍"), rule="R20")] = False
    escape_pays: Annotated[
        Literal["nobody", "table"],
        Choice(
            Text("A runaway pays", "逃跑扣的分"),
            {"nobody": Text("nobody", "不给任何人"), "table": Text("the other four", "其余四家平分")},
            rule="R21",
        ),
    ] = "nobody"
    deals: Annotated[int, Amount(Text("Deals in a match", "比赛局数"), 1, 40, usual=(1, 3, 5, 10))] = 5
    base: Annotated[Number, BASE] = 1


_RULES = (
    Rule(
        "R1",
        Text("Cards", "用牌"),
        Text(
            "Four packs with only five 3s left in: 205 cards, 41 for each of five seats. From low to high: 3 4 … K A 2, 小王 (small joker), 大王 (big joker). One 大王 is marked as the 皇牌, the emperor's card; in play it is a plain 大王.",
            "四副牌只留五张 3，共 205 张，五人各得 41 张。从小到大：3、4……K、A、2、小王、大王。有一张大王带记号，叫皇牌，打出时就是普通的大王。",
        ),
        Text("The 3s are ♠ ♠ ♥ ♣ ♦.", "留下的 3 是 ♠、♠、♥、♣、♦。"),
    ),
    Rule(
        "R2",
        Text("The deal", "发牌"),
        Text(
            "Cards go round one at a time, anticlockwise. A random seat gets the first card of the first deal; later the last emperor does.",
            "逆时针一张一张地发。首局从随机的一家发起，以后从上一任皇帝发起。",
        ),
        Text(
            "Until there has been an emperor, the first seat stays the same.",
            "还没出过皇帝时，仍从原来那家发起。",
        ),
    ),
    Rule(
        "R3",
        Text("Buying a 3 (买3)", "买3"),
        Text(
            "Starting with the seat dealt first, whoever has no 3 buys one for a 2, or gets it free if they have no 2. Here and in tribute, suits are handed over in the order ♠ ♥ ♣ ♦.",
            "从先得牌的一家起，没有 3 的人拿一张 2 换一张 3，连 2 也没有就白得。买3 和进贡交牌时，花色都按 ♠、♥、♣、♦ 的先后。",
        ),
        Text(
            "The seller is the next seat that holds two or more.", "卖家是买家之后第一个有两张以上 3 的人。"
        ),
    ),
    Rule(
        "R4",
        Text("Paying tribute", "进贡的时机"),
        Text(
            "After 买3, the tribute owed for the last deal is paid (R22 to R24).",
            "买3 之后，交上一局欠下的贡（R22 至 R24）。",
        ),
    ),
    Rule(
        "R5",
        Text("The throne (登基, 让位)", "登基与让位"),
        Text(
            "Whoever holds the 皇牌 takes the throne, or gives way and hands it to the seat before. The first to give way adds nothing; each later one adds a 2 if they have one. If all five give way, the cards are dealt again.",
            "拿到皇牌的人可以登基，也可以让位，把皇牌交给上家。第一个让位的不用贴牌，之后让位的有 2 就要贴一张。五家都让位则重新发牌。",
        ),
        Text(
            "The added 2s go to the seat that takes the throne. A new deal keeps the first seat and the debts; the third in a row that nobody takes is a draw, with no tribute after it.",
            "贴出的 2 都归登基的人。重发时先得牌的人和欠的贡不变；连续三次无人登基算一局平局，之后不进贡。",
        ),
    ),
    Rule(
        "R6",
        Text("Calling the guard (叫保)", "叫保"),
        Text(
            "To take the throne, show three identical cards (same rank and suit) from 4 up to A. Every other seat must hold a card of that rank. A seat that cannot call must give way.",
            "登基要亮出三张点数、花色都相同的牌，限 4 到 A，并且其余各家都得有这个点数。叫不了保就只能让位。",
        ),
        Text("The three cards stay in the emperor's hand.", "亮出的三张牌仍留在皇帝手里。"),
    ),
    Rule(
        "R7",
        Text("The guard (明保, 暗保, 独)", "保子"),
        Text(
            "The fourth copy is the 老花, and whoever holds it is the guard, who may show it (明保) or stay hidden (暗保). An emperor who holds it is alone against four (独), openly or not. Playing the 老花 reveals its holder but doubles nothing.",
            "第四张同样的牌叫老花，谁拿着它谁就是保子，可以亮明（明保），也可以不亮（暗保）。老花在皇帝自己手里就是打独，同样分明独、暗独。打出老花会暴露身份，但不翻倍。",
        ),
        Text(
            "Before the first lead every seat is asked in turn from the emperor, so that asking reveals nobody.",
            "首次出牌前，从皇帝起挨个询问每一家，这样询问本身不会暴露谁。",
        ),
    ),
    Rule(
        "R8",
        Text("Turns", "出牌顺序"),
        Text(
            "The emperor leads. Each seat in turn beats the top play or passes, and may still play later after a pass. When all the others pass, the owner of the top play leads; if they have gone out, the next seat does (接风). Nobody announces how many cards they hold.",
            "皇帝先出。各家依次压牌或过牌，过了之后轮到时还能再压。其余各家都过，就由最后出牌的人重新领出；他若已走完，由下家接风。手里剩几张牌不用报。",
        ),
        Text("A leader must play.", "领出的人不能过牌。"),
    ),
    Rule(
        "R9",
        Text("Sets (套牌)", "套牌"),
        Text(
            "A play is cards of one rank with any jokers and the 老花 hung on (挂花), or those alone. A 2 is an ordinary rank and joins no other. The 老花 loses its face value and ranks above 大王.",
            "每手牌由同一点数的牌组成，可以挂上王和老花（挂花），王和老花也可以单独出。2 是普通点数，不能贴在别的牌上。老花不再按牌面算，比大王还大。",
        ),
    ),
    Rule(
        "R10",
        Text("Beating a set", "比大小"),
        Text(
            "Play the same number of cards. With both sets sorted, every card must be higher than its counterpart: 9 9 大王 beats 8 8 小王, but 8 8 大王 and 9 9 小王 do not.",
            "压牌张数要相同。两手牌各按大小排好，每一张都得比对应的那张大：9 9 大王 压得住 8 8 小王，8 8 大王 和 9 9 小王 都压不住。",
        ),
    ),
    Rule(
        "R11",
        Text("2s and jokers (2不能灭王)", "2 不能灭王"),
        Text(
            "No number of 2s beats a joker. At tables where they do, exactly two beat a lone 小王 and exactly three a lone 大王.",
            "再多的 2 也压不住王。若约定 2 能灭王，则正好两张 2 灭单张小王，正好三张 2 灭单张大王。",
        ),
        Text("A bomb of 2s beats a joker as any bomb does.", "2 组成的炸弹和别的炸弹一样能炸王。"),
    ),
    Rule(
        "R12",
        Text("Bombs (炸弹)", "炸弹"),
        Text(
            "Exactly four identical cards, played together, are a bomb. It may be led, and it beats any other set of any size. Three copies with the 老花 are no bomb.",
            "正好四张完全相同的牌一起出就是炸弹，可以领出，也能压任何张数的普通套牌。三张加老花不算炸弹。",
        ),
        Text(
            "Bombs run from 4 up to 2, and only a higher rank beats one. Jokers make no bomb.",
            "炸弹从 4 到 2，只有点数更大的炸弹压得住。王不组成炸弹。",
        ),
    ),
    Rule(
        "R13",
        Text("The last 3", "最后出 3"),
        Text(
            "A seat's last play is its 3, alone. The 3 beats nothing, so it must be led; the seat is then out, and the 3 can be beaten like any single card.",
            "每家最后一手只能是单张 3。3 压不了任何牌，所以只能领出；打出即走完，别人可以照常压这张 3。",
        ),
    ),
    Rule(
        "R14",
        Text("Being caught (憋)", "憋"),
        Text(
            "If a play leaves its owner with only the 3 and somebody beats that play, the owner is caught (憋) by that seat and drops out at once.",
            "一手牌打出后只剩 3，而这手牌被人压住，就是被那家憋了，立即出局。",
        ),
    ),
    Rule(
        "R15",
        Text("The end of a deal", "一局结束"),
        Text(
            "The deal ends when all the seats still in are of one camp. 明独 also ends when one commoner goes out, and 暗独 when two have.",
            "还在场上的人都属同一派时，本局结束。此外，明独有一个平民走完即结束，暗独有两个平民走完即结束。",
        ),
    ),
    Rule(
        "R16",
        Text("Places", "名次"),
        Text("The seats that went out come first, in that order.", "走完的人按先后排在前面。"),
        Text(
            "Then come those still in, fewer cards first, ties to the lower seat number; then the caught seats, the first one caught last of all.",
            "其次是没走完的人，剩牌少的在前，相同则座位号小的在前；最后是被憋的人，最先被憋的排最末。",
        ),
    ),
    Rule(
        "R17",
        Text("Two against three", "二打三的得分"),
        Text(
            "The five places (头科, 二科, third, 二落, 大落) are worth 4, 2, 0, −2 and −4, times the base. S is the sum for the three rebels. The printed rule multiplies S by 3/2 for the royals.",
            "头科、二科、三科、二落、大落依次值 4、2、0、−2、−4，再乘基础分。三个造反派的名次分之和记为 S。原文把 S 乘以 3/2 作为保皇派的得分。",
        ),
        Text(
            "Each rebel scores S and each royal −3S/2, so that the table adds up to zero. The royals win if S < 0 and the rebels if S > 0.",
            "造反派每人得 S，保皇派每人得 −3S/2，全桌合计才为零。S < 0 保皇派胜，S > 0 造反派胜。",
        ),
    ),
    Rule(
        "R18",
        Text("Alone against four (独)", "打独的得分"),
        Text(
            "An emperor who goes out first scores 24 and the others −6 each. Under 暗独, going out second is a draw. Otherwise the emperor takes the last place and scores −24, and the others 6 each.",
            "皇帝第一个走完得 24，其余各 −6。暗独时皇帝第二个走完算平局。其他情况皇帝算大落，得 −24，其余各得 6。",
        ),
        Text(
            "A caught emperor always loses. A caught commoner has not gone out. An emperor left as the only seat in goes out then.",
            "皇帝被憋一定算输。被憋的平民不算走完。场上只剩皇帝时，算他此刻走完。",
        ),
    ),
    Rule(
        "R19",
        Text("Doubling", "翻倍"),
        Text(
            "明保 or 明独 doubles the scores, and every bomb doubles them again.",
            "明保或明独得分加倍，每出一个炸弹再加倍一次。",
        ),
        Text("A led bomb counts too, and there is no cap.", "领出的炸弹也算，不封顶。"),
    ),
    Rule(
        "R20",
        Text("Points for 憋", "憋分"),
        Text(
            "After the doubling, a seat caught by the other camp pays its catcher 2, times the base. Within a camp nothing is paid.",
            "翻倍之后另算：被对方憋住的人付给憋他的人 2 倍基础分。自己人憋自己人不算分。",
        ),
        Text(
            "This holds in drawn and 独 deals too, and never changes who won.",
            "平局和打独也照算，但不改变胜负。",
        ),
    ),
    Rule(
        "R21",
        Text("Running away (逃跑)", "逃跑"),
        Text("A seat that runs away scores −20, times the base.", "逃跑的人扣 20 倍基础分。"),
        Text(
            "The deal is void, with no doubling, other score or tribute, but counts toward the match.",
            "本局作废，不翻倍，不计其他分，也不进贡，但算作比赛的一局。",
        ),
    ),
    Rule(
        "R22",
        Text("Tribute by places (科贡)", "科贡"),
        Text(
            "The losing camp gives cards to the winners, and none come back. 暗保: the emperor gives or takes 2, everyone else 1. 明保: each royal 3, each rebel 2. 暗独: the emperor 4, the others 1. 明独: 8 and 2. There is none after a draw.",
            "输的一派向赢的一派进贡，不还贡。暗保：皇帝进或吃 2 张，其余每人 1 张。明保：保皇派每人 3 张，造反派每人 2 张。暗独：皇帝 4 张，其余每人 1 张。明独：8 张和 2 张。平局没有科贡。",
        ),
        Text("Bombs do not change it.", "炸弹不影响贡数。"),
    ),
    Rule(
        "R23",
        Text("Tribute for 憋 (闷贡)", "闷贡"),
        Text("闷贡 is paid before 科贡.", "闷贡先于科贡。"),
        Text(
            "It is one card from each caught seat to its catcher, only between camps, never doubled, and also after a draw.",
            "被憋的人给憋他的人一张，只在两派之间进，不翻倍，平局也要进。",
        ),
    ),
    Rule(
        "R24",
        Text("Which cards are paid", "进哪些牌"),
        Text(
            "A giver pays their highest cards, but never the 皇牌. 科贡 goes into one pool. Winning royals take from it emperor first, and winning rebels in order of place.",
            "进贡要交最大的牌，但皇牌不交。科贡先放在一起：保皇派赢了由皇帝先拿，造反派赢了按名次拿。",
        ),
        Text(
            "Nobody pays their 3 or a card just received. Each taker takes their whole share, the highest cards left. The ranks paid are known to all.",
            "3 和刚吃进的牌不用交。每人一次拿足，拿剩下的里面最大的。贡牌的点数对全桌公开。",
        ),
    ),
    Rule(
        "R25",
        Text("The match", "比赛"),
        None,
        Text(
            "A match is an agreed number of deals, five by default. The highest total wins, and equal totals share the win.",
            "比赛局数事先约定，默认五局。总分最高者胜，同分并列。",
        ),
    ),
)

RULEBOOK = Rulebook(
    _RULES,
    Options,
    {"standard": {"royal_share": "emperor_double", "bombs": "none", "call_needs_rank": False}},
)
