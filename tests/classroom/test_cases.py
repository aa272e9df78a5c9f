"""Class lists, other systems' exports and typed answers, from tests/cases."""

import json
from pathlib import Path

import pytest

from cardkit import CardkitError
from cardkit.classroom.roster import read_roster
from cardkit.classroom.tables import Given
from tests.classroom.teacher import gradebook, read_csv, run, scores, write_csv

CASES = Path(__file__).parents[1] / "cases"
EXPECTED = {
    CASES / name: json.loads((CASES / name / "expected.json").read_bytes())
    for name in ("classroom", "exports")
}
KEYS = [["18/47", "13/47", "7/47"], ["8", "20", "12"]]


def files(kind):
    return [
        pytest.param(folder / name, expect, id=name)
        for folder, cases in EXPECTED.items()
        for name, expect in cases.get(kind, {}).items()
    ]


def write_class(folder, names, keys, mistakes=()):
    """Each of `keys` is a question's answers, one for each student."""
    version = {
        "question": "?",
        "picture": "",
        "rounding": True,
        "solution": [],
        "mistakes": dict.fromkeys(mistakes, "No."),
    }
    question = {"game": "gops", "exercise": "ties", "title": "Q", "level": 1, "room": 44, "papers": []}
    questions = [question | {"versions": [version | {"answer": each} for each in key]} for key in keys]
    students = [
        {
            "number": n + 1,
            "id": str(20260001 + n),
            "name": name,
            "paper": "",
            "versions": [n] * len(keys),
            "code": str(n),
            "batch": 1,
        }
        for n, name in enumerate(names)
    ]
    saved = {"format": 1, "kind": "class", "language": "en", "title": "T", "seed": 0, "papers": 0}
    (folder / "class.json").write_text(json.dumps(saved | {"questions": questions, "students": students}))


@pytest.mark.parametrize(("path", "expect"), files("lists"))
def test_a_list(path, expect):
    if "refused" in expect:
        with pytest.raises(CardkitError, match=expect["refused"]):
            read_roster(Given(path))
    else:
        ids, names, _ = zip(*read_roster(Given(path)).people, strict=True)
        assert {key: list({"ids": ids, "names": names}[key]) for key in expect} == expect


@pytest.mark.parametrize(("path", "expect"), files("sheets"))
def test_an_export(tmp_path, path, expect):
    write_class(tmp_path, expect["names"], KEYS)
    assert run("mark", tmp_path, path) == 0
    assert scores(tmp_path) == expect["right"]


@pytest.mark.parametrize(
    "text",
    [
        "Timestamp,Score,Your name,Q1: your chance,Q1 [Score],Q2,Q2 [Feedback]\n9:00,0,Bo Roe,13/47,0,20,",
        "ID,Start time,Completion time,Name,Question 1,Points - Question 1,Question 2\n1,9,9,Bo Roe,13/47,0,20",
        "Surname,First name,Started on,Question 1,Response 1,Right answer 1,Question 2,Response 2\nRoe,Bo,9,?,13/47,0,?,20",
        'name,id,sis_id,submitted,771: Q1,1.0,772: Q2,1.0\n"Roe, Bo",502,20260002,9,13/47,0,20,0',
        "序号,提交答卷时间,1、你的序号,2、第一题,3、第二题：请填写\n1,9,2,13/47,20\n2,9,3,(空),(跳过)",
    ],
    ids=["google", "microsoft", "moodle", "canvas", "wjx"],
)
def test_other_exports(tmp_path, text):
    write_class(tmp_path, ["Ann Doe", "Bo Roe", "Cy Kay"], KEYS)
    (tmp_path / "export.csv").write_text(text, "utf-8")
    assert run("mark", tmp_path, tmp_path / "export.csv") == 0
    assert [(row["Score"], row["Blank"]) for row in gradebook(tmp_path)] == [
        ("0", "2"),
        ("2", "0"),
        ("0", "2"),
    ]


@pytest.mark.parametrize(
    "case", [each for cases in EXPECTED.values() for each in cases["answers"]], ids=lambda case: case["typed"]
)
def test_an_answer(tmp_path, case):
    write_class(tmp_path, ["Ann"], [[case["answer"]]], case["mistakes"])
    assert (
        run("mark", tmp_path, write_csv(tmp_path / "typed.csv", [["Name", "Q1"], ["Ann", case["typed"]]]))
        == 0
    )
    assert read_csv(tmp_path / "marks/gradebook.csv")[1][-1] == {"right": "1", "wrong": "0"}.get(
        case["mark"], "check"
    )
