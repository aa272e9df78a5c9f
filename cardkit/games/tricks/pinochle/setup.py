"""A real deal of pinochle, as it is entered."""

from __future__ import annotations

from typing import Annotated

from cardkit.engine.setup import Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.games.dealing import (
    Places,
    Seen,
    TwoHands,
    alternating,
    cut,
    laid,
)
from cardkit.games.hands import Hand
from cardkit.games.tricks.pinochle.options import PACK, Options, PinochleLaw
from cardkit.notation.text import Text


class Dealt(TwoHands):
    turned: Annotated[Hand, Seen(Text("The card turned for trumps", "翻开定主的牌"))] = ()


def lay(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    size = PinochleLaw.hand_size
    places: dict[str, Places] = {
        "hands": alternating(size, facts.dealer, packet=3),
        "turned": [2 * size],
        "stock": range(2 * size + 1, len(PACK)),
    }
    return laid(PACK, facts, shuffles, places, others={"cut": cut(PACK, facts.dealer, "AS", "9S")})


SETUP = Setup(Dealt, lay, "R5", unspoken="draw", spoken_instead=["meld", "dix", "swap"])
