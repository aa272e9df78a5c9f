"""What every patience position does alike: stopping, repetition and the end of the deal."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, Literal, Self, cast

from cardkit.engine.frozen import changed
from cardkit.engine.position import Advice, Move
from cardkit.engine.solver import STOP, Layout
from cardkit.notation.text import Text

Ending = Literal["", "won", "no_move", "stopped", "repeated"]

STOP_SPELLINGS = {"stop": "resign, give up, 停止, 结束, 认输"}
NO_USEFUL_MOVE = Text("No useful move is left.", "已经没有值得走的牌了。")
GIVE_UP = Advice(STOP, NO_USEFUL_MOVE)
ENDINGS = {
    "won": Text("You have won!", "成功了！"),
    "no_move": Text("No move is left.", "已经无牌可走。"),
    "stopped": Text("You stopped.", "你结束了这一局。"),
    "repeated": Text(
        "The same position came up for the third time, which ends the deal.", "同一局面第三次出现，本局结束。"
    ),
}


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


class Patience(Layout):
    """A dataclass with the fields `turn = 0` and `ending = ""`. A deal starts as `Position(...).settled()`.

    Where repetition ends the game it also has a field `trail`, which is None while the solver is at work.
    """

    ending: Ending
    trail: Trail | None = None

    @abstractmethod
    def moved(self, move: Move) -> Self:
        """The cards after any move but "stop", or `IllegalMove`. It need not notice that the deal is over."""

    @abstractmethod
    def told(self, before: Any, move: Move | None) -> Iterable[Text]:
        """The log's lines for a move other than "stop". Both are None for a fresh deal."""

    @abstractmethod
    def tally(self) -> int:
        """The count of cards that the question `outcome` takes."""

    def goes_on(self) -> bool:
        """Is there a move to make? A game may know a quicker way to tell."""
        return bool(self.moves())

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

    def news(self, before: Any, move: Move | None, seat: int | None) -> Iterable[Text]:
        if move != STOP:
            yield from self.told(before, move)
        if self.ending:
            yield ENDINGS[self.ending]

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        return "outcome", {"cards": self.tally()}
