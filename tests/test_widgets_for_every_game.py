"""Every game at the shared table and desk, without a browser."""

import json
from contextlib import suppress
from itertools import product
from xml.etree import ElementTree

import pytest

import cardkit
from cardkit.ui.desk.desk import Desk
from tests.pages import parts_in, send, shown, table_at, timer, type_in
from tests.playing import IDS, next_clicks, recorded_game, rules_of

AWKWARD_NAME = '<img src=x onerror=alert(1)> {x} & "$y$"'
QUESTIONS = [(game, question.name) for game in IDS for question in rules_of(game).questions]


@pytest.mark.parametrize("everyone", [False, True], ids=["against the computer", "pass-and-play"])
@pytest.mark.parametrize("game_id", IDS)
def test_following_the_hints_reaches_the_verdict(game_id, everyone):
    cardkit.set_language("zh" if everyone else "en")
    start = recorded_game(game_id).history()[0]
    table = table_at(start, range(start.seats) if everyone else [0], [AWKWARD_NAME])
    page = table.page()
    while not table.state.is_over:
        for message in [{"do": "skip"}] if timer(page) else next_clicks(table):
            page = table.handle(message)
        assert "<img src=x" not in shown(page)
    assert ElementTree.fromstring(shown(page, "felt")).tag.endswith("svg")
    assert table.state.verdict().steps[0].rule in shown(page, "results")


@pytest.mark.parametrize(("game_id", "question"), QUESTIONS)
def test_the_desk_opens_on_an_answer_and_every_key_works(game_id, question):
    desk = Desk(rules_of(game_id).variant({}), question, [AWKWARD_NAME])
    assert desk.verdict().steps
    for field, entry in desk.facts.fields.items():
        desk.facts.open, desk.facts.unfolded = field, True
        for pick in (0, -1, 1):
            parts = parts_in(desk.page(), f"field-{field}")
            if picker := next((part["svg"] for part in parts if part["kind"] == "drawing"), None):
                keys = [
                    node.get("data-key")
                    for node in ElementTree.fromstring(picker).iterfind(".//*[@data-key]")
                ]
                key = keys[pick % len(keys)] if keys else ""
                send(desk, "tap", "facts", field=field, key=key)
        if entry.control in ("line", "lines"):
            page = type_in(desk, "facts", **{field: "<b>?"})
            assert "cardkit-notice" in shown(page, "answer")
            assert "<b>?" not in shown(page, "answer").lower()
        desk.handle({"do": "example"})
    assert "<img src=x" not in shown(desk.page(), "answer")
    assert shown(desk.handle({"do": "clear"}), "answer")


@pytest.mark.parametrize(("game_id", "question"), QUESTIONS)
def test_nonsense_in_any_fact_is_refused_by_a_message_that_names_it(game_id, question):
    game, asked = cardkit.game(game_id), rules_of(game_id).question(question)
    for (name, field), junk in product(asked.facts.fields().items(), [10**30, {"a": 1}, float("nan"), "?!"]):
        with pytest.raises(cardkit.InvalidFacts) as refusal:
            game.referee(question, **asked.example | {name: junk})
        assert str(refusal.value).startswith(str(field.label)) or f"“{junk}”" in str(refusal.value), name


@pytest.mark.parametrize(("game_id", "question"), QUESTIONS)
def test_a_fact_of_another_kind_is_refused_or_else_keeps_its_meaning(game_id, question):
    game, asked = cardkit.game(game_id), rules_of(game_id).question(question)
    for name, odd in product(asked.facts.fields(), [None, -1, 1.5, True, "", [], [None], [[0]]]):
        with suppress(cardkit.InvalidFacts):
            read = getattr(game.referee(question, **asked.example | {name: odd}).facts, name)
            assert json.dumps(read, default=float) == json.dumps(odd) or not (read or odd), (name, odd)
