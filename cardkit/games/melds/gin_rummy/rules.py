"""百點摘冠: the pack, the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.core.entries import Amount, Choice, Flag
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.games.hands import suited_pack
from cardkit.notation.text import Text

PACK = suited_pack()
HAND_SIZE = 10
MOST_TURNS = 96
LEAST_STOCK = 2
MOST_VOID_DEALS = 5  # in a row


def _points(*values: int) -> dict[int, Text]:
    return {
        value: Text("{n} points", "{n} 分", n=value) if value else Text("none", "没有") for value in values
    }


class Options(Form):
    draw: Annotated[
        Literal["offer", "stock_or_discard"],
        Choice(
            Text("New cards", "取牌方式"),
            {
                "offer": Text("one face-up card is offered to both", "翻一张明牌，两人轮流要"),
                "stock_or_discard": Text("from the stock or the discard pile", "摸暗牌或捡弃牌"),
            },
            rule="R4",
        ),
    ] = "offer"
    knock_max: Annotated[
        int,
        Choice(
            Text("A knock needs", "扣牌的点数"),
            {9: Text("9 or less", "不到 10 点"), 10: Text("10 or less", "不超过 10 点")},
            rule="R7",
        ),
    ] = 9
    lay_off: Annotated[bool, Flag(Text("Laying off", "可以贴牌"), rule="R9")] = False
    gin_bonus: Annotated[int, Choice(Text("Gin bonus", "零点奖分"), _points(0, 20, 25), rule="R10")] = 0
    undercut_bonus: Annotated[
        int, Choice(Text("Undercut bonus", "反扣奖分"), _points(25, 10, 20), rule="R10")
    ] = 25
    target: Annotated[
        int, Amount(Text("Points to win a match", "获胜所需总分"), 1, usual=(50, 100, 150), rule="R11")
    ] = 100


_RULES = (
    Rule(
        "R1",
        Text("Cards", "用牌"),
        Text(
            "Two players use 52 cards, with no jokers. The king is high and the ace low. An ace counts 1, a court card 10, and any other card its number.",
            "两人玩，用不带王的 52 张牌，K 最大，A 最小。A 算 1 点，J、Q、K 都算 10 点，其余是几就算几点。",
        ),
    ),
    Rule(
        "R2",
        Text("Melds and the count", "牌组与点数"),
        Text(
            "A meld is a set (三同牌), three or four of a rank, or a run (同花连牌), three or more in a row in one suit. Q K A is no run, and no card is in two melds. A hand's count is what its loose cards add up to.",
            "牌组有两种：三同牌是同点数的三张或四张，同花连牌是同一花色相连的三张或更多。Q、K、A 不相连，一张牌也不能同时用在两组里。没进牌组的散牌加起来，就是这手牌的点数。",
        ),
        Text(
            "Until the knock, melds stay hidden in the hand and can be changed at will.",
            "扣牌之前，牌组留在手里不亮出，可以随意重组。",
        ),
    ),
    Rule(
        "R3",
        Text("The deal", "发牌"),
        Text(
            "Each player draws a card to settle who deals first. Both get ten cards, and the top one of the remaining 32 is turned face up.",
            "两人各抽一张牌定首局的庄家。每人发十张，余下 32 张叠成一摞，翻开顶上的一张。",
        ),
        Text("The higher card deals; on equal ranks both draw again.", "抽到大牌的坐庄，一样大就重抽。"),
    ),
    Rule(
        "R4",
        Text("The offered card (as printed)", "轮流要明牌（原文玩法）"),
        Text(
            "In each turn the face-up card is offered to one player, and then, if refused, to the other. The non-dealer is asked first in the first turn. Whoever takes it puts a card face up under the pile, and the next card is turned.",
            "每一轮，翻开的牌先问一人要不要，不要再问另一人；第一轮先问闲家。要了牌的人从手里拿一张，正面朝上放到牌堆底下，然后翻下一张。",
        ),
        Text(
            "The players take it in turns to be asked first, whoever took the last card. The card just taken cannot be the one put under. A card that both refuse goes under too, and cards come round again in order. Everything is done in the open, but nobody may search the pile.",
            "不管上一张归了谁，每翻一张就换一个人先要。刚要来的牌不能马上放回去。两人都不要的牌也放到底下，底下的牌会按原来的顺序再轮上来。要牌、放牌双方都看得见，但不许翻查牌堆。",
        ),
    ),
    Rule(
        "R5",
        Text("Stock and discards (the usual game)", "摸牌与弃牌（通行玩法）"),
        Text(
            "The turned card begins a discard pile. The non-dealer may have it, or else the dealer; if neither wants it, the non-dealer draws from the stock. From then on the players alternate: take the top of the stock or of the discards, then discard. A discard that was just picked up must be kept for that turn.",
            "翻开的牌就是弃牌堆的第一张。闲家可以先要，其次是庄家；都不要，就由闲家摸一张暗牌。此后两人轮流：摸一张暗牌或捡最上面的弃牌，再打出一张。刚捡的弃牌不能在同一轮打出。",
        ),
    ),
    Rule(
        "R6",
        Text("A void deal", "流局"),
        Text(
            "With a stock, the deal is void if a turn leaves only two cards in it and nobody has knocked. A void deal scores nothing, and its dealer deals again.",
            "通行玩法中，一轮结束时暗牌只剩两张而无人扣牌，就是流局。流局不计分，由原庄家重发。",
        ),
        Text("Any deal is void after 96 turns with no knock.", "不论哪种玩法，满 96 轮无人扣牌也是流局。"),
    ),
    Rule(
        "R7",
        Text("The knock (扣了)", "扣牌"),
        Text(
            "On putting out a card, and at no other time, a player whose ten cards count under 10 may knock, which ends the play. The usual game allows exactly 10 as well. Nobody has to knock.",
            "取一张、出一张之后，手里十张牌不到 10 点，就可以喊“扣了”结束本局；别的时候不能扣。通行玩法中正好 10 点也可以扣。够条件也可以不扣。",
        ),
    ),
    Rule(
        "R8",
        Text("The two counts", "双方的点数"),
        None,
        Text(
            "The knocker chooses which melds to lay out, and counts what is left. The defender has the lowest count that can be made. Left to the kit, the knocker gets the lowest count, by the layout that is worst for the defender.",
            "扣牌方自己决定怎样摆牌组，剩下的算点数；防守方按能摆出的最低点数算。由本工具代摆时，先让扣牌方点数最低，再从中选对防守方最不利的摆法。",
        ),
    ),
    Rule(
        "R9",
        Text("Laying off (the usual game)", "贴牌（通行玩法）"),
        Text(
            "Where it is played, and the knocker's count is not 0, the defender may be rid of cards by adding them to the knocker's melds: a fourth to a set, or one after another on either end of a run. Breaking up a meld to do so is allowed. A card goes on one meld only, never on loose cards, and the knocker lays nothing off.",
            "约定可以贴牌、且扣牌方不是 0 点时，防守方可以把牌贴到对方的牌组上，贴掉的不算点数：三同牌可贴第四张，连牌的两头可以一张接一张地贴。为此拆开自己的牌组也行。一张牌只能贴一处，不能贴在散牌上；扣牌方不能贴牌。",
        ),
    ),
    Rule(
        "R10",
        Text("The score", "计分"),
        Text(
            "A knocker with the lower count scores the difference. Otherwise the knock is undercut: the defender scores the difference, if any, and a bonus of 25. Where a gin bonus is played, a knocker with 0 scores it on top of the defender's count, and cannot be undercut.",
            "扣牌方点数较低，得双方的点数差。否则就是被反扣：防守方得点数差，另加 25 分，点数相同时只得这 25 分。约定有零点奖分时，0 点扣牌的人得对方的点数加奖分，不会被反扣。",
        ),
    ),
    Rule(
        "R11",
        Text("The match", "比赛"),
        Text(
            "Scores add up, and whoever first reaches the target of 100 wins, by a knock or by an undercut.",
            "各局得分累加，先到 100 分的人获胜，靠扣牌或反扣都一样。",
        ),
        Text(
            "The dealer changes after each deal that scores. After five void deals running, the higher total wins, and equal totals draw.",
            "每打完有得分的一局就换庄。连续五次流局则比赛结束，总分高者胜，同分为平局。",
        ),
    ),
)

RULEBOOK = Rulebook(
    _RULES,
    Options,
    {"standard": {"draw": "stock_or_discard", "knock_max": 10, "lay_off": True, "gin_bonus": 25}},
)
