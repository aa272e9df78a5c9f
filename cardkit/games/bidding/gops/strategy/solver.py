"""Best play for points, exactly. Each round is a zero-sum matrix game whose entries are smaller games."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from cardkit.notation.numbers import Number

Values = tuple[int, ...]
Matrix = Sequence[Sequence[Number]]

MOST_CARDS = 5  # in a hand; the exact answer can already have thousands of digits


class Solution(NamedTuple):
    """The row player's expected gain, and a best mix for each player."""

    value: Fraction
    rows: tuple[Fraction, ...]
    columns: tuple[Fraction, ...]


def solve_matrix(matrix: Matrix) -> Solution:
    """The simplex method, in whole numbers throughout. Bland's rule keeps it from cycling."""
    height, width = len(matrix), len(matrix[0])
    scale = lcm(*(entry.denominator for row in matrix for entry in row))
    whole = [[entry.numerator * (scale // entry.denominator) for entry in row] for row in matrix]
    shift = 1 - min(map(min, whole))
    table = [*([*(entry + shift for entry in row), 1] for row in whole), [-1] * width + [0]]
    # Variables are named by number: the columns' weights, then the rows' slacks.
    across, down, divisor = list(range(width)), list(range(width, width + height)), 1
    while improving := [j for j in range(width) if table[-1][j] < 0]:
        column = min(improving, key=across.__getitem__)
        row = _tightest(table, column, down)
        table, divisor = _pivoted(table, row, column, divisor), table[row][column]
        across[column], down[row] = down[row], across[column]
    total = table[-1][-1]
    weights = {name: table[-1][j] for j, name in enumerate(across) if name >= width}
    weights |= {name: table[i][-1] for i, name in enumerate(down) if name < width}
    mixes = [Fraction(weights.get(name, 0), total) for name in range(width + height)]
    value = Fraction(divisor - shift * total, total * scale)
    return Solution(value, tuple(mixes[width:]), tuple(mixes[:width]))


def _tightest(table: list[list[int]], column: int, names: list[int]) -> int:
    best, *others = sorted((i for i in range(len(names)) if table[i][column] > 0), key=names.__getitem__)
    for i in others:
        if table[i][-1] * table[best][column] < table[best][-1] * table[i][column]:
            best = i
    return best


def _pivoted(table: list[list[int]], row: int, column: int, divisor: int) -> list[list[int]]:
    pivot = table[row][column]
    new = [
        [
            (entry * pivot - line[column] * above) // divisor
            for entry, above in zip(line, table[row], strict=True)
        ]
        for line in table
    ]
    for line, old in zip(new, table, strict=True):
        line[column] = -old[column]
    new[row] = [*table[row][:column], divisor, *table[row][column + 1 :]]
    return new


def payoffs(mine: Values, theirs: Values, stake: Number, stock: Values, *, carry: bool) -> list[list[Number]]:
    """For each pair of bids, the expected difference in points if both play best afterwards."""
    stock = tuple(sorted(stock))

    def payoff(bid: int, answer: int) -> Number:
        won = stake * ((bid > answer) - (bid < answer))
        if not stock:
            return won
        left = [held for held in mine if held != bid], [held for held in theirs if held != answer]
        carried = stake if carry and bid == answer else 0
        return won + _before_the_turn(*_by_order(*left), stock, carried, carry)

    return [[payoff(bid, answer) for answer in theirs] for bid in mine]


def _by_order(mine: list[int], theirs: list[int]) -> tuple[Values, Values]:
    """Only the order of the bids matters, so renumber them and let like endings share their answer."""
    order = sorted({*mine, *theirs})
    return tuple(sorted(map(order.index, mine))), tuple(sorted(map(order.index, theirs)))


@lru_cache(maxsize=50_000)
def _before_the_turn(mine: Values, theirs: Values, stock: Values, carried: Number, carry: bool) -> Number:
    if mine == theirs:
        return 0
    if mine > theirs:
        return -_before_the_turn(theirs, mine, stock, carried, carry)
    games = (
        payoffs(mine, theirs, prize + carried, stock[:i] + stock[i + 1 :], carry=carry)
        for i, prize in enumerate(stock)
    )
    return Fraction(sum(map(_value, games)), len(stock))


def _value(matrix: Matrix) -> Number:
    floor = max(map(min, matrix))
    return floor if floor == min(map(max, zip(*matrix, strict=True))) else solve_matrix(matrix).value
