"""California Jack: the options, the law of a trick and the rulebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook
from cardkit.forms.fields import Amount, Choice
from cardkit.forms.form import Form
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


RULEBOOK = Rulebook.read(
    __package__,
    Options,
    {"standard": {"scoring": "all_fours", "follow": "suit_or_trump", "trump_by": "top_card", "target": 10}},
)
