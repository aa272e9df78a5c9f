"""Who is in the class: a list with a header, or a bare list of names."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardkit.classroom.tables import Given, Row, Table, in_file, in_row, read_tables
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text
from cardkit.notation.typed import name_key, tidy

MOST_STUDENTS = 2000
LONGEST_NAME = 100  # characters, in an ID too

# Each heading is a list of patterns, the likeliest first.
NAME = ("([学學]生|student|students|pupil|full)?(姓名|名字|names?){1,2}", "[学學][生员]|students?|pupils?")
ID = (
    "(student|pupil|[学學]生)?([学學][号號]|id){1,2}(no|number)?|(student|pupil)(no|number)",
    "学籍号|考号|考生号|准考证号|学生编号|编号|座位?[号號]|roll(no|number)",
)
_GIVEN_NAME = ("(first|given|fore)names?|名",)
_FAMILY_NAME = ("(last|family|sur)name|姓",)
_TITLE = re.compile(r"名[单册單冊]|班级|.班$|\d.?班|\b(class|roster|list|year \d+|grade \d+|period \d+)\b")
_TOTAL = re.compile(r"(合计|总计|总人数|共计?|total|count)[\s:\d人名]*(students)?")
_ROUNDED = re.compile(r"\d([.,]\d+)?e\+\d+")  # what Excel makes of a long number
_LISTED = re.compile(r"\d+ *[.、)．] *(\D+)")
_ID_AND_NAME = re.compile(r"(?P<id>[a-z]*\d+|学号|id) (?P<name>\D+)", re.IGNORECASE)
_PADDING = re.compile("(?<=[一-鿿]) (?=[一-鿿])")  # two-character names are often spaced to line up


class Person(NamedTuple):
    id: str = ""
    name: str = ""
    row: int = 0


class Roster(NamedTuple):
    people: Sequence[Person]
    notes: Sequence[Text] = ()


def id_key(text: str) -> str:
    """The same for 0001, and for the 1 or 1.0 that Excel makes of it."""
    digits = re.fullmatch(r"0*(\d+)(\.0+)?", tidy(text[:LONGEST_NAME]))
    return digits[1] if digits else person_key(text)


def person_key(text: str) -> str:
    return tidy(text[:LONGEST_NAME]).replace(" ", "")


def columns_headed(row: Row, heading: Sequence[str]) -> list[int]:
    """The columns with the likeliest form of this heading. Words in brackets do not count."""
    keys = [name_key(re.sub("[(（].*", "", cell[:LONGEST_NAME])) for cell in row.cells]
    for pattern in heading:
        if found := [column for column, key in enumerate(keys) if re.fullmatch(pattern, key)]:
            return [column for column in found if keys[column] == keys[found[0]]]
    return []


def head_count(students: int) -> Roster:
    """Students who will write their own names."""
    _check_count(students)
    return Roster([Person()] * students)


def read_roster(file: Given) -> Roster:
    try:
        roster = _roster([_split(table) for table in read_tables(file.read())])
        _check_count(len(roster.people))
        _check(roster.people)
    except CardkitError as error:
        raise CardkitError(in_file(file, error.text)) from None
    return Roster(roster.people, [in_file(file, note) for note in roster.notes])


def _check_count(students: int) -> None:
    if not 1 <= students <= MOST_STUDENTS:
        raise CardkitError(
            Text(
                "A class has 1 to {most} students, but this has {n}.",
                "一个班应有 1 到 {most} 名学生，这里却是 {n} 名。",
                most=MOST_STUDENTS,
                n=students,
            )
        )


def _split(table: Table) -> Table:
    """Lines such as "0001 张三" as two columns."""
    lines = [_ID_AND_NAME.fullmatch(" ".join(filter(None, row.cells))) for row in table]
    if len(table) < 2 or not all(lines[1:]) or any(sum(map(bool, row.cells)) > 1 for row in table):
        return table
    return [
        Row(row.number, list(line.groups())) if line else row for row, line in zip(table, lines, strict=True)
    ]


def _header(table: Table) -> int | None:
    for heading in (NAME[:1], _FAMILY_NAME, ID, NAME):
        if (
            found := next((n for n, row in enumerate(table[:50]) if columns_headed(row, heading)), None)
        ) is not None:
            return found
    return None


def _roster(tables: Sequence[Table]) -> Roster:
    headed = [table[start:] for table in tables if (start := _header(table)) is not None]
    if not headed:
        return _bare(tables[0]) if tables else Roster([])
    several = Text(
        "Several sheets hold a list. Only the one that was open when it was saved has been read.",
        "有几张工作表里都有名单，只读取了保存时打开的那一张。",
    )
    return Roster(_under_header(*headed[0]), [several] if len(headed) > 1 else [])


def _under_header(header: Row, *rows: Row) -> list[Person]:
    """A long list may stand in blocks side by side, each with the same headings."""
    given, family = columns_headed(header, _GIVEN_NAME), columns_headed(header, _FAMILY_NAME)
    in_two = sorted(given[:1] + family[:1]) if family and given else []
    names = [[column] for column in columns_headed(header, NAME[:1] if in_two else NAME)] or [
        in_two or family
    ]
    ids: Sequence[int | None] = columns_headed(header, ID) or [None] * len(names)
    if len(ids) != len(names):
        raise CardkitError(
            in_row(
                header.number,
                Text("two columns have the same heading. Rename one.", "有两列的标题相同，请改掉一个。"),
            )
        )
    people = []
    for id_column, name_columns in zip(ids, names, strict=True):
        for row in rows:
            name = " ".join(filter(None, map(row.at, name_columns)))
            person = Person(row.at(id_column), _PADDING.sub("", name), row.number)
            repeated = all(row.at(column) == header.at(column) for column in (id_column, *name_columns))
            if (
                repeated
                or not (person.id or name)
                or any(_TOTAL.fullmatch(person_key(cell)) for cell in row.cells[:2])
            ):
                continue
            if name_columns and not name:
                raise CardkitError(
                    in_row(
                        row.number,
                        Text("{id} has no name beside it.", "{id}旁边没有姓名。", id=quoted(person.id)),
                    )
                )
            if any(row.cells[len(header.cells) :]):
                raise CardkitError(
                    in_row(
                        row.number,
                        Text(
                            "it has more cells than the header. Put a name with a comma in quotation marks.",
                            "这一行的格数比表头多。带逗号的姓名请加上引号。",
                        ),
                    )
                )
            people.append(person)
    return people


def _bare(table: Table) -> Roster:
    """With no header, a column with no digits holds the names, and one with digits all the way down the IDs."""
    first, notes = [cell for cell in table[0].cells if cell], []
    if len(table) == 1 and not re.search(r"\d", "".join(first)):
        names = [name.strip() for cell in first for name in cell.split("、")]
        return Roster([Person("", name, table[0].number) for name in names if name])
    if (
        len(table) > 1
        and len(first) == 1
        and (
            _TITLE.search(tidy(first[0][:LONGEST_NAME]))
            or all(sum(map(bool, row.cells)) > 1 for row in table[1:])
        )
    ):
        title = Text(
            "{cell} was taken as a title, not a name.", "{cell}已当作标题，不算学生。", cell=quoted(first[0])
        )
        notes, table = [in_row(table[0].number, title)], table[1:]
    columns = [[row.at(n) for row in table] for n in range(max(len(row.cells) for row in table))]
    columns = [column for column in columns if any(column)]
    if len(columns) == 1:
        ids, names = (
            [""] * len(table),
            [(found[1] if (found := _LISTED.fullmatch(cell)) else cell) for cell in columns[0]],
        )
    else:
        ids, names = _ids_and_names(columns, table)
    return Roster(
        [
            Person(id_, _PADDING.sub("", name), row.number)
            for id_, name, row in zip(ids, names, table, strict=True)
        ],
        notes,
    )


def _ids_and_names(columns: list[list[str]], table: Table) -> tuple[list[str], list[str]]:
    numeric = [column for column in columns if all(re.search(r"\d", cell) for cell in column)]
    words = [column for column in columns if column not in numeric and all(column)]
    if len(columns) == 2 and len(numeric) == len(words) == 1:
        return numeric[0], words[0]
    row = next(row for row in table if sum(map(bool, row.cells)) > 1 or not row.at(0))
    raise CardkitError(
        in_row(
            row.number,
            Text(
                "there are several columns, and no header says which holds the names. Head that column “Name”, and any IDs “ID”.",
                "表里有好几列，却没有表头说明哪一列是姓名。请在那一列上方写“姓名”，学号上方写“学号”。",
            ),
        )
    )


def _check(people: Sequence[Person]) -> None:
    first_with: dict[str, Person] = {}
    for person in people:
        if max(len(person.id), len(person.name)) > LONGEST_NAME:
            fault = Text(
                "a name or an ID is over {n} characters long.",
                "姓名或学号超过了 {n} 个字符。",
                n=LONGEST_NAME,
            )
        elif _ROUNDED.fullmatch(person.id.lower()):
            fault = Text(
                "Excel has rounded the ID to {id}. Set that column to Text, and enter the IDs again.",
                "Excel 把学号变成了{id}。请把这一列设为“文本”，再重新输入学号。",
                id=quoted(person.id),
            )
        elif person.id and (other := first_with.setdefault(id_key(person.id), person)) is not person:
            fault = Text(
                "the ID {id} is in row {n} too. Give each student their own.",
                "学号{id}与第 {n} 行重复，每名学生的学号应各不相同。",
                id=quoted(person.id),
                n=other.row,
            )
        else:
            continue
        raise CardkitError(in_row(person.row, fault))
