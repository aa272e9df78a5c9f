"""The worksheets to print. Every student's has the same number of pages, so that they can go on both sides."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from cardkit.classroom.saved import Class, Question, Student
from cardkit.classroom.typeset import PICTURE_WIDTH
from cardkit.draw.html import fill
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
    title = Text("{title}: worksheets", "{title}：练习卷", title=saved.title)
    pages = _pages(saved.questions)
    return fill(
        "worksheets", title=title, saved=saved, students=students, pages=pages, picture_width=PICTURE_WIDTH
    )
