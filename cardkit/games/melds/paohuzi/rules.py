"""跑胡子: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.core.entries import Amount, Choice, Flag
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.notation.text import Text

SEATS = 3
HAND_SIZE = 20
STOCK_SIZE = 19
MOST_XI = 72  # six big 提


class Options(Form):
    min_xi: Annotated[
        int,
        Choice(
            Text("息 needed to win", "起胡息数"),
            {n: Text("{n} 息", "{n} 息", n=n) for n in (15, 10)},
            rule="R13",
        ),
    ] = 15
    payout: Annotated[
        Literal["tun3", "tun5", "xi"],
        Choice(
            Text("Payment", "算分方式"),
            {
                "tun3": Text("one 囤 for every 3 息", "三息一囤"),
                "tun5": Text("one 囤 for every 5 息", "五息一囤"),
                "xi": Text("a point for each 息", "一息一分"),
            },
            rule="R18",
        ),
    ] = "tun3"
    self_draw_double: Annotated[bool, Flag(Text("自摸 pays double", "自摸翻倍"), rule="R18")] = False
    heaven_double: Annotated[bool, Flag(Text("天胡 pays double", "天胡翻倍"), rule="R18")] = False
    passed_bars_hu: Annotated[bool, Flag(Text("No win on a passed card", "过张不能胡"), rule="R12")] = True
    passed_bars_chi: Annotated[bool, Flag(Text("No eating a passed card", "过张不能吃"), rule="R12")] = True
    break_pao: Annotated[bool, Flag(Text("A win may break a 跑", "可以破跑胡"), rule="R14")] = True
    deals: Annotated[int, Amount(Text("Deals in a match", "比赛局数"), 1, usual=(3, 6, 12))] = 6


_RULES = (
    Rule(
        "R1",
        Text("Cards", "用牌"),
        Text(
            "There are 80 字牌: four each of the small numerals 一 to 十 and of the big ones 壹 to 拾. The 2s, 7s and 10s are red. Cards are alike if they bear the same character.",
            "字牌共 80 张：小字一到十、大字壹到拾，每个字四张。两种字里的二、七、十印成红色。“相同”指同一个字。",
        ),
        Text("Colour scores nothing.", "颜色不计分。"),
    ),
    Rule(
        "R2",
        Text("Groups", "牌型"),
        Text(
            "The mixed groups are 一句话 (three numbers in a row, of one size, not round the corner), 二七十 (2, 7 and 10 of one size) and 绞 (two alike, with the same number in the other size). Two alike are a 对. Three alike dealt to a hand are a 坎 and four a 提, and neither is ever split or discarded; the rest of the hand is free. A group on the table stays as it is, except that three alike may become four.",
            "一句话（同为大字或小字的三个连续数，首尾不相连）、二七十（同为大字或小字）和绞（一对加上同数的另一种字）合称搭配牌组。两张相同叫对。起手三张相同叫坎，四张叫提，都不能拆、不能打；其余手牌是活牌。摆下的牌组不再变动，只有三张相同的可以添成四张。",
        ),
    ),
    Rule(
        "R3",
        Text("息", "息数"),
        Text(
            "Small and big: 碰 1 and 3; 坎, 偎 and 臭偎 3 and 6; 跑 6 and 9; 提 9 and 12; 一二三 and 二七十 3 and 6, in the hand or on the table. Any other group is worth nothing.",
            "小字、大字依次为：碰 1、3 息；坎、偎、臭偎 3、6 息；跑 6、9 息；提 9、12 息；一二三和二七十 3、6 息，在手里或摆下都一样。其他牌组没有息。",
        ),
    ),
    Rule(
        "R4",
        Text("The deal", "发牌"),
        Text(
            "The first dealer (庄家) is chosen by lot. Each seat has 20 cards, and the dealer a 21st, the 亮张, which everybody sees. The other 19 are the stock. No card joins a hand after that.",
            "第一局随机定庄。每家 20 张，庄家另得一张亮张，大家都能看到。余下 19 张是底牌。此后任何牌都不再进手。",
        ),
    ),
    Rule(
        "R5",
        Text("天胡", "天胡"),
        Text(
            "A seat whose 20 cards hold three 提, or five 坎 (a 提 counts as one), wins at once, whatever the rest. Failing that, a seat wins if the 亮张 completes its hand. Each test starts with the dealer and goes round in turn.",
            "起手 20 张里有三个提或五个坎（提可以算坎），不论其余的牌，立即胡牌。没有这样的牌时，加上亮张能成胡的也是天胡。两种情形都从庄家起按顺序查。",
        ),
        Text(
            "The first kind scores its 坎 and 提; the second needs the usual 息. The 亮张 can give the dealer a 坎 or 提, even the one that wins whatever the shape; to the others it is like another seat's draw, and only for winning. A 天胡 cannot be declined.",
            "前一种只算坎和提的息，后一种要够起胡息数。亮张可以给庄家凑成坎或提，由此凑满三提五坎也算天胡；对闲家，它相当于别人摸的牌，且只能用来胡。天胡不能放弃。",
        ),
    ),
    Rule(
        "R6",
        Text("The opening", "开局"),
        Text(
            "Every dealt 提 is laid down, and the dealer discards one card.",
            "起手的提全部摆下，然后庄家打出一张。",
        ),
        Text(
            "A 提 shows one card. The dealer discards even with two 提.",
            "提亮一张。庄家即使有两个提也要打牌。",
        ),
    ),
    Rule(
        "R7",
        Text("A discard", "打出的牌"),
        Text(
            "Nobody wins on a discard. Either other seat must 跑 it if it can, or else may 碰 it with two free cards like it; after that, the next seat alone may eat it (吃). If nobody takes it, it lies dead and the next seat draws.",
            "打出的牌不能胡。另外两家能跑就必须跑，否则可以用手里的一对碰；没人碰时，只有下家可以吃。没人要就成为弃牌，由下家摸牌。",
        ),
    ),
    Rule(
        "R8",
        Text("A draw: 提 and 偎", "摸牌：提和偎"),
        Text(
            "Whoever draws the fourth card of their own 坎 or 偎 must 提, and whoever draws a match for a free pair must 偎. Nobody else can claim that card, and the drawer may win if the hand is now good enough. A 偎 lies face down. A 偎 of a passed card is a 臭偎, which shows one card, as a 提 does.",
            "摸到自己的坎或偎的第四张必须提；摸到与手里一对相同的牌必须偎。这张牌别人不能要；提、偎之后成胡的可以胡。偎的牌扣着放。偎自己的过张叫臭偎，和提一样要亮一张。",
        ),
    ),
    Rule(
        "R9",
        Text("跑", "跑"),
        Text(
            "A 坎 or 偎 must take its fourth card when another seat draws or discards it. A 碰 must take it when anybody draws it, but does not take a discard. All four lie face up.",
            "别人摸到或打出坎、偎的第四张，必须跑。碰过的牌，任何人摸到第四张都必须跑，打出来的则不能跑。跑的四张都亮着。",
        ),
    ),
    Rule(
        "R10",
        Text("The order of claims", "要牌的先后"),
        Text(
            "Any other drawn card is shown, and offered in this order: 胡, to the drawer, the next seat and the last; 跑; 碰; 吃, to the drawer and then the next seat. Only 跑 cannot be declined. If nobody takes the card, it lies dead and the next seat draws.",
            "摸到的其他牌要亮出来，依次问：胡（摸牌者、下家、上家）、跑、碰、吃（摸牌者、下家）。除了跑，都可以不要。没人要就成为弃牌，由下家摸牌。",
        ),
    ),
    Rule(
        "R11",
        Text("吃 and 比牌", "吃和比牌"),
        Text(
            "To eat is to lay the card down in a mixed group with two free cards. Every copy of it in the hand must go down too, in mixed groups of free cards (比牌); one 绞 may hold two. If they cannot, the card cannot be eaten.",
            "吃，是用两张活牌与这张牌组成搭配牌组摆下。手里与它相同的牌也必须同时用活牌配好摆下（比牌，又叫下火），一个绞可以带两张。比不下去就不能吃。",
        ),
    ),
    Rule(
        "R12",
        Text("Passed cards (过张)", "过张"),
        Text(
            "For the rest of the deal a seat may not win on, 碰 or eat a character that it has passed, nor eat one that it has discarded.",
            "过张在本局里不能再胡、碰、吃；自己打过的字也不能再吃。",
        ),
        Text(
            "A seat passes a card if its turn to claim comes, it legally could, and it lets the card go. Forced melds still happen, and a hand completed by 提 or 偎 may always win.",
            "轮到自己、按规则能要却没有要的牌，才算过张。该提、该偎、该跑的照旧；提、偎之后成胡的总可以胡。",
        ),
    ),
    Rule(
        "R13",
        Text("Winning (胡)", "胡牌"),
        Text(
            "A win needs a card drawn from the stock, by anybody. With it, all the seat's cards must form seven groups worth at least 15 息. If there is a 跑 or 提, exactly one of the seven is a 对; otherwise none is.",
            "只能胡从底牌摸出的牌，谁摸的都行。连同这张牌，全部的牌要组成七组，且不少于 15 息。有跑或提时，七组中恰好有一个对；否则不能有对。",
        ),
        Text("The layout with the most 息 counts.", "按息数最多的摆法算。"),
    ),
    Rule(
        "R14",
        Text("The winning card", "胡的那张牌"),
        Text(
            "If it forces a 提 or 偎, it does only that. Otherwise it does whichever is best: join a mixed group or the 对, make a 碰 (never a 坎), or make a 跑. Where 破跑 is allowed, a card that could 跑 may join the free cards instead.",
            "该提、该偎的只能提、偎。其余情形取最有利的用法：配进搭配牌组或对，与一对成碰（不算坎），或者跑。允许破跑时，能跑的牌也可以不跑，拿去与活牌搭配。",
        ),
    ),
    Rule(
        "R15",
        Text("Discarding", "打牌"),
        Text(
            "A free card is discarded after each 吃, 碰 and 偎, and after a seat's first 跑 or 提, but not after later ones. Counting every group as three cards, a seat waits with 20, or with 19 once it has a 跑 or 提.",
            "吃、碰、偎之后，以及第一次跑或提之后，要打一张活牌；再跑、再提就不打了。每个牌组按三张算，等牌时应是 20 张，有跑或提后是 19 张。",
        ),
        Text(
            "A seat dealt two 提 is a card short, so it skips the discard after its first 吃, 碰 or 偎, and cannot win until then. When there is no discard, the next seat draws.",
            "起手两个提的人少一张，第一次吃、碰、偎之后不打牌，在此之前不能胡。不打牌时由下家摸牌。",
        ),
    ),
    Rule(
        "R16",
        Text("No free card", "无牌可打"),
        None,
        Text(
            "Nobody may 吃 or 碰 with their last free cards. If a forced meld takes them, there is no discard and that hand can no longer win, though the seat still draws and makes forced melds.",
            "吃、碰之后没有活牌的，不能吃、碰。被迫偎牌后没有活牌的，不打牌，此后不能再胡，但照常摸牌、提、跑。",
        ),
    ),
    Rule(
        "R17",
        Text("The end of a deal", "一局结束"),
        Text(
            "A win ends the deal. So does a draw from an empty stock, which is 荒庄 (臭庄).",
            "有人胡牌，本局结束。该摸牌时底牌已空，就是荒庄（臭庄）。",
        ),
        Text(
            "The last card is claimed as usual. Nobody pays for a 荒庄.",
            "最后一张底牌照常可以要。荒庄不计分。",
        ),
    ),
    Rule(
        "R18",
        Text("Payment", "算分"),
        None,
        Text(
            "The printed rules name no payment, so we take the usual one in Hunan: each loser pays one 囤, and one more for every full 3 息 above the minimum. Some tables step by 5, pay the 息 themselves, or double for 自摸 or 天胡. A 天胡 is never 自摸, and there are no other bonuses.",
            "原文没有算分办法，这里取湖南常见的算法：两个输家各付一囤，比起胡息数每多满 3 息再加一囤。也有五息一囤、一息一分，或自摸、天胡翻倍的。天胡不算自摸，此外不计名堂。",
        ),
    ),
    Rule(
        "R19",
        Text("The next deal", "下一局"),
        Text(
            "The winner deals next. After a 荒庄 the deal moves on one seat.",
            "谁胡谁坐庄；荒庄后轮到庄家的下家。",
        ),
        Text(
            "A match is an agreed number of deals, 荒庄 included. The highest total wins, and equal totals share the win.",
            "比赛打约定的局数，荒庄也算一局。总分最高者胜，同分并列。",
        ),
    ),
)

RULEBOOK = Rulebook(_RULES, Options, {})
