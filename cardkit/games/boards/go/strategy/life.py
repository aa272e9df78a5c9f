"""Which chains are dead. It is an opinion for the players to confirm, and never part of a verdict."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from cardkit.games.boards.go.position.board import BLACK, WHITE, Board, each
from cardkit.games.boards.go.scoring import Ending
from cardkit.games.boards.go.strategy.playout import Playout

_MOST_MOVES = 15_000  # over all the playouts of one board
_ROUND, _MOST_PLAYOUTS = 32, 128
_SURELY_DEAD, _PROBABLY_DEAD, _SURELY_ALIVE = 0.2, 0.4, 0.8  # shares of playouts survived


class Judgement(NamedTuple):
    dead: int
    doubtful: int  # stones, dead or not, that another judge might well see otherwise
    survival: Mapping[int, float]  # for each chain
    playouts: int


@lru_cache(maxsize=16)
def judge(board: Board) -> Judgement:
    survival, playouts = _survival(board)
    dead = sum(chain for chain, share in survival.items() if share <= _SURELY_DEAD)
    doubtful = _doubtful(survival)
    cleared = Ending(board, dead)
    for group in _groups(cleared.living, doubtful):
        lived = sum(share * (chain & group).bit_count() for chain, share in survival.items())
        if lived < _PROBABLY_DEAD * group.bit_count() or _is_intruder(cleared, group, doubtful):
            dead |= group
    return Judgement(dead, doubtful, survival, playouts)


def _survival(board: Board) -> tuple[dict[int, float], int]:
    """Each chain's share of playouts that do not end with its points in the enemy's hands.

    The sides take turns to start. Playing stops after any round that leaves no chain in doubt.
    """
    generator = Random(board.black << board.lattice.all.bit_length() | board.white)
    kept = dict.fromkeys(board.chains(), 0)
    moves = playouts = 0
    while True:
        for colour in (BLACK, WHITE):
            playout = Playout(board, generator)
            moves += playout.finish(colour)
            end, (for_black, for_white) = playout.board, Ending(playout.board).regions
            taken = board.black & (end.white | for_white) | board.white & (end.black | for_black)
            for chain in kept:
                kept[chain] += (chain & ~taken).bit_count()
        playouts += 2
        shares = {chain: stones / (playouts * chain.bit_count()) for chain, stones in kept.items()}
        if moves >= _MOST_MOVES or playouts >= _MOST_PLAYOUTS or not (playouts % _ROUND or _doubtful(shares)):
            return shares, playouts


def _doubtful(survival: Mapping[int, float]) -> int:
    return sum(chain for chain, share in survival.items() if _SURELY_DEAD < share < _SURELY_ALIVE)


def _groups(board: Board, stones: int) -> Iterator[int]:
    """Chains of one colour that border the same empty region live or die together."""
    for colour in (BLACK, WHITE):
        own = stones & board.stones(colour)
        yield from (area & own for area in board.lattice.groups(own | board.empty) if area & own)


def _is_intruder(ending: Ending, group: int, doubtful: int) -> bool:
    """Is the group all that keeps a large region, walled by living stones, from being territory?

    Players who stop there have both taken it for dead.
    """
    board = ending.living
    if not board.liberties(group) & sum(ending.open_regions()):
        return False
    area = board.lattice.connected(group, group | board.empty)
    wall = board.lattice.beside(area) & ~area
    own = board.black if group & board.black else board.white
    return not wall & (own | doubtful)


def seki_stones(board: Board) -> int:
    """The chains beside a point that neither side can fill without putting itself in atari."""

    def is_barred(point: int, colour: int) -> bool:
        after, captured, _ = board.place(point, colour)
        return not captured and after.liberties(after.chains_at(point)).bit_count() < 2

    between = board.liberties(board.black) & board.liberties(board.white)
    barred = sum(point for point in each(between) if is_barred(point, BLACK) and is_barred(point, WHITE))
    return board.chains_at(board.lattice.beside(barred))
