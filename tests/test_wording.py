"""Every sentence in the package has both languages, with its blanks filled."""

import ast
from pathlib import Path
from string import Formatter

import pytest

import cardkit
from tests.playing import IDS, rules_of

PACKAGE = Path(cardkit.__file__).parent


def blanks(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def test_every_text_has_both_languages_and_a_value_for_each_blank():
    faults, checked = [], 0
    for path in PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Text":
                sentences = [argument.value for argument in call.args if isinstance(argument, ast.Constant)]
                given = {keyword.arg for keyword in call.keywords}
                if len(sentences) == 2 and None not in given:
                    checked += 1
                    if not all(sentences) or not blanks(sentences[0]) | blanks(sentences[1]) <= given:
                        faults.append(f"{path.name}:{call.lineno}")
    assert checked > 300
    assert not faults


@pytest.mark.parametrize("game", IDS)
def test_rules_are_numbered_in_order_and_options_cite_one(game):
    rulebook = rules_of(game).rulebook
    numbers = [rule.number for rule in rulebook.rules]
    assert numbers == [f"R{n}" for n in range(1, len(numbers) + 1)]
    assert {rulebook.options.fields()[name].rule for name in rulebook.house_rules} <= set(numbers)
