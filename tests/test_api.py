"""The public interface and the command line."""

import json
import os
import subprocess
import sys

import pytest

import cardkit
from cardkit import cli


def python(code, **environment):
    command = [sys.executable, "-X", "utf8", "-c", code]
    return subprocess.check_output(command, env=os.environ | environment, encoding="utf-8").strip()


def test_importing_loads_no_game_and_playing_loads_no_jupyter():
    loaded = "print(sorted(m for m in {!r} if m in sys.modules))"
    heavy = ["IPython", "ipywidgets", "sympy"]
    assert python(f"import sys, cardkit; {loaded.format([*heavy, 'pydantic', 'cardkit.engine'])}") == "[]"
    play = "[repr(cardkit.game(g.id).deal(1)) for g in cardkit.catalogue()]; cardkit.game('go').referee('count', count=1)"
    assert python(f"import sys, cardkit; {play}; {loaded.format(heavy)}") == "[]"


def test_the_language_comes_from_the_environment():
    assert python("import cardkit; print(cardkit.Text('yes', '是'))", CARDKIT_LANG="zh_CN.UTF-8") == "是"


@pytest.mark.parametrize("name", ["go", "GO", "围棋", "圍棋", "Weiqi", " ｇｏ "])
def test_a_game_is_found_by_any_title(name):
    assert cardkit.game(name).id == "go"


def test_an_option_beside_a_preset_overrides_it():
    options = cardkit.game("保皇", bombs="identical_four", preset="standard").options
    assert (options["bombs"], options["royal_share"]) == ("identical_four", "emperor_double")


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: cardkit.game("baohuan"), "Did you mean “baohuang”"),
        (lambda: cardkit.game("go", komi=7), "Did you mean “komi_points”"),
        (lambda: cardkit.game("go", ko="simpel"), "Did you mean “simple”"),
        (lambda: cardkit.game("go", preset="japan"), "Did you mean “japanese”"),
        (lambda: cardkit.game("go").referee("setle"), "Did you mean “settle”"),
        (lambda: cardkit.game("go").referee("count", count=1, color="white"), "Did you mean “colour”"),
        (lambda: cardkit.game("go").referee("count"), r"Still needed: .* \(count\)"),
        (lambda: cardkit.game("保皇", base=0), "0 is not above zero"),
        (lambda: cardkit.game("go").deal("soon"), "Deal number"),
        (lambda: cardkit.game("go").deal(1).view(2), "not a seat"),
        (lambda: cardkit.game("go").deal(1).scores, "not over"),
        (lambda: cardkit.game("go").table(7), "seed=7"),
        (lambda: cardkit.game("go").table(people=1), "not a list"),
        (lambda: cardkit.odds.chance(cardkit.odds.none("3"), 41, cardkit.game("保皇")), "pack=game.pack"),
        (lambda: cardkit.set_language("fr"), "en, zh"),
    ],
)
def test_a_mistake_gets_one_plain_message(ask, message):
    with pytest.raises(cardkit.CardkitError, match=message) as error:
        ask()
    assert error.value._render_traceback_() == [str(error.value)]


def test_a_displayed_verdict_notes_only_the_presets_that_change_it():
    game = cardkit.game("保皇")
    assert "“standard”: The royals win. (Seat 1 +4" in repr(
        game.referee("settle", emperor=0, guard=2, out=[0, 1, 3, 2])
    )
    assert "“standard”" not in repr(game.referee("settle", emperor=0, guard=0, out=[0]))


def test_games_and_version(capsys):
    assert cli.main(["games", "--lang", "zh"]) == 0
    assert "五个人" in capsys.readouterr().out
    with pytest.raises(SystemExit):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"cardkit {cardkit.__version__}\n"


@pytest.fixture
def launches(monkeypatch, tmp_path):
    """The commands that would have started JupyterLab."""
    commands = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "execve", lambda *arguments: None)
    monkeypatch.setattr(subprocess, "call", lambda command, **options: commands.append(command) or 0)
    return commands


def test_lab_copies_lessons_by_language_and_loses_nothing(tmp_path, launches):
    assert cli.main(["lab", str(tmp_path), "--lang", "zh", "--", "--port=9999"]) == 0
    mine, lost = tmp_path / "zh/01-baohuang.ipynb", tmp_path / "zh/02-go.ipynb"
    mine.write_text("my notes")
    lost.unlink()
    cli.main(["lab", str(tmp_path), "--lang", "zh"])
    cli.main(["lab", str(tmp_path), "--lang", "en"])
    assert (tmp_path / "zh/earlier/01-baohuang-1.ipynb").read_text() == "my notes"
    assert "围棋" in json.loads(lost.read_bytes())["cells"][0]["source"][0]
    assert (tmp_path / "en/01-baohuang.ipynb").exists()
    assert launches[0][-1] == "--port=9999"
    assert not any("token" in argument or "ip=" in argument for argument in launches[0][1:])


def test_a_jupyter_argument_replaces_our_default(tmp_path, launches):
    cli.main(["lab", str(tmp_path), "--", "--LabApp.extension_manager=pypi"])
    assert [each for each in launches[0] if "extension_manager" in each] == [
        "--LabApp.extension_manager=pypi"
    ]


def test_lab_says_when_it_cannot_use_the_folder(tmp_path, launches, capsys):
    (tmp_path / "file").write_text("")
    assert cli.main(["lab", str(tmp_path / "file")]) == 1
    assert "cannot be used" in capsys.readouterr().err
    assert not launches
