"""A view, read back into pieces."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from cardkit.engine.position import View
from cardkit.games.boards.junqi.board import Board
from cardkit.games.boards.junqi.options import RULEBOOK, Options
from cardkit.games.boards.junqi.pieces import BY_CODE, SET, Piece


class Seen(NamedTuple):
    board: Board
    lost: list[Piece]
    options: Options

    @property
    def unseen(self) -> Counter[Piece]:
        """What must still be face down: anybody can count it, and nobody knows where."""
        return SET - Counter([*self.board.up.values(), *self.lost])


def read_view(view: View) -> Seen:
    up = {point: BY_CODE[code] for point, code in view["face_up"].items()}
    lost = [BY_CODE[code] for code in view["lost"]]
    return Seen(Board(up, frozenset(view["face_down"])), lost, RULEBOOK.read_options(view["options"]))
