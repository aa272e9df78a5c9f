"""A real deal of cribbage, as it is entered."""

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
from cardkit.games.melds.cribbage.options import DEALT, PACK, Options
from cardkit.notation.text import Text


class Dealt(TwoHands):
    starter: Annotated[Hand, Seen(Text("Starter", "开端牌"))] = ()


def lay(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    stock = list(range(2 * DEALT, len(PACK)))
    starter = stock.pop(len(stock) // 2)
    places: dict[str, Places] = {
        "hands": alternating(DEALT, facts.dealer),
        "starter": [starter],
        "stock": stock,
    }
    return laid(PACK, facts, shuffles, places, others={"cut": cut(PACK, facts.dealer, "AS", "KS")})


SETUP = Setup(Dealt, lay, "R6")
