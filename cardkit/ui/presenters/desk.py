"""The referee's desk: choose a question, enter its facts, read the verdict."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

from cardkit.core.forms import Form, Setting
from cardkit.core.variant import Variant
from cardkit.core.verdict import Verdict, summary
from cardkit.draw import html
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, voice
from cardkit.ui.presenters.base import Page, Presenter, folded, notice
from cardkit.ui.presenters.editor import NAMES, Editor, OptionsEditor, read_names

_LABELS = {
    "clear": Text("Clear", "清空"),
    "example": Text("Example", "示例"),
    "settings": Text("Names and house rules", "名字与规则"),
}


class Players(Form):
    names: Annotated[tuple[str, ...], NAMES] = ()


class Desk(Presenter):
    def __init__(self, variant: Variant, question: str | None = None, names: Sequence[str] = ()) -> None:
        self.rules = variant.rules
        self.options = OptionsEditor(variant, only=self.rules.rulebook.house_rules)
        self.players = Editor(Players, {"names": NAMES.to_text(read_names(names, self.rules.seats))})
        self.questions: dict[str, Editor] = {}  # each keeps its facts while another is asked
        self.on_ask(self.rules.questions[0].name if question is None else question)

    @property
    def facts(self) -> Editor:
        return self.questions[self.question.name]

    def on_ask(self, name: str) -> None:
        self.question = self.rules.question(name)
        if self.question.name not in self.questions:
            self.questions[self.question.name] = Editor(self.question.facts, {})
            roomy = (name for name, entry in self.facts.entries.items() if entry.roomy)
            self.facts.open = self.question.tap_first or next(roomy, "")
            self.on_example()

    def on_example(self) -> None:
        variant = self.options.start
        given = variant.agreed_facts(self.question) | dict(self.question.example)
        self.facts.texts = self.question.facts.read(given, variant.setting, _LABELS["example"]).to_texts()

    def on_clear(self) -> None:
        agreed = self.options.start.agreed_facts(self.question)
        self.facts.texts = {name: text if name in agreed else "" for name, text in self.facts.texts.items()}
        if self.facts.open:
            self.facts.open = next(
                (name for name, entry in self.facts.entries.items() if entry.roomy and not entry.rare), ""
            )

    def on_edit(self, form: str, **message: Any) -> None:
        {"facts": self.facts, "options": self.options, "players": self.players}[form].edit(
            message, self._setting()
        )

    def _names(self) -> tuple[str, ...]:
        seats = Setting(self.rules.seats)
        return Players.read(self.players.values(seats), seats, NAMES.label).names

    def _setting(self) -> Setting:
        """As much as can be read. What cannot is reported in place of the verdict."""
        setting = self.options.start.setting
        with suppress(CardkitError):
            setting = self.options.variant().setting
        with suppress(CardkitError):
            setting = replace(setting, names=self._names())
        return setting

    def verdict(self) -> Verdict:
        self._names()
        return self.options.variant().referee(self.question.name, self.facts.values(self._setting()))

    def _answer(self) -> str:
        names = self._setting().names
        word = voice(names, html=True).word
        try:
            verdict = self.verdict()
        except CardkitError as error:
            return notice(word(error.text), "info")
        slips = [
            (html.chip(slip.rule), f"{word(slip.text)} → {word(summary(working))}")
            for slip, working in verdict.slips()
        ]
        title = Text("Somebody got another figure? Common slips", "有人算得不一样？看看常见的错法")
        return verdict.html(names) + (folded(title, html.numbered(slips)) if slips else "")

    def page(self) -> Page:
        setting = self._setting()
        return {
            "labels": {name: str(label) for name, label in _LABELS.items()},
            "questions": [(str(question.title), question.name) for question in self.rules.questions],
            "question": self.question.name,
            "facts": self.facts.page(setting),
            "options": self.options.page(setting),
            "players": self.players.page(setting),
            "answer": self._answer(),
        }

    def still(self) -> str:
        return html.block(f"<b>{voice(html=True).word(self.question.title)}</b>") + self._answer()

    def __repr__(self) -> str:
        return f"<{self.rules.id}: {self.question.title}>"
