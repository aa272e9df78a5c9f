"""A real deal of 保皇, as it is entered."""

from __future__ import annotations

from typing import Annotated

from cardkit.core.luck import Luck
from cardkit.core.seat_entries import Seat
from cardkit.core.setup import Laid, Setup
from cardkit.games.climbing.baohuang.rules import PACK, SEATS, Options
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


def lay(facts: Dealt, options: Options, luck: Luck) -> Laid:
    places: dict[str, Places] = {"hands": round_the_table(PACK, SEATS, facts.first)}
    return laid(PACK, facts, luck, places, "pack 1", {"first seat": picking(facts.first, SEATS)})


SETUP = Setup(Dealt, lay, "R8", unspoken="hide", spoken_instead=["show"])
