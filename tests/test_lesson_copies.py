"""`cardkit lab` keeps the copied lessons whole and up to date, and loses nothing of the reader's."""

import copy
import json

import nbformat
import pytest

from cardkit.ui import lesson_copies
from cardkit.ui.lessons import lessons

NAME, LESSON = next(lessons())


@pytest.fixture
def give(tmp_path, monkeypatch):
    def give(lesson):
        monkeypatch.setattr(lesson_copies, "lessons", lambda: [(NAME, lesson)])
        return [str(note) for note in lesson_copies.copy_lessons(tmp_path)]

    return give


def edited(lesson, sources):
    lesson = copy.deepcopy(lesson)
    for index, source in sources.items():
        lesson["cells"][index]["source"] = source
    return lesson


def sources(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    return [cell.source for cell in notebook.cells]


def test_an_old_lesson_is_merged_with_the_readers_changes(give, tmp_path):
    path = tmp_path / NAME
    give(edited(LESSON, {0: "old title", 3: "old words"}))
    mine = edited(json.loads(path.read_bytes()), {2: "my code", 3: "my words"})
    mine["cells"].insert(1, {"cell_type": "markdown", "id": "mine", "metadata": {}, "source": "my note"})
    path.write_text(json.dumps(mine))
    assert "up to date" in give(LESSON)[0]
    fresh = ["".join(cell["source"]) for cell in LESSON["cells"]]
    assert sources(path) == [fresh[0], "my note", fresh[1], "my code", fresh[3], "my words", *fresh[4:]]
    before = path.read_bytes()
    assert (give(LESSON), path.read_bytes()) == ([], before)


def test_a_cell_pasted_with_its_id_loses_nothing(give, tmp_path):
    path = tmp_path / NAME
    give(edited(LESSON, {0: "old title"}))
    mine = edited(json.loads(path.read_bytes()), {2: "my code"})
    mine["cells"].append(mine["cells"][2] | {"source": "my other code"})
    path.write_text(json.dumps(mine))
    give(LESSON)
    now = sources(path)
    assert (now[2], now[-1]) == ("my code", "my other code")


def test_a_copy_saved_without_ids_is_still_brought_up_to_date(give, tmp_path):
    path = tmp_path / NAME
    give(edited(LESSON, {0: "old title"}))
    mine = edited(json.loads(path.read_bytes()), {2: "my code"})
    for cell in mine["cells"]:
        del cell["id"]
    path.write_text(json.dumps(mine))
    give(LESSON)
    fresh = ["".join(cell["source"]) for cell in LESSON["cells"]]
    assert sources(path) == [*fresh[:2], "my code", *fresh[3:]]


def test_a_copy_with_no_digests_is_updated_and_its_words_are_kept_aside(give, tmp_path):
    old = json.dumps(edited(LESSON, {0: "old title", 2: "my code"}))
    (tmp_path / NAME).write_text(old)
    assert "earlier/" in give(LESSON)[0]
    now = sources(tmp_path / NAME)
    assert (now[0], now[3]) == ("".join(LESSON["cells"][0]["source"]), "my code")
    assert [path.read_text() for path in (tmp_path / "earlier").iterdir()] == [old]


@pytest.mark.parametrize("length", [0, 500])
def test_a_lesson_cut_short_is_copied_afresh(length, give, tmp_path):
    give(LESSON)
    whole = (tmp_path / NAME).read_bytes()
    (tmp_path / NAME).write_bytes(whole[:length])
    assert "damaged" in give(LESSON)[0]
    assert (tmp_path / NAME).read_bytes() == whole
    assert [path.read_bytes() for path in (tmp_path / "earlier").iterdir()] == [whole[:length]]
