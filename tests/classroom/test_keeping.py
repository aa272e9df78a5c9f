"""Marking loses no work, mixes no classes and gives nothing away."""

import json
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from openpyxl import load_workbook

import cardkit
from cardkit.classroom.marking import Marking, files_at
from cardkit.classroom.saved import Class
from tests.classroom.teacher import (
    PEOPLE,
    answered,
    filled,
    gradebook,
    make,
    read_csv,
    right,
    run,
    scores,
    write_csv,
)
from tests.classroom.test_marking import STORED, notebooks, saved_as

GAME = ("gops", "--exercises", "one_bid,enough")
OWN = "01-0001-王伟.ipynb"


@pytest.fixture
def folder(tmp_path):
    make(tmp_path / "class", PEOPLE[:3], *GAME)
    return tmp_path / "class"


def only(folder, row, column, typed=None):
    rows = read_csv(folder / "answers.csv")
    rows[row][column] = typed or filled(folder, right)[row][column]
    return rows


def test_another_folder_s_sheet_is_refused(folder, tmp_path, capsys):
    make(tmp_path / "other", PEOPLE[:3], *GAME)
    run("mark", folder, write_csv(tmp_path / "ours.csv", filled(folder, right)))
    theirs = filled(tmp_path / "other", right)
    issued_without_a_code = [[cell.split(" #")[0] for cell in row] for row in theirs]
    for rows in (theirs, [row[:-1] for row in theirs], issued_without_a_code):
        assert run("mark", folder, write_csv(tmp_path / "theirs.csv", rows)) == 1
        assert "another class folder" in capsys.readouterr().err
    assert scores(folder) == [2, 2, 2]


def test_a_sheet_with_no_code_cannot_spoil_a_marked_class(tmp_path, capsys):
    folder = tmp_path / "class"
    make(folder, PEOPLE[:8], *GAME)
    run("mark", folder, write_csv(tmp_path / "ours.csv", filled(folder, right)))
    rows = [["Name", "Q1", "Q2"], *([name, "1/999", "999"] for _, name in PEOPLE[:8])]
    assert run("mark", folder, write_csv(tmp_path / "theirs.csv", rows)) == 1
    assert scores(folder) == [2] * 8


def test_one_question_at_a_time_and_taking_an_answer_back(folder, tmp_path):
    for column in (3, 4):
        run("mark", folder, write_csv(tmp_path / "typed.csv", only(folder, 1, column)))
    assert scores(folder) == [2, 0, 0]
    run("mark", folder, write_csv(tmp_path / "typed.csv", only(folder, 1, 3, "[blank]")))
    assert [gradebook(folder)[0][key] for key in ("Score", "Blank")] == ["1", "1"]


def test_a_ruling_outlasts_marking_the_same_answer_again(folder, tmp_path):
    path = saved_as(tmp_path / OWN, answered(folder / "notebooks" / OWN, ["a third or so"]))
    sheet = write_csv(folder / "answers.csv", only(folder, 2, 3, "a third or so"))
    run("mark", folder, path, sheet)
    for row in (1, 2):
        run("mark", folder, write_csv(tmp_path / "rulings.csv", only(folder, row, 3, "[right]")))
    saved_as(path, answered(folder / "notebooks" / OWN, ["a third or so", "999"]))
    for files in ([path], [sheet], []):
        run("mark", folder, *files)
        assert scores(folder) == [1, 1, 0]
    run("mark", folder, saved_as(path, answered(folder / "notebooks" / OWN, ["999"])))
    assert scores(folder) == [0, 1, 0]


def test_notebooks_filled_in_where_they_lie(folder):
    saved_as(folder / "notebooks" / OWN, notebooks(folder)[0])
    assert run("mark", folder) == 0
    assert scores(folder) == [2, 0, 0]


@pytest.mark.parametrize("name", ["02-0002-李伟", "李伟的作业", "01-0001-王伟-Copy1", "z"])
@pytest.mark.parametrize("together", [True, False])
def test_a_copy_does_not_replace_the_classmate_s_own(folder, tmp_path, capsys, name, together):
    own = saved_as(tmp_path / OWN, notebooks(folder)[0])
    copy = saved_as(tmp_path / f"{name}.ipynb", answered(folder / "notebooks" / OWN, ["999", "999"]))
    for files in [[own, copy]] if together else [[own], [copy]]:
        run("mark", folder, *files)
    assert scores(folder) == [2, 0, 0]
    assert "copy" in "".join(capsys.readouterr())


def test_two_notebooks_with_an_equal_claim_come_before_the_teacher(folder, tmp_path):
    run("mark", folder, saved_as(tmp_path / "a.ipynb", notebooks(folder)[0]))
    run("mark", folder, saved_as(tmp_path / "b.ipynb", answered(folder / "notebooks" / OWN, ["999"])))
    assert [gradebook(folder)[0][key] for key in ("Score", "To check")] == ["1", "1"]


def test_people_who_mark_at_once(folder, tmp_path):
    paths = [write_csv(tmp_path / f"{row}.csv", only(folder, row, 3)) for row in (1, 2, 3)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(list, [Marking(folder, files_at([path])) for path in paths]))
    assert scores(folder) == [1, 1, 1]


def test_notes_in_the_gradebook_stay_with_their_students(folder, tmp_path):
    run("mark", folder)
    path = folder / "marks/gradebook.xlsx"
    book = load_workbook(path)
    book.active["K1"], book.active["K3"], book.active["A7"], book.active["I2"] = (
        "Notes",
        "ill",
        "Retest",
        "see me",
    )
    book.create_sheet("Mine").append(["kept", 5])
    book.save(path)
    header, *rows = read_csv(folder / "marks/gradebook.csv")
    write_csv(folder / "marks/gradebook.csv", [header, [*rows[2], "late"], *rows[:2]])
    make(folder, [PEOPLE[5], *PEOPLE[:3]], *GAME)
    for _ in range(2):
        run("mark", folder, write_csv(tmp_path / "typed.csv", filled(folder, right)))
    book = load_workbook(path)
    assert [book.active[cell].value for cell in ("K1", "C4", "D4", "K4", "A6")] == [
        "Notes",
        "李伟",
        2,
        "ill",
        "Retest",
    ]
    assert list(book["Mine"].values) == [("kept", 5)]
    assert [row[-1] for row in read_csv(folder / "marks/gradebook.csv")] == ["", "", "", "", "late"]
    (copy,) = folder.glob("marks/*kept*.xlsx")
    assert load_workbook(copy).active["I2"].value == "see me"


@pytest.mark.parametrize(
    "name", ["key.html", "worksheets-late.html", "marks/report.html", "marks/gradebook.csv"]
)
def test_a_file_of_another_kind_is_never_replaced(folder, tmp_path, capsys, name):
    (folder / "marks").mkdir()
    (folder / name).write_text("ID,Name\n1,Ann\n")
    roster = write_csv(tmp_path / "more.csv", [["ID", "Name"], *PEOPLE[:4]])
    assert run("worksheet", *GAME, "--roster", roster, "--out", folder) + run("mark", folder) == 1
    assert "another kind" in capsys.readouterr().err
    assert (folder / name).read_text() == "ID,Name\n1,Ann\n"


def test_a_new_folder_s_seed_cannot_be_guessed_or_read_from_what_students_get(tmp_path):
    for name in "ab":
        run("worksheet", *GAME, "--students", 1, "--out", tmp_path / name)
    seed, other = (Class.open(tmp_path / name / "class.json").seed for name in "ab")
    assert 10**9 < seed != other
    for name in ("worksheets.html", "answers.csv", "notebooks/01.ipynb"):
        assert str(seed) not in (tmp_path / "a" / name).read_text("utf-8")


@pytest.mark.parametrize(
    "markup",
    [
        "<script>alert(1)</script>",
        '<svg onload="alert(1)">',
        "<img src=x onerror=alert(1) ",
        '<span style="background:url(x)">',
    ],
)
def test_markup_in_the_class_file_stays_text(folder, tmp_path, markup):
    content = json.loads((folder / "class.json").read_bytes())
    content["title"] = content["questions"][0]["title"] = markup
    for version in content["questions"][0]["versions"]:
        version |= {"question": markup, "picture": markup, "solution": [markup], "mistakes": {"999": markup}}
    (folder / "class.json").write_text(json.dumps(content))
    assert run("mark", folder, write_csv(tmp_path / "typed.csv", filled(folder, lambda *_: "999"))) == 0
    assert not any(markup in page.read_text("utf-8") for page in folder.glob("marks/**/*.html"))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_a_private_key_stays_private(folder):
    for name in ("key.html", "class.json"):
        (folder / name).chmod(0o600)
    make(folder, PEOPLE[:4], *GAME)
    assert {(folder / name).stat().st_mode & 0o777 for name in ("key.html", "class.json")} == {0o600}


def test_a_folder_with_no_code_marks_with_its_own_sheets_and_in_its_own_language(tmp_path, capsys):
    folder = shutil.copytree(STORED / "class-marked-once", tmp_path / "class")
    assert scores(folder) == [1, 0]
    assert run("mark", folder) == 0
    assert scores(folder) == [2, 1]
    assert "2 名学生中有 2 名作答" in capsys.readouterr().out
    cardkit.set_language("en")
    assert run("mark", folder, folder / "answers.xlsx", "--lang", "en") == 0
    assert "Students with answers" in capsys.readouterr().out
    make(folder, [["0001", "张伟"], ["0002", "李芳"], ["0003", "林晚"]], *GAME)
    write_csv(folder / "answers-2.csv", filled(folder, right, "answers-2.csv"))
    assert run("mark", folder) == 0
    assert scores(folder) == [2, 1, 2]
