"""The kit in a real JupyterLab. These tests share one server and one kernel, so they stay in one file."""


import pytest
from playwright.sync_api import expect

import cardkit
from cardkit.ui.presenters.table import Table
from tests.browser.lab import CHROMIUM, press, running_lab, tap
from tests.playing import IDS, next_clicks, recorded_game

pytestmark = pytest.mark.skipif(
    not CHROMIUM, reason="Chromium is not on the PATH; install it to run the browser tests"
)
LAST_MOVES = 8


@pytest.fixture(scope="module")
def shared_lab(tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab")) as lab:
        assert lab.page.evaluate("jupyterapp.shell.currentWidget.context.path") == "00-start.ipynb"
        lab.open_scratch()
        yield lab


@pytest.fixture
def lab(shared_lab):
    yield shared_lab
    assert shared_lab.outside_requests == []
    assert [error for error in shared_lab.script_errors if "blob:" in error] == []
    assert shared_lab.page.get_by_text("which is a bug").count() == 0


def field(widget, name):
    return widget.locator(f".cardkit-field-{name}")


@pytest.mark.parametrize("game_id", IDS)
def test_a_table_is_clicked_to_its_verdict(lab, game_id):
    """A presenter in this process mirrors the one in the kernel, and says what to click next."""
    start = recorded_game(game_id).history()[-LAST_MOVES - 1]
    cardkit.game(game_id).save(start, lab.folder / "late.json")
    widget = lab.show(
        f"game = cardkit.game({game_id!r})\ngame.table(game.load('late.json'), people=[{start.turn}])"
    )
    mirror = Table(start, [start.turn])
    while not mirror.state.is_over:
        for click in next_clicks(mirror):
            if click["do"] == "hint":
                press(widget, "Hint")
                expect(widget.locator(".cardkit-notice")).to_contain_text("Hint")
            elif click["do"] == "tap":
                tap(widget, click["key"])
            else:
                widget.locator(".cardkit-actions button").nth(click["index"]).click()
            mirror.handle(click)
        mirror.handle({"do": "skip"})
        expect(widget.locator(".cardkit-notice")).to_have_count(0)
        expect(widget.locator(".cardkit-log .widget-html-content > div > div")).to_have_count(
            len(mirror.sitting.log()) + 1
        )
    headline = mirror.state.verdict().working.headline.worded(
        cardkit.notation.text.voice(mirror.sitting.names)
    )
    expect(widget.locator(".cardkit-results")).to_contain_text(headline)
