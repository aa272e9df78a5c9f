"""Top Jack's table, from one seat's view."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.draw.scene import Scene
from cardkit.engine.position import Move
from cardkit.games.hands import cover_of
from cardkit.games.tricks.scene import points_badge, stock_pile, trick_table
from cardkit.games.tricks.top_jack.position import TopJackView

COVER = cover_of(("JH JC", "JS", "JD"), ("10S 10H", "AC KC QC"))


def table(view: TopJackView, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
    return trick_table(view, moves, picked, lambda seat: [points_badge(view, seat)], [stock_pile(view)])
