"""What each student is told: a tick, or else the mistake by name and the working."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.classroom.grading import Mark, Result, Status
from cardkit.classroom.saved import Class, Question, Version
from cardkit.classroom.typeset import STYLE, answer_text, heading
from cardkit.draw.page import document
from cardkit.notation.errors import quoted
from cardkit.notation.text import Text, voice

_VERDICTS: dict[Status, Text] = {
    "right": Text("✓ right", "✓ 正确"),
    "mistake": Text("✕ wrong", "✕ 错误"),
    "wrong": Text("✕ wrong", "✕ 错误"),
    "check": Text("? your teacher will check this", "? 等老师核对"),
    "blank": Text("blank", "未作答"),
}
_STYLE = f"""{STYLE}
.slip {{ font-size: 9.5pt; line-height: 1.4; break-inside: avoid }}
.slip + .slip {{ margin-top: 4mm; padding-top: 4mm; border-top: .8pt dashed #888 }}
.slip h1 {{ font-size: 12.5pt }}
.score {{ font-size: 13pt; font-weight: 700; color: #1a6b4b }}
.item {{ padding: .9mm 0; border-bottom: .4pt solid #d5ddd8; break-inside: avoid }}
.item:last-child {{ border: 0 }}
.item h3 {{ display: flex; gap: 3mm; margin: 0; font-size: 9.5pt; align-items: baseline }}
.item h3 > :first-child {{ flex: 1 }}
.item .n {{ min-width: 4.6mm; font-size: 8.5pt; line-height: 4.6mm }}
.item > div {{ display: flow-root; margin-left: 6.6mm }}
.item svg {{ float: right; width: 56mm; height: auto; max-height: 46mm; margin-left: 2mm }}
.step {{ display: inline-block; max-width: 100%; padding-right: 4mm }}
.item p {{ margin: .3mm 0 }}
.right {{ color: #1a6b4b }} .wrong, .mistake {{ color: #b3261e }} .check {{ color: #8a5a00 }} .blank {{ color: #5c6660 }}
"""


def _item(number: int, question: Question, version: Version, mark: Mark) -> str:
    word = voice(html=True).word
    wrote = (
        word(Text("you wrote {typed}", "你的答案：{typed}", typed=quoted(mark.typed))) if mark.typed else ""
    )
    top = f'<h3><span>{heading(number, question.title)}</span><small>{wrote}</small><span class="{mark.status}">{word(_VERDICTS[mark.status])}</span></h3>'
    if mark.status == "right":
        return f'<div class="item">{top}</div>'
    answer = Text("Answer: {value}", "答案：{value}", value=answer_text(version))
    named = Text("Look again: {why}", "请注意：{why}", why=mark.why)
    steps = "".join(
        f'<span class="step">{line}</span>' for line in [*version.solution, f"<b>{word(answer)}</b>"]
    )
    why = f'<p class="wrong"><b>{word(named)}</b></p>' if mark.why and mark.status != "check" else ""
    return (
        f'<div class="item">{top}<div class="work">{version.picture}<p class="quiet">{version.question}</p>{why}'
        f"<p>{steps}</p></div></div>"
    )


def _slip(saved: Class, result: Result) -> str:
    word = voice(html=True).word
    items = (
        _item(*asked, mark) for asked, mark in zip(saved.sheet_of(result.student), result.marks, strict=True)
    )
    return (
        f'<div class="slip"><header><h1>{word(result.student.label)}</h1><span>{word(saved.title)}</span>'
        f'<span class="score">{result.number_of("right")} / {len(result.marks)}</span></header>{"".join(items)}</div>'
    )


def feedback(saved: Class, results: Sequence[Result]) -> str:
    """Short ones share a page, with a line to cut along."""
    title = Text("{title}: feedback", "{title}：反馈", title=saved.title)
    return document(title, ["".join(_slip(saved, result) for result in results)], _STYLE)
