"""Keep a reader's copies of the lessons whole and up to date, with whatever the reader changed in them.

A copy's metadata has a digest of the lesson and of each cell as they were given, which tells whose a change is.
"""

from __future__ import annotations

import json
from codecs import BOM_UTF8
from hashlib import sha256
from itertools import count
from pathlib import Path

from pydantic import BaseModel, ValidationError

from cardkit.notation.text import Text
from cardkit.storage.files import json_text, write_atomically
from cardkit.ui import messages as say
from cardkit.ui.lessons import Notebook, lessons


class _Given(BaseModel):
    lesson: str = ""
    cells: dict[str, str] = {}


class _Metadata(BaseModel):
    cardkit: _Given = _Given()


class _Cell(BaseModel):
    cell_type: str
    source: str | list[str]
    id: str = ""


class _Copy(BaseModel):
    """As much of a notebook as must be sound for it to be merged."""

    metadata: _Metadata
    cells: list[_Cell]


def _digest(text: str | list[str]) -> str:
    return sha256("".join(text).encode(errors="replace")).hexdigest()[:12]


def _stamped(lesson: Notebook) -> Notebook:
    cells = {cell["id"]: _digest(cell["source"]) for cell in lesson["cells"]}
    given = {"lesson": _digest(json_text(lesson)), "cells": cells}
    return lesson | {"metadata": lesson["metadata"] | {"cardkit": given}}


def _merged(lesson: Notebook, theirs: list[Notebook], given: dict[str, str]) -> tuple[list[Notebook], bool]:
    """The lesson's cells with the reader's among them, and whether words that may be the reader's were replaced.

    Where both changed a cell, the reader's follows the lesson's. With nothing `given`, prose that
    differs is taken to be out of date, unless it only adds to the lesson's.
    """
    fresh = {cell["id"]: cell for cell in lesson["cells"]}
    places: dict[str, list[Notebook]] = {"": []} | {
        name: [] if name in given else [cell] for name, cell in fresh.items()
    }
    by_digest = {digest: name for name, digest in given.items()}  # some editors drop the cells' ids
    place, in_doubt, met = "", False, set[str]()
    for number, cell in enumerate(theirs):
        written = _digest(cell["source"])
        name, yours = cell.get("id") or by_digest.get(written, ""), f"yours-{number}-{written}"
        if not name or name in met:  # a cell that was pasted with its id is the reader's own
            name, cell = yours, cell | {"id": yours}
        met.add(name)
        if name not in fresh:
            if written != given.get(name):
                places[place].append(cell)
            continue
        place, now = name, _digest(fresh[name]["source"])
        if written in (now, given.get(name)):
            places[name] = [fresh[name]]
        elif given.get(name) == now or (
            not given and "".join(fresh[name]["source"]) in "".join(cell["source"])
        ):
            places[name] = [cell]
        elif given or cell["cell_type"] == "code":
            places[name] = [fresh[name], cell | {"id": yours}]
        else:
            in_doubt = True
    return [cell for cells in places.values() for cell in cells], in_doubt


def _set_aside(path: Path, data: bytes) -> str:
    names = (path.parent / "earlier" / f"{path.stem}-{number}{path.suffix}" for number in count(1))
    aside = next(name for name in names if not name.exists())
    aside.parent.mkdir(exist_ok=True)
    write_atomically(aside, data)
    return f"earlier/{aside.name}"


def _update(path: Path, lesson: Notebook) -> Text | None:
    data = path.read_bytes()
    try:
        given = _Copy.model_validate_json(data.removeprefix(BOM_UTF8)).metadata.cardkit
    except ValidationError:
        aside = _set_aside(path, data)
        write_atomically(path, json_text(lesson))
        return say.LESSON_DAMAGED(name=path.name, aside=aside)
    if given.lesson == lesson["metadata"]["cardkit"]["lesson"]:
        return None
    theirs = json.loads(data)
    cells, in_doubt = _merged(lesson, theirs["cells"], given.cells)
    aside = _set_aside(path, data) if in_doubt else ""
    metadata = theirs["metadata"] | {"cardkit": lesson["metadata"]["cardkit"]}
    write_atomically(path, json_text(lesson | {"cells": cells, "metadata": metadata}))
    if in_doubt:
        return say.LESSON_SET_ASIDE(name=path.name, aside=aside)
    return say.LESSON_UPDATED(name=path.name)


def copy_lessons(folder: Path) -> list[Text]:
    """Says what became of each copy that had to be changed."""
    folder.mkdir(parents=True, exist_ok=True)
    notes = []
    for name, lesson in lessons():
        if not (folder / name).exists():
            write_atomically(folder / name, json_text(_stamped(lesson)))
        elif note := _update(folder / name, _stamped(lesson)):
            notes.append(note)
    return notes
