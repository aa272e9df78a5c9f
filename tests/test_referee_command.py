"""`cardkit referee`."""

import json
from pathlib import Path

import pytest

import cardkit
from cardkit.cli import main

TESTS = Path(__file__).parent
CASE = {"game": "保皇", "question": "settle", "facts": {"emperor": 0, "guard": 2, "out": [0, 1, 3, 2]}}


@pytest.fixture
def referee(capsys):
    def run(*arguments):
        status = main(["referee", *map(str, arguments)])
        out, errors = capsys.readouterr()
        return status, out, errors.splitlines()

    return run


def written(path, content):
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return path


def test_files_of_every_kind_at_once(referee, tmp_path):
    go = cardkit.game("go", size=9)
    go.save(go.deal().play("E5"), tmp_path / "begun.json")
    go.save(go.deal().play("E5").play("resign"), tmp_path / "resigned.SGF")
    files = [
        written(tmp_path / "case.txt", CASE | {"claims": {"甲": {"scores": [4, -2, 2, -2, -2]}}}),
        TESTS / "stored/baohuang-format-1.json",
        tmp_path / "begun.json",
        TESTS / "stored/sheet-format-1.json",
        tmp_path / "resigned.SGF",
    ]
    status, out, errors = referee(*files, "--json")
    case, game, begun, sheet, sgf = map(json.loads, out.splitlines())
    assert (status, errors) == (0, [])
    assert case["findings"]["甲"]["options"] == [{"royal_share": "emperor_double"}]
    assert game["result"] == cardkit.game("保皇").load(files[1]).verdict().to_dict()["result"]
    assert (begun["result"], begun["moves"], begun["turn"]) == (None, 1, 1)
    assert (sheet["kind"], sheet["totals"]) == ("sheet", [10, -5, 5, -5, -5])
    assert (sgf["kind"], sgf["game"], sgf["file"]) == ("sgf", "go", str(files[4]))
    status, out, errors = referee(*files, "--lang", "zh")
    assert (status, out.count("\n== "), errors) == (0, 4, [])
    assert "换一种规则才对" in out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_case_from_any_editor(referee, tmp_path, encoding):
    text = json.dumps(CASE, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    status, out, _ = referee(written(tmp_path / "case.json", text.encode(encoding)), "--json")
    assert (status, json.loads(out)["result"]["scores"]) == (0, [3, -2, 3, -2, -2])


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.json", json.dumps(CASE).encode()[:-9], "cut short"),
        ("a.json", b"", "cut short"),
        ("a.json", b'{"game": "go",\n}', "trailing comma at line 2"),
        ("a.json", [CASE], "not a case"),
        ("a.json", b"[" * 200_000, "cut short"),
        ("a.jsonl", b"\x89PNG\n\x00\n\xff", "cut short"),
        ("a.json", b" " * 10_000_001, "over 10 MB"),
        ("a.json", CASE | {"format": 2}, "newer cardkit"),
        ("a.json", {"format": 1, "kind": "key"}, "another kind"),
        ("a.json", CASE | {"facts": {"emperor": 9}}, "not a seat"),
        ("a.json", CASE | {"game": "baohung"}, "Did you mean"),
        ("a.sgf", b"(;SZ[9];B[aa", "a.sgf"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refused_file_gets_one_message_and_stops_no_other(referee, tmp_path, name, content, words):
    status, out, errors = referee(written(tmp_path / name, content), written(tmp_path / "good.json", CASE))
    assert (status, len(errors)) == (1, 1)
    assert words in errors[0]
    assert name in errors[0]
    assert "R17" in out


def test_a_missing_file_and_a_folder_are_refused(referee, tmp_path):
    status, out, errors = referee(tmp_path / "none.json", tmp_path)
    assert (status, out, len(errors)) == (1, "", 2)


def test_each_line_of_the_acceptance_cases_is_ruled_on_or_refused(referee):
    path = TESTS / "cases/baohuang.jsonl"
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    _, out, errors = referee(path, "--json")
    rulings = {ruling["line"]: ruling["result"] for ruling in map(json.loads, out.splitlines())}
    assert len(rulings) + len(errors) == len(cases)
    for line, result in rulings.items():
        assert cases[line - 1]["expect"].items() <= result.items()
    assert all(error.startswith(f"{path}:") for error in errors)


def test_a_name_cannot_command_the_terminal(referee, tmp_path):
    _, out, _ = referee(written(tmp_path / "a.json", CASE | {"names": ["\x1b[2JAnn"]}))
    assert "Ann" in out
    assert "\x1b" not in out
