"""A real deal of gin rummy, as it is entered."""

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
from cardkit.games.melds.gin_rummy.options import HAND_SIZE, PACK, Options
from cardkit.notation.text import Text


class Dealt(TwoHands):
    turned: Annotated[Hand, Seen(Text("The card turned up", "翻开的那张牌"))] = ()


def lay(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    places: dict[str, Places] = {
        "hands": alternating(HAND_SIZE, facts.dealer),
        "turned": [2 * HAND_SIZE],
        "stock": range(2 * HAND_SIZE + 1, len(PACK)),
    }
    return laid(PACK, facts, shuffles, places, others={"cut 1": cut(PACK, facts.dealer, "KS", "AS")})


SETUP = Setup(Dealt, lay, "R4")
