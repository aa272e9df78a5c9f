"""What each student is told: a tick, or else the mistake by name and the working."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.classroom.grading import Result, Status
from cardkit.classroom.saved import Class
from cardkit.classroom.typeset import answer_text
from cardkit.draw.html import fill
from cardkit.notation.errors import quoted
from cardkit.notation.text import Text

_VERDICTS: dict[Status, Text] = {
    "right": Text("✓ right", "✓ 正确"),
    "mistake": Text("✕ wrong", "✕ 错误"),
    "wrong": Text("✕ wrong", "✕ 错误"),
    "check": Text("? your teacher will check this", "? 等老师核对"),
    "blank": Text("blank", "未作答"),
}


def feedback(saved: Class, results: Sequence[Result]) -> str:
    """Short ones share a page, with a line to cut along."""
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
