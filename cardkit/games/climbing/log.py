"""The events of a deal. It has hundreds, so adding one must not copy them all."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeVar, overload

Event = TypeVar("Event")
_MOST_RECENT = 24


class Log(Sequence[Event]):
    """Immutable. Logs that follow from one another share all but their recent events."""

    __slots__ = ("_earlier", "_recent")

    def __init__(self, earlier: tuple[Event, ...] = (), recent: tuple[Event, ...] = ()) -> None:
        self._earlier, self._recent = earlier, recent

    def then(self, *events: Event) -> Log[Event]:
        recent = self._recent + events
        return Log(self._earlier + recent) if len(recent) > _MOST_RECENT else Log(self._earlier, recent)

    def __len__(self) -> int:
        return len(self._earlier) + len(self._recent)

    def __iter__(self) -> Iterator[Event]:
        return iter(self._earlier + self._recent)

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | Sequence[Event]:
        return (self._earlier + self._recent)[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log) and self[:] == other[:]

    def __hash__(self) -> int:
        return hash(self[:])
