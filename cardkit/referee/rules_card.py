"""A game's rules on one sheet of A4, with the house rules written in where they apply."""

from __future__ import annotations

from cardkit.draw.html import fill
from cardkit.draw.render import picture
from cardkit.engine.rulebook import preset_label
from cardkit.engine.rules import Variant
from cardkit.games.catalogue import catalogue
from cardkit.notation.text import Text, labelled, sentences
from cardkit.referee import messages as say


def is_rules_card(data: bytes) -> bool:
    return data.startswith(b"<!doctype html>") and b'<p class="rule"><b>R1 ' in data


def rules_card(variant: Variant) -> str:
    game, fields = catalogue().find(variant.rules.id), variant.options.fields()
    usual = variant.changed({"preset": "book"})
    heading, in_force = _house_rules(variant, usual)
    return fill(
        "rules_card",
        title=Text("{game}: rules card", "{game}规则卡", game=game.title),
        game=game,
        cover=picture(variant.rules.picture(), 420, game.title),
        heading=heading,
        in_force=in_force,
        rules=[
            (rule, [_house_rule(variant, usual, name) for name in fields if fields[name].rule == rule.number])
            for rule in variant.rules.rulebook.rules
        ],
    )


def _value(variant: Variant, option: str) -> object:
    return variant.options.fields()[option].worded(getattr(variant.options, option))


def _choice(variant: Variant, option: str) -> Text:
    return labelled(variant.options.fields()[option].label, _value(variant, option))


def _differs(variant: Variant, usual: Variant, option: str) -> bool:
    return bool(getattr(variant.options, option) != getattr(usual.options, option))


def _house_rules(variant: Variant, usual: Variant) -> tuple[Text, Text]:
    """What was agreed, and which rules depart from the preset "book"."""
    fields = variant.options.fields()
    touched = {field.rule for name, field in fields.items() if _differs(variant, usual, name)}
    changed = [rule.number for rule in variant.rules.rulebook.rules if rule.number in touched]
    heading = (
        Text("House rules: preset “{name}”.", "本桌规则：预设“{name}”。", name=preset_label(variant.preset))
        if variant.preset
        else Text("House rules: your own.", "本桌规则：自定。")
    )
    force = say.RULES_CHANGED(rules=changed) if changed else say.RULES_UNCHANGED
    agreed = [_choice(variant, name) for name, field in fields.items() if not field.rule]
    terms = Text("{all}.", "{all}。", all=sentences(*agreed, between=("; ", "；"))) if agreed else None
    return heading, sentences(force, terms)


def _house_rule(variant: Variant, usual: Variant, option: str) -> tuple[Text, Text | None]:
    """The choice, and what it replaces."""
    instead = Text(" (instead of “{value}”)", "（原为“{value}”）", value=_value(usual, option))
    return _choice(variant, option), instead if _differs(variant, usual, option) else None
