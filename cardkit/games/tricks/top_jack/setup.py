"""A real deal of Top Jack, as it is entered."""

from __future__ import annotations

from cardkit.engine.setup import Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.games.dealing import (
    Places,
    TwoHands,
    alternating,
    laid,
    picking,
)
from cardkit.games.tricks.top_jack.options import PACK, JackLaw, Options


def lay(facts: TwoHands, options: Options, shuffles: Shuffles) -> Laid:
    size = JackLaw.hand_size
    places: dict[str, Places] = {
        "hands": alternating(size, facts.dealer),
        "stock": range(2 * size, len(PACK)),
    }
    return laid(PACK, facts, shuffles, places, others={"dealer": picking(facts.dealer, 2)})


SETUP = Setup(TwoHands, lay, "R6")
