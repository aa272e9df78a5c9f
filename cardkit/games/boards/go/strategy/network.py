"""A small convolutional network that guesses the next move, and whose each point will be.

`tests/fitting/go.py` fits `weights.txt` to the opinions of KataGo's network. A plane of numbers is one long int with
a lane for each point, so that one multiplication serves the whole board.
"""

from __future__ import annotations

from functools import cache, lru_cache
from math import exp, tanh
from operator import mul
from typing import NamedTuple

from cardkit.games.boards.go.position.board import Board, each
from cardkit.games.boards.go.strategy.shapes import groups_by_eyes, is_laddered
from cardkit.notation.packaged import packaged

WEIGHT_BITS, VALUE_BITS = 7, 7  # after the binary point
_LANE = 24
_SIGN = _LANE - 1
_SPREAD = {ord("0"): "000000", ord("1"): "000001"}


class Opinion(NamedTuple):
    """By point, for the side to move. `chances` has the empty points, and 0 for a pass. `owners` run from −1 to 1."""

    chances: dict[int, float]
    owners: dict[int, float]


def features(board: Board, colour: int, last: int) -> list[int]:
    """The sets of points that the network is shown."""
    lattice, empty = board.lattice, board.empty
    beside = lattice.beside
    inside = [lattice.all]
    for _ in range(2):
        points, stride = inside[-1], lattice.stride
        inside.append(points << 1 & points >> 1 & points << stride & points >> stride)
    planes = [empty, last, inside[0] ^ inside[1], inside[1] ^ inside[2]]
    open_sides = [empty << 1, empty >> 1, empty << lattice.stride, empty >> lattice.stride]
    roomy = 0
    for place, side in enumerate(open_sides):
        for other in open_sides[:place]:
            roomy |= side & other
    for owner in (colour, 1 - colour):
        by_liberties, laddered, large, safe = [0] * 6, 0, 0, roomy
        for chain in lattice.groups(board.stones(owner)):
            count = (beside(chain) & empty).bit_count()
            by_liberties[min(count, 6) - 1] |= chain
            large |= chain * (chain.bit_count() > 3)
            safe |= beside(chain) * (count > 2)
            if count == 2 and is_laddered(board, chain & -chain, owner):
                laddered |= chain
        self_atari = sum(point for point in each(empty & ~safe) if is_self_atari(board, point, owner))
        planes += [*by_liberties, laddered, large, self_atari, *groups_by_eyes(board, owner)]
    return planes


def is_self_atari(board: Board, point: int, colour: int) -> bool:
    after, captured, _ = board.place(point, colour)
    return not captured and after.liberties(after.chains_at(point)).bit_count() < 2


@cache
def _layers() -> list[list[list[int]]]:
    """A paragraph is a layer, and a line is one of its planes: a bias, and then the weights."""
    paragraphs = packaged(__package__, "weights.txt").strip().split("\n\n")
    return [[[*map(int, line.split())] for line in paragraph.splitlines()] for paragraph in paragraphs]


def _lanes(points: int) -> int:
    return int(f"{points:b}".translate(_SPREAD), 16)


@lru_cache(maxsize=256)
def opinion(board: Board, colour: int, last: int) -> Opinion:
    lattice = board.lattice
    count = lattice.all.bit_length()
    on_board, ones = _lanes(lattice.all), _lanes((1 << count) - 1)
    signs, unit = ones << _SIGN, ones << VALUE_BITS
    steps = [_LANE * (row * lattice.stride + column) for row in (-1, 0, 1) for column in (-1, 0, 1)]
    planes = [_lanes(points) << VALUE_BITS for points in features(board, colour, last)]
    *hidden, heads = _layers()
    for layer in hidden:
        inputs = [unit, *(p >> step if step > 0 else p << -step for step in steps for p in planes)]
        sums = [sum(map(mul, weights, inputs), signs) for weights in layer]
        kept = (1 << _SIGN - WEIGHT_BITS) - 1
        planes = [total >> WEIGHT_BITS & (total >> _SIGN & on_board) * kept for total in sums]

    def read(weights: list[int], points: int) -> dict[int, float]:
        digits = sum(map(mul, weights, [unit, *planes]), signs).to_bytes(3 * count, "little")
        ends = ((point, 3 * point.bit_length()) for point in each(points))
        scale, zero = 1 << WEIGHT_BITS + VALUE_BITS, 1 << _SIGN
        return {
            point: (int.from_bytes(digits[end - 3 : end], "little") - zero) / scale for point, end in ends
        }

    odds = {point: exp(logit) for point, logit in read(heads[0], board.empty).items()} | {0: 1.0}
    total = sum(odds.values())
    owners = {point: tanh(value) for point, value in read(heads[1], lattice.all).items()}
    return Opinion({point: share / total for point, share in odds.items()}, owners)
