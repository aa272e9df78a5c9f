"""A player's twelve cards, some of them on the table, and how a move says which it means.

QS is a queen from the hand. QS* is the one on the table, and QS** the second if both lie there.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, product
from typing import NamedTuple

from cardkit.engine.position import Move, View
from cardkit.games.hands import Hand, without
from cardkit.games.tricks.pinochle.melds import Laid, shapes
from cardkit.notation.cards import Card, read_cards


def read_tokens(text: str) -> tuple[str, ...]:
    tokens: list[str] = []
    for cards, stars in re.findall(r"([^*]+)(\**)", text):
        tokens += read_cards(cards)
        if tokens:
            tokens[-1] += stars
    return tuple(tokens)


def card_of(token: str) -> Card:
    return Card(token.rstrip("*"))


def cards_of(move: Move) -> Hand:
    return tuple(map(card_of, move.items))


class Picked(NamedTuple):
    """The cards that a move names: fresh ones, places on the table, and any that are not there."""

    new: Hand
    places: tuple[int, ...]
    missing: Hand


class Holding(NamedTuple):
    cards: Hand
    table: tuple[Laid, ...]

    @classmethod
    def seen_in(cls, view: View, seat: int) -> Holding:
        """The other seat's holding is only its table."""
        table = tuple(Laid(Card(card), tuple(melds)) for card, melds in view["tables"][seat])
        mine = seat == view["seat"]
        return cls(tuple(map(Card, view["hand"])) if mine else tuple(laid.card for laid in table), table)

    @property
    def face_up(self) -> Hand:
        return tuple(laid.card for laid in self.table)

    @property
    def concealed(self) -> Hand:
        return without(self.cards, self.face_up)

    def token(self, place: int) -> str:
        card = self.table[place].card
        return card + "*" * self.face_up[: place + 1].count(card)

    def plays(self, card: Card) -> list[str]:
        """A token for each copy of the card that differs from the other."""
        if card not in self.face_up:
            return [card] * (card in self.cards)
        places = {laid: place for place, laid in reversed(list(enumerate(self.table))) if laid.card == card}
        return [card] * (card in self.concealed) + [self.token(place) for place in sorted(places.values())]

    def choose(self, tokens: Sequence[str]) -> Picked:
        """A card with no star comes from the hand if it can, and else from the table."""
        concealed, new, places, missing = list(self.concealed), [], [], []
        for token in sorted(tokens, key=lambda token: "*" not in token):
            card = card_of(token)
            free = [n for n, laid in enumerate(self.table) if laid.card == card and n not in places]
            if token in concealed:
                concealed.remove(card)
                new.append(card)
            elif found := [n for n in free if token in (card, self.token(n))]:
                places.append(found[0])
            else:
                missing.append(card)
        return Picked(tuple(new), tuple(places), tuple(missing))

    def usable(self, card: Card, name: str) -> list[str]:
        """A token for each copy of the card that may go into the meld `name`."""
        places = (n for n, laid in enumerate(self.table) if laid.card == card and not laid.clash(name))
        return [card] * (self.cards.count(card) - self.face_up.count(card)) + [*map(self.token, places)]

    def melds(self, trump: str) -> Iterator[tuple[str, Move]]:
        """Every way to make a meld other than a dix, with its name."""
        for shape, name in shapes(trump).items():
            if name == "dix" or not all(card in self.cards for card in shape):
                continue
            ways = (combinations(self.usable(card, name), n) for card, n in Counter(shape).items())
            different: dict[tuple[Laid, ...], Move] = {}
            for way in product(*ways):
                tokens = tuple(chain(*way))
                if (choice := self.choose(tokens)).new:
                    different.setdefault(tuple(self.table[n] for n in choice.places), Move("meld", tokens))
            yield from ((name, move) for move in different.values())

    def table_after(self, choice: Picked, name: str) -> tuple[Laid, ...]:
        old = (
            Laid(laid.card, (*laid.melds, name)) if n in choice.places else laid
            for n, laid in enumerate(self.table)
        )
        return (*old, *(Laid(card, (name,)) for card in choice.new))
