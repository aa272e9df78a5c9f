"""A line of play: the board, whose turn it is, and which stones may be placed (R2, R5, R6)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from cardkit.games.boards.go.board import Board, each
from cardkit.games.boards.go.rules import Options
from cardkit.notation.text import Text

Fault = Literal["occupied", "suicide", "ko", "superko"]

_FAULTS = {
    "occupied": ("R2", "{point} already has a stone on it.", "{point} 已经有子了。"),
    "suicide": (
        "R5",
        "{point} is a forbidden point (禁着点): the stone would capture nothing and have no liberty.",
        "{point} 是禁着点：下在这里既提不了子，自己也没有气。",
    ),
    "ko": (
        "R6",
        "{point} would retake the ko (劫) at once. Play elsewhere first.",
        "{point} 是劫，不能马上提回，要先在别处下一手。",
    ),
    "superko": (
        "R6",
        "{point} would bring back an earlier board (全局同形).",
        "下在 {point} 会重现此前的局面（全局同形）。",
    ),
}


def explain(fault: Fault, point: str) -> tuple[str, Text]:
    rule, en, zh = _FAULTS[fault]
    return rule, Text(en, zh, point=point)


class _Past:
    """The boards after each turn. Lines that extend one another share one, so a move copies nothing."""

    def __init__(self, boards: list[Board]) -> None:
        self.boards: list[Board] = []
        self.turns_with: dict[Board, list[int]] = {}
        for board in boards:
            self.add(board)

    def add(self, board: Board) -> None:
        self.turns_with.setdefault(board, []).append(len(self.boards))
        self.boards.append(board)


@dataclass(frozen=True, slots=True)
class Line:
    options: Options
    board: Board
    player: int
    past: _Past = field(compare=False)
    turns: int = 0
    captures: tuple[int, int] = (0, 0)  # by Black, by White

    @staticmethod
    def start(options: Options, board: Board, player: int) -> Line:
        return Line(options, board, player, _Past([board]))

    def _turns_with(self, board: Board) -> list[int]:
        return [turn for turn in self.past.turns_with.get(board, ()) if turn <= self.turns]

    def times_seen(self) -> int:
        """How often this board has stood with this side to move, now included."""
        return sum((self.turns - turn) % 2 == 0 for turn in self._turns_with(self.board))

    def attempt(self, point: int) -> Fault | tuple[Board, int, int]:
        """What is wrong with a stone on this point, or else what `Board.place` gives."""
        if not point & self.board.empty:
            return "occupied"
        placed = board, _, lost = self.board.place(point, self.player)
        if lost and (lost == point or not self.options.suicide):
            return "suicide"
        if board not in self.past.turns_with:
            return placed
        earlier = self._turns_with(board)
        if self.turns - 1 in earlier:
            return "ko"
        if self.options.ko == "situational":
            earlier = [turn for turn in earlier if (self.turns - turn) % 2]
        return "superko" if earlier and self.options.ko != "simple" else placed

    def legal_points(self) -> list[int]:
        return [point for point in each(self.board.empty) if not isinstance(self.attempt(point), str)]

    def then(self, board: Board, captured: int = 0, lost: int = 0) -> Line:
        """The line after a turn that leaves this board. For a pass, that is the present one."""
        past = (
            self.past
            if len(self.past.boards) == self.turns + 1
            else _Past(self.past.boards[: self.turns + 1])
        )
        past.add(board)
        by_black, by_white = (lost, captured) if self.player else (captured, lost)
        captures = (self.captures[0] + by_black.bit_count(), self.captures[1] + by_white.bit_count())
        return Line(self.options, board, 1 - self.player, past, self.turns + 1, captures)
