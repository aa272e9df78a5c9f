"""Who is in the class: a list with a header, or a bare list of names."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardkit.classroom import headings
from cardkit.classroom import messages as say
from cardkit.classroom.bare_lists import NO_NAME_HEADING, bare_entries, in_two_columns, names_in
from cardkit.classroom.headings import columns_headed, name_columns, name_in
from cardkit.classroom.tables import Given, Row, Table, in_file, in_row, read_sheets
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text
from cardkit.notation.typed import tidy

MOST_STUDENTS = 2000
LONGEST_NAME = 100  # characters, in an ID too

_TITLE = re.compile(
    r"名[单册單冊]|班级|学[年期]|..[中小大]学|学[校院]|..表$|.班$|\d.?班|\b(class|roster|list|school|(year|grade|period) \d+)\b"
)
_CLASS_TITLE = re.compile(r"[\d一二三四五六七八九十]+\)? ?班|\b(?:class|period) \d+[a-z]?\b")
_INSTRUCTIONS = re.compile("说明|须知|示例|样例|instruction|readme|example", re.IGNORECASE)
# What stands under a list: a total, a signature, a date or a remark.
_REMARK = re.compile(
    r"([合总小共]计|(班级?|年级)?平?均[分值]|(班级?|年级|总体?|小组)?平均(成绩)?|最[高低大小][分值]?|总分|中位数|标准差|方差|.{0,3}人数|(及格|合格|优秀|优良|通过|出勤|低分|得分)率"
    r"|[男女]生|备注|说明|注|日期|(打印|导出|制表|填表|填报|审核|负责)(人|时间|日期)?|.{0,4}(教师|老师|签[名字]|盖章)|辅导员|以下空白)"
    r"([ :(\d].*)?|副?班主任.*|.*\d ?[人名页].*|[\w ]{1,20}:(?!//).*|请.{4,}|[-\d./:% ]+|\d+年\d+月.*"
    r"|(class |overall |group |grand )?(totals?|average|mean|median|count|sum|maximum|minimum|highest|lowest|std\.? ?dev)"
    r"( (score|mark|grade|students)s?)?[ \d]*(students)?|points possible|(printed|generated|exported) .*|page \d.*"
    r"|\d+ (students|pupils|records)|teacher|signature|notes?"
)
_TEST_STUDENT = ("student, test", "test student", "学生, 测验", "测验学生", "测试学生")  # Canvas's own
_ROUNDED = re.compile(r"\d([.,]\d+)?e\+\d+")  # what Excel makes of a long number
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
    return digits[1] if digits else tidy(text[:LONGEST_NAME]).replace(" ", "")


def person_key(text: str) -> str:
    """The same for "Doe, Ann" and "Ann Doe", and for 张 伟 and 张伟."""
    plain = _PADDING.sub("", tidy(text[:LONGEST_NAME]))
    return " ".join(sorted(plain.replace(",", " ").split()))


def roll_call(names: Sequence[str]) -> Text:
    """The class in a line, so that a misreading shows."""
    return say.ROLL_CALL(n=len(names), first=names[0], last=names[-1])


def head_count(students: int) -> Roster:
    """Students who will write their own names."""
    _check_count(students)
    return Roster([Person()] * students)


def read_roster(file: Given) -> Roster:
    try:
        roster = _roster([(title, in_two_columns(table)) for title, table in read_sheets(file.read())])
        _check_count(len(roster.people))
        _check(roster.people)
    except CardkitError as error:
        raise CardkitError(in_file(file, error.text)) from None
    return Roster(roster.people, [in_file(file, note) for note in roster.notes])


def _check_count(students: int) -> None:
    if not 1 <= students <= MOST_STUDENTS:
        raise CardkitError(say.CLASS_SIZE(most=MOST_STUDENTS, n=students))


def _header(table: Table) -> int | None:
    """A title may hold a heading's word too, so the row with the most kinds of heading is taken."""
    kinds = (headings.FULL_NAME, headings.NAME, headings.FAMILY_NAME, headings.GIVEN_NAME, headings.ID)
    counts = [sum(bool(columns_headed(row, kind)) for kind in kinds) for row in table[:50]]
    return counts.index(max(counts)) if any(counts) else None


def _roster(sheets: Sequence[tuple[str, Table]]) -> Roster:
    sheets = [each for each in sheets if not _INSTRUCTIONS.search(each[0])] or sheets
    starts = [_header(table) for _, table in sheets]
    headed = any(start is not None for start in starts)
    found = [
        (title, _bare(table) if start is None else _under_header(table, start))
        for (title, table), start in zip(sheets, starts, strict=True)
        if start is not None or not headed
    ]
    found = [(title, roster) for title, roster in found if roster.people] or [("", Roster([]))]
    if not any(title for title, _ in found):  # the pages of one printed list
        _one_class([row for _, table in sheets for row in table if len(row.filled) == 1])
        people = [person for _, roster in found for person in roster.people]
        return Roster(people, [note for _, roster in found for note in roster.notes])
    _, longest = max(
        found, key=lambda each: (len(each[1].people), bool(each[1].people and each[1].people[0].id))
    )
    names = {person.name or person.id for person in longest.people}
    if any((person.name or person.id) not in names for _, roster in found for person in roster.people):
        raise _several_classes([title for title, _ in found])
    return longest


def _several_classes(titles: Sequence[str]) -> CardkitError:
    return CardkitError(say.SEVERAL_LISTS(titles=list(map(quoted, titles[:10]))))


def _one_class(others: Sequence[Row]) -> None:
    """These rows are not students'. Their titles must not name different classes."""
    cells = (cell for row in others for cell in row.cells)
    titles = {found[0]: cell for cell in cells if (found := _CLASS_TITLE.search(tidy(cell[:LONGEST_NAME])))}
    if len(titles) > 1:
        raise _several_classes(list(titles.values()))


def _is_remark(cell: str) -> bool:
    return bool(_REMARK.fullmatch(_PADDING.sub("", tidy(cell[:LONGEST_NAME]))))


def _is_title(cell: str, *, at_top: bool = False) -> bool:
    """Further down, 鲁班 and Bob List are students."""
    plain = tidy(cell[:LONGEST_NAME])
    return bool(_CLASS_TITLE.search(plain) or "名单" in plain or (at_top and _TITLE.search(plain)))


def _passed_over(rows: Sequence[Row]) -> list[Text]:
    cells = {row.number: quoted(" ".join(row.filled)) for row in rows}
    return [in_row(number, say.NOT_A_STUDENT(cells=each)) for number, each in cells.items()]


def _is_student(id_: str, name: str, serial: str, *, after_remark: bool) -> bool:
    if name.lower() in _TEST_STUDENT:
        return False
    is_figure = name[:1].isdigit() and _is_remark(name)
    if re.fullmatch(r"[A-Za-z]*\d[\d.,+A-Za-z_-]*", id_) and not is_figure:
        return True
    if name and not _is_remark(name) and re.search(r"\d", id_):  # such as 1班01 or 26 01
        return not (_is_remark(id_) and any(map(str.isalpha, id_)))
    return not (
        any(_is_remark(cell) or _is_title(cell) for cell in (id_, name) if cell)
        or (serial[:1].isalpha() and _is_remark(serial))
        or (after_remark and name.lower() in ("max", "min"))
        or (not name and not id_.isascii())
    )


def _under_header(table: Table, start: int) -> Roster:
    """A long list may stand in blocks side by side, each with the same headings."""
    header, rows = table[start], [row for row in table[start + 1 :] if row.cells != table[start].cells]
    names = name_columns(header, rows)
    ids: Sequence[int | None] = columns_headed(header, headings.ID, rows) or [None] * len(names)
    if not names:
        beside_id = (cell for row in rows[:1] for cell in row.cells if cell != row.at(ids[0]))
        if any(re.fullmatch(r"[^\d@]{2,}", cell) for cell in beside_id):
            raise CardkitError(in_row(header.number, NO_NAME_HEADING))
        names = [[] for _ in ids]
    if len(ids) != len(names):
        same = Text("two columns have the same heading. Rename one.", "有两列的标题相同，请改掉一个。")
        raise CardkitError(in_row(header.number, same))
    serial = next(iter(columns_headed(header, headings.NUMBER)), None if header.at(0) else 0)
    people, others = list[Person](), list[Row]()
    for id_column, columns in zip(ids, names, strict=True):
        for row in rows:
            id_, name = row.at(id_column), name_in(row, header, columns)
            if not (id_ or name) or all(row.at(n) == header.at(n) for n in (id_column, *columns)):
                continue
            listed = [name] if id_ or len(columns) > 1 else names_in(name)
            if _is_student(id_, "、".join(listed), row.at(serial), after_remark=bool(others)):
                _check_row(row, header, id_ if columns and not name else "")
                people += [Person(id_, _PADDING.sub("", each), row.number) for each in listed]
            else:
                others.append(row)
    _one_class([*table[:start], *others])
    taken = {person.row for person in people}
    notes = _passed_over(others) + _classes(header, [row for row in rows if row.number in taken])
    if headings.is_export(header) and len(once := {each[:2]: each for each in people}) < len(people):
        return Roster(list(once.values()), [*notes, say.SENT_AGAIN(n=len(people) - len(once))])
    return Roster(people, notes)


def _classes(header: Row, rows: Table) -> list[Text]:
    """A club or an elective draws on several classes, so this is only said."""
    classes = {row.at(column) for column in columns_headed(header, headings.CLASS) for row in rows} - {""}
    said = say.SEVERAL_CLASSES(classes=list(map(quoted, sorted(classes)[:10])))
    return [said] * (len(classes) > 1)


def _check_row(row: Row, header: Row, nameless: str) -> None:
    if nameless:
        raise CardkitError(in_row(row.number, say.NAMELESS(id=quoted(nameless))))
    if any(row.cells[len(header.cells) :]):
        raise CardkitError(in_row(row.number, say.COMMA_IN_NAME))


def _bare(table: Table) -> Roster:
    widths = [len(row.filled) for row in table]
    others: list[Row] = []
    for place, (row, width) in enumerate(zip(table, widths, strict=True)):
        first = "、".join(names_in(next(iter(row.filled), "")))
        above = row is table[0] and width == 1 and "、" not in first and min(widths[1:], default=0) > 1
        if (
            above
            or not first
            or (width == 1 and _is_title(first, at_top=len(others) == place and "、" not in first))
            or (_is_remark(first) and re.search(r"[^\W\d]", first))
        ):
            others.append(row)
    _one_class(others)
    rows = [row for row in table if row not in others]
    entries = bare_entries(rows) if rows else []
    return Roster(
        [Person(id_, _PADDING.sub("", name), row) for id_, name, row in entries], _passed_over(others)
    )


def _check(people: Sequence[Person]) -> None:
    first_with: dict[str, Person] = {}
    for person in people:
        if max(len(person.id), len(person.name)) > LONGEST_NAME:
            fault = say.NAME_TOO_LONG(n=LONGEST_NAME)
        elif _ROUNDED.fullmatch(person.id.lower()):
            fault = say.ROUNDED_ID(id=quoted(person.id))
        elif person.id and (other := first_with.setdefault(id_key(person.id), person)) is not person:
            fault = say.SHARED_ID(id=quoted(person.id), n=other.row)
        else:
            continue
        raise CardkitError(in_row(person.row, fault))
