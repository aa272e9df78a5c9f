"""The one search that decides whether a patience can be won, with every card known. It never guesses."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Self, TypeVar

from cardkit.engine.position import Move, Position, Seen
from cardkit.forms.fields import Amount
from cardkit.notation.text import Text

Line = tuple[Move, ...]
Result = TypeVar("Result")
Slices = Generator[int, None, Result]  # long work that pauses now and then, with how much it has done

STOP = Move("stop")
BUDGET = Amount(
    Text("Positions to try", "最多搜索的局面数"),
    least=1,
    most=1_000_000,
    hint=Text("The search gives up after this many.", "搜索到这么多局面仍无结论就停下。"),
    rare=True,
)
_SLICE = 2000  # nodes between pauses
_FIRST_DIVE = 100  # nodes; later dives are longer, so that few positions are left open


class Layout(Position[Seen]):
    """A position in a game of patience."""

    @property
    @abstractmethod
    def won(self) -> bool:
        """Is the goal reached? Play may go on after that."""

    @abstractmethod
    def after(self, move: Move) -> Self: ...

    @abstractmethod
    def lie(self) -> Hashable:
        """All that the rest of this deal depends on, repetition aside."""

    def afresh(self) -> Self:
        """The same position, in a game that repetition does not end."""
        return self

    def is_plain_sailing(self) -> bool:
        """Is the hard part over, as far as the player can see? The table then offers to finish."""
        return False


def every_move(position: Layout) -> Iterator[tuple[Line, Layout]]:
    return (((move,), position.after(move)) for move in position.moves())


@dataclass(frozen=True)
class Solver:
    """What a game tells the search. With the defaults it is a plain exhaustive one.

    `steps(position)` gives the lines worth trying, likeliest first, each with the position that it reaches.
    If the position can be won, one of them must lead nearer to a win.

    `key(position)` is (what matters about it, how much is used up). Of two positions that agree in the first,
    the one with no more used up must be winnable whenever the other is.

    `budget` counts the steps taken.
    """

    steps: Callable[[Any], Iterable[tuple[Line, Any]]] = every_move
    key: Callable[[Any], tuple[Hashable, int]] = lambda position: (position.lie(), 0)
    budget: int = 100_000


@dataclass(frozen=True, repr=False)
class Solution:
    """`winnable` is None if the budget ran out first. A winning `line` plays to the end of the deal."""

    winnable: bool | None
    line: Line
    nodes: int

    @property
    def text(self) -> Text:
        if self.winnable:
            return Text(
                "Winnable: with every card known, there is a win in {n} moves.",
                "能赢：在知道每一张牌的前提下，有一种 {n} 步的赢法。",
                n=len(self.line),
            )
        if self.winnable is None:
            return Text(
                "Undecided: {n} positions were tried without finding a win or ruling one out.",
                "未能判定：搜索了 {n} 个局面，既没找到赢法，也没能排除。",
                n=f"{self.nodes:,}",
            )
        return Text(
            "Unwinnable: a complete search found no win, even with every card known.",
            "赢不了：即使知道每一张牌，穷尽搜索也没有赢法。",
        )

    def __repr__(self) -> str:
        return str(self.text)


def completed(work: Generator[Any, None, Result]) -> Result:
    """The result of work that comes in slices, done all at once."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: Result = end.value
            return result


def solving(solver: Solver, position: Layout, budget: int | None = None) -> Slices[Solution]:
    """Search in slices, yielding the nodes used so far. Dropping the generator abandons the search."""
    budget = budget or solver.budget
    if position.turn is None:
        return Solution(position.won, (), 0)
    found = yield from _search(solver, position.afresh(), 0, budget)
    if not found.winnable:
        return found
    if line := _replayed(position, _without_loops(position.afresh(), found.line)):
        return Solution(True, line, found.nodes)
    # Earlier repetitions bar that line. Shortcuts do not allow for them, so only a win can be trusted now.
    found = yield from _search(solver, position, found.nodes, budget)
    line = _replayed(position, found.line)
    return Solution(True if line else None, line, found.nodes)


class _Node(NamedTuple):
    untried: Iterator[tuple[Line, Layout]]
    before: _Node | None
    line: Line
    depth: int


def _search(solver: Solver, start: Layout, nodes: int, budget: int) -> Slices[Solution]:
    """Depth first, in dives. A dive can sink into a lost branch of a won deal, so each soon gives way to
    one from another open position. Nothing is searched twice, and the search is complete when none is open.
    """
    if start.won:
        return Solution(True, (), nodes)
    steps, key_of, generator = solver.steps, solver.key, Random(0)
    least_used = dict([key_of(start)])
    open_at = {0: [_Node(iter(steps(start)), None, (), 0)]}
    while open_at:
        path = [_take_one(open_at, generator)]
        dive_ends = nodes + _FIRST_DIVE + nodes // 500
        while path and nodes < dive_ends:
            node = path[-1]
            step = next(node.untried, None)
            if step is None:
                path.pop()
                continue
            if nodes == budget:
                return Solution(None, (), nodes)
            nodes += 1
            if nodes % _SLICE == 0:
                yield nodes
            line, position = step
            if position.won:
                return Solution(True, _line_to(node) + line, nodes)
            key, used = key_of(position)
            if position.turn is not None and used < least_used.get(key, used + 1):
                least_used[key] = used
                path.append(_Node(iter(steps(position)), node, line, node.depth + 1))
        for node in path:
            open_at.setdefault(node.depth, []).append(node)
    return Solution(False, (), nodes)


def _take_one(open_at: dict[int, list[_Node]], generator: Random) -> _Node:
    """Early choices matter most, so shallow positions are favoured."""
    depth = sorted(open_at)[int(generator.random() ** 2 * len(open_at))]
    nodes = open_at[depth]
    node = nodes.pop(int(generator.random() * len(nodes)))
    if not nodes:
        del open_at[depth]
    return node


def _line_to(node: _Node) -> Line:
    line = node.line
    while node.before:
        node = node.before
        line = node.line + line
    return line


def _without_loops(position: Layout, line: Line) -> Line:
    arrivals: dict[Hashable, Line] = {position.lie(): ()}
    shortened: Line = ()
    for move in line:
        position = position.after(move)
        shortened = arrivals.setdefault(position.lie(), (*shortened, move))
    return shortened


def _replayed(position: Layout, line: Line) -> Line:
    """The line played to the end of the deal, or nothing if it does not win."""
    for played, move in enumerate(line):
        if position.turn is None:
            return line[:played] if position.won else ()
        position = position.after(move)
    if not position.won:
        return ()
    return line if position.turn is None else (*line, STOP)
