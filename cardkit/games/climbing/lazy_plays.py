"""A hand may have thousands of leads, so each move is made only when it is asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import overload

from cardkit.engine.position import Move
from cardkit.games.hands import Hand


class LazyPlays(Sequence[Move]):
    def __init__(self, count: int, cards_at: Callable[[int], Hand]) -> None:
        self._places, self._cards_at = range(count), cards_at

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[Move]:
        return (Move("play", self._cards_at(place)) for place in self._places)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice):
            return [self[place] for place in self._places[index]]
        return Move("play", self._cards_at(self._places[index]))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))
