"""Scores belong to people. A sheet has a column for each, and a seating says whose column each seat was."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from cardkit.forms.names import check_different
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.typed import tidy
from cardkit.referee import messages as say

Seating = tuple[int, ...]
Item = TypeVar("Item")


def by_seat(columns: Sequence[Item], seating: Seating) -> tuple[Item, ...]:
    return tuple(columns[column] for column in seating)


def by_column(seats: Sequence[Item], seating: Seating) -> tuple[Item, ...]:
    return tuple(seats[seating.index(column)] for column in range(len(seating)))


def padded(names: Sequence[str], seats: int) -> list[str]:
    return [*names, *[""] * (seats - len(names))]


def seating_of(names: Sequence[str], columns: Sequence[str], seats: int) -> Seating:
    """Where each of `names` is among `columns`. A name that is not there takes a column that is left over."""
    wanted, known = ([tidy(name) for name in padded(each, seats)] for each in (names, columns))
    if wanted != known:
        check_different(names)
    found = {seat: seat for seat in range(seats) if wanted[seat] and wanted[seat] == known[seat]}
    found |= {
        seat: known.index(key)
        for seat, key in enumerate(wanted)
        if key and key in known and seat not in found
    }
    found |= {seat: seat for seat in range(seats) if seat not in found and seat not in found.values()}
    left = [seat for seat in range(seats) if seat not in found]
    if len(left) > 1:
        raise CardkitError(say.WHOSE_SCORES)
    found |= dict(zip(left, set(range(seats)) - set(found.values()), strict=True))
    return tuple(found[seat] for seat in range(seats))


def renamed(names: Sequence[str], columns: Sequence[str], seating: Seating) -> list[tuple[str, str]]:
    """Each column's name, and the other name that this seating gives its person."""
    pairs = zip(by_seat(padded(columns, len(seating)), seating), names, strict=False)
    return [(old, new) for old, new in pairs if old and new and tidy(old) != tidy(new)]


def seating_on_sheet(names: Sequence[str], columns: Sequence[str], seats: int) -> Seating:
    """For a deal that was played by people who must all be on the sheet."""
    seating = seating_of(names, columns, seats)
    for _, stranger in renamed(names, columns, seating):
        raise CardkitError(say.NOT_ON_SHEET(name=quoted(stranger), all=[name for name in columns if name]))
    return seating
