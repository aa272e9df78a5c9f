"""A real deal of 够级, as it is entered."""

from __future__ import annotations

from typing import Annotated

from cardkit.engine.setup import Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.seats import Seat
from cardkit.games.climbing.gouji_engine.law import SEATS, Law
from cardkit.games.climbing.gouji_engine.options import GoujiOptions
from cardkit.games.dealing import (
    Hands,
    laid,
    picking,
    round_the_table,
)
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text


class Dealt(Hands):
    leader: Annotated[int, Seat(Text("Led first", "先出牌的人"))] = 0
    first: Annotated[int | None, Seat(Text("Took the first card", "先抓牌的人"), rare=True)] = None

    def first_seat(self, pack: Pack) -> int:
        """The pack does not divide by six, so the sizes of the hands can tell."""
        fits = (
            first
            for first in range(SEATS)
            if all(
                len(hand) <= len(places)
                for hand, places in zip(self.hands, round_the_table(pack, SEATS, first), strict=False)
            )
        )
        return next(fits, 0) if self.first is None else self.first


def lay(facts: Dealt, options: GoujiOptions, shuffles: Shuffles) -> Laid:
    pack = options.law.pack
    first = facts.first_seat(pack)
    seats = {"first seat 1": picking(first, SEATS), "leader": picking(facts.leader, SEATS)}
    return laid(pack, facts, shuffles, {"hands": round_the_table(pack, SEATS, first)}, "pack 1", seats)


def setup_for(law: Law) -> Setup:
    return Setup(Dealt, lay, law.rule("turn"), "decline", ["burn", "declare", "buy", "revolt", "keep head"])
