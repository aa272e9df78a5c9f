"""A real deal of 跑胡子, as it is entered."""

from __future__ import annotations

from typing import Annotated

from cardkit.engine.setup import Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.seats import Seat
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
from cardkit.games.melds.paohuzi.options import HAND_SIZE, SEATS, Options
from cardkit.notation.text import Text


class Dealt(Hands):
    dealer: Annotated[int, Seat(Text("Dealer", "庄家"))] = 0
    shown: Annotated[Hand, Seen(Text("The dealer's extra card (亮张)", "庄家的亮张"))] = ()
    stock: Annotated[Hand, STOCK] = ()


def lay(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    dealt = SEATS * HAND_SIZE
    hands = [range(start, start + HAND_SIZE) for start in range(0, dealt, HAND_SIZE)]
    places: dict[str, Places] = {"hands": hands, "shown": [dealt], "stock": range(dealt + 1, len(PACK))}
    return laid(PACK, facts, shuffles, places, others={"dealer": picking(facts.dealer, SEATS)})


SETUP = Setup(Dealt, lay, "R10")
