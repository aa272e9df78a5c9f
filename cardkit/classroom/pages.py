"""The pages to print: the worksheets, the teacher's key, and each student's feedback."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from cardkit.classroom.grading import Result, Status
from cardkit.classroom.saved import Class, Question, Student, Version
from cardkit.classroom.typeset import PICTURE_WIDTH, answer_text
from cardkit.draw.html import fill
from cardkit.draw.svg import shortened, text_width
from cardkit.notation.errors import quoted
from cardkit.notation.text import Text

_PAGE_ROOM = 240  # mm, under the header


def _pages(questions: Sequence[Question]) -> list[list[int]]:
    """The questions' places on the fewest pages, with the room to spare shared out evenly."""

    def packed(room: int) -> list[list[int]]:
        pages: list[list[int]] = [[]]
        for place, question in enumerate(questions):
            if pages[-1] and question.room + sum(questions[n].room for n in pages[-1]) > room:
                pages.append([])
            pages[-1].append(place)
        return pages

    fewest = len(packed(_PAGE_ROOM))
    least = min(ceil(sum(question.room for question in questions) / fewest), _PAGE_ROOM)
    return next(pages for room in range(least, _PAGE_ROOM + 1) if len(pages := packed(room)) == fewest)


def worksheets(saved: Class, students: Sequence[Student]) -> str:
    """Every student's has the same number of pages, so that they can go on both sides."""
    title = Text("{title}: worksheets", "{title}：练习卷", title=saved.title)
    pages = _pages(saved.questions)
    return fill(
        "worksheets", title=title, saved=saved, students=students, pages=pages, picture_width=PICTURE_WIDTH
    )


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
    """A grid of students by answers, then the worked solutions."""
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


_VERDICTS: dict[Status, Text] = {
    "right": Text("✓ right", "✓ 正确"),
    "mistake": Text("✕ wrong", "✕ 错误"),
    "wrong": Text("✕ wrong", "✕ 错误"),
    "check": Text("? your teacher will check this", "? 等老师核对"),
    "blank": Text("blank", "未作答"),
}


def feedback(saved: Class, results: Sequence[Result]) -> str:
    """A tick, or else the mistake by name and the working. Short ones share a page, with a line to cut along."""
    title = Text("{title}: feedback", "{title}：反馈", title=saved.title)
    return fill(
        "feedback",
        title=title,
        saved=saved,
        results=results,
        verdicts=_VERDICTS,
        quoted=quoted,
        answer_text=answer_text,
    )
