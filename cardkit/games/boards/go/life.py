"""The opponent's guess at which chains live. It is an opinion, and never part of a verdict."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from random import Random

from cardkit.games.boards.go.board import BLACK, WHITE, Board, each
from cardkit.games.boards.go.counting import Ending

_POINTS_TO_PLAY = 9000  # over all the playouts of one board, so that large boards take no longer


def is_eye(board: Board, point: int, colour: int) -> bool:
    """Is the point surrounded by one side, with too few enemy stones at its corners to make it false?"""
    lattice = board.lattice
    if lattice.beside(point) & ~board.stones(colour):
        return False
    sideways = point << 1 | point >> 1
    corners = (sideways << lattice.stride | sideways >> lattice.stride) & lattice.all
    return (corners & board.stones(1 - colour)).bit_count() < (2 if corners.bit_count() == 4 else 1)


def _played_out(board: Board, colour: int, generator: Random) -> Board:
    """Both sides play at random until only eyes are left. Large chains avoid self-atari, which keeps a seki."""
    points, passes = list(each(board.empty)), 0
    generator.shuffle(points)
    for _ in range(3 * len(points)):  # a ko may otherwise go on for ever
        for index, point in enumerate(points):
            if is_eye(board, point, colour):
                continue
            after, captured, lost = board.place(point, colour)
            if lost or (not captured and _is_large_self_atari(after, point, colour)):
                continue
            board, passes = after, 0
            points = points[index + 1 :] + points[:index]
            for freed in each(captured):
                points.insert(generator.randint(0, len(points)), freed)
            break
        else:
            if (passes := passes + 1) == 2:
                break
        colour = 1 - colour
    return board


def _is_large_self_atari(board: Board, point: int, colour: int) -> bool:
    if board.liberties(point).bit_count() > 1:
        return False
    chain = board.lattice.connected(point, board.stones(colour))
    return chain.bit_count() > 5 and board.liberties(chain).bit_count() == 1


@lru_cache(maxsize=16)
def survival(board: Board) -> Mapping[int, float]:
    """For each chain, the share of random playouts in which its point is not the enemy's at the end."""
    generator = Random(board.black + 2 * board.white)
    playouts = min(_POINTS_TO_PLAY // (board.empty.bit_count() + 40), 100)
    lost = dict.fromkeys(board.chains(), 0.0)
    for playout in range(playouts):
        end = Ending(_played_out(board, playout % 2, generator))
        taken = board.black & (end.board.white | end.regions[WHITE]) | board.white & (
            end.board.black | end.regions[BLACK]
        )
        for chain in lost:
            lost[chain] += (chain & taken).bit_count() / chain.bit_count()
    return {chain: 1 - times / playouts for chain, times in lost.items()}


def dead_stones(board: Board, below: float = 0.4) -> int:
    return sum(chain for chain, chance in survival(board).items() if chance < below)


def doubtful_stones(board: Board) -> int:
    """The chains that another judge might well see otherwise."""
    return sum(chain for chain, chance in survival(board).items() if 0.2 < chance < 0.8)


def seki_stones(board: Board) -> int:
    """The chains beside a point that neither side can fill without putting itself in atari."""

    def is_barred(point: int, colour: int) -> bool:
        after, captured, _ = board.place(point, colour)
        return not captured and after.liberties(after.chains_at(point)).bit_count() < 2

    between = board.liberties(board.black) & board.liberties(board.white)
    barred = sum(point for point in each(between) if is_barred(point, BLACK) and is_barred(point, WHITE))
    return board.chains_at(board.lattice.beside(barred))
