"""特别奖金: the pack, the options and the rulebook."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal

from cardkit.core.entries import Choice, Flag
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.games.hands import Hand, suited_pack
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.text import Text

PACK = suited_pack()
DEALT, HELD, LIMIT = 6, 4, 31
HEIGHT = {rank: height for height, rank in enumerate(RANKS, 1)}
PIPS = {rank: min(height, 10) for rank, height in HEIGHT.items()}
_PLACE = {card: place for place, card in enumerate(sorted(PACK, key=lambda c: (HEIGHT[c.rank], c.suit)))}


def in_order(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def _points(*values: int) -> dict[int, Text]:
    return {value: Text("{n}", "{n} 分", n=value) for value in values}


class Options(Form):
    refill: Annotated[bool, Flag(Text("Draw after each card", "每出一张补一张"), rule="R5")] = True
    show_when: Annotated[
        Literal["each_stop", "end"],
        Choice(
            Text("Hands are shown", "展示的时机"),
            {
                "each_stop": Text("whenever both are stuck", "每次双方都罢手时"),
                "end": Text("once, after the play", "出牌结束后一次"),
            },
            rule="R11",
        ),
    ] = "each_stop"
    thirty_one: Annotated[int, Choice(Text("31 scores", "凑成 31"), _points(1, 2), rule="R8")] = 1
    show_triple: Annotated[
        int, Choice(Text("Three alike show", "展示三张同点"), _points(3, 6), rule="R12")
    ] = 3
    show_quad: Annotated[int, Choice(Text("Four alike show", "展示四张同点"), _points(4, 12), rule="R12")] = 4
    crib_flush: Annotated[
        int,
        Choice(
            Text("A flush in the crib needs", "主宰的同花至少要"),
            {4: Text("four cards", "四张"), 5: Text("five cards", "五张")},
            rule="R12",
        ),
    ] = 4
    target: Annotated[
        int,
        Choice(
            Text("The game", "比赛"),
            {
                0: Text("one deal", "一局定胜负"),
                61: Text("first to 61", "先到 61 分"),
                121: Text("first to 121", "先到 121 分"),
            },
            rule="R13",
        ),
    ] = 0


_RULES = (
    Rule(
        "R1",
        Text("The cards", "用牌"),
        Text(
            "Use 52 cards. An ace is 1 pip, a court card 10, and any other its number. The order runs from ace up to king and does not turn the corner. Only equal ranks pair, so a 10 and a jack do not.",
            "用 52 张牌。A 算 1 点，J、Q、K 各算 10 点，其余按牌面。顺序从 A 排到 K，首尾不相接。牌面相同才成对，10 和 J 不是一对。",
        ),
    ),
    Rule(
        "R2",
        Text("The deal", "发牌"),
        Text(
            "Both cut, again if level, and the lower card is the first dealer (庄家). Each gets six cards, dealt singly. The others lie face down as the stock (贮存牌).",
            "两人切牌，牌小的先坐庄，一样大就重切。庄家轮流发牌，每人六张，余牌扣着作贮存牌。",
        ),
    ),
    Rule(
        "R3",
        Text("The crib (主宰)", "主宰"),
        Text(
            "Both put two cards aside, unseen. They make a third hand, the crib, which scores for the dealer.",
            "每人扣下两张牌，合成第三手牌，叫主宰，得分归庄家。",
        ),
        Text("The non-dealer goes first.", "闲家先扣。"),
    ),
    Rule(
        "R4",
        Text("The starter (开端牌)", "开端牌"),
        Text(
            "The stock is cut and one card turned up. A jack gives the dealer 2 on the spot.",
            "切开贮存牌，翻出一张作开端牌。翻到 J，庄家立即得 2 分。",
        ),
        Text(
            "Nobody draws or plays the starter, which leaves a stock of 39.",
            "开端牌不能抓也不能出，所以贮存牌还剩 39 张。",
        ),
    ),
    Rule(
        "R5",
        Text("Drawing", "补牌"),
        Text(
            "As printed, each card played is replaced from the stock, so a hand stays at four. In the usual game nobody draws.",
            "按原文，每出一张就从贮存牌补一张，手里总是四张。通行玩法不补牌。",
        ),
    ),
    Rule(
        "R6",
        Text("The count", "累计点数"),
        Text(
            "Starting with the non-dealer, take turns to play one card and call the pips played so far. The count must stay at 31 or under. If you have a card that fits, you must play.",
            "闲家先出，两人轮流各出一张，并报出累计点数。累计不能超过 31。有牌可出就必须出。",
        ),
    ),
    Rule(
        "R7",
        Text("Go (罢手)", "罢手"),
        Text(
            "With no card that fits, say go and sit out the rest of the count. Your opponent plays on while able, and gets 1; a count has one such point at most. At 31, or when both are stuck, a new count starts from 0. Whoever did not play the last card leads it, if they have a card.",
            "无牌可出就喊罢手，这一轮不再出牌。对方能出就接着出，并得 1 分；每轮最多一个罢手分。到了 31 或双方都出不了，就从 0 开始新的一轮，由没出最后一张的人先出；他没牌了则由对方先出。",
        ),
        Text(
            "An empty hand also says go. The point is pegged once the count or the play is over.",
            "手里没牌也算罢手。罢手分在这一轮结束或出牌结束时才记。",
        ),
    ),
    Rule(
        "R8",
        Text("Thirty-one", "31 点"),
        Text(
            "As printed, making 31 scores 1, on top of any go. Usually it scores 2, and the go is not paid.",
            "按原文，凑成 31 得 1 分，罢手分照算。通行玩法得 2 分，不再另算罢手分。",
        ),
    ),
    Rule(
        "R9",
        Text("Points in play", "出牌时的组合"),
        Text(
            "Your card scores 2 if it brings the count to 15. It scores 2, 6 or 12 if it is the second, third or fourth of its rank in a row. If the latest three or more cards can be arranged as a run (延续), it scores 1 for each card of the longest. These add up. They reach back past a go, but never into an earlier count.",
            "出牌后累计恰为 15，得 2 分。连着出的第二、三、四张同点牌，分别得 2、6、12 分。最近的三张或更多张能排成延续（不论先后和花色），按最长的算，每张 1 分。各项可以相加。罢手不打断组合，但上一轮的牌不算在内。",
        ),
    ),
    Rule(
        "R10",
        Text("The end of the play", "出牌结束"),
        Text(
            "With drawing, play stops as the stock runs out. Without, it stops when all eight cards are down, and the last of them scores 1, unless it makes 31 or that count already pays a go.",
            "补牌时，贮存牌抓完就停止出牌。不补牌时，八张牌出完为止，最后一张得 1 分；若它凑成 31，或这一轮已有罢手分，则不另得。",
        ),
        Text(
            "With drawing, the 39th card scores as any other, with no go after it and nothing for being last.",
            "补牌时，第 39 张照常计分，但此后不再喊罢手，也没有末张分。",
        ),
    ),
    Rule(
        "R11",
        Text("The show (展示)", "展示"),
        Text(
            "Count the non-dealer's hand first, the dealer's next, and the crib last. As printed, there is a show whenever both are stuck below 31. Without drawing there is just one, after the play, of the four cards that each kept.",
            "先算闲家的手牌，再算庄家的，最后算主宰。按原文，每当双方不到 31 就都罢手，便展示一次。不补牌时只在出牌结束后展示一次，算各自留下的四张。",
        ),
        Text(
            "With drawing, you show the four cards then in your hand and keep them. One closing show follows the play; a table may agree to have only that one. The crib counts in a deal's first show alone.",
            "补牌时，展示的是当时手里的四张，展示后仍留在手里。出牌结束时再展示一次，也可以约定只展示这一次。主宰只在每局第一次展示时计分。",
        ),
    ),
    Rule(
        "R12",
        Text("What a show is worth", "展示的得分"),
        Text(
            "Take the four cards with the starter; a card can be used again and again. Every way to make 15 pips scores 2. A pair scores 2, three alike 3 (usually 6) and four alike 4 (usually 12). Every run of the greatest length, three or more, scores 1 a card. Four held cards of a suit (同花) score 4, or 5 if the starter matches; usually a crib needs all five. Holding the jack of the starter's suit (贵族) scores 1.",
            "四张牌连同开端牌一起算，一张牌可以反复使用。每种凑成 15 点的方法得 2 分。一对 2 分，三张同点 3 分（通行 6 分），四张同点 4 分（通行 12 分）。三张以上的延续只算最长的，每条每张 1 分。手里四张同花得 4 分，开端牌也同花则得 5 分；通行玩法中主宰必须五张同花。手里有与开端牌同花色的 J（贵族）得 1 分。",
        ),
        Text(
            "The printed value of four alike is illegible, and we read it as 4.",
            "原文四张同点的分值字迹有误，这里按 4 分算。",
        ),
    ),
    Rule(
        "R13",
        Text("Winning", "胜负"),
        Text(
            "As printed, the game is a single deal. Usually the deal alternates, and the first to 61 or 121 wins there and then, even in the middle of the play or of a show.",
            "按原文，一局就是一场比赛。通行玩法轮流坐庄，谁先到 61 分或 121 分谁立即获胜，哪怕出牌或展示还没结束。",
        ),
        Text(
            "A single deal goes to the higher score; level scores draw.", "只打一局时，分高者胜，同分为和。"
        ),
    ),
)

RULEBOOK = Rulebook(
    _RULES,
    Options,
    {
        "standard": {
            "refill": False,
            "show_when": "end",
            "thirty_one": 2,
            "show_triple": 6,
            "show_quad": 12,
            "crib_flush": 5,
            "target": 121,
        }
    },
)
