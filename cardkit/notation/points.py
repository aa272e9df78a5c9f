"""Points on a square board, named as in GTP: columns A to T without I, rows from 1 at the bottom."""

from __future__ import annotations

import re
from collections.abc import Iterable

from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text
from cardkit.notation.typed import words

COLUMNS = "ABCDEFGHJKLMNOPQRST"


def point_name(column: int, row: int) -> str:
    """The name of a point; both numbers count from 0 at the bottom left."""
    return f"{COLUMNS[column]}{row + 1}"


def point_words(points: str | Iterable[str]) -> list[str]:
    """Split a list of points, with or without spaces; other words are kept whole."""
    text = points if isinstance(points, str) else " ".join(map(str, points))
    return [
        part.upper()
        for word in words(text)
        for part in (re.findall(r"[a-z]\d+", word) if re.fullmatch(r"(?:[a-z]\d+)+", word) else [word])
    ]


def read_point(name: str, size: int) -> tuple[int, int]:
    """The column and row of a name from `point_words`."""
    found = re.fullmatch(r"([A-Z])(\d{1,2})", name)
    if found and found[1] in COLUMNS[:size] and 1 <= int(found[2]) <= size:
        return COLUMNS.index(found[1]), int(found[2]) - 1
    raise CardkitError(
        Text(
            "{name} is not a point on this board: columns run from A to {last}, with no I, and rows from 1 to {size}.",
            "{name}不是这个棋盘上的点：列为 A 到 {last}（不用 I），行为 1 到 {size}。",
            name=quoted(name),
            last=COLUMNS[size - 1],
            size=size,
        )
    )
