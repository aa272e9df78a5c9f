"""A teacher's own game, and a variant of ours, get all that a built-in game has."""

import os
import runpy
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

import pytest

import cardkit
from cardkit import Text
from cardkit.testing import check_game
from tests import toy
from tests.pages import shown
from tests.playing import IDS, SHORT, rules_of

TUTORIAL = Path(__file__).parents[1] / "book/race.py"


def from_a_cell(source=None):
    cell = {"__name__": "__main__"}
    exec(source or TUTORIAL.read_text("utf-8"), cell)
    return cell


def may_be_added(state):
    view = state.view(state.turn)
    return [card for card in view["cards"] if view["total"] + int(card[0]) <= 21]


def test_the_tutorials_game_is_short_and_passes_the_shared_test():
    assert len(TUTORIAL.read_text("utf-8").splitlines()) < 80
    check_game(runpy.run_path(TUTORIAL)["game"], deals=20, legal=may_be_added)


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("<= 21", "<= 22", "the moves are as stated"),
        ('IllegalMove("R1"', 'IllegalMove("R9"', "names a rule"),
        ("has_secrets=False", "has_secrets=False, pack=lambda options: PACK", "the whole pack"),
        ("(1 - facts.last, facts.last)", "(1,)", "each seat has a score"),
    ],
)
def test_the_shared_test_finds_a_fault(right, wrong, fault):
    game = from_a_cell(TUTORIAL.read_text("utf-8").replace(right, wrong))["game"]
    with pytest.raises(AssertionError, match=fault):
        check_game(game, deals=20, legal=may_be_added)


def test_the_shared_test_finds_a_view_that_shows_a_hidden_card(monkeypatch):
    deal = type(cardkit.game("gin").deal(1).position)
    honest = deal.view
    monkeypatch.setattr(deal, "view", lambda self, seat: replace(honest(self, seat), seen=self.stock[:1]))
    with pytest.raises(AssertionError, match="no hidden card"):
        check_game(cardkit.game("gin"))


def test_a_registered_game_has_a_desk_disputes_a_sheet_and_a_coach(tmp_path):
    from_a_cell()
    game = cardkit.game("抢二十一")
    assert "Race to 21" in cardkit.catalogue()._repr_html_()
    assert "The point goes to Seat 1" in shown(cardkit.desk("race").presenter.page())
    ruling = game.dispute("settle", {"last": 0}, {"甲": {"scores": [1, 0]}, "乙": {"scores": [0, 1]}})
    assert [finding.upheld for finding in ruling.findings.values()] == [True, False]

    end = game.play_out(game.deal(3), level="search")
    game.sheet(tmp_path / "sheet.json", names=["甲", "乙"]).add("settle", **end.verdict().facts.to_json())
    assert game.sheet(tmp_path / "sheet.json").totals == end.scores
    game.save(end, tmp_path / "race.json")
    assert game.load(tmp_path / "race.json") == end
    assert game.review(end, 0)._repr_html_()
    assert shown(game.drills(1).presenter.page())
    assert repr(game) == "<Race to 21: This game has no house rules.>"
    with pytest.raises(cardkit.CardkitError, match="has no exercises"):
        game.exercises()
    game.rules_card(tmp_path / "rules.html")
    assert "It may not pass 21" in (tmp_path / "rules.html").read_text("utf-8")


def test_a_game_from_a_cell_reaches_other_processes():
    game = from_a_cell()["game"]
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert game.tournament("strategy", deals=4, executor=pool) == game.tournament("strategy", deals=4)


def test_running_the_cell_again_replaces_the_game():
    from_a_cell()
    from_a_cell(TUTORIAL.read_text("utf-8").replace("Race to 21", "Twenty-one"))
    assert [each.title for each in cardkit.catalogue()[len(IDS) :]] == ["Twenty-one"]


@pytest.mark.parametrize("game_id", IDS)
def test_a_variant_of_any_game_keeps_its_house_rules_as_defaults(game_id, tmp_path):
    preset = rules_of(game_id).rulebook.preset_names[-1]
    parent = cardkit.game(game_id, preset=preset, **SHORT.get(game_id, {}))
    cardkit.register(parent, Text("Ours", "自家玩法"), id="ours")
    variant = cardkit.game("ours")
    assert variant.options == cardkit.game("ours", preset="book").options == parent.options
    end = variant.play_out(variant.deal(2))
    assert end.scores == parent.play_out(parent.deal(2)).scores
    variant.save(end, tmp_path / "ours.json")
    assert variant.load(tmp_path / "ours.json") == end


@pytest.mark.parametrize(
    ("rules", "title", "message"),
    [
        (replace(toy.RULES, id="go"), Text("Thirteens", "十三"), "already belongs to Go"),
        (toy.RULES, Text("Thirteens", "圍棋"), "already belongs to Go"),
        (replace(toy.RULES, id="../x"), Text("Thirteens", "十三"), "small letters"),
        (replace(toy.RULES, has_secrets=True), Text("Thirteens", "十三"), "must define redealt"),
        (replace(toy.RULES, questions=[]), Text("Thirteens", "十三"), "must have an outcome"),
        (toy.RULES, "Thirteens", "then its title"),
    ],
)
def test_a_game_that_cannot_work_is_refused(rules, title, message):
    with pytest.raises(cardkit.CardkitError, match=message):
        cardkit.register(rules, title)
    assert len(cardkit.catalogue()) == len(IDS)


def test_an_installed_package_adds_its_game_and_a_broken_one_does_no_harm(tmp_path):
    (tmp_path / "race.py").write_bytes(TUTORIAL.read_bytes())
    (info := tmp_path / "race-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: race\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[cardkit.games]\nbroken = no_such_module\nrace = race\n")
    for code in ("import cardkit", "import race, cardkit"):
        ran = subprocess.run(
            [sys.executable, "-c", f"{code}; print(cardkit.game('race').title)"],
            env=os.environ | {"PYTHONPATH": str(tmp_path)},
            capture_output=True,
            text=True,
        )
        assert ran.stdout == "Race to 21\n"
        assert "no_such_module" in ran.stderr
