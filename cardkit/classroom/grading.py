"""From what was handed in to a mark for each answer, and which new answers take the place of earlier ones."""

from __future__ import annotations

import re
from collections import defaultdict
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


class Clash(NamedTuple):
    """Two answers of one student, met in the same run."""

    student: int
    marked: str  # a file's name
    earlier: str


class Ledger:
    """Nothing is taken out of `work`. A student's answer to a question is the last one that it holds."""

    def __init__(self, work: Iterable[HandIn]) -> None:
        self.work = list(work)
        self.clashes = defaultdict[Clash, list[int]](list)  # with their questions
        self._history = defaultdict[tuple[int, int], list[HandIn]](list)
        self._names = {each.student: each.name for each in self.work if each.name}
        self._this_run: set[tuple[int, int]] = set()
        for each in self.work:
            for number in each.answers:
                self._history[each.student, number].append(each)

    def history(self, student: int, question: int) -> list[HandIn]:
        return self._history[student, question]

    def enter(self, given: HandIn, *, named: bool) -> None:
        """`named` is whether the teacher gave this file, as against its lying in the folder."""
        answers = {n: typed for n, typed in given.answers.items() if self._is_news(given, n, named=named)}
        if not answers and given.name in ("", self._names.get(given.student)):
            return
        entry = given.model_copy(update={"answers": answers})
        self.work.append(entry)
        self._names[given.student] = given.name
        for number, typed in answers.items():
            history = self._history[key := (given.student, number)]
            if key in self._this_run and history[-1].answers[number] != typed:
                self.clashes[Clash(given.student, given.file, history[-1].file)].append(number)
            history.append(entry)
            self._this_run.add(key)

    def _is_news(self, given: HandIn, number: int, *, named: bool) -> bool:
        """An answer that has been marked before does not undo what the teacher has done since."""
        if not (history := self._history[given.student, number]):
            return True
        typed, current = given.answers[number], history[-1]
        if (current.source, current.file) == (given.source, given.file):
            return current.answers[number] != typed
        alike = [each for each in history if each.source == given.source]
        seen = any(each.answers[number] == typed for each in alike)
        own = [each.answers[number] for each in alike if each.file == given.file]
        unchanged = not named and own[-1:] == [typed]
        if given.source == "notebook":
            return not (unchanged or (seen and current.source == "sheet"))
        if current.source == "notebook":
            return True
        return not (unchanged or (seen and ruling(current.answers[number]) and not ruling(typed)))
