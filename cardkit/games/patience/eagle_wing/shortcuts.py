"""列排十三阵: what the solver is told."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from cardkit.engine.solver import Line, Solver
from cardkit.games.patience.eagle_wing.position import Eagle


def _steps(start: Eagle) -> Iterator[tuple[Line, Eagle]]:
    """The hand is turned only to reach a play, and a card that can go up does so at once.

    That is safe even where wings are built on: the one card that it could hold is already up.
    """
    line: Line = ()
    position = start
    for _ in range(len(start.talon.hand) + len(start.talon.waste) + 2):
        for move in position.plays():
            if move.verb == "play":
                yield (*line, move), position.after(move)
                return
            if not line or move.items[0] in position.talon.waste[-1:]:
                yield (*line, move), position.after(move)
        if not (turning := position.turning()):
            return
        line, position = (*line, *turning), position.after(turning[0])
        if position.turn is None:
            return


def _key(position: Eagle) -> tuple[Hashable, int]:
    """The wings' order does not matter, and the same cards further on in the hand can be reached by turning."""
    hand, waste, number, _ = position.talon
    used = 0 if position.options.passes == "unlimited" else number * 100 + len(waste)
    return (frozenset(position.wings), len(position.reserve), waste + hand), used


SOLVER = Solver(_steps, _key, budget=30_000)
