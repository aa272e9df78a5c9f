"""A real deal of California Jack, as it is entered."""

from __future__ import annotations

from dataclasses import replace
from itertools import permutations
from typing import Annotated

from cardkit.engine.setup import Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.games.dealing import (
    Places,
    TwoHands,
    alternating,
    laid,
    picking,
)
from cardkit.games.tricks.california_jack.options import PACK, CaliforniaLaw, Options
from cardkit.games.tricks.california_jack.position import draw_for_trumps
from cardkit.games.tricks.entries import TRUMP
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

_DEALT = 2 * CaliforniaLaw.hand_size


class Dealt(TwoHands):
    trump: Annotated[str | None, TRUMP] = None


def lay(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    """The stock is given as it lies when play begins."""
    places: dict[str, Places] = {
        "hands": alternating(CaliforniaLaw.hand_size, facts.dealer),
        "stock": range(_DEALT, len(PACK)),
    }
    deal = laid(PACK, facts, shuffles, places, others={"dealer": picking(facts.dealer, 2)})
    hands, stock = deal.given["pack"][:_DEALT], tuple(map(Card, deal.given["pack"][_DEALT:]))
    if options.trump_by != "draw":
        if facts.trump and not (facts.stock and stock[0].suit == facts.trump):
            raise CardkitError(
                Text(
                    "At this table the top card of the stock sets trumps (R3): give that card.",
                    "本桌由底牌最上面一张定王牌（R3），请填出这张牌。",
                )
            )
        return deal
    pairs = (pair for pair in permutations(stock, 2) if pair[0].rank != pair[1].rank)
    drawn = next((pair for pair in pairs if facts.trump in (None, draw_for_trumps(pair)[1].suit)), None)
    if drawn is None:
        raise CardkitError(
            Text(
                "No draw from this stock could have made that suit trumps (R3).",
                "从这些底牌里不可能抽出这种王牌花色（R3）。",
            )
        )
    before_the_draw = [*hands, *drawn, *(card for card in stock if card not in drawn)]
    return replace(deal, given={**deal.given, "pack": before_the_draw, "stock": [stock[-1], *stock[:-1]]})


SETUP = Setup(Dealt, lay, "R5")
