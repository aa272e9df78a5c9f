"""From what was handed in to a mark for each answer."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from cardkit.classroom.saved import Class, HandIn, Student, Version
from cardkit.exercises.exercise import NOT_YET
from cardkit.notation.text import Text
from cardkit.notation.typed import tidy

Status = Literal["right", "mistake", "wrong", "check", "blank"]

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"\d{{1,4}}([-/.])\d{{1,2}}\1\d{{1,4}}(?: .*:.*)?|[-/.,\d ]*{_MONTH}[-/.,\d ]+|[-/.\d ]+{_MONTH}|.*\d *[年月].*"
)
_DAY_NUMBER = re.compile(r"[1-4]\d{4}")  # how Excel counts the days from 1927 to 2036
_BRACKETED = re.compile(r"\([\d.,]+\)")
_RULINGS: dict[str, Status] = {
    "[right]": "right",
    "[对]": "right",
    "[wrong]": "wrong",
    "[错]": "wrong",
    "[blank]": "blank",
    "[空]": "blank",
}
_WAS_A_DATE = Text(
    "Excel seems to have turned a fraction into a date. Type it again in answers.xlsx.",
    "Excel 似乎把分数变成了日期。请在 answers.xlsx 里重新输入。",
)
_TOO_ROUGH = Text(
    "It is right to one figure only, or is not worked out. Excel may have dropped a final 0.",
    "只有一位有效数字，或者没有算完；也可能是 Excel 去掉了末尾的 0。",
)
_FITS_BOTH = Text(
    "Both the answer and a known mistake round to it. Look at the working.",
    "正确答案和一种常见错误四舍五入后都是这个数，请看一下过程。",
)
_MAY_BE_NEGATIVE = Text("In Excel, brackets may mean a negative number.", "在 Excel 里，括号可能表示负数。")
_UNREAD = Text("It cannot be read as one number or formula.", "无法读成一个数或算式。")


class Mark(NamedTuple):
    """`why` names the mistake, or says why the teacher should check. `file` is where the answer came from."""

    status: Status
    typed: str = ""
    why: Text | None = None
    file: str = ""


class Result(NamedTuple):
    student: Student
    marks: Sequence[Mark]

    def number_of(self, status: Status) -> int:
        return sum(mark.status == status for mark in self.marks)

    @property
    def took_part(self) -> bool:
        return self.number_of("blank") < len(self.marks)


def ruling(typed: str) -> Status | None:
    """What a teacher's [right], [wrong] or [blank] says."""
    return _RULINGS.get(tidy(typed).translate(str.maketrans("【】", "[]")))


def _graded(version: Version, typed: str, *, by_teacher: bool) -> tuple[Status, Text | None]:
    if by_teacher and (ruled := ruling(typed)):
        return ruled, None
    plain = tidy(typed)
    marking = version.checker().check(typed)
    if marking.status == "right":
        return "right", None
    if by_teacher and _DATE.fullmatch(plain):
        return "check", _WAS_A_DATE
    if by_teacher and _BRACKETED.fullmatch(plain):
        return "check", _MAY_BE_NEGATIVE
    if marking.status == "mistake":
        return "mistake", marking.text
    if by_teacher and _DAY_NUMBER.fullmatch(plain):
        return "check", _WAS_A_DATE
    if marking.status == "wrong":
        return "wrong", None if marking is NOT_YET else marking.text
    return "check", {"rough": _TOO_ROUGH, "unsure": _FITS_BOTH}.get(marking.status, _UNREAD)


def results_of(saved: Class, work: Iterable[HandIn]) -> Iterable[Result]:
    """Each student's in turn. A later answer replaces an earlier one, and a blank replaces nothing."""
    by_student: dict[int, list[HandIn]] = {}
    for each in work:
        by_student.setdefault(each.student, []).insert(0, each)
    graded: dict[tuple[int, int, str, str], tuple[Status, Text | None]] = {}  # a large class repeats itself
    for student in saved.students:
        latest, marks = by_student.get(student.number, []), []
        for number, _, version in saved.sheet_of(student):
            if source := next((each for each in latest if number in each.answers), None):
                typed = source.answers[number]
                key = number, student.versions[number - 1], typed, source.source
                if key not in graded:
                    graded[key] = _graded(version, typed, by_teacher=source.source == "sheet")
                status, why = graded[key]
                marks.append(Mark(status, typed * (status != "blank"), why, source.file))
            else:
                marks.append(Mark("blank"))
        name = student.name or next((each.name for each in latest if each.name), "")
        yield Result(student.model_copy(update={"name": name}), marks)
