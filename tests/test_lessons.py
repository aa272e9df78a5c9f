"""The shape of the lessons. nbval checks their outputs."""

import json
import re

import nbformat
import pytest

import cardkit
from cardkit.ui.assets import asset_folder
from cardkit.ui.lessons import FIRST_LESSON, in_one_language

LESSONS = sorted(asset_folder("notebooks").glob("*.ipynb"))
each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


def tags(cell):
    return cell["metadata"].get("tags", [])


def test_every_game_has_its_lesson():
    expected = [FIRST_LESSON, *(game.lesson for game in cardkit.catalogue())]
    assert [path.name for path in LESSONS if path.name in expected] == expected
    assert [int(path.name[:2]) for path in LESSONS] == list(range(len(LESSONS)))


@each_lesson
def test_a_lesson_is_stored_executed_with_each_prose_cell_twinned(path):
    notebook = nbformat.read(path, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert tags(code[0]) in (["picture"], ["gallery"])
    order = "".join(
        "-" if cell.cell_type == "code" else "".join(tags(cell)) or "?" for cell in notebook.cells
    )
    assert re.fullmatch("enzh(-|enzh)*", order)
    assert "widget-view" not in path.read_text("utf-8")
    assert not any(re.search(r"(^|\s)# ", cell.source) for cell in code), (
        "a comment would be English in a Chinese copy"
    )


@each_lesson
def test_a_chinese_copy_keeps_only_chinese_prose_and_the_opening_picture(path):
    cardkit.set_language("zh")
    copy = in_one_language(json.loads(path.read_bytes()))
    nbformat.validate(nbformat.from_dict(copy))
    first, *later = (cell for cell in copy["cells"] if cell["cell_type"] == "code")
    assert 'cardkit.set_language("zh")' in first["source"]
    assert "<img" in "".join(first["outputs"][0]["data"]["text/html"])
    assert not any(cell["outputs"] for cell in later)
    assert not any("en" in tags(cell) for cell in copy["cells"])
