"""The command line on a console or pipe that is not Unicode."""

import json
import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("case", "words"),
    [
        (
            {"game": "go", "question": "count", "facts": {"count": 184}},
            ["180 1/2 + 3 3/4 = 184 1/4", "= -1/4 子"],
        ),
        ({"game": "top_jack", "question": "trick", "facts": {"lead": "5S", "reply": "JS"}}, ["SJ 赢得"]),
    ],
)
def test_cp936_gets_every_sign_spelled_out(case, words, tmp_path):
    (tmp_path / "case.json").write_text(json.dumps(case))
    command = [sys.executable, "-m", "cardkit", "referee", "--lang", "zh", tmp_path / "case.json"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp936"}).decode("cp936")
    assert all(each in printed for each in words)
    assert not {"?", "\\"} & set(printed)
