"""A real game's moves as people write them down, and how each is played."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cardkit.engine.setup import Setup
from cardkit.engine.state import State
from cardkit.forms.form import Context, items_of
from cardkit.forms.seats import Seat
from cardkit.notation.errors import CardkitError, IllegalMove
from cardkit.notation.text import Text, Who
from cardkit.notation.typed import words
from cardkit.referee import messages as say

LONGEST_MOVES = 100_000  # characters
_NUMBERED = re.compile(r"^\s*\d+\s*[.．)）](?!\d)")
_MOVER = Seat(Text("Who moved", "走的人"))


class Written(NamedTuple):
    seat: int | None  # if the list says who made it
    move: str


def read_moves(moves: object, setup: Setup, context: Context) -> Iterator[Written]:
    text = moves if isinstance(moves, str) else "\n".join(map(str, items_of(moves)))
    if len(text) > LONGEST_MOVES:
        raise CardkitError(say.MOVES_TOO_LONG(n=LONGEST_MOVES))
    for numbered in re.split(r"[\r\n;；]+", text):
        line = _NUMBERED.sub("", numbered).strip()
        head, colon, move = line.replace("：", ":").partition(":")
        if colon:
            with _MOVER.named_in_errors():
                yield Written(_MOVER.read(_MOVER.from_text(head, context), context), move.strip())
        elif setup.one_word and all(re.fullmatch(setup.one_word, word) for word in words(line)):
            yield from (Written(None, word.upper() if word[-1].isdigit() else word) for word in words(line))
        elif words(line):
            yield Written(None, line)


def waiting(state: State, setup: Setup) -> Iterator[State]:
    """This state, and each that follows while the seats that are asked say nothing."""
    yield state
    with suppress(IllegalMove):
        while setup.unspoken:
            yield (state := state.play(setup.unspoken))


def played(state: State, written: Written, setup: Setup) -> State:
    refusals = []
    for asked in waiting(state, setup):
        if written.seat in (None, asked.turn) or asked.is_over:
            try:
                return asked.play(written.move)
            except IllegalMove as refusal:
                refusals.append(refusal)
    if setup.answers(state, written.move) and refusals:
        raise refusals[0]
    if written.seat in (None, asked.turn) or asked.turn is None:
        raise refusals[-1]
    why = say.OUT_OF_TURN(turn=Who(asked.turn), who=Who(written.seat or 0))
    raise IllegalMove(setup.turn_rule, why)
