"""One search for every game: a few moves are played out in the same worlds, and the worse half is dropped."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from math import hypot
from statistics import fmean
from typing import NamedTuple

from cardkit.coach.playouts import Playouts
from cardkit.coach.spread import Spread, spread_of, squares
from cardkit.engine.position import Advice, Move
from cardkit.engine.state import State
from cardkit.notation.text import Text

_MOST_MOVES = 6
_MOST_SURE_MOVES = 16  # where one playout a move is all that there is to learn
_WORLDS_A_MOVE = 6  # with fewer to be had, fewer moves are tried
_MOST_WORLDS = 600
_UNSEEN_OUTCOME = 2  # so that no wins in n trials leave a chance of about 3 in n
_EVIDENCE = 0.5  # the part of its 95% reach by which a move must beat the strategy's


class Weighed(NamedTuple):
    """A move's `outlook`, and how far that is `behind` the chosen move's in the same worlds."""

    move: Move
    reason: Text
    outlook: Spread
    behind: Spread


class Search:
    """`firsts` are tried in every world. The first of them stands unless another move is shown to be better."""

    def __init__(self, state: State, firsts: Sequence[Advice], seed: int) -> None:
        self.playouts = Playouts(state, seed)
        self.reasons = dict(firsts)
        self.firsts = list(dict.fromkeys(advice.move for advice in firsts))
        self.results: dict[Move, list[float]] = {}
        self.is_exact = False

    @property
    def worlds(self) -> int:
        return len(self.results[self.firsts[0]])

    @property
    def finalists(self) -> list[Move]:
        return [move for move, results in self.results.items() if len(results) == self.worlds]

    @property
    def margin(self) -> float:
        return 0 if self.is_exact else self.playouts.coaching.margin

    def run(self, budget: float, *, widely: bool = True, to_choose: bool = False) -> None:
        """Unless it looks `widely`, it tries only the first moves. Only `to_choose`, it stops if there is no rival."""
        playouts = self.playouts
        exact = playouts.coaching.exact(playouts.world(0))
        if exact.keys() >= set(self.firsts):
            moves = [*self.firsts, *self._others(len(exact) * widely)]
            self.results, self.is_exact = {move: [exact[move]] for move in moves}, True
            return
        self._try(self.firsts)
        affordable = int(budget / playouts.spent * len(self.firsts))
        width = (
            min(affordable, _MOST_SURE_MOVES)
            if playouts.would_repeat
            else min(affordable // _WORLDS_A_MOVE, _MOST_MOVES)
        )
        rivals = self._others((max(width, 2) - len(self.firsts)) * widely)
        if to_choose and not rivals:
            return
        self._try(rivals)
        rounds = max(len(rivals).bit_length(), 1)
        for done in range(1, rounds + 1):
            self._try_until([*self.firsts, *rivals], budget * done / rounds, _MOST_WORLDS * done / rounds)
            rivals = sorted(rivals, key=lambda move: -fmean(self.results[move]))[: len(rivals) // 2]

    def _others(self, count: int) -> list[Move]:
        """The likeliest moves that lead somewhere new."""
        world = self.playouts.world(0)
        reached = [world.after(move) for move in self.firsts]

        def is_new(advice: Advice) -> bool:
            if (position := world.after(advice.move)) in reached:
                return False
            reached.append(position)
            return True

        others = dict(islice((each for each in self.playouts.choices() if is_new(each)), max(count, 0)))
        self.reasons |= others
        return list(others)

    def _try(self, moves: Sequence[Move]) -> None:
        for move in moves:
            results = self.results.setdefault(move, [])
            results.append(self.playouts.outlook(move, len(results)))

    def _try_until(self, moves: Sequence[Move], budget: float, most_worlds: float) -> None:
        while not self.playouts.would_repeat and self.worlds < most_worlds:
            each = self.playouts.spent / sum(map(len, self.results.values()))
            if self.worlds > 1 and self.playouts.spent + each * len(moves) > budget:
                return
            self._try(moves)

    def gain(self, move: Move, other: Move) -> Spread:
        """How much better the move did than the other, in the worlds that both met."""
        ours, theirs = self.results[move], self.results[other]
        gains = [a - b for a, b in zip(ours, theirs, strict=False)]
        if self.worlds == 1 or move == other:
            return Spread(gains[0], 0)
        return spread_of(gains, doubt=(squares(ours) + squares(theirs)) / (len(ours) + len(theirs)))

    def chosen(self) -> Move:
        own = self.firsts[0]

        def evidence(move: Move) -> float:
            gain = self.gain(move, own)
            return gain.mean - _EVIDENCE * gain.reach - self.margin * (move != own)

        return max(self.finalists, key=evidence)

    def weighed(self) -> list[Weighed]:
        """The chosen move, and then the others from the best down."""
        chosen = self.chosen()
        base, measure = fmean(self.results[chosen]), self.playouts.coaching.measure
        doubt = _UNSEEN_OUTCOME if measure and measure.is_chance else 0

        def reach_of(move: Move) -> float:
            return spread_of(self.results[move], doubt).reach if self.worlds > 1 else 0

        def entry(move: Move) -> Weighed:
            """A move that was dropped early is placed by its gap, which is surer than its own few results."""
            behind = self.gain(chosen, move)
            reach = min(reach_of(move), hypot(reach_of(chosen), behind.reach))
            return Weighed(move, self.reasons[move], Spread(base - behind.mean, reach), behind)

        return sorted(map(entry, self.results), key=lambda each: (each.move != chosen, each.behind.mean))
