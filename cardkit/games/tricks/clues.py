"""What the play has shown of one hand."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

from cardkit.games.hands import Hand, without
from cardkit.notation.cards import Card, cards_text


class Clues(NamedTuple):
    """The cards `known` to be held and, for each other card, what it cannot be.

    A void says nothing about cards drawn later, so each unknown card has a set of its own. They are kept
    oldest first, and each set contains the next: that is why filling them in order never gets stuck.
    """

    known: Hand
    barred: tuple[frozenset[Card], ...]

    @classmethod
    def none(cls, cards: int, barred: Iterable[Card] = ()) -> Clues:
        return cls((), (frozenset(barred),) * cards)

    def showing(self, cards: Iterable[Card]) -> Clues:
        """The hand is seen to hold all these at once."""
        cards = tuple(cards)
        fresh = tuple(
            card for card in dict.fromkeys(cards) for _ in range(cards.count(card) - self.known.count(card))
        )
        barred = list(self.barred)
        for card in fresh:
            barred.remove(next(ruled_out for ruled_out in barred if card not in ruled_out))
        return Clues(self.known + fresh, tuple(barred))

    def lacking(self, cards: frozenset[Card]) -> Clues:
        return Clues(self.known, tuple(ruled_out | cards for ruled_out in self.barred)) if cards else self

    def losing(self, card: Card) -> Clues:
        shown = self.showing([card])
        return Clues(without(shown.known, [card]), shown.barred)

    def gaining(self, card: Card | None) -> Clues:
        """None is a card drawn unseen."""
        if card is None:
            return Clues(self.known, (*self.barred, frozenset()))
        return Clues((*self.known, card), self.barred)

    def imagine(self, unseen: Iterable[Card], generator: Random) -> tuple[Hand, Hand]:
        """A hand that fits, and the rest of `unseen` shuffled. The order of `unseen` has no effect."""
        left, hand = sorted(unseen), list(self.known)
        for ruled_out in self.barred:
            hand.append(generator.choice([card for card in left if card not in ruled_out]))
            left.remove(hand[-1])
        generator.shuffle(left)
        return tuple(hand), tuple(left)

    def to_json(self) -> dict[str, Any]:
        return {"known": cards_text(self.known), "barred": [cards_text(sorted(each)) for each in self.barred]}

    @classmethod
    def from_json(cls, given: dict[str, Any]) -> Clues:
        barred = (frozenset(map(Card, each.split())) for each in given["barred"])
        return cls(tuple(map(Card, given["known"].split())), tuple(barred))
