"""The board as a network, for the table, the desk and the verdicts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from cardkit.draw.scene import Link, Network, Scene, Station, Target, Token, Tone
from cardkit.games.boards.junqi.board import (
    CAMPS,
    FILES,
    HEADQUARTERS,
    NEIGHBOURS,
    POINTS,
    RAILWAYS,
    ROWS,
    Board,
)
from cardkit.games.boards.junqi.pieces import BOMB, FLAG, MINE, RANK
from cardkit.notation.text import Text, labelled

_FRONT = 0.5  # the extra room between rows 6 and 7
_HEIGHTS = {row: row - 1 + _FRONT * (row > 6) for row in ROWS}
_NOTES = {**RANK, BOMB: Text("bomb", "✹"), MINE: Text("mine", "▲"), FLAG: Text("flag", "★")}


def _station(point: str) -> Station:
    x, row = POINTS[point]
    if point in CAMPS:
        return Station(x, _HEIGHTS[row], "round", "行营")
    return Station(x, _HEIGHTS[row], "arch", "大本营") if point in HEADQUARTERS else Station(x, _HEIGHTS[row])


_STATIONS = {point: _station(point) for point in POINTS}
_LINKS = {
    crossing: [Link(a, b, b in rails[a]) for a, near in NEIGHBOURS.items() for b in near if a < b]
    for crossing, rails in RAILWAYS.items()
}


def point_label(board: Board, point: str) -> Text:
    empty = Text("empty camp", "空行营") if point in CAMPS else Text("empty", "空")
    what = (
        board.up[point].name
        if point in board.up
        else Text("face down", "暗棋")
        if point in board.down
        else empty
    )
    return labelled(point, what)


def network(
    board: Board,
    crossing: str,
    rings: Mapping[str, Tone] | None = None,
    targets: Mapping[str, Target] | None = None,
) -> Network:
    tokens = {point: Token(colour, kind, _NOTES[kind]) for point, (colour, kind) in board.up.items()}
    return Network(
        _STATIONS,
        _LINKS[crossing],
        tokens | dict.fromkeys(board.down, Token()),
        columns=dict(enumerate(FILES)),
        rows={height: str(row) for row, height in _HEIGHTS.items()},
        signs={(x, (_HEIGHTS[6] + _HEIGHTS[7]) / 2): "山界" for x in (1, 3)},
        rings=rings or {},
        targets=targets or {},
    )


def diagram(board: Board, crossing: str = "rail", rings: Mapping[str, Tone] | None = None) -> Scene:
    """A low picture that is only there to be seen."""
    return Scene([replace(network(board, crossing, rings), sideways=True)], felt=False)
