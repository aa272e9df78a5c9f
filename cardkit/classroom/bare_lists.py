"""A class list with no header: names on lines or in columns, perhaps numbered or with IDs."""

from __future__ import annotations

import re
from itertools import pairwise

from cardkit.classroom.tables import Row, Table, in_row
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

_CHINESE_NAME = re.compile("[一-鿿] ?[一-鿿]{1,3}|[一-鿿]+(?:[·•][一-鿿]+)+")
_NUMBERING = re.compile(r"(?:^| )(?:[(（]?\d{1,4} *[.、)）．]|[①-⑳•]|^[*-] ) *(?=[^\d\s])")
_GROUP = re.compile(r"^[^:：]*(?:组|名单|学生|男生|女生|(?i:group|team|students))[^:：]{0,3}[:：] *")
_ID_AND_NAME = re.compile(r"([A-Za-z]*\d+(?= )|\d+(?=[一-鿿]{2})|学号(?= )|(?i:id)(?= )) ?(\D+)")
_NAME_AND_ID = re.compile(r"(\D+) ([A-Za-z]*\d{4,})|(姓名) (学号)")


def names_in(cell: str) -> list[str]:
    """One cell may hold several: 张三、李四, or 1. 张三 2. 李四, or three Chinese names with spaces between."""
    text = _NUMBERING.sub("、", _GROUP.sub("", cell)).rstrip("。")
    joined = re.sub(r"(?<![^ ])([一-鿿]) ([一-鿿])(?![^ ])", r"\1\2", text)
    words = re.split("[ ,，;；、]+", joined.strip(" ,，;；、"))
    has_long_surname = re.match("欧阳 |司马 |上官 |诸葛 ", text)
    if len(words) > 1 and all(map(_CHINESE_NAME.fullmatch, words)) and not has_long_surname:
        return words
    return [name.strip() for name in text.split("、") if name.strip()]


def in_two_columns(table: Table) -> Table:
    """Lines such as "0001 张三" as an ID and a name."""
    if any(len(row.filled) > 1 for row in table):
        return table
    for pattern in (_ID_AND_NAME, _NAME_AND_ID):
        lines = [pattern.fullmatch("".join(row.cells)) for row in table]
        if 2 * sum(map(bool, lines)) >= max(len(table), 2):
            return [
                Row(row.number, list(filter(None, line.groups()))) if line else row
                for row, line in zip(table, lines, strict=True)
            ]
    return table


def bare_entries(table: Table) -> list[tuple[str, str, int]]:
    """Each one's ID, name and row. A column with no digits holds names, and one with digits all the way down IDs."""
    columns = [[row.at(n) for row in table] for n in range(max(len(row.cells) for row in table))]
    columns = [column for column in columns if any(column)]
    cells = [(cell, row.number) for row in table for cell in row.filled]
    names = [("", name, number) for cell, number in cells for name in names_in(cell)]
    if len(columns) == 1 or (len(table) == 1 and not any(re.search(r"\d", name) for _, name, _ in names)):
        return names
    if len(columns) > 2 and _is_grid([name for _, name, _ in names]):
        return names
    if len(columns) == 3 and columns[0] == [str(n + 1) for n in range(len(table))] and _are_ids(columns[1]):
        del columns[0]
    kinds = list(map(_are_ids, columns))
    if len(columns) % 2 == 0 and all(one != other for one, other in pairwise(kinds)):
        ids, words = (columns[::2], columns[1::2]) if kinds[0] else (columns[1::2], columns[::2])
        entries = [
            (id_, name, row.number)
            for block in zip(ids, words, strict=True)
            for id_, name, row in zip(*block, table, strict=True)
            if id_ or name
        ]
        if all(name and len(name) > 1 for _, name, _ in entries):
            return entries
    row = next(row for row in table if len(row.filled) > 1 or not row.at(0))
    raise CardkitError(in_row(row.number, NO_NAME_HEADING))


NO_NAME_HEADING = Text(
    "there are several columns, and no header says which holds the names. Head that column “Name”, and any IDs “ID”.",
    "表里有好几列，却没有表头说明哪一列是姓名。请在那一列上方写“姓名”，学号上方写“学号”。",
)


def _are_ids(column: list[str]) -> bool:
    return all(re.search(r"\d", cell) for cell in column if cell)


def _is_grid(names: list[str]) -> bool:
    """A column of something else, such as a class or a people, would repeat itself."""
    return all(map(_CHINESE_NAME.fullmatch, names)) and len(set(names)) >= 0.9 * len(names)
