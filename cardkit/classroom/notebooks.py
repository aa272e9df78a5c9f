"""A student's notebook: questions to read and boxes to type in. It comes back as data, and is never run."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from cardkit.classroom.saved import Class, HandIn, Student
from cardkit.classroom.tables import Given, one_line
from cardkit.classroom.worksheets import HOW_TO_ANSWER
from cardkit.draw.html import image
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, voice

_LABEL = re.compile(r"\s*(?:answer *|第 *)(\d{1,4})(?: *题答案)? *[:：](.*)", re.IGNORECASE | re.DOTALL)
_HOW_TO_TYPE = Text(
    "Click the box under each question and type your answer after the colon, like 3/52, 0.058 or 1 - C(48,7)/C(52,7). There is nothing to run. When you have finished, save (Ctrl+S) and hand in this file.",
    "点击每道题下面的方框，在冒号后面输入答案，如 3/52、0.058 或 1 - C(48,7)/C(52,7)。不需要运行任何东西。做完后保存（Ctrl+S），把这个文件交上来。",
)


def _cell(kind: str, name: str, source: str) -> dict[str, object]:
    metadata = {"cardkit": name, "deletable": False, "editable": kind == "raw"}
    return {"cell_type": kind, "id": name, "metadata": metadata, "source": source}


def notebook(saved: Class, student: Student) -> str:
    """Inside a <div>, Markdown leaves text alone."""
    word = voice(html=True).word
    name = "".join(
        f"<span>{part}</span>" for part in re.split(r"(?<=[$\\])", word(student.label))
    )  # not maths
    top = f"<div><h1>{word(saved.title)}</h1><p><b>{name}</b></p><p>{word(_HOW_TO_TYPE)}</p><p>{word(HOW_TO_ANSWER)}</p></div>"
    cells = [_cell("markdown", "question-0", top)]
    for number, question, version in saved.sheet_of(student):
        picture = image(version.picture, question.title) if version.picture else ""
        asked = f"<div><h3>{number}. {word(question.title)}</h3><p>{version.question}</p>{picture}</div>"
        cells.append(_cell("markdown", f"question-{number}", asked))
        cells.append(_cell("raw", f"answer-{number}", str(Text("Answer {n}: ", "第 {n} 题答案：", n=number))))
    metadata = {
        "cardkit": {"format": 1, "sheet": student.code},
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    }
    content = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(content, ensure_ascii=False, indent=1) + "\n"


class _Cell(BaseModel):
    model_config = ConfigDict(defer_build=True)
    source: str | list[str] = ""
    metadata: dict[str, Any] = {}


class _Notebook(BaseModel):
    model_config = ConfigDict(defer_build=True)
    cells: list[_Cell]
    metadata: dict[str, Any] = {}


def _owner(saved: Class, found: _Notebook, file: Given) -> Student:
    """Some editors drop a notebook's metadata; then the file's name tells."""
    ours = found.metadata.get("cardkit")
    for student in saved.students:
        if (
            student.code == ours.get("sheet")
            if isinstance(ours, dict)
            else student.file_name == file.path.stem
        ):
            return student
    raise CardkitError(
        Text("This notebook is not one of this folder's worksheets.", "这个笔记本不是本文件夹发出的练习卷。")
    )


def _answers(cells: list[_Cell]) -> dict[int, str]:
    """Whatever is in doubt is put so that it cannot be read as a number, and so comes before the teacher."""
    boxes, strays, current = defaultdict[int, list[str]](list), defaultdict[int, list[str]](list), 0
    for cell in cells:
        source = "".join(cell.source)
        ours = re.fullmatch(r"(question|answer)-(\d{1,4})", str(cell.metadata.get("cardkit")))
        current = int(ours[2]) if ours else current
        if labelled := _LABEL.match(source):
            current = int(labelled[1])
            boxes[current] += labelled[2].splitlines()
        elif ours and ours[1] == "answer":
            boxes[current] += source.splitlines()
        elif not ours and not source.startswith("<div><h"):
            strays[current] += source.splitlines()
    answers = {}
    for number in (boxes.keys() | strays.keys()) - {0}:
        typed, elsewhere = (
            " ; ".join(dict.fromkeys(filter(None, map(one_line, lines[number])))) for lines in (boxes, strays)
        )
        if typed or elsewhere:
            answers[number] = re.sub(" ; (?=[=≈])", " ", typed) or f"↳ {elsewhere}"
    return answers


def read_notebook(saved: Class, file: Given, data: bytes) -> HandIn:
    try:
        found = _Notebook.model_validate_json(data.decode("utf-8-sig", errors="replace"))
    except ValidationError:
        raise CardkitError(Text("This notebook is damaged.", "这个笔记本已损坏。")) from None
    student = _owner(saved, found, file)
    return HandIn(
        student=student.number, source="notebook", file=file.name, name="", answers=_answers(found.cells)
    )
