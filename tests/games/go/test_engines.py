import gc
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import cardkit
from cardkit.ui.parts import every
from tests.games.go.helpers import GNUGO, after, needs_gnugo, position
from tests.pages import table_at

GO = cardkit.game("go", size=9)


class Fake:
    def __init__(self, log):
        self.log = log

    def command(self, *answers):
        return [
            sys.executable,
            "-S",
            str(Path(__file__).with_name("fake_engine.py")),
            str(self.log),
            *answers,
        ]

    def told(self):
        return [line for line in self.log.read_text().splitlines() if not line.startswith("pid")]

    def running(self):
        """Its processes that are still there after a moment. An orphan that nobody has reaped has ended."""
        pids = {int(line[4:]) for line in self.log.read_text().splitlines() if line.startswith("pid")}
        _, left = psutil.wait_procs([each for each in psutil.process_iter() if each.pid in pids], timeout=1)
        return [each for each in left if each.status() != psutil.STATUS_ZOMBIE]


@pytest.fixture
def fake(tmp_path):
    fake = Fake(tmp_path / "a log; $(not a shell)")
    yield fake
    assert not fake.running()


def test_an_engine_is_told_each_move_once_and_everything_after_an_undo(fake):
    start = cardkit.game("go", size=9, handicap=2).deal(1)
    with GO.engine(fake.command("= e5", "= PASS", "= resign")) as engine:
        first = start.play(engine(start).move).play("A1")
        assert (str(engine(first).move), str(engine(start).move)) == ("pass", "resign")
        assert len(fake.running()) == 1
    opening = ["boardsize 9", "clear_board", "komi 0", "play b C3", "play b G7", "genmove w"]
    assert fake.told() == [*opening, "play b A1", "genmove w", *opening]


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ("die", "stopped running.*out of memory"),
        ("hang", "did not answer “genmove w” within 3 s"),
        ("babble", "does not speak GTP"),
        ("? too hard", "refused “genmove w”: “too hard”"),
        ("= E5", "“E5” cannot be played"),
        ("= Z99", "“Z99” cannot be played"),
        ("=", "cannot be played"),
    ],
)
def test_an_engine_that_fails_is_stopped_with_a_clear_message(fake, answer, why):
    engine = GO.engine(fake.command(answer), seconds=3 if answer == "hang" else 60)
    with pytest.raises(cardkit.CardkitError, match=f"{why}.*The game is kept"):
        engine(GO.deal(1).play("E5"))
    assert not fake.running()


def test_an_engine_that_cannot_start(tmp_path):
    for program, why in ((tmp_path / "missing", "not found"), (tmp_path, "cannot be started")):
        with pytest.raises(cardkit.CardkitError, match=why):
            GO.engine([program])(GO.deal(1))
    for command in ("gnugo --mode gtp", [], [3]):
        with pytest.raises(cardkit.CardkitError, match="as a list"):
            GO.table(engine=command)
    with pytest.raises(cardkit.CardkitError, match="other programs"):
        cardkit.game("gops").engine(["gnugo"])


def test_the_table_keeps_its_rules_and_its_way_of_ending(fake):
    ko = after(GO.deal(1), "C5,D5,B4,E4,C3,D3,J9,C4,D4")
    rows = "..XO.../.OXO.../..XO.../XXXOOOO/..XO.../..XO.../..XO..."
    stopped = after(position(rows), "pass,pass")
    with GO.engine(fake.command("= C4", "= pass")) as engine:
        advice = engine(ko)
        assert (advice.move in ko.legal_moves(), "bars (R6)" in str(advice.reason)) == (True, True)
        assert str(engine(stopped).move) == "dead B6"
        assert engine(after(stopped, "dead B6,done,disagree")).move.verb == "play"


def test_no_process_outlives_its_engine_or_python(fake):
    engines = [GO.engine(fake.command("= A1", "= A2")) for _ in range(2)]
    assert [str(engine(GO.deal(1)).move) for engine in engines] == ["A1", "A2"], "they share one"
    del engines
    gc.collect()
    assert not fake.running()
    script = f"import cardkit; go = cardkit.game('go'); e = go.engine({fake.command('= A1')}); e(go.deal(1))"
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)


def test_a_table_waits_after_a_failure_and_can_go_on(fake):
    table = table_at(GO.deal(1), [0], [], GO.engine(fake.command("= C3", "die")))

    def names(page):
        return {part["name"] for part in every(page.parts)}

    for point in ("E5", "F5"):
        table.handle({"do": "tap", "key": point})
        page = table.handle({"do": "tick"})
    assert (table.state.move_count, "stopped running" in table.live.fault) == (3, True)
    assert names(page) & {"tick", "again"} == {"again"}
    assert names(table.handle({"to": ["levels"], "do": "again"})) & {"tick", "again"} == {"tick"}
    table.handle({"do": "tick"})
    assert "cannot be played" in table.live.fault, "a new process, which was told the game so far"
    table.handle({"to": ["levels"], "do": "level", "text": "1"})
    table.handle({"do": "tick"})
    assert table.state.move_count == 4


@needs_gnugo
def test_gnu_go_is_offered_and_plays_a_game_to_its_verdict():
    table, before = table_at(cardkit.game("go", size=5).deal(1)), set(psutil.Process().children())
    (chooser,) = (part for part in every(table.page().parts) if part["name"] == "level")
    table.handle({"to": ["levels"], "do": "level", "text": dict(chooser["choices"])["Computer: GNU Go"]})
    reasons = set()
    while not table.state.is_over:
        if table.viewer.may_act:
            table.live.play(GO.hint(table.state).move)
        table.handle({"do": "tick"})
        reasons.add(str(table.live.reason))
        assert not table.live.fault
    assert "GNU Go chose this move." in reasons
    assert table.state.verdict().steps
    table.tools["levels"].moved()
    assert set(psutil.Process().children()) <= before
    with GO.engine([GNUGO, "--mode", "gtp", "--level", "0"]) as engine:
        assert engine(cardkit.game("go", size=9, handicap=4).deal(1)).move.verb == "play"


def test_a_packaged_katago_is_given_its_smallest_model(tmp_path, monkeypatch):
    program, models = tmp_path / "bin" / "katago", tmp_path / "share" / "katago"
    for folder in (program.parent, models):
        folder.mkdir(parents=True)
    program.touch(0o755)
    monkeypatch.setenv("PATH", str(program.parent))

    def command():
        return cardkit.game("go").deal().variant.rules.engines.installed()[0]._command

    assert command() == (str(program), "gtp")
    for name, size in {"kata1-b28.bin.gz": 30, "g170-b20.bin.gz": 20, "b18-humanv0.bin.gz": 10}.items():
        (models / name).write_bytes(bytes(size))
    assert command()[2:4] == ("-model", str(models.resolve() / "g170-b20.bin.gz"))
