"""Top Jack: the options, the law of a trick and the rulebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook
from cardkit.forms.fields import Amount, Choice, Flag
from cardkit.forms.form import Form
from cardkit.games.hands import suited_pack
from cardkit.games.tricks.law import SUITS, Duty, Law
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

PACK = suited_pack()
TOP_JACK = Card("JS")
_POINTS = {"J": 10, "10": 10, "A": 5, "K": 3, "Q": 2}


class Options(Form):
    jack_follows_suit: Annotated[
        bool, Flag(Text("A jack belongs to its printed suit", "J 算作牌面花色"), rule="R4")
    ] = True
    spade_jack_points: Annotated[
        Literal[15, 25],
        Choice(
            Text("The spade jack", "黑桃J"),
            {15: Text("15 points", "15 分"), 25: Text("25 points", "25 分")},
            rule="R8",
        ),
    ] = 15
    target: Annotated[int, Amount(Text("Play to", "目标分"), least=1, usual=(100, 200, 300), rule="R9")] = 200


class JackLaw(Law):
    pack, hand_size = PACK, 5
    lead_rule, follow_rule, win_rule, points_rule = "R3", "R4", "R6", "R8"

    def is_trump(self, card: Card) -> bool:
        return card.rank == "J"

    def points(self, card: Card) -> int:
        return int(self.options.spade_jack_points) if card == TOP_JACK else _POINTS.get(card.rank, 0)

    def duties(self, lead: Card) -> Sequence[Duty]:
        follow = self.follow_suit(lead)
        if self.is_trump(lead):
            other_jack = Text(
                "A jack was led: a player with no {suit} must play another jack.",
                "领出的是 J：没有{suit}就必须出别的 J。",
                suit=SUITS[lead.suit],
            )
            return [follow._replace(rule="R5"), Duty("R5", other_jack, self.is_trump)]
        if self.options.jack_follows_suit:
            return [follow]
        plain = Text(
            "A player who holds {suit} must follow suit, and here a jack has no suit.",
            "手里有{suit}就必须跟；本桌的 J 不算任何花色。",
            suit=SUITS[lead.suit],
        )
        return [Duty("R4", plain, lambda card: follow.wanted(card) and not self.is_trump(card))]

    def beats(self, reply: Card, lead: Card) -> bool:
        return reply == TOP_JACK or super().beats(reply, lead)

    def why_won(self, winning: Card, losing: Card) -> Text:
        if winning == TOP_JACK:
            return Text("The spade jack wins whenever it is played.", "黑桃J 无论先出后出都最大。")
        if self.is_trump(losing):
            return Text("Of two equal jacks the first wins.", "两张一样大的 J，先出的赢。")
        return super().why_won(winning, losing)


RULEBOOK = Rulebook.read(__package__, Options, {})
