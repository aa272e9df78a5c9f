"""The four foundations, with what follows from them worked out once."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from cardkit.games.hands import Hand
from cardkit.games.patience.klondike.position.placing import ACES, HEIGHT, KlondikeRules
from cardkit.notation.cards import Card


@dataclass(frozen=True)
class Foundations:
    """Each pile has the place of its ace in `ACES`."""

    rules: KlondikeRules
    piles: tuple[Hand, ...]

    def added(self, card: Card, place: int) -> Foundations:
        return self._with(place, (*self.piles[place], card))

    def without(self, card: Card) -> Foundations:
        return self._with(self.tops[card], self.piles[self.tops[card]][:-1])

    def _with(self, place: int, pile: Hand) -> Foundations:
        return foundations_of(self.rules, (*self.piles[:place], pile, *self.piles[place + 1 :]))

    @cached_property
    def tops(self) -> dict[Card, int]:
        return {pile[-1]: place for place, pile in enumerate(self.piles) if pile}

    @cached_property
    def cards(self) -> frozenset[Card]:
        return frozenset().union(*self.piles)

    @cached_property
    def places(self) -> dict[Card, list[int]]:
        """The cards that could go up now, each with the piles that would take it."""
        places: dict[Card, list[int]] = {}
        for place, pile in enumerate(self.piles):
            for card in self.rules.successors[pile[-1]] if pile else (ACES[place],):
                if card not in self.cards:
                    places.setdefault(card, []).append(place)
        return places

    @cached_property
    def needless(self) -> frozenset[Card]:
        """Of the cards that could go up or come back, those that no column will ever need.

        Whatever could follow such a card is up for good, or may as well go up itself. Where colours alternate
        on the foundations, only the first will do: a card that goes up early takes its twin's place.
        """
        rules, needless = self.rules, []
        in_suit = rules.foundations == "suit"
        settled = set() if in_suit and rules.worry_back else set(self.cards)
        for card in sorted([*self.places, *(self.cards if rules.worry_back else ())], key=HEIGHT.__getitem__):
            if settled.issuperset(rules.followers[card]):
                needless.append(card)
                if in_suit:
                    settled.add(card)
        return frozenset(needless)

    @cached_property
    def safe(self) -> frozenset[Card]:
        """The cards that it can never hurt to put up now."""
        return self.needless - self.cards

    @cached_property
    def lendable(self) -> dict[Card, int]:
        """The cards that might be worth taking back, each with its pile."""
        piles = enumerate(self.piles if self.rules.worry_back else ())
        return {card: place for place, pile in piles for card in pile if card not in self.needless}

    @cached_property
    def key(self) -> Hashable:
        """Which pile a card is on matters only if it may come back."""
        return self.piles if self.rules.worry_back and self.rules.foundations == "alternate" else self.cards


foundations_of = lru_cache(maxsize=4096)(Foundations)
