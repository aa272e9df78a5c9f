"""The sixty points, their roads and railways (R2, R3), and where a piece can get to (R8)."""

from __future__ import annotations

import re
from collections.abc import Container, Mapping
from itertools import pairwise
from typing import NamedTuple

from cardkit.games.boards.junqi import messages as say
from cardkit.games.boards.junqi.position.pieces import Piece, joined, read_kind
from cardkit.notation.errors import CardkitError, quoted

FILES, ROWS = "abcde", range(1, 13)
POINTS = {f"{file}{row}": (x, row) for row in ROWS for x, file in enumerate(FILES)}
CAMPS = frozenset(["b3", "d3", "c4", "b5", "d5", "b8", "d8", "c9", "b10", "d10"])
HEADQUARTERS = frozenset(["b1", "d1", "b12", "d12"])
DEALT_POINTS = tuple(point for point in POINTS if point not in CAMPS)
MIDDLE_CROSSING = ("c6", "c7")
_MOUNTAINS = ({"b6", "b7"}, {"d6", "d7"})
_LINES = [[f"{file}{row}" for file in FILES] for row in (2, 6, 7, 11)]
_LINES += [[f"{file}{row}" for row in range(2, 12)] for file in "ae"]


def _linked(one: str, other: str) -> bool:
    gaps = sorted(abs(a - b) for a, b in zip(POINTS[one], POINTS[other], strict=True))
    if gaps == [1, 1]:
        return one in CAMPS or other in CAMPS
    return gaps == [0, 1] and {one, other} not in _MOUNTAINS


def _railways(lines: list[list[str]]) -> dict[str, list[str]]:
    links = [set(link) for line in lines for link in pairwise(line)]
    return {point: [other for other in near if {point, other} in links] for point, near in NEIGHBOURS.items()}


NEIGHBOURS = {point: [other for other in POINTS if _linked(point, other)] for point in POINTS}
# Each point's neighbours by rail, for each value of the option `middle_crossing`.
RAILWAYS = {"rail": _railways([*_LINES, list(MIDDLE_CROSSING)]), "road": _railways(_LINES)}
_STRAIGHTS = {
    point: [way[way.index(point) + 1 :] for line in _LINES if point in line for way in (line, line[::-1])]
    for point in POINTS
}


class Board(NamedTuple):
    """What both players see: the face-up pieces, and the points where a piece lies face down."""

    up: Mapping[str, Piece]
    down: frozenset[str] = frozenset()

    @property
    def occupied(self) -> frozenset[str]:
        return self.down.union(self.up)


def reach(start: str, occupied: Container[str], *, engineer: bool, crossing: str) -> list[str]:
    """The points with a clear way from `start`, whatever stands on them."""
    found = list(NEIGHBOURS[start])
    if engineer:
        rails, seen, open_ends = RAILWAYS[crossing], {start}, [start]
        for point in open_ends:
            for other in rails[point]:
                if other not in seen:
                    seen.add(other)
                    found.append(other)
                    if other not in occupied:
                        open_ends.append(other)
    else:
        for straight in _STRAIGHTS[start]:
            for point in straight:
                found.append(point)
                if point in occupied:
                    break
    return list(dict.fromkeys(found))


def read_point(name: str) -> str:
    if name not in POINTS:
        raise CardkitError(say.NOT_A_POINT(name=quoted(name)))
    return name


def read_points(value: object) -> tuple[str, ...]:
    """Points parted by spaces, commas, dashes or arrows, or by nothing."""
    return tuple(map(read_point, re.findall(r"[a-z]\d+|[^\s,;>→到-]+", joined(value))))


def read_action(value: object) -> tuple[str, ...]:
    """One point to flip, or the two ends of a move."""
    points = read_points(value)
    if len(points) not in (1, 2):
        raise CardkitError(say.ONE_OR_TWO_POINTS)
    return points


Placed = tuple[tuple[str, str], ...]  # (point, kind)


def split_placed(value: object) -> tuple[str, list[tuple[str, str]]]:
    """Whatever comes before the first point, then each point with the words after it."""
    stray, *parts = (part.strip(" \t\n,;:=") for part in re.split(r"([a-z]\d+)", joined(value)))
    return stray, list(zip(parts[::2], parts[1::2], strict=True))


def read_placed(value: object) -> Placed:
    stray, pairs = split_placed(value)
    if stray:
        raise CardkitError(say.NO_POINT_GIVEN(text=quoted(stray)))
    for point, name in pairs:
        if read_point(point) and not name:
            raise CardkitError(say.WHICH_PIECE(point=point))
    return tuple((point, read_kind(name)) for point, name in pairs)
