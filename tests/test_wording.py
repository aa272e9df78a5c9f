"""Every sentence in the package has both languages, with its blanks filled."""

import ast
from importlib import import_module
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
                    filled_later = path.name == "messages.py" and not given
                    if not all(sentences) or not (filled_later or blanks("".join(sentences)) <= given):
                        faults.append(f"{path.name}:{call.lineno}")
    assert checked > 300
    assert not faults


def uses_of_messages():
    """Each `say.NAME` in the package: its place, its module's name, the name, and the values that it is given."""
    for path in PACKAGE.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        modules = {
            alias.asname or alias.name: f"{node.module}.messages"
            for node in nodes
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
            if alias.name == "messages"
        }
        calls = {
            node.func: {each.arg for each in node.keywords} for node in nodes if isinstance(node, ast.Call)
        }
        for node in nodes:
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in modules:
                yield f"{path}:{node.lineno}", modules[node.value.id], node.attr, calls.get(node)
            elif isinstance(node, ast.ImportFrom) and node.module.endswith(".messages"):
                yield from ((path, node.module, alias.name, {None}) for alias in node.names)


def test_every_message_is_used_and_given_a_value_for_each_blank():
    uses = list(uses_of_messages())
    unfilled = [
        place
        for place, module, name, given in uses
        if isinstance(text := getattr(import_module(module), name), cardkit.Text)
        and None not in (given or ())
        and not blanks(text.en + text.zh) <= set(text.values if given is None else given)
    ]
    assert not unfilled
    used = {(module, name) for _, module, name, _ in uses}
    for path in PACKAGE.rglob("messages.py"):
        module = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        names = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Name)]
        own = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        constants = {name.id for name in names if name.id.isupper()}
        assert not {name for name in constants - own if (module, name) not in used}, module


@pytest.mark.parametrize("game", IDS)
def test_rules_are_numbered_in_order_and_options_cite_one(game):
    rulebook = rules_of(game).rulebook
    numbers = [rule.number for rule in rulebook.rules]
    assert numbers == [f"R{n}" for n in range(1, len(numbers) + 1)]
    assert {rulebook.options.fields()[name].rule for name in rulebook.house_rules} <= set(numbers)
