"""列排十三阵's advice, and what the coach and the solver are told."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from random import Random

from cardkit.engine.coaching import Coaching, asking_again
from cardkit.engine.position import Advice, Move
from cardkit.engine.solver import STOP, Line, Solver
from cardkit.games.patience.eagle_wing import messages as say
from cardkit.games.patience.eagle_wing.position import Eagle, EagleView, worded
from cardkit.games.patience.eagle_wing.position.placing import ABOVE, TALLEST_WING, height
from cardkit.games.patience.strategy import GIVE_UP
from cardkit.notation.cards import Card

_SOON = 4  # a waste card is worth a wing if fewer cards than this must go up before it


def _worth_turning(view: EagleView, wanted: Callable[[Card], bool]) -> bool:
    """Could turning on bring up an unseen card, or one that goes up, builds, or is `wanted` on an empty wing?"""
    again = () if view.talon.is_last_pass else view.talon.waste[:-1]
    holders = [wing[-1] for wing in view.wings if view.building and 0 < len(wing) < TALLEST_WING]
    due = [ABOVE[top] for top in view.foundations]
    has_room = view.filling and () in view.wings
    return None in view.talon.hand or any(
        card in due or ABOVE[card] in holders or (has_room and wanted(card))
        for card in filter(None, view.talon.hand + again)
    )


def is_stuck(view: EagleView, moves: Sequence[Move]) -> bool:
    return not any(move.items for move in moves) and not _worth_turning(view, lambda card: True)


def advise(view: EagleView, moves: Sequence[Move], generator: Random) -> Advice:
    """It never moves a card off a pile to an empty wing, so it cannot shuttle."""
    needed = {top.suit: height(top, view.base) + 1 for top in view.foundations}

    def soon(card: Card) -> bool:
        return height(card, view.base) - needed.get(card.suit, 0) < _SOON + 2 * view.talon.is_last_pass

    filling = [move for move in moves if move.verb == "space" and move.items[0] in view.talon.waste]
    turning = [move for move in moves if not move.items]
    for move in moves:
        if move.verb == "play":
            return Advice(move, say.GOES_UP)
        if move.verb == "build":
            return Advice(move, say.FREES_ITS_PLACE)
        if move in filling and soon(Card(move.items[0])):
            return Advice(move, say.NEEDED_SOON)
    if turning and _worth_turning(view, soon):
        return Advice(turning[0], say.KEEP_TURNING)
    return GIVE_UP if is_stuck(view, moves) else Advice(STOP, say.UNLIKELY_TO_HELP)


COACHING: Coaching[Eagle, EagleView] = Coaching(budget=3000, choices=asking_again(advise), worded=worded)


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
