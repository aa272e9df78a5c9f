"""What every patience position does alike: stopping, repetition and the end of the deal."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Self, TypeVar, cast

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, View, split_verb
from cardkit.engine.solver import STOP, Layout
from cardkit.forms.form import Json
from cardkit.games.patience import messages as say
from cardkit.games.patience.options import PACK
from cardkit.games.patience.position.talon import TalonView
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text

Ending = Literal["", "won", "no_move", "stopped", "repeated"]

Fault = tuple[str, Text]  # the rule that a move breaks, and how

STOP_SPELLINGS = {"stop": "resign, give up, 停止, 结束, 认输"}


class Trail:
    """The positions since the last move that can never be undone, and how many `times` the newest has arisen.

    All the lines that branch from one start share a tally. It can only overcount, so the line itself is
    walked only when the tally reaches three, and a move costs the same however long the game.
    """

    __slots__ = ("before", "lie", "tally", "times")

    def __init__(self, lie: Hashable, before: Trail | None, tally: dict[int, int]) -> None:
        self.lie, self.before, self.tally = lie, before, tally
        code = hash(lie)
        self.times = tally[code] = tally.get(code, 0) + 1
        if self.times > 2:
            self.times = 1
            while before:
                self.times += before.lie == lie
                before = before.before

    def then(self, old: Hashable, new: Hashable) -> Trail:
        """The trail after a move that could be undone, from cards lying as `old` to cards lying as `new`."""
        trail = Trail(old, None, {}) if self.lie is None else self
        return Trail(new, trail, trail.tally)


NEW_TRAIL = Trail(None, None, {})


@dataclass(frozen=True, kw_only=True)
class PatienceView(View):
    ending: Ending
    talon: TalonView | None = None  # in a game with passes

    def to_json(self) -> dict[str, Json]:
        """What is seen of the talon is written beside the rest."""
        written = super().to_json()
        if isinstance(talon := written.pop("talon"), dict):
            written |= {name.removesuffix("_number"): value for name, value in talon.items()}
        return written


Shown = TypeVar("Shown", bound=PatienceView, covariant=True)


class Patience(Layout[Shown]):
    """A dataclass with the fields `turn = 0` and `ending = ""`. A deal starts as `Position(...).settled()`.

    Where repetition ends the game it also has a field `trail`, which is None while the solver is at work.
    """

    ending: Ending
    trail: Trail | None = None
    spellings: ClassVar[Mapping[str, str]]
    pack: ClassVar[Pack] = PACK

    @abstractmethod
    def moved(self, move: Move) -> Self:
        """The cards after any move but "stop", or `IllegalMove`. It need not notice that the deal is over."""

    @abstractmethod
    def told(self, before: Self, move: Move) -> Iterable[Text]:
        """The log's lines for a move other than "stop"."""

    def opening(self) -> Iterable[Text]:
        """The log's lines for a fresh deal."""
        return ()

    @abstractmethod
    def tally(self) -> int:
        """The count of cards that the question `outcome` takes."""

    def goes_on(self) -> bool:
        """Is there a move to make? A game may know a quicker way to tell."""
        return bool(self.moves())

    def read_move(self, text: str) -> Move:
        verb, rest = split_verb(text, self.spellings)
        return Move(verb, self.pack.read(rest) if rest else ())

    def after(self, move: Move) -> Self:
        return self._ended("stopped") if move == STOP else self.moved(move).settled()

    def settled(self) -> Self:
        if not self.goes_on():
            return self._ended("no_move")
        return self._ended("repeated") if self.trail and self.trail.times > 2 else self

    def _ended(self, ending: Ending) -> Self:
        return self._with(turn=None, ending="won" if self.won else ending)

    def afresh(self) -> Self:
        return self._with(trail=None) if self.trail else self

    def _with(self, **changes: object) -> Self:
        return cast(Self, changed(cast(Any, self), **changes))

    def news(self, before: Self | None, move: Move | None, seat: int | None) -> Iterable[Text]:
        if before is None or move is None:
            yield from self.opening()
        elif move != STOP:
            yield from self.told(before, move)
        if self.ending:
            yield say.ENDINGS[self.ending]

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        return "outcome", {"cards": self.tally()}
