"""A seat's view of the trick play, read back into cards for the scene and the strategy."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from types import SimpleNamespace

from cardkit.engine.position import View
from cardkit.games.hands import Hand, without
from cardkit.games.tricks.clues import Clues
from cardkit.games.tricks.deal import Trick, taken_by
from cardkit.games.tricks.law import Law
from cardkit.notation.cards import Card


@dataclass(frozen=True)
class Sight:
    law: Law
    seat: int | None
    turn: int | None
    dealer: int
    hand: Hand
    clues: tuple[Clues, ...]
    stock: tuple[Card | None, ...]  # None where the card cannot be seen
    lead: Card | None
    tricks: tuple[Trick, ...]

    @classmethod
    def of(cls, view: View, law: type[Law]) -> Sight:
        return cls(
            law(SimpleNamespace(**view["options"]), view["trump"]),
            view["seat"],
            view["turn"],
            view["dealer"],
            tuple(map(Card, view["hand"])),
            tuple(map(Clues.from_json, view["clues"])),
            tuple(card and Card(card) for card in view["stock"]),
            view["lead"] and Card(view["lead"]),
            tuple(Trick(leader, Card(a), Card(b), winner) for leader, a, b, winner in view["tricks"]),
        )

    @property
    def near(self) -> int:
        """The seat at the bottom of the picture."""
        return self.seat or 0

    @property
    def rival(self) -> Clues:
        return self.clues[1 - self.near]

    def points(self, seat: int) -> int:
        return self.law.total(taken_by(seat, self.tricks))

    def unseen(self, aside: Iterable[Card] = ()) -> Hand:
        """The cards that the seat cannot place. `aside` are any that it knows to be out of the deal."""
        played = (card for trick in self.tricks for card in trick.cards)
        on_table = filter(None, (self.lead, *self.stock))
        return without(self.law.pack, (*self.hand, *self.rival.known, *played, *on_table, *aside))
