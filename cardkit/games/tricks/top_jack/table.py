"""Top Jack's picture and opponent. Both are the family's, under this game's law."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from cardkit.draw.scene import Scene
from cardkit.engine.position import Advice, Move, View
from cardkit.games.hands import cover_of
from cardkit.games.tricks.scene import points_badge, stock_pile, trick_table
from cardkit.games.tricks.sight import Sight
from cardkit.games.tricks.strategy import ranked_cards
from cardkit.games.tricks.top_jack.options import JackLaw


def cover() -> Scene:
    return cover_of(("JH JC", "JS", "JD"), ("10S 10H", "AC KC QC"))


def scene(view: View, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
    sight = Sight.of(view, JackLaw)
    return trick_table(sight, moves, picked, lambda seat: [points_badge(sight, seat)], [stock_pile(sight)])


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    return next(choices(view, moves, generator))


def choices(view: View, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    return ranked_cards(Sight.of(view, JackLaw), generator)
