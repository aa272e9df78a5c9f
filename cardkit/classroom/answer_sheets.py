"""The sheet into which the teacher types answers from paper."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from cardkit.classroom.roster import ID, NAME, columns_headed, id_key, person_key
from cardkit.classroom.saved import Class, HandIn, Student
from cardkit.classroom.tables import Given, Row, Table, in_row, read_tables
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text, voice
from cardkit.notation.typed import name_key, tidy

_NUMBER = ("no|序号",)
_QUESTION = re.compile(r"(?:q|question|第) *(\d{1,4}) *题?(.*)")


def sheet_name(batch: int) -> str:
    return "answers" if batch == 1 else f"answers-{batch}"


def who_header(saved: Class) -> list[object]:
    return [
        Text("No.", "序号"),
        Text("ID", "学号"),
        Text("Name", "姓名"),
        *[Text("Paper", "卷别")] * bool(saved.papers),
    ]


def who_cells(student: Student) -> list[object]:
    return [student.number, student.id, student.name, *[student.paper] * bool(student.paper)]


def blank_sheet(saved: Class, batch: int) -> list[list[object]]:
    titles = [
        Text("Q{n} {title}", "第{n}题 {title}", n=n, title=each.title)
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
    issued = [list(map(voice().word, row)) for row in blank]
    try:
        return all(row.cells in issued for table in read_tables(file.read()) for row in table)
    except CardkitError:
        return False


def _questions(row: Row) -> list[tuple[int, int, str]]:
    """The columns headed like a question, each with its number and title."""
    found = (_QUESTION.fullmatch(tidy(cell[:500])) for cell in row.cells)
    return [(column, int(each[1]), name_key(each[2])) for column, each in enumerate(found) if each]


def _from_header(tables: Sequence[Table]) -> list[Table]:
    headed = []
    for table in tables:
        for start, row in enumerate(table[:50]):
            if _questions(row) and any(columns_headed(row, heading) for heading in (NAME, ID, _NUMBER)):
                headed.append(table[start:])
                break
    if not headed:
        raise CardkitError(
            Text(
                "There is no header with a name or an ID and Q1, Q2 and so on. Start from the folder's answers.xlsx.",
                "找不到含“姓名”或“学号”以及“第1题”“第2题”等的表头。请在文件夹里的 answers.xlsx 上填写。",
            )
        )
    return headed


def _question_columns(saved: Class, header: Row) -> dict[int, int]:
    found, titles = _questions(header), {n: name_key(each.title) for n, each in enumerate(saved.questions, 1)}
    columns = {number: column for column, number, _ in found}
    titled = [titles.get(number) == title for _, number, title in found if title]
    if columns.keys() - titles.keys() or 2 * sum(titled) < len(titled):
        fault = Text(
            "these are not the questions of this folder's worksheets.", "这些题目不是本文件夹练习卷里的题目。"
        )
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
        self.keys = [(each, str(each.number), id_key(each.id), person_key(each.name)) for each in students]

    def find(self, number: str, id_: str, name: str) -> Student:
        """A name must agree. Then the ID decides; or the number, where there is no ID or Excel has spoiled it."""
        wanted = person_key(name)
        named = [keys for keys in self.keys if not (wanted and keys[3]) or _same_name(wanted, keys[3])]
        by_id = [keys for keys in named if keys[2] == id_key(id_)] if id_ else []
        by_number = [keys for keys in named if keys[1] == id_key(number)] if name or not id_ else []
        by_name = [keys for keys in named if wanted and keys[3] and not (id_ and keys[2])]
        for found in (by_id, by_name, by_number):
            if len(found) == 1:
                return found[0][0]
        who = quoted(" ".join(filter(None, (id_, name))) or number)
        if len(by_name) > 1:
            raise CardkitError(
                Text(
                    "several students are called {who}. Add the No. or the ID.",
                    "有几名学生都叫{who}，请补上序号或学号。",
                    who=who,
                )
            )
        raise CardkitError(
            Text(
                "{who} fits nobody on the class list, so this row was not marked.",
                "班级名单里没有{who}，这一行没有批改。",
                who=who,
            )
        )


def _read_table(saved: Class, file: Given, table: Table, notes: list[Text]) -> list[HandIn]:
    (header, *rows), register, work = table, _Register(saved.students), []
    columns = _question_columns(saved, header)
    if missing := [n for n in range(1, len(saved.questions) + 1) if n not in columns]:
        notes.append(Text("There is no column for question {n}.", "没有第 {n} 题的列。", n=missing))
    who = [next(iter(columns_headed(header, heading)), None) for heading in (_NUMBER, ID, NAME)]
    ((usual, _),) = Counter(len(row.cells) for row in table).most_common(1)
    for row in (row for row in rows if row.cells != header.cells):
        answers = {number: row.at(column) for number, column in columns.items() if row.at(column)}
        try:
            if any(row.cells[len(header.cells) :]) or len(row.cells) > max(usual, len(header.cells)):
                raise CardkitError(
                    Text(
                        "it has more cells than the header, so it was not marked. Put an answer with a comma in quotation marks.",
                        "这一行的格数比表头多，没有批改。带逗号的答案请加上引号。",
                    )
                )
            student = register.find(*map(row.at, who))
        except CardkitError as error:
            notes += [in_row(row.number, error.text)] * bool(answers)
        else:
            name = "" if student.name else row.at(who[2])[:100]
            work.append(
                HandIn(student=student.number, source="sheet", file=file.name, name=name, answers=answers)
            )
    return work


def read_sheet(saved: Class, file: Given, data: bytes) -> tuple[list[HandIn], list[Text]]:
    """What each row holds, and what the teacher should know about the rest."""
    notes: list[Text] = []
    tables = _from_header(read_tables(data))
    return [each for table in tables for each in _read_table(saved, file, table, notes)], notes
