"""The acceptance cases in tests/cases, and what must hold of every verdict."""

import json
from pathlib import Path

import pytest

import cardkit
from cardkit.ui.desk.desk import Desk
from tests.playing import IDS, rules_of

FOLDER = Path(__file__).parent / "cases"
CASES = [
    json.loads(line) for game in IDS for line in (FOLDER / f"{game}.jsonl").read_text("utf-8").splitlines()
]
REFUSED = [case for case in CASES if case["expect"].get("refused")]
ANSWERED = [case for case in CASES if not case["expect"].get("refused")]


def ask(case):
    return cardkit.game(case["game"], **case["options"]).referee(case["question"], **case["facts"])


@pytest.mark.parametrize("case", REFUSED, ids=lambda case: case["id"])
def test_impossible_facts_are_refused_in_both_languages(case):
    with pytest.raises(cardkit.InvalidFacts) as refusal:
        ask(case)
    english = str(refusal.value)
    cardkit.set_language("zh")
    assert str(refusal.value) != english


@pytest.mark.parametrize("case", ANSWERED, ids=lambda case: case["id"])
def test_the_result_is_as_expected_and_explained(case):
    verdict = ask(case)
    written = json.loads(json.dumps(verdict.to_dict()))
    assert json.dumps({key: written["result"][key] for key in case["expect"]}) == json.dumps(case["expect"])
    assert written["steps"]
    for language in ("en", "zh"):
        cardkit.set_language(language)
        assert all(f">{step.rule}</span>" in verdict.html() for step in verdict.steps)
        assert "{" not in repr(verdict), "a blank was left unfilled"

    again = cardkit.game(case["game"], **written["options"]).referee(written["question"], **written["facts"])
    assert again.result == verdict.result

    desk = Desk(verdict.variant, case["question"])
    desk.facts.texts = verdict.facts.to_texts()
    assert desk.verdict().result == verdict.result, "the same facts typed at the desk"


@pytest.mark.parametrize("game", IDS)
def test_every_listed_slip_changes_some_answer(game):
    """The cases, and the desk's examples, are enough to show each slip at work."""
    questions = rules_of(game).questions
    verdicts = [ask(case) for case in ANSWERED if case["game"] == game]
    verdicts += [cardkit.game(game).referee(question.name, **question.example) for question in questions]
    shown = {slip.text.en for verdict in verdicts for slip, _ in verdict.slips()}
    listed = {slip.text.en for question in questions for slip in question.slips}
    assert listed
    assert shown == listed


@pytest.mark.parametrize("game", IDS)
def test_a_house_rule_that_a_question_does_not_depend_on_never_alters_its_answer(game):
    rulebook = rules_of(game).rulebook
    for question in (each for each in rules_of(game).questions if each.depends_on is not None):
        assert set(question.depends_on) <= set(rulebook.house_rules)
        others = [name for name in rulebook.house_rules if name not in question.depends_on]
        cases = [case for case in ANSWERED if (case["game"], case["question"]) == (game, question.name)]
        for verdict in map(ask, cases if question.compares_presets else cases[:1]):
            for name in others:
                for value in rulebook.values_of(name):
                    options = verdict.variant.changed({name: value}).options
                    assert question.answer(verdict.facts, options).result == verdict.result, (
                        question.name,
                        name,
                    )
