"""Imagining a hand that agrees with all that its holder has declared and shown."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from random import Random

from cardkit.games.hands import Hand
from cardkit.games.tricks.law import SUITS
from cardkit.games.tricks.piquet.holdings import Call, holding
from cardkit.games.tricks.piquet.options import HAND_SIZE, Options
from cardkit.notation.cards import Card


@dataclass(frozen=True)
class Evidence:
    """What is public about the twelve cards that a seat has had since its exchange."""

    options: Options
    certain: Hand  # played or shown
    calls: Sequence[Call]
    shown: Mapping[str, Hand]  # for each thing that it scored
    exchanged: int

    def imagine(self, possible: Sequence[Card], generator: Random) -> Hand:
        """The rest of the twelve. Every choice that fits is as likely as another."""
        wanted = HAND_SIZE - len(self.certain)
        if not self.calls and not self.shown:
            return tuple(generator.sample(possible, wanted))
        spades, hearts, clubs, diamonds = (list(self._suit_choices(suit, possible)) for suit in SUITS)
        halves: dict[int, list[Hand]] = {}
        for first, second in product(clubs, diamonds):
            halves.setdefault(len(first) + len(second), []).append(first + second)
        choices = [
            (first, second, rest)
            for first, second in product(spades, hearts)
            for rest in halves.get(wanted - len(first) - len(second), ())
        ]
        while True:
            place = generator.randrange(len(choices))
            if self._fits((cards := sum(choices[place], ())) + self.certain):
                return cards
            choices[place] = choices[-1]
            choices.pop()

    def _suit_choices(self, suit: str, possible: Sequence[Card]) -> Iterator[Hand]:
        """Most hands can be ruled out by one suit, which is far quicker than trying each whole."""
        certain, cards = ([card for card in pile if card.suit == suit] for pile in (self.certain, possible))
        for size in range(len(cards) + 1):
            for choice in combinations(cards, size):
                if all(self._suit_allows(call, suit, (*certain, *choice)) for call in self.calls):
                    yield choice

    def _suit_allows(self, call: Call, suit: str, cards: Hand) -> bool:
        held = None if call.kind == "set" else holding(call.kind, cards, self.options)
        if call.suit == suit:
            return held is not None and held.call == call
        return held is None or held.call.strength <= call.strength

    def _fits(self, twelve: Hand) -> bool:
        if "blank" in self.shown and self.options.blank_when == "dealt":
            new = sum(card not in self.shown["blank"] for card in twelve)
            if new != self.exchanged:
                return False
        for call in self.calls:
            held = holding(call.kind, twelve, self.options)
            if not held or held.call != call or {*held.cards} != {*self.shown.get(call.kind, held.cards)}:
                return False
        return True
