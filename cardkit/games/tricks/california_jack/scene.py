"""California Jack's table, from one seat's view."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.draw.scene import Badge, Scene, fan
from cardkit.engine.position import Move
from cardkit.games.hands import cover_of
from cardkit.games.tricks.california_jack import messages as say
from cardkit.games.tricks.california_jack.position import CaliforniaView
from cardkit.games.tricks.position import taken_by
from cardkit.games.tricks.scene import points_badge, stock_pile, trick_table
from cardkit.notation.text import Text

COVER = cover_of(("AS", "JS", "2S"), ("QS 6S", "AH KH QD JC"))


def table(view: CaliforniaView, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:

    def badges(seat: int) -> list[Badge]:
        honours = [rank for rank in say.HONOURS if rank + view.trump in taken_by(seat, view.tricks)]
        return [points_badge(view, seat), *[Badge(" ".join(honours), "blue")] * bool(honours)]

    piles = [stock_pile(view)]
    if view.stock and (bottom := view.stock[-1]):
        piles.insert(0, fan([bottom], Text("bottom", "底牌")))
    if view.drawn and not view.tricks:
        piles.insert(0, fan(view.drawn[-2:], Text("the draw", "定王牌")))
    return trick_table(view, moves, picked, badges, piles)
