"""What lies on the table: the card on offer, and each seat's cards."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from cardkit.engine.frozen import changed
from cardkit.games.hands import Hand
from cardkit.games.melds.paohuzi.options import in_order
from cardkit.games.melds.paohuzi.scoring.claims import Holding, Source, holding
from cardkit.games.melds.paohuzi.scoring.groups import Groups, size, waiting_size
from cardkit.notation.cards import Card


class Offer(NamedTuple):
    card: Card
    seat: int
    drawn: bool

    def source(self, seat: int) -> Source:
        return "discard" if not self.drawn else "self" if seat == self.seat else "other"


@dataclass(frozen=True)
class Place:
    """What one seat has. `hand` is its concealed cards, 坎 included; its newest meld is last."""

    hand: Hand
    melds: Groups = ()
    dead: Hand = ()
    passed: frozenset[Card] = frozenset()

    @property
    def held(self) -> Holding:
        return holding(self.hand, self.melds)

    @property
    def surplus(self) -> int:
        """Cards above the waiting size (R15). Anybody can count this."""
        return size(self.melds, self.hand) - waiting_size(self.melds)

    def holding(self, held: Holding) -> Place:
        """With these cards. Of their groups, only a 坎 stays in the hand."""
        kept = [card for group in held.fixed if group.kind == "坎" for card in group.cards]
        melds = tuple(group for group in held.fixed if group.kind != "坎")
        return changed(self, hand=in_order((*kept, *held.free)), melds=melds)
