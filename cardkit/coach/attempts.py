"""Moves that a learner might try, legal or not, found by tapping the table at random."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from cardkit.draw.scene import Button, Target
from cardkit.engine.position import Move
from cardkit.engine.state import State
from cardkit.notation.errors import CardkitError, IllegalMove

_WALKS, _TAPS = 3, 3
_SAMPLED = 4  # legal moves, whose cards are tried with other verbs
_MOST_TRIED = 400

Shape = tuple[str, int]  # a verb, and how many items it takes


def shape_of(move: Move) -> Shape:
    return move.verb, len(move.items)


class Attempt(NamedTuple):
    move: Move
    refusal: IllegalMove | None


def _tapped(state: State, generator: Random) -> Iterator[str]:
    """The moves on offer with nothing picked up, and after a few taps."""

    def actions(picked: tuple[str, ...]) -> list[Target | Button]:
        scene = state.scene(state.turn, picked, acting=True)
        return [*scene.targets().values(), *(button for button in scene.buttons if button.enabled)]

    first = actions(())
    yield from (action.move for action in first)
    for _ in range(_WALKS):
        offered = first
        for _ in range(generator.randint(1, _TAPS)):
            if picks := [action.picks for action in offered if action.picks and not action.move]:
                offered = actions(generator.choice(picks))
        yield from (action.move for action in offered)


def _read(state: State, texts: Iterable[str]) -> Iterator[Move]:
    for text in dict.fromkeys(filter(None, texts)):
        with suppress(CardkitError):
            yield state.position.read_move(text)


def attempts(state: State, shapes: Sequence[Shape], generator: Random) -> list[Attempt]:
    """What the table offers, and moves of these `shapes` that are made from the legal moves' items."""
    legal = state.legal_moves()
    sampled = [legal[generator.randrange(len(legal))] for _ in range(_SAMPLED)]
    tried = [*sampled, *_read(state, _tapped(state, generator))]
    tried += [Move(verb, move.items) for verb, size in shapes for move in sampled if len(move.items) == size]
    tried += [Move(verb) for verb, size in shapes if not size]
    return [judged(state, move) for move in dict.fromkeys(tried[:_MOST_TRIED])]


def judged(state: State, move: Move) -> Attempt:
    try:
        state.play(move)
    except IllegalMove as refusal:
        return Attempt(move, refusal)
    return Attempt(move, None)
