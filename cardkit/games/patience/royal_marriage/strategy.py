"""How short a row of 皇家婚礼 can be made. The advice, the coach and the solver all rest on that."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from cardkit.engine.coaching import Coaching, by_verb
from cardkit.engine.position import Advice, Move
from cardkit.engine.solver import Line, Solver
from cardkit.games.hands import Hand
from cardkit.games.patience.messages import TALON_VERBS
from cardkit.games.patience.position.talon import TURN
from cardkit.games.patience.royal_marriage import messages as say
from cardkit.games.patience.royal_marriage.options import SHUFFLED, Options
from cardkit.games.patience.royal_marriage.position import Wedding, WeddingView, match


def _joins(row: Hand, strict: bool) -> list[dict[int, tuple[int, ...]]]:
    """For each place, the later places that can be made its neighbour, each with the places that go last.

    The last removal between two cards takes one or two others, which must first be joined to them and to
    each other. So longer stretches follow from shorter ones, and no order of moves need be tried.
    """
    joins: list[dict[int, tuple[int, ...]]] = [{} for _ in row]
    for start in reversed(range(len(row) - 1)):
        ways: dict[int, tuple[int, ...]] = {start + 1: ()}  # to an end, should it match the start
        for end in range(start + 1, len(row)):
            if end in ways and (end == start + 1 or match(row[start], row[end])):
                joins[start][end] = ways[end]
                for second in joins[end]:
                    ways[second] = (end,)
                    if not strict or match(row[end], row[second]):
                        ways = dict.fromkeys(joins[second], (end, second)) | ways
    return joins


def best_removals(row: Hand, strict: bool) -> list[Hand]:
    """Removals, in order, that leave the row as short as it can be made."""
    joins = _joins(row, strict)
    stay: dict[int, tuple[int, ...]] = {len(row) - 1: (len(row) - 1,)}
    for start in reversed(range(len(row) - 1)):
        stay[start] = (start, *min((stay[end] for end in joins[start]), key=len))

    def joining(places: Sequence[int]) -> Iterator[Hand]:
        for start, end in pairwise(places):
            if last := joins[start][end]:
                yield from joining((start, *last, end))
                yield tuple(row[place] for place in last)

    return list(joining(stay[0]))


def advise(view: WeddingView, moves: Sequence[Move], generator: Random) -> Advice:
    if TURN in moves:
        return Advice(TURN, say.CAN_WAIT if len(moves) > 1 else say.NOTHING_YET)
    plan = best_removals(view.row, view.strict)
    left = len(view.row) - sum(map(len, plan))
    reason = say.LEADS_TO_WEDDING if left == 2 and not view.hand else say.SHORTEST_ROW(n=left)
    return Advice(Move("play", plan[0]), reason)


def _cards_that_will_go(position: Wedding, seat: int) -> float | None:
    """A player who may wait sees the whole row before removing anything, so can reach its shortest form."""
    if position.forced and position.hand:
        return None
    plan = [] if position.ending else best_removals(position.row + position.hand, position.strict)
    return len(SHUFFLED) - position.tally() + sum(map(len, plan))


def coaching(options: Options) -> Coaching[Wedding, WeddingView]:
    return Coaching(
        budget=5000 if options.removal == "forced" and options.deal == "one_by_one" else 400,
        estimate=_cards_that_will_go,
        worded=by_verb(TALON_VERBS),
    )


def _steps(position: Wedding) -> Iterator[tuple[Line, Wedding]]:
    """Where a removal may wait, the table of joins decides outright. Otherwise each choice is tried."""
    if position.forced and position.hand:
        for move in sorted(position.moves(), key=lambda move: -len(move.items)):
            line, reached = [move], position.after(move)
            while reached.hand and len(moves := reached.moves()) == 1:
                line.append(moves[0])
                reached = reached.after(moves[0])
            yield tuple(line), reached
        return
    plan, line = best_removals(position.row + position.hand, position.strict), []
    if sum(map(len, plan)) == position.tally():
        for cards in plan:
            while position.hand and cards[-1] not in position.row[:-1]:
                line.append(TURN)
                position = position.after(TURN)
            if not position.won:
                line.append(Move("play", cards))
                position = position.after(line[-1])
        yield tuple(line), position


SOLVER = Solver(_steps, budget=40_000)
