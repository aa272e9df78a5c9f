"""Short lines of play that each achieve something. The solver and the strategy both choose among them.

Where runs may be split, a move that only prepares (splitting a run, emptying a column, taking a card back)
can always wait until the move that needs it, and of two places that fit a card either will do. So such moves
appear only inside a plan. Where they may not be split, every move is a plan of its own.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator

from cardkit.engine.position import Move
from cardkit.engine.solver import Line
from cardkit.games.hands import Hand
from cardkit.games.patience.klondike.position import Klondike
from cardkit.games.patience.klondike.position.placing import KINGS, ONTO, SPACE
from cardkit.games.patience.position.talon import Talon
from cardkit.notation.cards import Card

Plans = Iterator[tuple[Line, Klondike]]
Stop = tuple[Card, Line, Talon]  # a card of the talon, the turns that bring it to the top, and the talon then


def _then(line: Line, position: Klondike, move: Move) -> tuple[Line, Klondike]:
    return (*line, move), position.moved(move)


def _holder(position: Klondike, card: Card) -> Card | None:
    holders = position.rules.holders[card]
    for run in position.runs:
        if run and run[-1] in holders:
            return run[-1]
    return None


def _housed(line: Line, position: Klondike, card: Card, *, may_clear: bool = True) -> Plans:
    """The ways to move a card to a column, taking cards back or emptying a column first only if need be."""
    rules = position.rules
    if holder := _holder(position, card):
        yield _then(line, position, ONTO[card][holder])
        return
    fills_space = card in rules.space_fillers
    if fills_space and () in position.runs:
        yield _then(line, position, SPACE[card])
        return
    for holder in rules.holders[card]:
        if holder in position.foundations.lendable:
            for longer, ready in _taken_back(line, position, holder, may_clear and not fills_space):
                if _holder(ready, card) == holder:
                    yield _then(longer, ready, ONTO[card][holder])
    if fills_space and may_clear:
        for run, down in zip(position.runs, position.downs, strict=True):
            if not down and run[0] != card and run[0] not in KINGS:
                for longer, ready in _housed(line, position, run[0], may_clear=False):
                    yield _then(longer, ready, SPACE[card])


def _taken_back(line: Line, position: Klondike, card: Card, may_clear: bool) -> Plans:
    foundations = position.foundations
    if card not in foundations.cards:
        yield line, position
    elif card in foundations.lendable:
        top = foundations.piles[foundations.lendable[card]][-1]
        for longer, nearer in _housed(line, position, top, may_clear=may_clear):
            yield from _taken_back(longer, nearer, card, may_clear)


def _put_up(line: Line, position: Klondike, card: Card) -> Plans:
    if card in position.foundations.places:
        for move in position.ways_up(card):
            yield _then(line, position, move)


def _hopefuls(position: Klondike) -> set[Card]:
    """Every card that `_housed` could find a place for, and a few more."""
    rules, runs = position.rules, position.runs
    followers = rules.followers
    hopefuls = {card for run in runs if run for card in followers[run[-1]]}
    for lent in position.foundations.lendable:
        hopefuls.update(followers[lent])
    for run, down in zip(runs, position.downs, strict=True):
        if not down and (not run or run[0] in hopefuls):
            return hopefuls | rules.space_fillers
    return hopefuls


def plans(position: Klondike, stops: Iterable[Stop]) -> Plans:
    """Those that turn up a card come first, and plays from the talon that lead to nothing come last."""
    rules, runs, foundations = position.rules, position.runs, position.foundations
    places, hopefuls = foundations.places, _hopefuls(position)
    playable = [stop for stop in stops if stop[0] in places or stop[0] in hopefuls]
    if rules.part_runs:
        heads = [runs[column][0] for column in _most_hidden_first(position.downs)]
        for head in heads:
            if head in hopefuls:
                yield from _housed((), position, head)
        if rules.passes == "unlimited":  # else it costs something to fetch a card from far down the hand
            wanted = foundations.safe.union(*[rules.holders[head] for head in heads])
            yield from _from_talon(position, [stop for stop in playable if stop[0] in wanted])
            playable = [stop for stop in playable if stop[0] not in wanted]
        for run in runs:
            if run and run[-1] in places:
                yield from _put_up((), position, run[-1])
            for index in range(1, len(run)):
                if run[index - 1] in places and run[index] in hopefuls:
                    for line, ready in _housed((), position, run[index]):
                        yield from _put_up(line, ready, run[index - 1])
    else:
        yield from _single_moves(position, set[str]().union(*runs))
    yield from _from_talon(position, playable)
    if rules.worry_back and not may_take_back_late(position):
        yield from _single_moves(position, foundations.lendable)


def _from_talon(position: Klondike, stops: Iterable[Stop]) -> Plans:
    for card, turns, talon in stops:
        ready = position.with_talon(talon)
        if position.rules.part_runs:
            yield from _put_up(turns, ready, card)
            yield from _housed(turns, ready, card)
        else:
            yield from _single_moves(ready, [card], turns)


def may_take_back_late(position: Klondike) -> bool:
    """Is a card only ever taken back to hold another? Else it may be to split a run, or to let its twin up."""
    return position.rules.part_runs and position.rules.foundations == "suit"


def _most_hidden_first(downs: tuple[Hand, ...]) -> list[int]:
    counts = list(map(len, downs))
    return sorted(filter(counts.__getitem__, range(len(counts))), key=counts.__getitem__, reverse=True)


def _single_moves(position: Klondike, cards: Container[str], line: Line = ()) -> Plans:
    for move in position.moves():
        if move.items and move.items[0] in cards:
            yield _then(line, position, move)
