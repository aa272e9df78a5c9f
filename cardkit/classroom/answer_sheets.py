"""The sheet into which the teacher types answers from paper."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cardkit.classroom import headings
from cardkit.classroom import messages as say
from cardkit.classroom.headings import (
    columns_headed,
    is_export,
    is_gradebook,
    name_columns,
    name_in,
    unnumbered,
)
from cardkit.classroom.roster import id_key, person_key
from cardkit.classroom.saved import Class, HandIn, Student
from cardkit.classroom.tables import Given, Row, Table, in_row, read_tables
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.numbers import in_figures
from cardkit.notation.text import Text, voice
from cardkit.notation.typed import name_key, tidy

_CODE = re.compile(r"#([0-9a-f]{6})\b")
# Moodle puts this beside "Question 1".
_RESPONSE = re.compile(r"(?:response|answer|答案|作答|回答|答题|解答) *(\d{1,4})()")
_QUESTION = re.compile(r"(?:q|question|第|题目?|问题)\.? *(\d{1,4}) *题?(?! */)(.*)")
_NOT_AN_ANSWER = re.compile(r"\[(score|feedback|得分|分数|反馈)\]|^(points|feedback) - |(得分|分数)\)?$")
_SKIPPED = ("-", "(空)", "(跳过)")  # what forms write for a blank
ANOTHER_FOLDERS = Text(
    "this answer sheet belongs to another class folder.", "这份答题表属于另一个班级文件夹。"
)


class Sheet(NamedTuple):
    """What each row holds, and what the teacher should know about the rest. `coded` sheets are surely this folder's."""

    work: list[HandIn]
    notes: list[Text]
    coded: bool


def sheet_name(batch: int) -> str:
    return "answers" if batch == 1 else f"answers-{batch}"


def who_header(saved: Class) -> list[object]:
    paper = [Text("Paper", "卷别")] if saved.papers else []
    return [Text("No.", "序号"), Text("ID", "学号"), Text("Name", "姓名"), *paper]


def who_cells(student: Student) -> list[object]:
    return [student.number, student.id, student.name, *[student.paper] * bool(student.paper)]


def blank_sheet(saved: Class, batch: int) -> list[list[object]]:
    """Each question's heading has the folder's code, so that even one column tells where it belongs."""
    code = saved.code and f" #{saved.code}"
    titles = [
        Text("Q{n} {title}", "第{n}题 {title}", n=n, title=each.title + code)
        for n, each in enumerate(saved.questions, 1)
    ]
    rows = (
        [*who_cells(student), *[""] * len(titles)] for student in saved.students if student.batch == batch
    )
    return [[*who_header(saved), *titles], *rows]


def is_untouched(file: Given, blank: Sequence[Sequence[object]]) -> bool:
    """Is there nothing in the file that the blank sheet lacks?"""
    if not file.path.exists():
        return True
    issued = {tuple(map(voice().word, row)) for row in blank}
    try:
        return all(tuple(row.cells) in issued for table in read_tables(file.read()) for row in table)
    except CardkitError:
        return False


def _questions(saved: Class, header: Row) -> list[tuple[int, int, str]]:
    """The columns headed like a question, each with its number and title. A form may give only the title."""
    numbers = {name_key(each.title): n for n, each in enumerate(saved.questions, 1)}
    cells = {}
    for column, heading in enumerate(header.cells):
        cell = re.sub("^第.{1,3}题", lambda found: in_figures(found[0]), _CODE.sub("", unnumbered(heading)))
        if not _NOT_AN_ANSWER.search(cell) or name_key(cell).endswith(tuple(numbers)):
            cells[column] = cell
    for pattern in (_RESPONSE, _QUESTION):
        if found := {column: each for column, cell in cells.items() if (each := pattern.fullmatch(cell))}:
            return [(column, int(each[1]), name_key(each[2])) for column, each in found.items()]
    return [
        (column, numbers[name_key(cell)], "") for column, cell in cells.items() if name_key(cell) in numbers
    ]


def _from_header(saved: Class, tables: Sequence[Table]) -> list[Table]:
    headed = []
    for table in tables:
        for start, row in enumerate(table[:50]):
            who = name_columns(row) or columns_headed(row, (*headings.ID, *headings.NUMBER))
            if who and _questions(saved, row) and not is_gradebook(row):
                headed.append(table[start:])
                break
    if not headed:
        raise CardkitError(say.NO_HEADER)
    return headed


def _codes(header: Row) -> set[str]:
    return {code for cell in header.cells for code in _CODE.findall(tidy(cell[:500]))}


def _is_another_folders(saved: Class, header: Row) -> bool:
    """A folder with no code issued its sheets with none."""
    if codes := _codes(header):
        return codes != {saved.code}
    uncoded = blank_sheet(saved.model_copy(update={"code": "", "students": []}), 1)[0]
    return bool(saved.code) and header.cells == list(map(voice().word, uncoded))


def _question_columns(saved: Class, header: Row) -> dict[int, int]:
    found = _questions(saved, header)
    titles = {n: name_key(each.title) for n, each in enumerate(saved.questions, 1)}
    columns = {number: column for column, number, _ in found}
    worded_freely = is_export(header) or _codes(header)
    titled = [titles.get(number, "?") in title for _, number, title in found if title and not worded_freely]
    if _is_another_folders(saved, header):
        fault = ANOTHER_FOLDERS
    elif columns.keys() - titles.keys() or 2 * sum(titled) < len(titled):
        fault = say.OTHER_QUESTIONS
    elif len(columns) < len(found):
        fault = Text("two columns are for the same question.", "有两列是同一道题。")
    else:
        return columns
    raise CardkitError(in_row(header.number, fault))


def _same_name(typed: str, known: str) -> bool:
    """Excel saves a character that the CSV file's encoding lacks as a question mark."""
    return typed == known or (
        "?" in typed
        and len(typed) == len(known)
        and all(a in ("?", b) for a, b in zip(typed, known, strict=True))
    )


class _Register:
    """Finds the student whom a row is for."""

    def __init__(self, students: Sequence[Student]) -> None:
        self.by_number = {str(each.number): [each] for each in students}
        self.by_id = {id_key(each.id): [each] for each in students if each.id}
        self.names = {each.number: person_key(each.name) for each in students}
        self.by_name = defaultdict[str, list[Student]](list)
        for each in students:
            self.by_name[self.names[each.number]].append(each)

    def find(self, number: str, id_: str, name: str) -> Student:
        """A name must agree. Then the ID decides; or the number, where there is no ID or Excel has spoiled it."""
        wanted = person_key(name)

        def agreeing(found: Sequence[Student]) -> list[Student]:
            return [
                each
                for each in found
                if not (wanted and each.name) or _same_name(wanted, self.names[each.number])
            ]

        by_id = agreeing(self.by_id.get(id_key(id_), []))
        by_number = agreeing(self.by_number.get(id_key(number), [])) if name or not id_ else []
        if len(by_id) == 1 or (by_number and "?" in wanted):
            return (by_id or by_number)[0]
        spellings = [key for key in self.by_name if _same_name(wanted, key)] if "?" in wanted else [wanted]
        by_name = [
            each for key in spellings if key for each in self.by_name.get(key, []) if not (id_ and each.id)
        ]
        for found in (by_name, by_number):
            if len(found) == 1:
                return found[0]
        who = quoted(" ".join(filter(None, (id_, name))) or number)
        if len(by_name) > 1:
            raise CardkitError(say.NAMESAKES(who=who))
        raise CardkitError(say.NOT_ON_LIST(who=who))


def _read_table(saved: Class, file: Given, table: Table, notes: list[Text]) -> list[HandIn]:
    (header, *rows), register, work = table, _Register(saved.students), []
    columns = _question_columns(saved, header)
    if missing := [n for n in range(1, len(saved.questions) + 1) if n not in columns]:
        notes.append(Text("There is no column for question {n}.", "没有第 {n} 题的列。", n=missing))
    number_column, id_column = (
        next(iter(columns_headed(header, heading, rows)), None) for heading in (headings.NUMBER, headings.ID)
    )
    if not any(student.id for student in saved.students) and id_column == number_column:
        id_column = None
    names, skipped = next(iter(name_columns(header, rows)), []), _SKIPPED if is_export(header) else ()
    ((usual, _),) = Counter(len(row.cells) for row in table).most_common(1)
    for row in (row for row in rows if row.cells != header.cells):
        row = Row(row.number, ["" if cell in skipped else cell for cell in row.cells])
        answers = {number: row.at(column) for number, column in columns.items() if row.at(column)}
        name = name_in(row, header, names)
        try:
            if any(row.cells[len(header.cells) :]) or len(row.cells) > max(usual, len(header.cells)):
                raise CardkitError(say.COMMA_IN_ANSWER)
            student = register.find(row.at(number_column), row.at(id_column), name)
        except CardkitError as error:
            notes += [in_row(row.number, error.text)] * bool(answers)
        else:
            name = "" if student.name else name[:100]
            work.append(
                HandIn(student=student.number, source="sheet", file=file.name, name=name, answers=answers)
            )
    return work


def read_sheet(saved: Class, file: Given, data: bytes) -> Sheet:
    notes: list[Text] = []
    tables = _from_header(saved, read_tables(data))
    work = [each for table in tables for each in _read_table(saved, file, table, notes)]
    return Sheet(work, notes, all(_codes(table[0]) for table in tables))
