"""The gradebook's files, which keep what the teacher has typed into them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from hashlib import sha256

from cardkit.classroom.tables import Row, Table
from cardkit.notation.text import voice

Grid = Sequence[Sequence[object]]

_NUMBER = re.compile(r"-?(0|[1-9]\d{0,9})(\.\d*[1-9])?")


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def is_gradebook(header: Row) -> bool:
    return any(set(header.cells) >= words for words in ({"Out of", "To check"}, {"满分", "待核对"}))


def as_typed(cells: Sequence[str]) -> list[object]:
    return [float(cell) if _NUMBER.fullmatch(cell) else cell for cell in cells]


def with_notes(marks: Grid, old: Table) -> Grid:
    """The new marks, with the columns and rows that were added to the old. A note stays with its student."""
    start = next(n for n, row in enumerate(old) if is_gradebook(row))
    header, ours = old[start], list(map(voice().word, marks[0]))
    added = [n for n in range(max(len(row.cells) for row in old)) if header.at(n) not in ours]
    key = header.cells.index(ours[0]) if ours[0] in header.cells else None
    left = [row for row in old if row is not header]
    by_number = {row.at(key): row for row in reversed(left)}
    matched = [header, *(by_number.get(str(row[0]), Row(0, [])) for row in marks[1:])]
    taken = {row.number for row in matched}
    places = [header.cells.index(title) if title in header.cells else None for title in ours]
    return [
        *([*new, *as_typed(list(map(row.at, added)))] for new, row in zip(marks, matched, strict=True)),
        *(as_typed(list(map(row.at, [*places, *added]))) for row in left if row.number not in taken),
    ]
