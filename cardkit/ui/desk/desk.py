"""The referee's desk. Its first tab takes a question, its facts and the players' claims, and rules on them."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, NamedTuple
from uuid import uuid4

from cardkit.draw import html
from cardkit.engine.rules import Variant
from cardkit.engine.verdict import Verdict, summary
from cardkit.forms.form import Context, Form, Json
from cardkit.forms.names import NAMES, read_names
from cardkit.games.catalogue import catalogue
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, current_language, voice
from cardkit.referee.case import Case, case_of
from cardkit.referee.dispute import dispute
from cardkit.referee.dispute.ruling import Ruling
from cardkit.referee.sheet.shelf import Folder, Shelf
from cardkit.ui.desk.claims import Claims
from cardkit.ui.desk.tabs import TABS
from cardkit.ui.desk.tabs.base import Tab
from cardkit.ui.desk.tabs.sheet import SheetTab
from cardkit.ui.editor import Editor, OptionsEditor
from cardkit.ui.parts import Part, button, choice, column, markup, routed, row, upload
from cardkit.ui.presenter import Download, Message, Presenter, folded, notice

_FIRST_TAB = "ruling"


class Players(Form):
    names: Annotated[tuple[str, ...], NAMES] = ()


class _Answer(NamedTuple):
    findings: str
    verdict: str
    ruling: Ruling | None = None


class Desk(Presenter):
    name = "desk"

    def __init__(
        self,
        variant: Variant,
        question: str | None = None,
        names: Sequence[str] = (),
        shelf: Shelf | None = None,
    ) -> None:
        self.rules = variant.rules
        self.shelf = shelf or Folder(".")  # where its score sheets are kept
        self.seats = variant.rules.match_seats
        self._asked: dict[str, tuple[Editor, Claims]] = {}  # each question keeps its own
        self._untouched: set[str] = set()  # the questions whose facts nobody has entered
        self._examples = True
        self.deal_id = uuid4().hex  # tells two deals with the same facts apart
        self.agree(variant, names)
        self.tab = _FIRST_TAB
        self._kinds = {kind.name: kind for kind in TABS if kind.suits(self.rules)}
        self._tabs: dict[str, Tab] = {}
        self._answered: tuple[str, _Answer] | None = None
        self.on_ask(self.rules.questions[0].name if question is None else question)

    def agree(self, variant: Variant, names: Sequence[str]) -> None:
        typed = {"names": NAMES.to_text(read_names(names, self.seats))}
        self.players = Editor(Players, typed, lambda: Context(self.seats))
        self.options = OptionsEditor(variant, only=self.rules.rulebook.house_rules)
        texts = variant.options.to_texts()
        for asked, (facts, _) in self._asked.items():
            facts.texts |= {name: texts[name] for name in variant.agreed_facts(self.rules.question(asked))}

    def variant(self) -> Variant:
        return self.options.variant()

    @property
    def names(self) -> Sequence[str]:
        with suppress(CardkitError):
            return tuple(self.players.read().names)
        return ()

    def context(self) -> Context:
        """As much as can be read. What cannot is reported in place of the verdict."""
        context = self.options.start.context
        with suppress(CardkitError):
            context = self.variant().context
        return replace(context, names=self.names)

    def word(self, value: object) -> str:
        return voice(self.names, html=True).word(value)

    def inner(self, name: str) -> Presenter:
        if name not in self._kinds:
            return super().inner(name)
        if name not in self._tabs:
            self._tabs[name] = self._kinds[name](self)
        return self._tabs[name]

    @property
    def sheets(self) -> SheetTab:
        tab = self.inner(SheetTab.name)
        assert isinstance(tab, SheetTab)
        return tab

    def receive(self, message: Message) -> Download | None:
        if list(message.get("to", ())) == ["facts"] and message["do"] in ("type", "tap"):
            self._untouched.discard(self.question.name)
        return super().receive(message)

    @property
    def is_untouched(self) -> bool:
        return self.question.name in self._untouched

    def drop_examples(self) -> None:
        """From now on a question opens with an empty form."""
        self._examples = False
        del self._asked[self.question.name]
        self.on_ask(self.question.name)

    def draft(self) -> Json:
        """All that is typed into its forms, for `resume` after a reload."""
        asked = {
            name: {
                "facts": facts.texts,
                "claims": [editor.draft() for editor in claims.editors],
                "untouched": name in self._untouched,
            }
            for name, (facts, claims) in self._asked.items()
            if name not in self._untouched or any(editor.claim_typed() for editor in claims.editors)
        }
        return {
            "deal": self.deal_id,
            "players": self.players.texts,
            "options": self.options.texts,
            "asked": asked,
            "question": self.question.name,
            "tab": self.tab,
            "tabs": {name: draft for name, tab in self._tabs.items() if (draft := tab.draft())},
        }

    def resume(self, draft: Json) -> None:
        self.players.restore(draft["players"])
        self.options.restore(draft["options"])
        for name, asked in draft["asked"].items():
            self.on_ask(name)
            self.facts.restore(asked["facts"])
            self.claims.resume(asked["claims"])
            if not asked["untouched"]:
                self._untouched.discard(name)
        self.on_ask(draft["question"])
        self.deal_id = draft["deal"]
        for name, kind in self._kinds.items():
            if name in draft["tabs"]:
                self._tabs.setdefault(name, kind(self)).resume(draft["tabs"][name])
        self.tab = draft["tab"] if draft["tab"] in self._kinds else _FIRST_TAB

    def on_show(self, tab: str) -> None:
        self.tab = tab

    @property
    def facts(self) -> Editor:
        return self._asked[self.question.name][0]

    @property
    def claims(self) -> Claims:
        return self._asked[self.question.name][1]

    def on_ask(self, text: str) -> None:
        self.question = question = self.rules.question(text)
        if question.name not in self._asked:
            self._asked[question.name] = (
                Editor(question.facts, {}, self.context),
                Claims(question, lambda: replace(self.context(), seats=self.seats)),
            )
            roomy = (name for name, field in self.facts.fields.items() if field.roomy)
            self.facts.open = question.tap_first or next(roomy, "")
            self.on_example()
            if not self._examples:
                self._empty()

    def on_example(self) -> None:
        self.facts.texts = self.options.start.read_facts(self.question, self.question.example).to_texts()
        self.claims.fill({})
        self._untouched.add(self.question.name)

    def on_clear(self) -> None:
        self.deal_id = uuid4().hex
        self._untouched.discard(self.question.name)
        self._empty()

    def _empty(self) -> None:
        agreed = self.options.start.agreed_facts(self.question)
        self.facts.texts = {name: text if name in agreed else "" for name, text in self.facts.texts.items()}
        self.claims.fill({})
        if self.facts.open:
            self.facts.open = next(
                (name for name, field in self.facts.fields.items() if field.roomy and not field.rare), ""
            )

    def verdict(self) -> Verdict:
        self.players.read()
        return self.variant().referee(self.question.name, self.facts.values())

    def ruling(self) -> Ruling:
        names = self.players.read().names
        return dispute(self.variant(), self.question.name, self.facts.values(), self.claims.values(), names)

    def on_print(self) -> Download:
        return Download(f"{self.rules.id}-{Text('ruling', '裁定书')}.html", self.ruling().page().encode())

    def on_save_case(self) -> Download:
        return Download(
            f"{self.rules.id}-{Text('case', '案例')}.json", case_of(self.ruling()).text().encode()
        )

    def on_open_case(self, name: str, data: bytes) -> None:
        case = Case.read(data)
        if (listing := catalogue().find(case.game)).id != self.rules.id:
            raise Case.unopened(Text("it is about {game}.", "它是{game}的案例。", game=listing.title))
        ruling = case.ruling()
        self.agree(ruling.variant, ruling.names)
        self.on_ask(ruling.question.name)
        self.facts.texts = ruling.facts.to_texts()
        self._untouched.discard(self.question.name)
        self.claims.fill({maker: finding.claim for maker, finding in ruling.findings.items()})

    def shown_ruling(self) -> Ruling | None:
        return self._answer().ruling if self.tab == _FIRST_TAB else None

    def _answer(self) -> _Answer:
        """Worked out again only when something that it depends on has changed."""
        typed = [self.players.texts, self.options.start.options, self.options.texts, self.facts.texts]
        claimed = [(each.maker, each.texts, each.by_seat, each.untyped) for each in self.claims.editors]
        key = repr([current_language(), self.question.name, typed, claimed])
        if self._answered is None or self._answered[0] != key:
            self._answered = key, self._worked_out()
        return self._answered[1]

    def _worked_out(self) -> _Answer:
        try:
            ruling = self.ruling()
        except CardkitError as in_claims:
            try:
                verdict = self.verdict()
            except CardkitError as in_facts:
                return _Answer("", notice(self.word(in_facts.text), "info"))
            return _Answer(notice(self.word(in_claims.text), "info"), verdict.html(self.names))
        slips = self._slips(ruling.verdict) if ruling.verdict and not ruling.findings else ""
        return _Answer(ruling.findings_html(), ruling.verdict_html() + slips, ruling)

    def _slips(self, verdict: Verdict) -> str:
        slips = [
            (html.chip(slip.rule), f"{self.word(slip.text)} → {self.word(summary(answer))}")
            for slip, answer in verdict.slips()
        ]
        title = Text("Somebody got another figure? Common slips", "有人算得不一样？看看常见的错法")
        return folded(title, html.numbered(slips)) if slips else ""

    def _settings_toggle(self) -> Part:
        return self.toggle(Text("Names and house rules", "名字与规则"), "settings")

    def _settings(self) -> Part | None:
        if "settings" not in self.opened:
            return None
        return column("settings", self.parts_of("players"), self.parts_of("options"), style="drawer")

    def _offers(self, verdict: Verdict | None) -> list[Part]:
        return routed(SheetTab.name, self.sheets.offer(verdict)) if verdict else []

    def _first_tab(self) -> Part:
        questions = [(question.title, question.name) for question in self.rules.questions]
        tools = row(
            "tools",
            choice(Text("Question", "问题"), questions, self.question.name, "ask", "chooser"),
            button(Text("Clear", "清空"), "clear", "small"),
            button(Text("Example", "示例"), "example", "small"),
            self._settings_toggle(),
        )
        answer = self._answer()
        files = row(
            "files",
            button(Text("Ruling to print", "下载裁定书"), "print", "small", enabled=bool(answer.ruling)),
            button(Text("Save case", "保存案例"), "save_case", "small", enabled=bool(answer.ruling)),
            upload(Text("Open case", "打开案例"), ".json", "open_case"),
        )
        forms = column("forms", self._settings(), self.parts_of("facts"))
        results = column(
            "results",
            self.parts_of("claims"),
            markup("findings", answer.findings),
            *self._offers(answer.ruling.verdict if answer.ruling else None),
            markup("answer", answer.verdict),
            files,
            markup("said", self.notice),
        )
        return column(_FIRST_TAB, tools, row("work", forms, results, style="columns"))

    def parts(self) -> list[Part]:
        titles = {_FIRST_TAB: Text("Ruling", "裁定")} | {
            name: kind.title for name, kind in self._kinds.items()
        }
        tabs = [button(title, "show", "on" * (name == self.tab), tab=name) for name, title in titles.items()]
        bar = [row("tabs", *tabs)] if self._kinds else []
        if self.tab == _FIRST_TAB:
            return [*bar, self._first_tab()]
        if self._kinds[self.tab].uses_settings:
            bar.append(column("agreed", row("tools", self._settings_toggle()), self._settings()))
        return [*bar, self.parts_of(self.tab)]

    def still(self) -> str:
        answer = self._answer()
        return html.block(f"<b>{self.word(self.question.title)}</b>") + answer.findings + answer.verdict

    def __repr__(self) -> str:
        return f"<{self.rules.id}: {self.question.title}>"
