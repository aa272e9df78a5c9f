"""The law of a single trick: the order of the cards, the trumps, and what the second player must play."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, NamedTuple

from cardkit.games.hands import Hand
from cardkit.notation.cards import Card
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text

SUITS = {
    "S": Text("spades", "黑桃"),
    "H": Text("hearts", "红桃"),
    "C": Text("clubs", "梅花"),
    "D": Text("diamonds", "方块"),
}
ACE_HIGH = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")


class Duty(NamedTuple):
    """Whoever holds a card that is `wanted` must play one, or else one that is `excused`."""

    rule: str
    text: Text
    wanted: Callable[[Card], bool]
    excused: Callable[[Card], bool] = lambda card: False

    def is_met_by(self, card: Card) -> bool:
        return self.wanted(card) or self.excused(card)


@dataclass(frozen=True)
class Law:
    """As it stands: follow suit, a trump beats any other card, and no card is worth anything."""

    options: Any
    trump: str = ""

    pack: ClassVar[Pack]
    hand_size: ClassVar[int]
    ranks: ClassVar[Sequence[str]] = ACE_HIGH  # from the top down
    lead_rule: ClassVar[str]
    follow_rule: ClassVar[str]
    win_rule: ClassVar[str]
    points_rule: ClassVar[str] = ""  # none in a game that counts tricks and not cards
    trump_name: ClassVar[Text] = Text("trump", "王牌")
    last_trick_bonus: ClassVar[int] = 0

    def is_trump(self, card: Card) -> bool:
        return card.suit == self.trump

    def points(self, card: Card) -> int:
        return 0

    def worth(self, card: Card) -> int:
        """What a player gains by taking the card, for the search and the strategy."""
        return self.points(card) if self.points_rule else 1

    def duties(self, lead: Card) -> Sequence[Duty]:
        """In order: the first that the hand can meet is the one that binds."""
        return [self.follow_suit(lead)]

    def beats(self, reply: Card, lead: Card) -> bool:
        if self.is_trump(reply) != self.is_trump(lead):
            return self.is_trump(reply)
        return reply.suit == lead.suit and self.ranks.index(reply.rank) < self.ranks.index(lead.rank)

    def why_won(self, winning: Card, losing: Card) -> Text:
        if winning == losing:
            return Text("Of two identical cards the first wins.", "两张牌完全相同，先出的为大。")
        if self.is_trump(winning) and not self.is_trump(losing):
            return Text(
                "{a} is a trump, and {b} is not.",
                "{a} 是{trump}，{b} 不是。",
                trump=self.trump_name,
                a=winning,
                b=losing,
            )
        if winning.suit == losing.suit:
            return Text("{a} ranks above {b}.", "{a} 比 {b} 大。", a=winning, b=losing)
        return Text(
            "{b} is not of the suit led, so it loses to {a}.",
            "{b} 与领出的花色不同，输给 {a}。",
            a=winning,
            b=losing,
        )

    def follow_suit(self, lead: Card) -> Duty:
        text = Text(
            "A player who holds {suit} must follow suit.", "手里有{suit}就必须跟。", suit=SUITS[lead.suit]
        )
        return Duty(self.follow_rule, text, lambda card: card.suit == lead.suit)

    def binding(self, lead: Card, hand: Sequence[Card]) -> Duty | None:
        return next((duty for duty in self.duties(lead) if any(map(duty.wanted, hand))), None)

    def allowed(self, lead: Card | None, hand: Sequence[Card]) -> Hand:
        """The cards that may be played, in the order of the hand. With no `lead` yet, that is all of them."""
        duty = self.binding(lead, hand) if lead else None
        return tuple(filter(duty.is_met_by, hand) if duty else hand)

    def denied(self, lead: Card, reply: Card) -> frozenset[Card]:
        """The cards that a player cannot have held, given that this reply was legal."""
        lacking: set[Card] = set()
        for duty in self.duties(lead):
            if duty.is_met_by(reply):
                break
            lacking.update(filter(duty.wanted, self.pack.counts))
        return frozenset(lacking)

    def total(self, cards: Iterable[Card]) -> int:
        return sum(map(self.points, cards))

    def in_order(self, cards: Iterable[Card]) -> Hand:
        """Trumps first, then suit by suit from the top down."""
        kind: type = type(self)
        return tuple(sorted(cards, key=_places(kind, self.trump).__getitem__))


@cache
def _places(kind: type[Law], trump: str) -> dict[Card, int]:
    law = kind(None, trump)  # no option changes the order
    cards = [Card(rank + suit) for suit in SUITS for rank in law.ranks]
    return {card: place for place, card in enumerate(sorted(cards, key=lambda card: not law.is_trump(card)))}
