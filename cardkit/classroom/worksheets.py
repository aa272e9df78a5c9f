"""The worksheets to print. Every student's has the same number of pages, so that they can go on both sides."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil

from cardkit.classroom.saved import Class, Question, Student, Version
from cardkit.classroom.typeset import PICTURE_WIDTH, STYLE, heading
from cardkit.draw.page import document
from cardkit.notation.text import Text, voice

HOW_TO_ANSWER = Text(
    "Give a chance or a mean as a fraction, as a formula, or as a decimal to at least two significant figures. Give a score or a count exactly.",
    "概率和期望可以写成分数、算式，或至少保留两位有效数字的小数；得分和个数要写精确值。",
)
_PAGE_ROOM = 240  # mm, under the header
_STYLE = f"""{STYLE}
.sheet {{ display: flex; flex-direction: column; min-height: 267mm }}
.sheet > .quiet {{ margin: 1.5mm 0 0 }}
.who {{ font-size: 11.5pt; font-weight: 600 }}
.line {{ display: inline-block; width: 32mm; margin-right: 2mm; border-bottom: .6pt solid }}
.paper {{ padding: 0 2.5mm; border: 1.2pt solid; border-radius: 1.5mm; font-weight: 700 }}
.question {{ display: flex; flex-direction: column; justify-content: space-between; flex: 1 0 auto; padding: 2.5mm 0 2mm; break-inside: avoid }}
.question + .question {{ border-top: .5pt solid #b9c4bd }}
.question svg {{ float: right; width: {PICTURE_WIDTH}mm; max-width: 100%; height: auto; max-height: var(--tallest); margin-left: 4mm }}
.answer {{ display: flex; align-items: center; gap: 2mm; align-self: flex-end; margin-top: 1.5mm }}
.answer i {{ width: 52mm; height: 10mm; border: .8pt solid #1a6b4b; border-radius: 1.5mm }}
"""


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


def _header(saved: Class, student: Student, page: int, pages: int) -> str:
    word = voice(html=True).word
    who = word(student.label)
    if not student.name:
        who += f' · {word(Text("Name", "姓名"))} <span class="line"></span>'
    paper = Text("Paper {letter}", "{letter} 卷", letter=student.paper)
    return (
        f'<header><h1>{word(saved.title)}</h1><span class="who">{who}</span>'
        + (f'<span class="paper">{word(paper)}</span>' if student.paper else "")
        + (
            f"<small>{word(Text('page {n} of {all}', '第 {n} 页，共 {all} 页', n=page, all=pages))}</small>"
            if pages > 1
            else ""
        )
        + "</header>"
        + (f'<p class="quiet">{word(HOW_TO_ANSWER)}</p>' if page == 1 else "")
    )


def more_figures(version: Version) -> str:
    """A line of HTML for the problem whose answer two figures would not tell from a known mistake."""
    figures = version.checker().figures_needed()
    asked = Text(
        "As a decimal, give this one to at least {n} significant figures.",
        "这道题如果写小数，请至少保留 {n} 位有效数字。",
        n=figures,
    )
    return f"<p><small>{asked}</small></p>" if figures > 2 else ""


def _question(number: int, question: Question, version: Version) -> str:
    return (
        f'<div class="question" style="--tallest:{question.room - 18}mm"><div>{version.picture}'
        f"<h3>{heading(number, question.title)} <small>{'★' * question.level}</small></h3>"
        f"<p>{version.question}</p>{more_figures(version)}</div>"
        f'<div class="answer"><small>{Text("Answer", "答案")}</small><i></i></div></div>'
    )


def worksheets(saved: Class, students: Sequence[Student]) -> str:
    pages = _pages(saved.questions)

    def sheets() -> Iterator[str]:
        for student in students:
            asked = saved.sheet_of(student)
            for number, page in enumerate(pages, 1):
                yield _header(saved, student, number, len(pages)) + "".join(
                    _question(*asked[n]) for n in page
                )

    return document(Text("{title}: worksheets", "{title}：练习卷", title=saved.title), sheets(), _STYLE)
