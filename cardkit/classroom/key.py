"""The teacher's key: a grid of students by answers, then the worked solutions."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from cardkit.classroom.saved import Class, Student, Version
from cardkit.classroom.typeset import answer_text
from cardkit.draw.html import fill
from cardkit.draw.svg import shortened, text_width
from cardkit.notation.text import Text

_MOST_COLUMNS = 9
_GRID_WIDTH, _GRID_HEIGHT = 180, 228  # mm
_NARROWEST_COLUMN, _WIDEST_NAME = 5, 20  # em
_WIDEST_ANSWER = 15  # characters
_FEW_PAPERS = 4  # with no more than these, every solution is printed


def _answer(version: Version) -> str:
    both = answer_text(version)
    return both if len(both) <= _WIDEST_ANSWER else answer_text(version, longest=0)


def _who(student: Student) -> str:
    paper = f"({student.paper}) " if student.paper else ""
    return shortened(f"{paper}{student.id} {student.name}".strip(), 1, _WIDEST_NAME)


def _fitted(rows: Sequence[Sequence[str]]) -> str:
    """The size of type and the height of a row with which the grid fits across the page, and if it can, down it."""
    widths = [
        max(_NARROWEST_COLUMN, *(text_width(cell, 1) for cell in column))
        for column in zip(*rows, strict=True)
    ]
    height = min(max(_GRID_HEIGHT / len(rows), 3.3), 7)
    size = min(_GRID_WIDTH / (sum(widths) + len(widths) + 2), height / 1.3, 3.3)
    return f"font-size:{size:.2f}mm;--row:{height:.2f}mm"


class _Grid(NamedTuple):
    columns: range  # the questions' places
    rows: list[list[str]]  # each student, and their answers
    style: str


def _grid(saved: Class, columns: range) -> _Grid:
    answers = {n: [_answer(version) for version in saved.questions[n].versions] for n in columns}
    rows = [
        [_who(student), *(answers[n][student.versions[n]] for n in columns)] for student in saved.students
    ]
    return _Grid(columns, rows, _fitted(rows))


def _owners(saved: Class, question: int) -> list[tuple[int, Text]]:
    """Each version of a question that was set, and whose it is."""
    owners: dict[int, list[Student]] = {}
    for student in saved.students:
        owners.setdefault(student.versions[question], []).append(student)
    return [(place, _whose(students)) for place, students in owners.items()]


def _whose(students: Sequence[Student]) -> Text:
    if students[0].paper:
        return Text("Paper {letter}", "{letter} 卷", letter=sorted({student.paper for student in students}))
    return Text("No. {n}", "{n} 号", n=[student.number for student in students])


def key(saved: Class) -> str:
    places = range(len(saved.questions))
    across = ceil(len(places) / ceil(len(places) / _MOST_COLUMNS))
    return fill(
        "key",
        title=Text("{title}: key", "{title}：答案", title=saved.title),
        saved=saved,
        grids=[_grid(saved, places[start : start + across]) for start in places[::across]],
        owners=[_owners(saved, place) for place in places],
        few_papers=_FEW_PAPERS,
        answer_text=answer_text,
    )
