"""Pinochle: the options, the law of a trick and the rulebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal

from cardkit.core.entries import Amount, Choice
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.games.hands import suited_pack
from cardkit.games.tricks.law import SUITS, Duty, Law
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

RANKS = ("A", "10", "K", "Q", "J", "9")
PACK = suited_pack(RANKS, copies=2)
MELDING_TRICKS = 12
_POINTS = {"A": 11, "10": 10, "K": 4, "J": 2, "9": 0}


def _points(*values: int) -> dict[int, Text]:
    return {value: Text("{n} points", "{n} 分", n=value) for value in values}


class Options(Form):
    queen_points: Annotated[
        Literal[11, 3], Choice(Text("Each queen", "每张 Q"), _points(11, 3), rule="R2")
    ] = 11
    endgame: Annotated[
        Literal["free", "head_trump", "head_always"],
        Choice(
            Text("Once the stock is gone", "储备牌摸完后"),
            {
                "free": Text("play any card", "仍可随意出牌"),
                "head_trump": Text("follow suit, and beat a trump", "须跟花色，主牌能压须压"),
                "head_always": Text("follow suit, and beat any lead", "须跟花色，能压都须压"),
            },
            rule="R11",
        ),
    ] = "free"
    double_pinochle: Annotated[
        Literal[80, 300], Choice(Text("Double pinochle", "双皮纳克尔"), _points(80, 300), rule="R8")
    ] = 80
    rounding: Annotated[
        Literal["none", "seven_up"],
        Choice(
            Text("Rounding", "牌分取整"),
            {"none": Text("none", "不取整"), "seven_up": Text("to tens, up from 7", "六舍七入到整十")},
            rule="R12",
        ),
    ] = "none"
    target: Annotated[int, Amount(Text("Play to", "目标分"), least=1, usual=(300, 500, 1000), rule="R13")] = (
        1000
    )


class PinochleLaw(Law):
    """While there is a stock."""

    pack, hand_size, ranks, last_trick_bonus = PACK, 12, RANKS, 10
    lead_rule, follow_rule, win_rule, points_rule = "R4", "R4", "R5", "R2"
    trump_name = Text("trump", "主牌")

    def points(self, card: Card) -> int:
        return int(self.options.queen_points) if card.rank == "Q" else _POINTS[card.rank]

    def duties(self, lead: Card) -> Sequence[Duty]:
        return ()


class EndgameLaw(PinochleLaw):
    follow_rule = "R11"

    def duties(self, lead: Card) -> Sequence[Duty]:
        if self.options.endgame == "free":
            return ()
        follow, suit = self.follow_suit(lead), SUITS[lead.suit]
        trump = Text("A player with no {suit} must trump.", "没有{suit}就必须出主牌。", suit=suit)
        duties = [follow, Duty("R11", trump, self.is_trump)]
        if self.options.endgame == "head_always" or self.is_trump(lead):
            head = Text(
                "A player who can beat the lead in {suit} must do so.", "有更大的{suit}就必须压。", suit=suit
            )
            return [Duty("R11", head, lambda card: follow.wanted(card) and self.beats(card, lead)), *duties]
        return duties


def law_while(*, stock_empty: bool) -> type[PinochleLaw]:
    return EndgameLaw if stock_empty else PinochleLaw


_RULES = (
    Rule(
        "R1",
        Text("Players and pack", "人数与用牌"),
        Text(
            "Two play, with two packs stripped of jokers and of 2 to 8. That leaves 48 cards (the text miscounts them as 76): two each of A 10 K Q J 9 in every suit.",
            "两人对局，用两副牌，去掉大小王和 2 到 8，剩 48 张（原文误作 76 张）：每种花色的 A、10、K、Q、J、9 各两张。",
        ),
    ),
    Rule(
        "R2",
        Text("Order and card points", "大小与牌分"),
        Text(
            "From the top: ace 11 points, ten 10, king 4, queen 11, jack 2, nine 0. The queen's 11 is as printed, and makes 304 in the pack; the usual 3 makes 240.",
            "从大到小依次是：A 11 分，10 算 10 分，K 4 分，Q 11 分，J 2 分，9 不计分。Q 算 11 分是照原文，整副牌共 304 分；通行玩法 Q 算 3 分，共 240 分。",
        ),
    ),
    Rule(
        "R3",
        Text("The deal", "发牌"),
        Text(
            "Whoever cuts the higher card deals first (莊家), and then the deal alternates. Each gets twelve cards in threes. The next is turned up to give trumps (主牌), and lies face up under the stock as the last of its 24 cards.",
            "各抽一张牌，大的先坐庄，以后轮流。每人 12 张，每次发三张。再翻开一张定主牌花色，正面朝上压在储备牌下面，作为 24 张里的最后一张。",
        ),
        Text("If the cut is level, the dealer is chosen by lot.", "抽到的点数相同时，抽签定庄。"),
    ),
    Rule(
        "R4",
        Text("Free play", "随意出牌"),
        Text(
            "The non-dealer leads first, and then the winner of each trick. Any card may be led, and any card may answer it.",
            "闲家先领出，以后由每墩的赢家领出。领出和应牌都没有限制，不必跟花色。",
        ),
    ),
    Rule(
        "R5",
        Text("Who wins the trick", "谁赢这一墩"),
        Text(
            "A trump beats every other suit. Within a suit the higher card wins, and of twins the first played. A plain card of a suit that was not led loses.",
            "主牌大过其他花色。同花色比大小，两张完全相同则先出的赢。既不是领出的花色又不是主牌的，一律算输。",
        ),
    ),
    Rule(
        "R6",
        Text("Drawing", "摸牌"),
        Text(
            "After each of the first 12 tricks the winner draws and then the loser. The last time, the winner shows the card drawn and the loser takes the face-up trump.",
            "前 12 墩每墩打完，赢家先摸一张，输家再摸。最后一次摸牌时，赢家要亮出摸到的牌，输家拿走翻开的那张主牌。",
        ),
    ),
    Rule(
        "R7",
        Text("Melding", "亮组合"),
        Text(
            "The winner of one of the first 12 tricks may score one meld (組合) before drawing. Its cards lie face up, but are still part of the hand and may be played at any time.",
            "前 12 墩里，每墩的赢家可以在摸牌前亮出一个组合并得分。亮出的牌摊在桌上，但仍算手牌，随时可以打出。",
        ),
    ),
    Rule(
        "R8",
        Text("The melds", "各种组合"),
        Text(
            "Class A: the run, A 10 K Q J of trumps, 150; the royal marriage, K Q of trumps, 40; a marriage in another suit, 20; the dix, the trump 9, 10. Class B, one card from each suit: aces 100, kings 80, queens 60, jacks 40. Class C: the pinochle, Q♠ J♦, 40; both pinochles at once, 80 (or 300). A meld is exactly these cards, and scores nothing for a smaller meld inside it. The printed text breaks off before this table, which comes from other published rules.",
            "A 类：主牌顺（主牌的 A、10、K、Q、J）150 分；主牌婚配（主牌的 K、Q）40 分；婚配（其他同花色的 K、Q）20 分；主牌9 算 10 分。B 类，四种花色各一张：四A 100 分，四K 80 分，四Q 60 分，四J 40 分。C 类：皮纳克尔（♠Q 加 ♦J）40 分；两组一起亮出 80 分（或 300 分）。组合必须恰好是这些牌，其中包含的小组合不另计分。原文在这张表之前就中断了，此表取自其他公开的规则。",
        ),
    ),
    Rule(
        "R9",
        Text("Using a card again", "一张牌再次使用"),
        Text(
            "Each meld needs at least one card fresh from the hand. A card on the table may join a meld of another class, or a higher meld of its own class.",
            "每个组合至少要有一张刚从手里拿出的牌。桌上的牌可以再用于别的类别，或同一类别里更高的组合。",
        ),
        Text(
            "The only such step up is from royal marriage to run, so a pinochle cannot grow into a double one. Twin cards each have their own history, and their holder says which is meant.",
            "同类升级只有主牌婚配升主牌顺这一种，所以皮纳克尔不能再补成双皮纳克尔。两张相同的牌各记各的账，用哪一张由持牌人指明。",
        ),
    ),
    Rule(
        "R10",
        Text("The dix", "主牌9"),
        Text(
            "A dealer who turns up a 9 scores 10. The winner of one of the first 12 tricks may show a dix for 10 besides the one meld, and may swap it for the face-up trump.",
            "庄家翻出 9 得 10 分。前 12 墩的赢家除了亮一个组合，还可以亮主牌9 得 10 分，并可用它换走翻开的那张主牌。",
        ),
        Text(
            "Both dixes may be shown in one turn, and the card gained counts as fresh for that turn's meld. A dix is swapped only as it is shown, and never for a 9; one that is kept lies on the table. So each scores once.",
            "两张主牌9 可以一次都亮；换来的牌算手里的新牌，当即就能用于组合。只能在亮出的同时换，也不能去换 9；不换的就摊在桌上。所以每张只得一次分。",
        ),
    ),
    Rule(
        "R11",
        Text("The last 12 tricks", "最后 12 墩"),
        Text(
            "When the stock is gone the melds go back into the hands. As printed, play stays free. In the usual game you must follow suit, or else trump, and must beat a trump lead if you can; some tables make you beat any lead in its suit.",
            "储备牌摸完后，桌上的组合收回手里。照原文，出牌仍然没有限制。通行玩法则必须跟花色，没有就必须出主牌，领出主牌时能压必须压；也有的规定任何花色都是能压必须压。",
        ),
    ),
    Rule(
        "R12",
        Text("Scoring a deal", "一局的得分"),
        Text(
            "After 24 tricks each scores melds, card points, and 10 for the last trick. Tables that round take the card points with that 10 to a multiple of ten: up from a last digit of 7, and otherwise down.",
            "24 墩打完，各自的得分是组合分加牌分，赢最后一墩的再加 10 分。若约定取整，就把牌分连同这 10 分六舍七入到整十。",
        ),
    ),
    Rule(
        "R13",
        Text("The match", "整场比赛"),
        Text(
            "Totals are compared after each deal, and 1000 wins.", "每局结束后比较总分，达到 1000 分者获胜。"
        ),
        Text(
            "If both have it the higher wins; if they are level, whoever won the last trick.",
            "两人都达到时，总分高的获胜；总分相同，则赢最后一墩的人获胜。",
        ),
    ),
)

RULEBOOK = Rulebook(
    _RULES, Options, {"standard": {"queen_points": 3, "endgame": "head_trump", "rounding": "seven_up"}}
)
