"""The referee's desk: choose a question, enter its facts, read the verdict."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from cardkit.core.forms import Form, Setting
from cardkit.core.variant import Variant
from cardkit.core.verdict import Verdict, summary
from cardkit.draw import html
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, voice
from cardkit.ui.presenters.base import Presenter, folded, notice
from cardkit.ui.presenters.editor import NAMES, Editor, OptionsEditor, read_names
from cardkit.ui.presenters.parts import Part, button, choice, column, markup, row


class Players(Form):
    names: Annotated[tuple[str, ...], NAMES] = ()


class Desk(Presenter):
    name = "desk"

    def __init__(self, variant: Variant, question: str | None = None, names: Sequence[str] = ()) -> None:
        self.rules = variant.rules
        self.options = OptionsEditor(variant, only=self.rules.rulebook.house_rules)
        typed = {"names": NAMES.to_text(read_names(names, self.rules.seats))}
        self.players = Editor(Players, typed, lambda: Setting(self.rules.seats))
        self.questions: dict[str, Editor] = {}  # each keeps its facts while another is asked
        self.on_ask(self.rules.questions[0].name if question is None else question)

    @property
    def facts(self) -> Editor:
        return self.questions[self.question.name]

    def on_ask(self, text: str) -> None:
        self.question = self.rules.question(text)
        if self.question.name not in self.questions:
            self.questions[self.question.name] = Editor(self.question.facts, {}, self._setting)
            roomy = (name for name, entry in self.facts.entries.items() if entry.roomy)
            self.facts.open = self.question.tap_first or next(roomy, "")
            self.on_example()

    def on_example(self) -> None:
        variant = self.options.start
        given = variant.agreed_facts(self.question) | dict(self.question.example)
        self.facts.texts = self.question.facts.read(given, variant.setting, Text("fact", "项目")).to_texts()

    def on_clear(self) -> None:
        agreed = self.options.start.agreed_facts(self.question)
        self.facts.texts = {name: text if name in agreed else "" for name, text in self.facts.texts.items()}
        if self.facts.open:
            self.facts.open = next(
                (name for name, entry in self.facts.entries.items() if entry.roomy and not entry.rare), ""
            )

    def _setting(self) -> Setting:
        """As much as can be read. What cannot is reported in place of the verdict."""
        setting = self.options.start.setting
        with suppress(CardkitError):
            setting = self.options.variant().setting
        with suppress(CardkitError):
            setting = replace(setting, names=self.players.read().names)
        return setting

    def verdict(self) -> Verdict:
        self.players.read()
        return self.options.variant().referee(self.question.name, self.facts.values())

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

    def parts(self) -> list[Part]:
        questions = [(question.title, question.name) for question in self.rules.questions]
        bar = row(
            "tools",
            choice(Text("Question", "问题"), questions, self.question.name, "ask", "chooser"),
            button(Text("Clear", "清空"), "clear"),
            button(Text("Example", "示例"), "example"),
            self.toggle(Text("Names and house rules", "名字与规则"), "settings", ""),
        )
        settings = (
            column("settings", self.parts_of("players"), self.parts_of("options"), style="drawer")
            if "settings" in self.opened
            else None
        )
        forms = column("forms", settings, self.parts_of("facts"))
        return [bar, row("work", forms, markup("answer", self._answer()), style="columns")]

    def still(self) -> str:
        return html.block(f"<b>{voice(html=True).word(self.question.title)}</b>") + self._answer()

    def __repr__(self) -> str:
        return f"<{self.rules.id}: {self.question.title}>"
