"""How a real deal or board is entered: a form, and the shuffles that would have dealt it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, NamedTuple

from cardkit.engine.question import Facts, Options
from cardkit.engine.shuffles import Shuffles
from cardkit.notation.errors import CardkitError

if TYPE_CHECKING:
    from cardkit.engine.state import State

FILLING = "filling"


class Gap(NamedTuple):
    """A place whose card was not given, and the `card` that was put there.

    The cards of one `pool` may change places: `lay` takes them in the order that its shuffles are given under that name.
    """

    card: str
    rank: str = ""  # if only the suit is unknown
    seat: int | None = None  # if it is in a hand
    place: str | None = None  # if moves name it, as they do a point of a board
    pool: str = FILLING


@dataclass(frozen=True)
class Laid:
    """`given` is for `Shuffles`. `guessed` counts the cards that were left out, and so were filled in."""

    given: Mapping[str, Sequence[str]]
    guessed: int = 0
    gaps: Sequence[Gap] = ()
    options: Mapping[str, object] = field(default_factory=dict)  # what it settles, such as a board's size


@dataclass(frozen=True)
class Setup(Generic[Facts, Options]):
    """`lay(facts, options, shuffles)` raises `CardkitError` for a layout that cannot be. Every fact has a default.

    Nobody at a real table says aloud that they do not burn, so a list of moves may leave out the move
    `unspoken`. The verbs that are `spoken_instead` answer the same question.
    """

    facts: type[Facts]
    lay: Callable[[Facts, Options, Shuffles], Laid]
    turn_rule: str = "R1"  # the rule that a move out of turn breaks
    unspoken: str = ""
    spoken_instead: Sequence[str] = ()
    one_word: str = ""  # a pattern for the moves that people write several to a line

    def answers(self, state: State, move: str) -> bool:
        """Is this move one of those that are `spoken_instead`?"""
        with suppress(CardkitError):
            return state.position.read_move(move).verb in self.spoken_instead
        return False
