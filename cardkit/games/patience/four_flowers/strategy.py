"""四朵金花's advice, and what the coach and the solver are told."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from cardkit.engine.coaching import Coaching, asking_again
from cardkit.engine.position import Advice, Move
from cardkit.engine.solver import Line, Solver
from cardkit.games.patience.four_flowers import messages as say
from cardkit.games.patience.four_flowers.options import NUMBERS, PACK
from cardkit.games.patience.four_flowers.position import Flowers, FlowersView, Numbers, numbers_in, sums
from cardkit.games.patience.strategy import CHANCE_OF_WINNING
from cardkit.notation.cards import Card


def splits(numbers: Numbers, most: int = 5) -> Iterator[tuple[Numbers, ...]]:
    """Each way to part the numbers, which are in order, into fifteens."""
    if not numbers:
        yield ()
    for first in sums(numbers, 15, most):
        if first[0] == numbers[0]:
            rest = tuple(number for number in numbers if number not in first)
            yield from ((first, *others) for others in splits(rest, most))


def ways_left(left: Iterable[Card], fifteen: Sequence[str], most: int) -> int:
    """In how many ways the rest of its suit can still go, once this fifteen has."""
    rest = numbers_in((card for card in left if card not in fifteen), Card(fifteen[0]).suit)
    return len(list(splits(rest, most)))


def advise(view: FlowersView, moves: Sequence[Move], generator: Random) -> Advice:
    left = list(PACK.without(view.removed))

    def merit(move: Move) -> tuple[bool, bool, int]:
        if Card(move.items[0]).rank not in NUMBERS:
            return True, True, 0
        return False, ways_left(left, move.items, view.max_cards) > 0, len(move.items)

    move = max(moves, key=merit)
    courts, rest_can_go, _ = merit(move)
    if courts:
        return Advice(move, say.COURTS_MAKE_ROOM)
    return Advice(move, say.SUIT_CAN_GO(n=len(move.items)) if rest_can_go else say.STRANDS_SUIT)


COACHING: Coaching[Flowers, FlowersView] = Coaching(
    budget=6000,
    choices=asking_again(advise),
    policy=lambda position, moves, generator: max(moves, key=lambda move: len(move.items)),
    estimate=lambda position, seat: float(position.won) if position.ending else None,
    measure=CHANCE_OF_WINNING,
)


def _steps(position: Flowers) -> Iterator[tuple[Line, Flowers]]:
    """A removal only brings cards forward, so one that any win must make, such as courts, is made at once."""
    moves, left = position.moves(), position.showing + position.hand

    def is_certain(move: Move) -> bool:
        card = Card(move.items[0])
        return card.rank not in NUMBERS or len(numbers_in(left, card.suit)) == len(move.items)

    certain = next(filter(is_certain, moves), None)
    for move in [certain] if certain else sorted(moves, key=lambda move: -len(move.items)):
        if certain or ways_left(left, move.items, position.most):
            yield (move,), position.after(move)


SOLVER = Solver(_steps, budget=30_000)
