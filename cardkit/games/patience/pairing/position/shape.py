"""Which cards cover which, and which may leave together.

A layout's places are numbered in dealing order, and a set of them is a bit mask.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from cardkit.games.hands import Hand
from cardkit.games.patience.options import PACK, Passes
from cardkit.games.patience.pairing import messages as say
from cardkit.games.patience.position import Fault
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

Where = Literal["free", "hand", "waste", "under_partner", "covered"]


class Cited(NamedTuple):
    """The numbers of a game's rules."""

    cover: str
    remove: str
    discard: str
    redeal: str


def first_places(count: int) -> int:
    return (1 << count) - 1


def how_many(places: int) -> int:
    return places.bit_count()


def cards_in(places: int, laid: Hand) -> dict[Card, int]:
    """The cards that were laid in these places, each with its place."""
    return {card: place for place, card in enumerate(laid) if places >> place & 1}


def emptied(places: int, laid: Hand, cards: Hand) -> int:
    """The places that are left once the cards have gone."""
    for card in cards:
        if card in laid:
            places ^= 1 << laid.index(card)
    return places


@dataclass(frozen=True, eq=False)
class Shape:
    """`covers` gives the places that lie directly on each. A rank with no partner leaves alone.
    `worth(cards)` says how the ranks of these cards do or do not fit.
    """

    covers: Sequence[Sequence[int]]
    partners: Mapping[str, str]
    worth: Callable[[Sequence[Card]], Text]
    cites: Cited

    @cached_property
    def on_top(self) -> list[int]:
        return [sum(1 << cover for cover in covers) for covers in self.covers]

    @cached_property
    def above(self) -> list[int]:
        """For each place, all that must go before it is free."""

        def before(place: int) -> set[int]:
            return {each for cover in self.covers[place] for each in (cover, *before(cover))}

        return [sum(1 << each for each in before(place)) for place in range(len(self.covers))]

    @cached_property
    def free(self) -> Callable[[int], tuple[int, ...]]:
        """Of the places left, those that nothing covers. Any beyond the layout hold an open hand."""
        masks = [*self.on_top, *[0] * len(PACK)]
        return lru_cache(50_000)(
            lambda left: tuple(n for n in range(left.bit_length()) if left >> n & 1 and not left & masks[n])
        )

    def last_cover(self, place: int, left: int) -> int | None:
        """The place that lies on this one, if just one of those `left` does."""
        covers = left & self.on_top[place]
        return covers.bit_length() - 1 if covers.bit_count() == 1 else None

    def buried_by(self, place: int) -> int:
        """How many places cannot be free until this one is empty."""
        return sum(mask >> place & 1 for mask in self.above)

    def fit(self, cards: Sequence[Card]) -> bool:
        partner = self.partners.get(cards[0].rank)
        return [card.rank for card in cards[1:]] == ([partner] if partner else [])


class PairingRules(NamedTuple):
    shape: Shape
    passes: Passes
    hand_waste_pair: bool
    overlap: bool = False  # may a card pair with the free card that is its only cover?
    table_only: bool = False  # is the deal won once the layout is gone?
    open_hand: bool = False
    face_down: bool = False  # do covered cards lie face down?

    def fault(self, cards: Sequence[Card], places: Sequence[Where]) -> Fault | None:
        """The rule that forbids removing these cards together, if any does."""
        cites = self.shape.cites
        for card, place in zip(cards, places, strict=True):
            if place == "covered":
                return cites.cover, say.COVERED(card=card)
            if place == "under_partner" and not self.overlap:
                return cites.cover, say.UNDER_PARTNER(card=card)
        if not self.shape.fit(cards):
            return cites.remove, self.shape.worth(cards)
        if {"hand", "waste"} <= set(places) and not self.hand_waste_pair:
            return cites.remove, say.NOT_WITH_WASTE
        return None

    def can_all_go(
        self, cards: Sequence[Card], places: Mapping[Card, int], apart: Collection[Card] = ()
    ) -> bool:
        """Could each of these cards that must go find a partner among them? None can pair with one that buries it.

        `places` are those of the cards known to be in the layout. No two of the cards `apart` can pair.
        """
        card = next((card for card in cards if card in places or not self.table_only), None)
        if card is None:
            return True
        rest, partner = [other for other in cards if other != card], self.shape.partners.get(card.rank)
        if partner is None:
            return self.can_all_go(rest, places, apart)
        return any(
            self.can_all_go([each for each in rest if each != other], places, apart)
            for other in rest
            if other.rank == partner
            and not (card in apart and other in apart)
            and self._can_meet(places.get(card), places.get(other))
        )

    def _can_meet(self, one: int | None, other: int | None) -> bool:
        if one is None or other is None or max(one, other) >= len(self.shape.covers):
            return True
        lower, upper = sorted((one, other))  # a cover is always dealt later
        masks = self.shape.above[lower] ^ (self.shape.on_top[lower] if self.overlap else 0)
        return not masks >> upper & 1

    def kin(self, card: Card, cards: Sequence[Card]) -> list[Card]:
        """Those of the card's rank and of its partner's."""
        ranks = card.rank, self.shape.partners.get(card.rank)
        return [each for each in cards if each.rank in ranks]
