"""A real deal of 跑胡子, as it is entered."""

from __future__ import annotations

from typing import Annotated

from cardkit.core.luck import Luck
from cardkit.core.seat_entries import Seat
from cardkit.core.setup import Laid, Setup
from cardkit.games.dealing import (
    STOCK,
    Hands,
    Places,
    Seen,
    laid,
    picking,
)
from cardkit.games.hands import Hand
from cardkit.games.melds.paohuzi.cards import PACK
from cardkit.games.melds.paohuzi.rules import HAND_SIZE, SEATS, Options
from cardkit.notation.text import Text


class Dealt(Hands):
    dealer: Annotated[int, Seat(Text("Dealer", "庄家"))] = 0
    shown: Annotated[Hand, Seen(Text("The dealer's extra card (亮张)", "庄家的亮张"))] = ()
    stock: Annotated[Hand, STOCK] = ()


def lay(facts: Dealt, options: Options, luck: Luck) -> Laid:
    dealt = SEATS * HAND_SIZE
    hands = [range(start, start + HAND_SIZE) for start in range(0, dealt, HAND_SIZE)]
    places: dict[str, Places] = {"hands": hands, "shown": [dealt], "stock": range(dealt + 1, len(PACK))}
    return laid(PACK, facts, luck, places, others={"dealer": picking(facts.dealer, SEATS)})


SETUP = Setup(Dealt, lay, "R10")
