"""列排十三阵's table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardkit.draw.scene import Face, Pile, Scene, Tableau
from cardkit.engine.position import Move
from cardkit.engine.shuffles import Shuffles
from cardkit.games.patience.eagle_wing.options import Options
from cardkit.games.patience.eagle_wing.position import EagleView, lay_out
from cardkit.games.patience.eagle_wing.strategy import is_stuck
from cardkit.games.patience.options import PACK, SUITS
from cardkit.games.patience.scene import Spot, Touch, whole_table
from cardkit.notation.text import Text

_FOUNDATION, _EMPTY = Text("Foundation", "台牌"), Text("Empty wing", "空位")


def _dropped(card: str, onto: str) -> str:
    if onto.startswith("up"):
        return card
    return f"space {card}" if onto.startswith("wing") else f"build {card} {onto}"


def _wing_spots(building: bool) -> list[Spot]:
    """The right wing and then the left, each from left to right."""
    low = 3.6 if building else 2.95
    right = [(4, 1.85), (4.5, low), (5, 1.6), (6, 1.35)]
    return [*right, *((6 - x, y) for x, y in reversed(right))]


def _spread(view: EagleView, touch: Touch) -> dict[Spot, Pile]:
    piles = {}
    for place, (spot, wing) in enumerate(zip(_wing_spots(view.building), view.wings, strict=True)):
        faces = [*map(Face, wing[:-1]), *map(touch.face, wing[-1:])]
        empty = None if wing else touch.place(f"wing {place}", _EMPTY)
        piles[spot] = Pile(faces, "down" if view.building else "none", target=empty)
    piles[3, 2.1] = Pile(list(map(touch.face, view.reserve[:1])), "none", len(view.reserve))
    return piles


def table(view: EagleView, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
    touch = Touch(moves, picked, dropped=_dropped)
    piles: dict[Spot, Pile] = {
        (0, 0): touch.hand(len(view.talon.hand)),
        (1.05, 0): Pile(list(map(touch.face, view.talon.waste[-1:])), "none", len(view.talon.waste)),
    }
    for place in range(len(SUITS)):
        target, top = touch.place(f"up {place}", _FOUNDATION), view.foundations[place : place + 1]
        piles[3 + place, 0] = (
            Pile([Face(top[0], target=target)], "none") if top else Pile([], label=view.base, target=target)
        )
    prompt = Text(
        "Build up in suit from {base}; A follows K.", "从 {base} 起按花色往上接，K 之后接 A。", base=view.base
    )
    room = [(x, y + 0.65 * view.building) for x, y in _wing_spots(view.building)]
    tableau = Tableau(piles | _spread(view, touch), room)
    return whole_table([tableau], view, touch, prompt, stuck=is_stuck(view, moves))


def cover() -> Scene:
    piles = _spread(lay_out(Shuffles(2).shuffled("pack", PACK), Options()).view(0), Touch((), ()))
    return Scene([Tableau({(x, y - 1.35): replace(pile, label=None) for (x, y), pile in piles.items()})])
