"""The kit's own speed and memory."""

import subprocess
import sys
import tempfile
import time
from fractions import Fraction
from pathlib import Path
from statistics import median

import icepool
import psutil
from sgfmill import boards

import cardkit
from cardkit import odds
from tests.benchmarks.measure import Figure, ms, seconds
from tests.browser.lab import running_lab
from tests.playing import IDS, rules_of

_TIME_TO_REDRAW = """async (picture) => {
    const redrawn = new Promise((done) => new MutationObserver(done).observe(picture, { childList: true }));
    const start = performance.now();
    picture.querySelector("[data-key]").dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await redrawn;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return (performance.now() - start) / 1000;
}"""
_AT_THE_FIRST_LEAD = """game = cardkit.game({!r})
lead = next(state for state in game.play_out(game.deal(26)).history() if state.view(None)["phase"] == "play")
open("cards", "w").write(str(len(lead.view(lead.turn)["hand"])))
game.table(lead, people=[lead.turn])"""
_PLAIN_BUTTON = """import ipywidgets
plain = ipywidgets.Button(description="0")
plain.on_click(lambda _: setattr(plain, "description", plain.description + "."))
plain"""


def import_time(module):
    """In a fresh process. `module` may be followed by more statements."""
    code = f"import time; start = time.perf_counter(); import {module}; print(time.perf_counter() - start)"
    return median(float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(9))


def slowest_verdict(game_id):
    game = cardkit.game(game_id)
    questions = [question for question in rules_of(game_id).questions if question.name != "solve"]
    return max(seconds(lambda q=q: game.referee(q.name, **q.example).html()) for q in questions)


def full_board():
    game = cardkit.game("go")
    rows = game.play_out(game.deal(1)).view(0)["board"]
    peer = boards.Board(19)
    marked = {
        mark: [(18 - r, c) for r, row in enumerate(rows) for c, m in enumerate(row) if m == mark]
        for mark in "XO"
    }
    peer.apply_setup(marked["X"], marked["O"], [])
    ours = seconds(lambda: game.referee("settle", board=rows).to_dict())
    return Figure(
        "An itemised 19×19 count, from text",
        ms(ours),
        "20 ms",
        f"sgfmill's bare area score: {ms(seconds(peer.area_score))}",
    )


def can_call():
    pack = cardkit.game("保皇").pack.without("皇牌")

    def ours():
        return odds.chance(odds.alike(3, of="4 5 6 7 8 9 10 J Q K A", by="card"), 40, pack).exact

    start = time.process_time()
    most = (
        icepool.Deck({**dict.fromkeys(range(44), 4), **dict.fromkeys(range(44, 58), 2)})
        .deal(40)
        .largest_count()
    )
    chance = most.probability(">=", 3)
    peer = time.process_time() - start
    assert ours() == Fraction(chance)
    return Figure(
        "The chance that the 皇牌's holder can call, through `cardkit.odds`",
        ms(seconds(ours)),
        "20 ms",
        f"icepool: {ms(peer)}",
    )


def in_jupyterlab():
    with tempfile.TemporaryDirectory() as folder, running_lab(Path(folder)) as lab:
        lab.open_scratch()
        output = lab.run(f"import os\nopen('pid', 'w').write(str(os.getpid()))\n{_PLAIN_BUTTON}")
        kernel = psutil.Process(int((lab.folder / "pid").read_text()))
        probe = _TIME_TO_REDRAW.replace('.querySelector("[data-key]")', "")
        lab.wait_for_kernel()
        plain = median(output.locator("button").evaluate(probe) for _ in range(31))
        bare = kernel.memory_info().rss
        for game_id in ("baohuang", "gouji_six"):
            picture = lab.show(_AT_THE_FIRST_LEAD.format(game_id)).locator(".cardkit-felt")
            picture.locator("[data-key]").first.wait_for()
            click = median(picture.evaluate(_TIME_TO_REDRAW) for _ in range(31))
            cards = (lab.folder / "cards").read_text()
            work = f"A click redrawn in JupyterLab (`{game_id}`, {cards} cards in hand)"
            yield Figure(work, ms(click), "100 ms", f"a plain ipywidgets button: {ms(plain)}")
        used = kernel.memory_info().rss
        yield Figure(
            "A kernel with both tables open",
            f"{used / 1e6:.0f} MB",
            "200 MB",
            f"with the plain button: {bare / 1e6:.0f} MB",
        )


def figures():
    yield Figure(
        "`import cardkit`",
        ms(import_time("cardkit")),
        "50 ms",
        f"`import ipywidgets`: {ms(import_time('ipywidgets'))}",
    )
    yield Figure("The same, and loading 保皇", ms(import_time("cardkit; cardkit.game('baohuang')")))
    times = {game_id: slowest_verdict(game_id) for game_id in IDS}
    slowest = max(times, key=times.get)
    yield Figure(
        f"The slowest desk example, as a displayed verdict (`{slowest}`)", ms(times[slowest]), "20 ms"
    )
    yield full_board()
    yield can_call()
    yield from in_jupyterlab()
