"""A real game of GOPS, as it is entered."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

from cardkit.engine.setup import Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.form import Form
from cardkit.games.bidding.gops.options import PRIZE_SUIT, SUIT_LENGTH, Options
from cardkit.games.dealing import (
    laid,
    top_first,
)
from cardkit.games.hands import Hand, suited_pack
from cardkit.notation.cards import RANKS
from cardkit.notation.text import Text


class Dealt(Form):
    prizes: Annotated[Hand, top_first(Text("The prizes", "奖牌"))] = ()
    cards: Annotated[int, SUIT_LENGTH] = len(RANKS)


def lay(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    prizes = suited_pack(RANKS[: facts.cards], PRIZE_SUIT)
    return replace(
        laid(prizes, facts, shuffles, {"prizes": range(facts.cards)}, "diamonds"),
        options={"cards": facts.cards},
    )


SETUP = Setup(Dealt, lay, "R3")
