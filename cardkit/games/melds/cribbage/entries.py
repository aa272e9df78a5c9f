"""How a count is typed, and the checks that cribbage's questions share."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.forms.cards import Cards
from cardkit.forms.form import Context, items_of
from cardkit.games.hands import Hand
from cardkit.games.melds.cribbage.pegging import GO
from cardkit.notation.cards import Card, read_cards
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text
from cardkit.notation.typed import tidy

_GO = re.compile("go|罢手|罷手")


@dataclass(frozen=True, eq=False)
class Calls(Cards):
    """The cards of a count, with "go" among them."""

    extra: Sequence[Card] = (GO,)

    def read(self, value: object, context: Context) -> Hand:
        text = value if isinstance(value, str) else " ".join(map(str, items_of(value)))
        return tuple(call for part in _GO.split(tidy(text)) for call in (GO, *read_cards(part)))[1:]


def check_size(cards: Hand, size: int, what: Text) -> None:
    if len(cards) != size:
        raise CardkitError(
            Text(
                "The number of cards for {what} must be {size}, not {n}.",
                "{what}应是 {size} 张，现在有 {n} 张。",
                what=what,
                size=size,
                n=len(cards),
            )
        )
