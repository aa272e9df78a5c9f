"""A game's rules on one sheet of A4, with the house rules written in where they apply."""

from __future__ import annotations

from cardkit.draw.page import document
from cardkit.draw.render import picture
from cardkit.engine.rulebook import Rule, preset_label
from cardkit.engine.rules import Variant
from cardkit.games.catalogue import catalogue
from cardkit.notation.text import Text, labelled, sentences, voice

_STYLE = """
@page { margin: 10mm }
body .sheet { width: 190mm; max-width: none; padding: 0; font: 8pt/1.22 Arial, "Liberation Sans", "Noto Sans CJK SC", "Microsoft YaHei", sans-serif }
:lang(zh) .sheet { font-family: "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei", sans-serif; line-height: 1.4 }
header { display: flex; gap: 4mm; align-items: center; justify-content: space-between; margin-bottom: .4em }
header img { height: calc(9em - 15mm) }
h1 { margin: 0; font-size: 18pt; word-break: keep-all }
p { margin: 0 }
.house { padding: .3em .6em; border: 1.5pt solid #1a6b4b; border-radius: 4pt }
.rules { columns: 2; column-gap: 5mm; margin: .5em 0 }
.rule:not(:first-child) { margin-top: .4em }
.rule > b { color: #14573c }
.chosen { margin-top: .15em; padding-left: .45em; border-left: 1pt solid #777; break-before: avoid; break-inside: avoid }
.changed { border-left: 4pt solid #1c1c1c; background: #ffeeb0 }
footer { padding-top: .3em; border-top: .5pt solid #999 }
"""
# Only the browser knows its fonts, so it picks the largest type that leaves the card on one page.
_FIT = """<script>
const sheet = document.querySelector(".sheet"), room = 274 / 25.4 * 96;
let size = 7;
for (const step of [3.2, 1.6, 0.8, 0.4, 0.2]) {
  sheet.style.fontSize = size + step + "pt";
  if (sheet.offsetHeight <= room) size += step;
}
sheet.style.fontSize = size + "pt";
</script>"""


def is_rules_card(data: bytes) -> bool:
    return data.startswith(b"<!doctype html>") and b'<p class="rule"><b>R1 ' in data


def rules_card(variant: Variant) -> str:
    word, listing = voice(html=True).word, catalogue().find(variant.rules.id)
    title = Text("{en} · {zh}", "{zh}", en=listing.title.en, zh=listing.title.zh)
    cover = picture(variant.rules.cover(), 420, listing.title)
    usual = variant.changed({"preset": "book"})
    rules = variant.rules.rulebook.rules
    key = Text(
        "† What follows the dagger is cardkit's ruling, where the printed rules are silent or unclear.",
        "† 此号之后是本工具的裁定，原文没有写或没有写清。",
    )
    sheet = (
        f"<header><div><h1>{word(title)}</h1>{word(listing.blurb)}</div>{cover}</header>"
        f'<div class="house">{_house_rules(variant, usual)}</div>'
        f'<div class="rules">{"".join(_rule(rule, variant, usual) for rule in rules)}</div>'
        f"<footer>{word(key) if any(rule.ours for rule in rules) else ''}</footer>{_FIT}"
    )
    return document(Text("{game}: rules card", "{game}规则卡", game=listing.title), [sheet], _STYLE)


def _value(variant: Variant, option: str) -> object:
    return variant.options.fields()[option].worded(getattr(variant.options, option))


def _choice(variant: Variant, option: str) -> Text:
    label = variant.options.fields()[option].label
    return labelled(label, _value(variant, option))


def _differs(variant: Variant, usual: Variant, option: str) -> bool:
    return bool(getattr(variant.options, option) != getattr(usual.options, option))


def _house_rules(variant: Variant, usual: Variant) -> str:
    """What was agreed, and which rules depart from the preset "book"."""
    word, fields = voice(html=True).word, variant.options.fields()
    touched = {field.rule for name, field in fields.items() if _differs(variant, usual, name)}
    changed = [rule.number for rule in variant.rules.rulebook.rules if rule.number in touched]
    heading = (
        Text("House rules: preset “{name}”.", "本桌规则：预设“{name}”。", name=preset_label(variant.preset))
        if variant.preset
        else Text("House rules: your own.", "本桌规则：自定。")
    )
    force = (
        Text(
            "This table changes {rules}. A shaded line overrides the text, wherever that says otherwise.",
            "本桌改动了 {rules}，见带底色的各行。正文与之不一致的，一律以带底色的为准。",
            rules=changed,
        )
        if changed
        else Text(
            "Nothing is changed. Where tables differ, the line under the rule says how this one plays.",
            "未作改动。各地玩法不同之处，以条文下面注明的为准。",
        )
    )
    agreed = [_choice(variant, name) for name, field in fields.items() if not field.rule]
    terms = Text("{all}.", "{all}。", all=sentences(*agreed, between=("; ", "；"))) if agreed else None
    return f"<b>{word(heading)}</b> {word(sentences(force, terms))}"


def _house_rule(variant: Variant, usual: Variant, option: str) -> str:
    word, choice = voice(html=True).word, _choice(variant, option)
    if not _differs(variant, usual, option):
        return f'<p class="chosen">{word(choice)}</p>'
    instead = Text(" (instead of “{value}”)", "（原为“{value}”）", value=_value(usual, option))
    return f'<p class="chosen changed"><b>{word(choice)}</b>{word(instead)}</p>'


def _rule(rule: Rule, variant: Variant, usual: Variant) -> str:
    word = voice(html=True).word
    text = sentences(rule.text, rule.ours and Text("†{text}", "†\u2060{text}", text=rule.ours))
    options = (name for name, field in variant.options.fields().items() if field.rule == rule.number)
    chosen = "".join(_house_rule(variant, usual, name) for name in options)
    return f'<p class="rule"><b>{rule.number} {word(rule.title)}</b> · {word(text)}</p>{chosen}'
