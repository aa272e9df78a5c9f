"""Pinochle: the options, the law of a trick and the rulebook."""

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


RULEBOOK = Rulebook.read(
    __package__,
    Options,
    {"standard": {"queen_points": 3, "endgame": "head_trump", "rounding": "seven_up"}},
)
