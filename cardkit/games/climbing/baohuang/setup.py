"""A real deal of 保皇, as it is entered."""

from __future__ import annotations

from typing import Annotated

from cardkit.engine.setup import Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.seats import Seat
from cardkit.games.climbing.baohuang.options import PACK, SEATS, Options
from cardkit.games.dealing import (
    Hands,
    Places,
    laid,
    picking,
    round_the_table,
)
from cardkit.notation.text import Text


class Dealt(Hands):
    first: Annotated[int, Seat(Text("Took the first card", "先抓牌的人"), rare=True)] = 0


def lay(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    places: dict[str, Places] = {"hands": round_the_table(PACK, SEATS, facts.first)}
    return laid(PACK, facts, shuffles, places, "pack 1", {"first seat": picking(facts.first, SEATS)})


SETUP = Setup(Dealt, lay, "R8", unspoken="hide", spoken_instead=["show"])
