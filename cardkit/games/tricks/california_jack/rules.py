"""California Jack: the options, the law of a trick and the rulebook."""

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

PACK = suited_pack()
# The three big trumps, in the order in which they count.
HONOURS = {"A": Text("High", "最大王牌"), "2": Text("Low", "最小王牌"), "J": Text("Jack", "王牌J")}
_POINTS = {"A": 4, "K": 3, "Q": 2, "J": 1}
_GAME_POINT_WORTH = 25  # in card points, as the strategy reckons it


class Options(Form):
    scoring: Annotated[
        Literal["card_points", "all_fours"],
        Choice(
            Text("Scoring", "计分方式"),
            {
                "card_points": Text("one point a deal", "每局 1 个局分"),
                "all_fours": Text("High, Low, Jack, Game", "四项各 1 个局分"),
            },
            rule="R12",
        ),
    ] = "card_points"
    ten_points: Annotated[
        Literal[0, 10],
        Choice(
            Text("Each ten", "每张 10"),
            {0: Text("nothing", "不计分"), 10: Text("10 points", "10 分")},
            rule="R9",
        ),
    ] = 0
    sweep_bonus: Annotated[
        Literal[1, 0],
        Choice(
            Text("Taking every scoring card", "包揽全部分牌"),
            {1: Text("a game point more", "加 1 个局分"), 0: Text("no bonus", "不加分")},
            rule="R10",
        ),
    ] = 1
    follow: Annotated[
        Literal["suit", "suit_or_trump", "suit_or_trump_always"],
        Choice(
            Text("Answering", "跟牌"),
            {
                "suit": Text("follow suit", "必须跟花色"),
                "suit_or_trump": Text("follow suit, or trump instead", "有该花色时也可以出王牌"),
                "suit_or_trump_always": Text(
                    "the suit or a trump, if either is held", "有该花色或王牌就必须出"
                ),
            },
            rule="R6",
        ),
    ] = "suit"
    trump_by: Annotated[
        Literal["draw", "top_card"],
        Choice(
            Text("Trumps are fixed by", "定王牌"),
            {"draw": Text("a draw", "抽牌比大小"), "top_card": Text("the top card", "看顶牌")},
            rule="R3",
        ),
    ] = "draw"
    stock: Annotated[
        Literal["face_up", "face_down"],
        Choice(
            Text("The stock", "储备牌"),
            {"face_up": Text("face up", "明放"), "face_down": Text("face down", "扣放")},
            rule="R4",
        ),
    ] = "face_up"
    target: Annotated[int, Amount(Text("Play to", "目标局分"), least=1, usual=(3, 7, 10), rule="R11")] = 7


class CaliforniaLaw(Law):
    pack, hand_size = PACK, 6
    lead_rule, follow_rule, win_rule, points_rule = "R5", "R6", "R7", "R9"

    def is_honour(self, card: Card) -> bool:
        return self.is_trump(card) and card.rank in HONOURS

    def points(self, card: Card) -> int:
        if card.rank == "10":
            return int(self.options.ten_points)
        return 10 if self.is_honour(card) else _POINTS.get(card.rank, 0)

    def duties(self, lead: Card) -> Sequence[Duty]:
        follow, suit = self.follow_suit(lead), SUITS[lead.suit]
        if self.options.follow == "suit" or self.is_trump(lead):
            return [follow]
        if self.options.follow == "suit_or_trump":
            text = Text(
                "A player who holds {suit} must follow suit or trump.",
                "手里有{suit}，就必须跟牌或出王牌。",
                suit=suit,
            )
            return [Duty("R6", text, follow.wanted, self.is_trump)]
        text = Text(
            "A player who holds {suit} or trumps must play one of them.",
            "手里有{suit}或王牌，就必须从中出一张。",
            suit=suit,
        )
        return [Duty("R6", text, lambda card: follow.wanted(card) or self.is_trump(card))]


class AllFoursLaw(CaliforniaLaw):
    points_rule = "R12"

    def points(self, card: Card) -> int:
        return 10 if card.rank == "10" else _POINTS.get(card.rank, 0)

    def worth(self, card: Card) -> int:
        return self.points(card) + _GAME_POINT_WORTH * self.is_honour(card)


LAWS = {"card_points": CaliforniaLaw, "all_fours": AllFoursLaw}


def law_of(options: Options, trump: str) -> CaliforniaLaw:
    return LAWS[options.scoring](options, trump)


_RULES = (
    Rule(
        "R1",
        Text("Players and pack", "人数与用牌"),
        Text(
            "Two play, with 52 cards and no jokers. Each suit runs A K Q J 10 down to 2.",
            "两人对局，用 52 张牌，不带大小王。各花色按 A、K、Q、J、10 直到 2 排列。",
        ),
    ),
    Rule(
        "R2",
        Text("The deal", "发牌"),
        Text(
            "Each gets six cards, dealt singly and face down, and 40 remain as the stock (儲備牌). The first dealer (莊家) is chosen by lot, and then the deal alternates.",
            "每人六张，逐张扣着发出，余下 40 张作储备牌。首局抽签定庄，以后轮流坐庄。",
        ),
    ),
    Rule(
        "R3",
        Text("Trumps", "定王牌"),
        Text(
            "Each player draws a card from the stock, again if the ranks are equal, and the higher card gives trumps (王牌). The stock's top card is shown and goes to the bottom. In the usual game the top card simply gives trumps, and stays where it is.",
            "两人各从储备牌里抽一张，点数相同就再抽，由较大的一张定王牌。储备牌的顶牌亮一下，放到最底下。通行玩法则直接以顶牌的花色为王牌，牌不挪动。",
        ),
        Text(
            "It is that card's suit that is trumps. Cards are drawn blind, shown, and shuffled back once the draw is settled; only then is the top card moved. If all 20 pairs tie, the non-dealer's last card decides.",
            "王牌指那张牌的花色。抽牌时不能看，抽出后亮给双方，分出大小后才一起洗回去，然后再挪顶牌。若 20 对全部同点，以闲家最后一张为准。",
        ),
    ),
    Rule(
        "R4",
        Text("The open stock", "明放的储备牌"),
        Text(
            "The stock is squared up and lies face up: only its top card shows, but both players see every draw. Where it lies face down (Shasta Sam), only the card shown under R3 is known.",
            "储备牌码齐后正面朝上放：只看得见顶牌，但谁摸了什么双方都知道。若约定扣着放，就只有按 R3 亮过的那一张是已知的。",
        ),
    ),
    Rule(
        "R5",
        Text("The lead", "领出"),
        Text(
            "The non-dealer makes the first lead (台牌), and after that whoever won the last trick. Any card may be led.",
            "第一墩由闲家领出（台牌），以后由上一墩的赢家领出，出哪张都行。",
        ),
    ),
    Rule(
        "R6",
        Text("Answering", "跟牌"),
        Text(
            "Follow suit if you can; if not, play any card, trump or otherwise. The usual game lets you trump although you could follow, and some tables make you play the suit or a trump whenever you hold either.",
            "有同花色就必须跟；没有时出什么都行，王牌也可以。通行玩法允许有该花色时改出王牌；还有的规定只要有该花色或王牌，就必须从中出一张。",
        ),
    ),
    Rule(
        "R7",
        Text("Who wins the trick", "谁赢这一墩"),
        Text(
            "The higher trump wins; with no trump, the higher card of the suit led. The winner takes both cards, and may set aside those that score nothing.",
            "有王牌时较大的王牌赢；没有王牌时，领出花色里较大的赢。两张牌都归赢家，没有分的可以放在一边。",
        ),
    ),
    Rule(
        "R8",
        Text("Drawing", "摸牌"),
        Text(
            "The winner takes the top card of the stock and the loser the next. The rules do not change when it runs out, and a deal is 26 tricks.",
            "赢家摸走顶牌，输家摸下一张。储备牌摸完后规则不变，一局共 26 墩。",
        ),
    ),
    Rule(
        "R9",
        Text("Card points", "牌分"),
        Text(
            "The ace, jack and 2 of trumps are 10 each. Otherwise an ace is 4, a king 3, a queen 2 and a jack 1. That makes 65 in the pack, or 105 where tens count 10.",
            "王牌的 A、J、2 各 10 分。此外 A 4 分，K 3 分，Q 2 分，J 1 分。整副牌共 65 分；若每张 10 算 10 分，则共 105 分。",
        ),
    ),
    Rule(
        "R10",
        Text("Game points", "局分"),
        Text(
            "Whoever has more card points scores 1 game point. Taking every card that scores earns 1 more.",
            "牌分多的一方得 1 个局分。包揽所有分牌的再加 1 分。",
        ),
        Text("That extra 1 is a game point, not a card point.", "加的这 1 分是局分，不是牌分。"),
    ),
    Rule(
        "R11",
        Text("The match", "整场比赛"),
        Text(
            "The first to 7 game points wins, which takes 13 deals at most.",
            "先得到 7 个局分者获胜，最多打 13 局。",
        ),
    ),
    Rule(
        "R12",
        Text("High, Low, Jack, Game", "通行的四项计分"),
        Text(
            "The usual scoring replaces R9 and R10. In every suit a ten is 10 card points, an ace 4, a king 3, a queen 2 and a jack 1: 80 in all. A game point each goes for taking the trump ace (High), the trump 2 (Low), the trump jack (Jack) and more card points (Game). They count in that order, and the first to touch the target wins, even with the lower final total.",
            "通行的计分法取代 R9 和 R10。不分花色，10 算 10 分，A 4 分，K 3 分，Q 2 分，J 1 分，共 80 分。赢到王牌A、王牌2、王牌J，以及牌分较多，各得 1 个局分。四项依次计入，谁先碰到目标分谁获胜，即使最后的总分较低。",
        ),
        Text("At 40 each nobody scores Game.", "牌分各 40 时，这一项谁也不得。"),
    ),
)

RULEBOOK = Rulebook(
    _RULES,
    Options,
    {"standard": {"scoring": "all_fours", "follow": "suit_or_trump", "trump_by": "top_card", "target": 10}},
)
