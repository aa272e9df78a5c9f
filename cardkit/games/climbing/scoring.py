"""The end of a deal, as the climbing games share it: the order of places, and the cards left."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cardkit.forms.form import refuse_if
from cardkit.games.climbing import messages as say
from cardkit.notation.pack import Pack


def finishing_order(
    out: Sequence[int], still_in: Iterable[int], dropped: Sequence[int], cards_left: Sequence[int]
) -> list[int]:
    """Those who went out, then those still in with fewer cards first, then the dropped from the bottom up."""
    return [*out, *sorted(still_in, key=lambda seat: (cards_left[seat], seat)), *dropped[::-1]]


def check_cards_left(cards_left: Sequence[int], pack: Pack) -> None:
    refuse_if(sum(cards_left) > len(pack), say.TOO_MANY_LEFT(n=len(pack)))
