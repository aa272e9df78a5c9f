"""The 围棋 board: chains, liberties and capture (R1, R3, R4).

A set of points is an int with one bit for each, so that a whole chain grows by a step in one operation.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.points import point_name, read_point
from cardkit.notation.text import Text
from cardkit.notation.typed import tidy

BLACK, WHITE = 0, 1
_MARKS = str.maketrans("xo●○·", "XOXO.", " \t")
_STAR_LINES = {9: (2, 4, 6), 13: (3, 6, 9), 19: (3, 9, 15)}


def each(points: int) -> Iterator[int]:
    while points:
        point = points & -points
        yield point
        points ^= point


class Lattice:
    """The points of one size of board. Each row has a spare bit, so that a step sideways cannot wrap round."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.stride = size + 1
        self.name_of = {
            self.at(column, row): point_name(column, row) for row in range(size) for column in range(size)
        }
        self.point_of = {name: point for point, name in self.name_of.items()}
        self.all = sum(self.name_of)

    def at(self, column: int, row: int) -> int:
        return 1 << row * self.stride + column

    def point(self, name: str) -> int:
        return self.point_of.get(name) or self.at(*read_point(name, self.size))

    def points(self, names: Iterable[str]) -> int:
        return sum({self.point(name) for name in names})

    def names(self, points: int) -> list[str]:
        return [self.name_of[point] for point in each(points)]

    def beside(self, points: int) -> int:
        """The neighbours of any of the points."""
        return (points << 1 | points >> 1 | points << self.stride | points >> self.stride) & self.all

    def connected(self, start: int, within: int) -> int:
        """All of `within` that can be reached from `start` without leaving it."""
        reached, stride = start & within, self.stride
        while (
            grown := (reached | reached << 1 | reached >> 1 | reached << stride | reached >> stride) & within
        ) != reached:
            reached = grown
        return reached

    def groups(self, points: int) -> Iterator[int]:
        while points:
            group = self.connected(points & -points, points)
            yield group
            points ^= group

    def stars(self) -> list[str]:
        lines = _STAR_LINES.get(self.size, ())
        return [point_name(column, row) for column in lines for row in lines]


lattice_of = cache(Lattice)


class Board(NamedTuple):
    lattice: Lattice
    black: int = 0
    white: int = 0

    @property
    def empty(self) -> int:
        return self.lattice.all ^ self.black ^ self.white

    def stones(self, colour: int) -> int:
        return self.white if colour else self.black

    def chains_at(self, points: int) -> int:
        return self.lattice.connected(points, self.black) | self.lattice.connected(points, self.white)

    def chains(self) -> Iterator[int]:
        yield from self.lattice.groups(self.black)
        yield from self.lattice.groups(self.white)

    def one_of_each(self, stones: int) -> int:
        """A stone from each chain among these."""
        return sum(chain & -chain for chain in self.without(~stones).chains())

    def liberties(self, chain: int) -> int:
        return self.lattice.beside(chain) & self.empty

    def without(self, stones: int) -> Board:
        return Board(self.lattice, self.black & ~stones, self.white & ~stones)

    def place(self, point: int, colour: int) -> tuple[Board, int, int]:
        """The board after a stone on an empty point, the enemy stones it captures, and its own that die.

        This does not decide whether the move is legal.
        """
        lattice, black, white = self
        own, enemy = (white | point, black) if colour else (black | point, white)
        breathing = lattice.beside(lattice.all ^ own ^ enemy)
        neighbours = lattice.beside(point)
        captured = 0
        for stone in each(neighbours & enemy & ~breathing):
            if not (chain := lattice.connected(stone, enemy)) & breathing:
                captured |= chain
        lost = 0
        if (
            not captured
            and not point & breathing
            and not (chain := lattice.connected(point, own)) & breathing
        ):
            lost = chain
        own, enemy = own ^ lost, enemy ^ captured
        return (Board(lattice, enemy, own) if colour else Board(lattice, own, enemy)), captured, lost

    def rows(self) -> list[str]:
        """Top row first, in . X O."""
        lines = range(self.lattice.size)
        points = ([self.lattice.at(column, row) for column in lines] for row in reversed(lines))
        return [
            "".join("X" if p & self.black else "O" if p & self.white else "." for p in row) for row in points
        ]


def read_board(rows: Iterable[str]) -> Board:
    """A board from its rows. This does not check that every chain has a liberty."""
    lines = [line for row in rows if (line := tidy(row).translate(_MARKS))]
    if not 2 <= len(lines) <= 19:
        raise CardkitError(
            Text("a board has 2 to 19 rows, not {n}.", "棋盘应有 2 到 19 行，现在是 {n} 行。", n=len(lines))
        )
    for number, line in enumerate(lines, 1):
        if stray := line.strip(".XO"):
            raise CardkitError(
                Text(
                    "row {row} from the top has {mark}. Use . for empty, X for Black and O for White.",
                    "从上数第 {row} 行有{mark}。空点请写 .，黑子写 X，白子写 O。",
                    row=number,
                    mark=quoted(stray[0]),
                )
            )
        if len(line) != len(lines):
            raise CardkitError(
                Text(
                    "it is not square: there are {n} rows, but row {row} from the top has {points} points.",
                    "不是正方形：共 {n} 行，但从上数第 {row} 行有 {points} 个点。",
                    n=len(lines),
                    row=number,
                    points=len(line),
                )
            )
    marks = ".".join(line[::-1] for line in lines)  # from the highest bit down, with the spare bits
    black, white = (int(marks.translate(str.maketrans(".XO", digits)), 2) for digits in ("010", "001"))
    return Board(lattice_of(len(lines)), black, white)


def handicap_board(size: int, handicap: int) -> Board:
    """The starting board, with Black's stones on their fixed points (R11)."""
    lattice = lattice_of(size)
    if handicap < 2:
        return Board(lattice)
    if size not in _STAR_LINES:
        raise CardkitError(
            Text(
                "Handicap stones have fixed points only on 9, 13 and 19 lines (R11).",
                "只有 9 路、13 路和 19 路棋盘有固定的让子位置（R11）。",
            )
        )
    low, middle, high = _STAR_LINES[size]
    places = [
        (low, low),
        (high, high),
        (low, high),
        (high, low),
        (low, middle),
        (high, middle),
        (middle, low),
        (middle, high),
    ]
    if handicap >= 5 and handicap % 2:
        places.insert(0, (middle, middle))
    return Board(lattice, sum(lattice.at(*place) for place in places[:handicap]))
