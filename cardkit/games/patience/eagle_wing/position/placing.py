"""列排十三阵: where a card may go."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardkit.games.patience.eagle_wing import messages as say
from cardkit.games.patience.eagle_wing.options import Options
from cardkit.games.patience.options import PACK
from cardkit.games.patience.position import Fault
from cardkit.notation.cards import RANKS, Card

Source = Literal["wing", "waste", "reserve"]

ABOVE = {card: Card(RANKS[(RANKS.index(card.rank) + 1) % 13] + card.suit) for card in PACK}
TALLEST_WING = 3


def height(card: Card, base: str) -> int:
    """How many cards lie under it in a finished foundation."""
    return (RANKS.index(card.rank) - RANKS.index(base)) % 13


class Play(NamedTuple):
    """A card on its way. `onto` is a foundation's top card, or a wing from the bottom up."""

    base: str
    card: Card
    source: Source
    onto: Sequence[Card]
    reserve_left: int

    def fault_going_up(self, options: Options) -> Fault | None:
        card = self.card
        if self.source == "reserve" and not (self.reserve_left == 1 and options.last_reserve_open):
            return "R5", say.RESERVE_FACE_DOWN
        if not self.onto:
            return None if card.rank == self.base else ("R2", say.BASE_FIRST(base=self.base))
        top = self.onto[-1]
        if ABOVE[top].rank == self.base:
            return "R3", say.FOUNDATION_COMPLETE(top=top)
        if card != ABOVE[top]:
            return "R3", say.NOT_NEXT(top=top, next=ABOVE[top], card=card)
        return None

    def fault_on_wing(self, options: Options) -> Fault | None:
        card, onto = self.card, self.onto
        if self.source == "reserve":
            return "R5", say.RESERVE_NOT_TO_WING
        if self.base in (each.rank for each in (card, *onto)):
            return "R2", say.BASE_ONLY_STARTS
        if not onto and self.source == "waste":
            return None if options.waste_to_space else ("R5", say.WASTE_MAY_NOT_FILL)
        if not options.wing_building:
            return "R3", say.NO_BUILDING
        if len(onto) == TALLEST_WING:
            return "R3", say.WING_IS_FULL
        if onto and onto[-1] != ABOVE[card]:
            return "R3", say.ONLY_ON(card=card, holder=ABOVE[card])
        return None
