"""A 围棋 board as part of a scene."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from cardkit.draw.scene import Colour, Grid, Owner, Target
from cardkit.games.boards.go.board import Board
from cardkit.notation.text import Text

STONE_COLOURS: tuple[Colour, Colour] = ("black", "white")
_OWNERS: tuple[Owner, Owner, Owner] = ("black", "white", "shared")
_STONES = {"black": Text("black", "黑子"), "white": Text("white", "白子"), None: Text("empty", "空点")}


def grid(
    board: Board,
    *,
    dead: int = 0,
    seki: int = 0,
    owned: tuple[int, int, int] = (0, 0, 0),
    marks: Mapping[str, str] | None = None,
    tap: Callable[[str], str | None] | None = None,
) -> Grid:
    """`owned` is Black's, White's and the shared points. `tap` gives a point's move, or None for no target."""
    lattice = board.lattice
    stones = {
        name: colour
        for seat, colour in enumerate(STONE_COLOURS)
        for name in lattice.names(board.stones(seat))
    }
    targets = {
        name: Target(name, [name, _STONES[stones.get(name)]], move)
        for name in lattice.point_of
        if tap and (move := tap(name)) is not None
    }
    return Grid(
        lattice.size,
        stones,
        stars=lattice.stars(),
        faded=set(lattice.names(dead)),
        marks=dict.fromkeys(lattice.names(seki), "△") | dict(marks or {}),
        owners={
            name: owner
            for owner, points in zip(_OWNERS, owned, strict=True)
            for name in lattice.names(points)
        },
        targets=targets,
    )
