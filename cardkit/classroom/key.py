"""The teacher's key: a grid of students by answers, then the worked solutions."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from cardkit.classroom.saved import Class, Question, Student, Version
from cardkit.classroom.typeset import STYLE, answer_text, heading
from cardkit.draw.page import document
from cardkit.draw.svg import shortened, text_width
from cardkit.notation.text import Text, voice

_MOST_COLUMNS = 9
_GRID_WIDTH, _GRID_HEIGHT = 180, 228  # mm
_NARROWEST_COLUMN, _WIDEST_NAME = 5, 20  # em
_WIDEST_ANSWER = 15  # characters
_FEW_PAPERS = 4  # with no more than these, every solution is printed
_STYLE = f"""{STYLE}
.grid {{ margin-top: 2mm; line-height: 1.2 }}
.grid th, .grid td {{ padding: 0 .5em; overflow-wrap: normal }}
.grid td {{ border-left: .4pt solid #c9d3cc }}
.grid thead th {{ vertical-align: top; padding-bottom: 1mm; font-weight: 400 }}
.grid thead .n {{ display: block; width: 5.6mm; margin: 0 0 .6mm; font-weight: 700 }}
.grid tbody > tr > * {{ height: var(--row); font-weight: 400; white-space: nowrap }}
.grid a:hover {{ text-decoration: underline }}
.solution {{ display: flow-root; padding: 1.5mm 0; font-size: 9.5pt; break-inside: avoid }}
.solution svg {{ float: right; width: 62mm; height: auto; max-height: 56mm; margin-left: 3mm }}
.solution .work {{ margin: 1mm 0; padding-left: 3mm; border-left: 1.5pt solid #9cc5b0 }}
.solution ul {{ margin: 0; padding: 0; list-style: none }}
h2 {{ margin: 3mm 0 0; font-size: 11pt }}
summary {{ cursor: pointer; color: #1a6b4b }}
@media screen {{ .sheet {{ overflow-x: auto }} :target {{ background: #fff6d6 }} }}
"""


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


def _grid(saved: Class, columns: range) -> str:
    word = voice(html=True).word
    titles = "".join(f"<th>{heading(n + 1, saved.questions[n].title)}</th>" for n in columns)
    answers = [
        [_answer(version) for version in question.versions]
        for question in saved.questions[columns.start : columns.stop]
    ]
    texts, rows = [], ""
    for student in saved.students:
        places = student.versions[columns.start : columns.stop]
        texts.append([_who(student), *(each[place] for each, place in zip(answers, places, strict=True))])
        cells = (
            f'<td title="{saved.questions[n].versions[place].answer}"><a href="#q{n + 1}-{place}">{text}</a></td>'
            for n, place, text in zip(columns, places, texts[-1][1:], strict=True)
        )
        rows += f"<tr><th><b>{student.number}</b> {word(_who(student))}</th>{''.join(cells)}</tr>"
    seed = Text("seed {n}", "随机种子 {n}", n=str(saved.seed))
    return (
        f"<header><h1>{word(Text('{title}: key', '{title}：答案', title=saved.title))}</h1><small>{word(seed)}</small></header>"
        f'<p class="quiet screen">{Text("Click an answer to see it worked.", "点击答案可以查看解答。")}</p>'
        f'<table class="grid" style="{_fitted(texts)}"><thead><tr><th>{Text("Student", "学生")}</th>{titles}</tr></thead><tbody>{rows}</tbody></table>'
    )


def _solution(anchor: str, version: Version, owners: Sequence[Student]) -> str:
    word = voice(html=True).word
    whose = (
        Text("Paper {letter}", "{letter} 卷", letter=sorted({student.paper for student in owners}))
        if owners[0].paper
        else Text("No. {n}", "{n} 号", n=[student.number for student in owners])
    )
    answer = Text("Answer: {value}", "答案：{value}", value=answer_text(version))
    mistakes = "".join(
        f'<li>✕ <b title="{value}">{answer_text(version, value, longest=9)}</b> {word(why)}</li>'
        for value, why in version.mistakes.items()
    )
    steps = "".join(f"<p>{line}</p>" for line in version.solution)
    return (
        f'<div class="solution" id="{anchor}">{version.picture}<p><b>{word(whose)}</b>　{version.question}</p>'
        f'<div class="work">{steps}<p><b>{word(answer)}</b></p></div><ul class="quiet">{mistakes}</ul></div>'
    )


def _solutions(saved: Class, number: int, question: Question) -> str:
    owners: dict[int, list[Student]] = {}
    for student in saved.students:
        owners.setdefault(student.versions[number - 1], []).append(student)
    worked = [
        _solution(f"q{number}-{place}", question.versions[place], each) for place, each in owners.items()
    ]
    shown = len(worked) if len(worked) <= _FEW_PAPERS else 1
    others = Text(
        "The other {n} versions (printed only while open)",
        "其余 {n} 种题目的解答（展开后才会打印）",
        n=len(worked) - shown,
    )
    folded = f'<details><summary class="screen">{others}</summary>{"".join(worked[shown:])}</details>'
    return (
        f"<h2>{heading(number, question.title)}</h2>{''.join(worked[:shown])}{folded * (shown < len(worked))}"
    )


def key(saved: Class) -> str:
    count = len(saved.questions)
    across = ceil(count / ceil(count / _MOST_COLUMNS))
    grids = [_grid(saved, range(count)[start : start + across]) for start in range(0, count, across)]
    solutions = f"<header><h1>{Text('Worked solutions', '详细解答')}</h1><small>{Text('✕ marks a known wrong answer', '✕ 表示常见的错误答案')}</small></header>"
    solutions += "".join(_solutions(saved, n, question) for n, question in enumerate(saved.questions, 1))
    return document(Text("{title}: key", "{title}：答案", title=saved.title), [*grids, solutions], _STYLE)
