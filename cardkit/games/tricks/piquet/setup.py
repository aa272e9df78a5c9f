"""A real deal of piquet, as it is entered."""

from __future__ import annotations

from typing import Annotated

from cardkit.engine.setup import Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.games.dealing import (
    STOCK,
    Hands,
    Places,
    Seen,
    alternating,
    laid,
)
from cardkit.games.hands import Hand
from cardkit.games.tricks.piquet.options import HAND_SIZE, PACK, Options
from cardkit.notation.text import Text


class Dealt(Hands):
    stock: Annotated[
        Hand,
        Seen(
            STOCK.label, hint=Text("Top card first. Seat 2 is the dealer.", "从最上面一张写起。2号是庄家。")
        ),
    ] = ()


def lay(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    places: dict[str, Places] = {
        "hands": alternating(HAND_SIZE, dealer=1, packet=2),
        "stock": range(2 * HAND_SIZE, len(PACK)),
    }
    return laid(PACK, facts, shuffles, places)


SETUP = Setup(Dealt, lay, "R10")
