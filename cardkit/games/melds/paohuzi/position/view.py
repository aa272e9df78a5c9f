"""What one seat may know of a deal of 跑胡子, and what it is told."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardkit.forms.form import Json, plain
from cardkit.games.hands import Hand
from cardkit.games.melds.paohuzi import messages as say
from cardkit.games.melds.paohuzi.options import Options
from cardkit.games.melds.paohuzi.position.places import Offer, Place
from cardkit.games.melds.paohuzi.scoring.claims import Holding, holding
from cardkit.games.melds.paohuzi.scoring.groups import Group, Groups, Layout
from cardkit.games.seats import SeatView
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, Who

# "melded" asks a seat that has just made a 提 or 偎 whether it wins.
Phase = Literal["discard", "draw", "melded", "hu", "peng", "chi", "over"]


class Event(NamedTuple):
    """Something that happened. A declined claim is no event."""

    kind: str
    seat: int
    cards: Hand = ()

    def told_to(self, seat: int | None) -> Text:
        if self.kind == "偎" and seat != self.seat:
            return say.FACE_DOWN(who=Who(self.seat))
        return say.NEWS[self.kind](who=Who(self.seat), cards=self.cards)


class SeenMeld(NamedTuple):
    kind: str
    cards: Hand | None  # None for another seat's 偎


@dataclass(frozen=True)
class SeenPlace:
    hand: Hand | None  # None if it is hidden
    held: int  # how many cards the hand has
    melds: tuple[SeenMeld, ...]
    dead: Hand

    @property
    def known_melds(self) -> Groups:
        return tuple(Group(kind, cards) for kind, cards in self.melds if cards)


def seen(place: Place, *, is_open: bool) -> SeenPlace:
    melds = tuple(SeenMeld(kind, cards if is_open or kind != "偎" else None) for kind, cards in place.melds)
    return SeenPlace(place.hand if is_open else None, len(place.hand), melds, place.dead)


@dataclass(frozen=True)
class PaohuziView(SeatView):
    phase: Phase
    options: Options
    dealer: int
    shown: Card
    stock: int
    places: tuple[SeenPlace, ...]
    offer: Offer | None
    offered: tuple[Offer, ...]  # every card that has been on offer
    passed: Hand
    winner: int | None
    layout: Layout | None  # the winner's

    @property
    def hand(self) -> Hand:
        return () if self.seat is None else self.places[self.seat].hand or ()

    @property
    def held(self) -> Holding:
        assert self.seat is not None
        return holding(self.hand, self.places[self.seat].known_melds)

    def to_json(self) -> dict[str, Json]:
        offer = self.offer and plain(self.offer._asdict())
        return super().to_json() | {"offer": offer}
