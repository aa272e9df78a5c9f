"""A real game of GOPS, as it is entered."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

from cardkit.core.forms import Form
from cardkit.core.luck import Luck
from cardkit.core.setup import Laid, Setup
from cardkit.games.bidding.gops.rules import PRIZE_SUIT, SUIT_LENGTH, Options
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


def lay(facts: Dealt, options: Options, luck: Luck) -> Laid:
    prizes = suited_pack(RANKS[: facts.cards], PRIZE_SUIT)
    return replace(
        laid(prizes, facts, luck, {"prizes": range(facts.cards)}, "diamonds"), options={"cards": facts.cards}
    )


SETUP = Setup(Dealt, lay, "R3")
