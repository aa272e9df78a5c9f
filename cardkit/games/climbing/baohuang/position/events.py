"""The public history of a deal of 保皇: all that every seat sees. The log, the views and redeals draw on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardkit.forms.form import Json
from cardkit.games.climbing.baohuang import messages as say
from cardkit.games.climbing.baohuang.options import HAND_SIZE, SEATS
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, Who

_THREE, _TWO = Card("3"), Card("2")


class Event(NamedTuple):
    """Cards that change hands face down are given by rank alone."""

    kind: str
    seat: int
    cards: tuple[Card, ...] = ()
    other: int = 0

    def text(self) -> Text:
        return say.NEWS[self.kind](who=Who(self.seat), other=Who(self.other), cards=self.cards)

    def to_json(self) -> list[Json]:
        return [self.kind, self.seat, " ".join(self.cards), self.other]

    def transfers(self) -> Iterator[tuple[int, Card, int]]:
        """(seat, card, +1 or −1) for each card that this event moves into or out of a hand."""
        if self.kind in ("bought", "given"):
            yield from [(self.other, _THREE, -1), (self.seat, _THREE, 1)]
        if self.kind == "bought":
            yield from [(self.seat, _TWO, -1), (self.other, _TWO, 1)]
        if self.kind in ("stifle_tribute", "gives", "gave_way", "added_two", "had_no_two", "led", "played"):
            yield from ((self.seat, card, -1) for card in self.cards)
        if self.kind in ("takes", "took_twos", "holds"):
            yield from ((self.seat, card, 1) for card in self.cards)
        if self.kind == "stifle_tribute":
            yield from ((self.other, card, 1) for card in self.cards)


def cards_held(events: Iterable[Event]) -> list[int]:
    """The size of each hand. Nobody announces it (R8), but an attentive player can count."""
    held = [HAND_SIZE] * SEATS
    for event in events:
        for seat, _, change in event.transfers():
            held[seat] += change
    return held
