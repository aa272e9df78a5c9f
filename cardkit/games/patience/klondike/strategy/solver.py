"""What the solver may safely skip in Klondike."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache

from cardkit.engine.position import Move
from cardkit.engine.solver import Line, Solver
from cardkit.games.patience.klondike.position import Klondike
from cardkit.games.patience.klondike.position.pass_orders import PassOrders
from cardkit.games.patience.klondike.position.placing import KINGS, ONTO, UP
from cardkit.games.patience.klondike.strategy.plans import Plans, Stop, may_take_back_late, plans
from cardkit.games.patience.options import Passes
from cardkit.games.patience.position.talon import REDEAL, TURN, Talon


@lru_cache(maxsize=2048)
def stops(talon: Talon, draw: int, passes: Passes, orders: PassOrders) -> list[Stop]:
    """Each card that turning alone brings to the top: once, or once in each order that a shuffle gives."""
    found: list[Stop] = []
    line: Line = ()
    met, is_whole_pass = set[Hashable](), not talon.waste
    while True:
        if talon.waste and talon.waste[-1] not in met:
            met.add(talon.waste[-1])
            found.append((talon.waste[-1], line, talon))
        if talon.hand:
            line, talon = (*line, TURN), talon.turned(draw)
            continue
        shuffle = orders.after(talon.pass_number)
        if not talon.may_redeal(passes, orders.most_idle) or (is_whole_pass and not shuffle):
            return found
        if shuffle:
            met.clear()
        line, talon, is_whole_pass = (*line, REDEAL), talon.turned_over(shuffle), True


def _harmless_move(position: Klondike) -> Move | None:
    """A move that cannot lose a win: no column will need the card, or the move can be undone."""
    rules, foundations, runs = position.rules, position.foundations, position.runs
    may_come_back = rules.worry_back and may_take_back_late(position)
    ends = []
    for run in runs:
        if run:
            end = run[-1]
            if end in foundations.places and (end in foundations.safe or (may_come_back and len(run) > 1)):
                return UP[end]
            ends.append(end)
    if rules.part_runs and rules.spaces == "any":
        for run, down in zip(runs, position.downs, strict=True):
            if run and not down:
                for holder in rules.holders[run[0]]:
                    if holder in ends:
                        return ONTO[run[0]][holder]
    return None


def _tidied(line: Line, position: Klondike) -> tuple[Line, Klondike]:
    while move := _harmless_move(position):
        line, position = (*line, move), position.moved(move)
    return line, position


def _steps(position: Klondike) -> Plans:
    rules = position.rules
    if _harmless_move(position):
        yield _tidied((), position)
        return
    for line, following in plans(position, stops(position.talon, rules.draw, rules.passes, position.orders)):
        yield _tidied(line, following)


def _key(position: Klondike) -> tuple[Hashable, int]:
    """Where runs may be split, it matters which cards are face up but not which of two holders each lies on."""
    rules, (hand, waste, pass_number, _) = position.rules, position.talon
    columns: Hashable
    if not rules.part_runs:
        columns = frozenset(position.runs)
    elif rules.spaces == "kings":
        columns = tuple([not run or run[0] in KINGS for run in position.runs])
    else:
        columns = position.runs.count(())
    # A place in the hand that whole packets reach is reached from any earlier such place, and from any earlier pass.
    place = not hand or len(waste) % rules.draw == 0 or -len(waste)
    shuffled_pass = position.orders.follow(pass_number) and pass_number
    key = position.downs, columns, position.foundations.key, waste + hand, place, shuffled_pass
    if rules.passes == "unlimited" and not shuffled_pass:
        return key, 0
    return key, 100 * pass_number + len(waste)


SOLVER = Solver(_steps, _key, budget=40_000)
