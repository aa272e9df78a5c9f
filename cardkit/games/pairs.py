"""Values that come in pairs, one for each of two seats."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def for_seat(seat: int, value: Item, pair: Sequence[Item]) -> tuple[Item, ...]:
    """The pair with one seat's item replaced."""
    return (value, pair[1]) if seat == 0 else (pair[0], value)


def ahead(scores: Sequence[int]) -> int | None:
    """The seat with the higher score; None if they are level."""
    return None if scores[0] == scores[1] else int(scores[1] > scores[0])
