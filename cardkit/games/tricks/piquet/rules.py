"""緝查隊長: the pack, the law of a trick, the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.core.entries import Choice
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.games.hands import suited_pack
from cardkit.games.tricks.law import ACE_HIGH, Law
from cardkit.notation.text import Text

RANKS = ACE_HIGH[:8]
PACK = suited_pack(RANKS)
HAND_SIZE = 12
COURTS = ("K", "Q", "J")
HEIGHT = {rank: 14 - place for place, rank in enumerate(RANKS)}
PIPS = {rank: 11 if rank == "A" else min(height, 10) for rank, height in HEIGHT.items()}


class PiquetLaw(Law):
    pack = PACK
    hand_size = HAND_SIZE
    ranks = RANKS
    lead_rule = follow_rule = win_rule = "R10"


class Options(Form):
    exchange: Annotated[
        Literal["free", "five"],
        Choice(
            Text("The non-dealer exchanges", "闲家换牌"),
            {"free": Text("0 to 8 cards", "0 至 8 张"), "five": Text("1 to 5 cards", "1 至 5 张")},
            rule="R3",
        ),
    ] = "free"
    blank_when: Annotated[
        Literal["after_exchange", "dealt"],
        Choice(
            Text("A blank is judged", "无绘牌的判定"),
            {"after_exchange": Text("after the exchange", "换牌之后"), "dealt": Text("as dealt", "换牌之前")},
            rule="R4",
        ),
    ] = "after_exchange"
    combination_scores: Annotated[
        Literal["book", "standard"],
        Choice(
            Text("Sequences and sets", "连续和一组的得分"),
            {
                "book": Text("the best only, length + 10", "只算最大的，张数加 10"),
                "standard": Text("all held, at the usual values", "全部都算，按通行分值"),
            },
            rule="R7",
        ),
    ] = "book"
    lowest_set: Annotated[
        int,
        Choice(
            Text("A set may be of", "能成一组的牌"),
            {7: Text("any rank", "不限"), 10: Text("tens or better", "10 及以上")},
            rule="R8",
        ),
    ] = 7
    set_order: Annotated[
        Literal["pips", "count", "rank"],
        Choice(
            Text("Sets of one size go by", "张数相同的一组先比"),
            {
                "pips": Text("pips", "分值"),
                "count": Text("how many sets", "组数"),
                "rank": Text("rank", "牌的大小"),
            },
            rule="R8",
        ),
    ] = "pips"
    thirty: Annotated[
        Literal["first", "unanswered"],
        Choice(
            Text("A bonus for 30", "30 分的奖励"),
            {
                "first": Text("to the first there", "先到就给"),
                "unanswered": Text("only against 0", "对方为 0 分才给"),
            },
            rule="R9",
        ),
    ] = "first"
    trick_points: Annotated[
        Literal["table", "table_literal", "each"],
        Choice(
            Text("Points in play", "出牌得分"),
            {
                "table": Text("first lead and last trick", "首张和末墩"),
                "table_literal": Text("first lead and second trick", "首张和第二墩"),
                "each": Text("every lead and capture", "每次领出和夺墩"),
            },
            rule="R11",
        ),
    ] = "table"
    match: Annotated[
        Literal["over_100", "rubicon"],
        Choice(
            Text("The match", "比赛"),
            {
                "over_100": Text("to over 100", "超过 100 分"),
                "rubicon": Text("six deals (rubicon)", "打六局（卢比孔）"),
            },
            rule="R14",
        ),
    ] = "over_100"


_RULES = (
    Rule(
        "R1",
        Text("The cards", "用牌"),
        Text(
            "Two play with 32 cards, from the ace down to the 7, and no trumps. An ace has 11 pips, a court card 10, and any other its number.",
            "两人用 32 张牌，从大到小是 A、K、Q、J、10、9、8、7，没有王牌。A 的分值是 11，K、Q、J 是 10，其余按牌面。",
        ),
    ),
    Rule(
        "R2",
        Text("The deal", "发牌"),
        Text(
            "Take turns to be dealer (庄家). Deal in twos until each has twelve, and leave eight face down as the stock (储备牌).",
            "两人轮流坐庄。两张两张地发，每人十二张，余下八张扣着作储备牌。",
        ),
        Text("The first dealer is drawn by lot.", "第一局抽签定庄。"),
    ),
    Rule(
        "R3",
        Text("The exchange", "换牌"),
        Text(
            "The non-dealer puts up to eight cards aside, face down, and takes as many from the top of the stock. The dealer may then do so with whatever remains. In the usual game each must change at least one, and the non-dealer five at most. No card left over is used again.",
            "闲家先扣下至多八张，从储备牌顶上补回同样多张；庄家再用剩下的储备牌照样换。通行玩法中每人至少换一张，闲家至多换五张。换下的牌和没抓的牌本局都不再用。",
        ),
    ),
    Rule(
        "R4",
        Text("A blank (无绘牌)", "无绘牌"),
        Text(
            "A hand without a king, queen or jack scores 10, and is then played face up. In the usual game it is the hand as dealt that counts, and it is shown just once.",
            "十二张里没有 K、Q、J，可得 10 分，但此后要明着打。通行玩法看的是刚发到的牌，亮一下就收回。",
        ),
        Text(
            "As printed, it is claimed once both have exchanged. Nobody has to claim it.",
            "按原文规则，双方换完牌后才宣布；也可以不宣布。",
        ),
    ),
    Rule(
        "R5",
        Text("Declaring", "宣布组合"),
        Text(
            "There are three contests: point, sequence and set. In each, only the winner scores.",
            "依次比三项：得分、连续、一组。每项只有赢的一方计分。",
        ),
        Text(
            "The non-dealer speaks first. You declare your best holding or pass, and any declaration beats a pass. You tell only what is compared; the winner shows the cards that score.",
            "每项由闲家先说：或者宣布自己最好的组合，或者放弃，宣布总胜过放弃。只需说出用来比较的内容，赢家要亮出得分的牌。",
        ),
    ),
    Rule(
        "R6",
        Text("Point (得分)", "得分（比花色）"),
        Text(
            "Name your suit with the most pips, and its total. The higher total, or else the longer suit, scores 1 for each of its cards. A tie scores nothing.",
            "报出分值合计最大的花色和合计数。合计大的赢，相同则张数多的赢，该花色每张得 1 分。完全相同则都不得分。",
        ),
    ),
    Rule(
        "R7",
        Text("Sequence (连续)", "连续"),
        Text(
            "A sequence is three or more neighbours in one suit, ace high. The longer wins, then the higher; a tie scores nothing. As printed it scores its length plus 10. Usually three score 3, four 4, and longer ones their length plus 10, and the winner scores every sequence held.",
            "同花色三张以上相连叫连续，A 只作最大。长的赢，一样长则大的赢，完全相同都不得分。按原文，得分是张数加 10。通行玩法中三张 3 分、四张 4 分，五张起才加 10，但赢家手里的连续全部计分。",
        ),
        Text(
            "The top card says which is higher. As printed, only the best sequence scores.",
            "大小看最大的一张。按原文规则只算最好的一条。",
        ),
    ),
    Rule(
        "R8",
        Text("Set (一组)", "一组"),
        Text(
            "A set is three or four of a rank, and four beat three. As printed they score 13 and 14. Usually only tens or better count, the higher rank wins, and the winner scores every set held, at 3 and 14.",
            "三张或四张同点的牌叫一组，四张胜三张。按原文分别得 13 分和 14 分。通行玩法只认 10 及以上的牌，张数相同比大小，赢家的各组全部计分，分别是 3 分和 14 分。",
        ),
        Text(
            "As printed, sets of one size go by pips (so K, Q, J and 10 are level), then by who has more sets, then by rank; and only the best set scores.",
            "按原文规则，张数相同先比分值（K、Q、J、10 一样），再比谁的组数多，最后比牌的大小；只算最好的一组。",
        ),
    ),
    Rule(
        "R9",
        Text("Repique (到达)", "到达"),
        Text(
            "The first to reach 30 in this deal by declarations alone adds 60. Count in the order blank, point, sequence, set. Usually the other player must still have nothing.",
            "本局单凭宣布先满 30 分的人，加 60 分。计分顺序是无绘牌、得分、连续、一组。通行玩法还要求此时对方一分未得。",
        ),
    ),
    Rule(
        "R10",
        Text("The tricks", "打牌"),
        Text(
            "The non-dealer leads to the first of twelve tricks. Follow suit if you can. The higher card of the suit led wins, and its player leads next.",
            "共打十二墩，闲家先领出。有同花色的牌必须跟。领出花色中大的一张赢，赢家领出下一墩。",
        ),
    ),
    Rule(
        "R11",
        Text("Points in play", "出牌得分"),
        Text(
            "As printed, a first lead of a 9 or better scores 1, and the last trick 2. Usually every lead scores 1, so does winning the other's lead, and the last trick 1 more.",
            "按原文，首张领出 9 或更大的牌得 1 分，赢末墩得 2 分。通行玩法中每次领出得 1 分，赢下对方领出的一墩得 1 分，末墩再加 1 分。",
        ),
        Text(
            "The first lead scores even if it loses. The text's “second” trick is read as a misprint for the twelfth.",
            "首张即使输了也得分。原文的“第二次”按“第十二次”之误处理。",
        ),
    ),
    Rule(
        "R12",
        Text("Most tricks", "墩数"),
        Text(
            "Seven or more tricks score 10, or 40 instead for all twelve (全胜). Six each score nothing.",
            "赢七墩以上得 10 分；十二墩全胜则改得 40 分。各赢六墩都不得分。",
        ),
    ),
    Rule(
        "R13",
        Text("Pique (获得)", "获得"),
        Text(
            "The first to reach 30 with the help of points in play adds 30. The 10 or 40 for tricks does not help. Usually the other player must still have nothing.",
            "加上出牌得分才先满 30 分的人，加 30 分。墩数的 10 分或 40 分不算在内。通行玩法还要求此时对方一分未得。",
        ),
        Text(
            "A deal has one bonus at most, for whoever touches 30 first, and it need not be claimed.",
            "每局至多一次奖励，只给先满 30 分的人，不必自己宣布。",
        ),
    ),
    Rule(
        "R14",
        Text("The match", "比赛"),
        Text(
            "As printed, you win by having more than 100 at the end of a deal.",
            "按原文，一局结束时总分超过 100 的人获胜。",
        ),
        Text("If both have, the higher wins, and level totals draw.", "两人都超过则分高者胜，同分为和。"),
    ),
    Rule(
        "R15",
        Text("A rubicon match", "卢比孔赛制"),
        Text(
            "Play six deals, and two more if level; level again is a draw. The winner is paid 100 plus the difference of the totals, or plus their sum if the loser is short of 100.",
            "打六局，同分则加打两局，再同分为和。赢家得 100 加两人总分之差；输家不满 100 分时，改为加两人总分之和。",
        ),
    ),
)

RULEBOOK = Rulebook(
    _RULES,
    Options,
    {
        "standard": {
            "exchange": "five",
            "blank_when": "dealt",
            "combination_scores": "standard",
            "lowest_set": 10,
            "set_order": "rank",
            "thirty": "unanswered",
            "trick_points": "each",
            "match": "rubicon",
        }
    },
)


def exchange_limits(options: Options, stock: int, *, is_dealer: bool) -> tuple[int, int]:
    """The fewest and the most cards that a player may exchange (R3)."""
    if options.exchange == "free":
        return 0, stock
    return 1, stock if is_dealer else 5
