"""The score sheet as a tab of the desk."""

from __future__ import annotations

from contextlib import suppress
from hashlib import sha256

from cardkit.draw import html
from cardkit.engine.rules import Variant
from cardkit.engine.verdict import Verdict
from cardkit.forms.form import Json
from cardkit.forms.names import check_different
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text
from cardkit.referee.sheet import Sheet, report
from cardkit.referee.sheet.ledger import Ledger, deal_questions
from cardkit.referee.sheet.seating import seating_on_sheet
from cardkit.referee.sheet.shelf import in_use, next_in_series, note_in_use
from cardkit.ui import messages as say
from cardkit.ui.desk.forms import DeskForms, Tab
from cardkit.ui.parts import Part, button, markup
from cardkit.ui.sheet.sheet import SheetPage


class SheetTab(Tab):
    """It opens on the sheet last in use. One that is not yet started follows the desk's names and rules."""

    name = "scores"
    title = report.TITLE
    uses_settings = False

    def __init__(self, desk: DeskForms) -> None:
        super().__init__(desk)
        shelf, first = desk.shelf, f"{desk.rules.id}-sheet.json"
        unstarted = Sheet(shelf, next_in_series(shelf, first), desk.options.start)
        self.sheet = SheetPage(unstarted, first, self._tell_desk)
        self._followed: object = None
        try:
            if name := in_use(shelf, first):
                self.sheet.show(Sheet(shelf, name, desk.options.start).reload())
        except CardkitError as error:
            self.sheet.say(error.text, "bad", Text("It is left as it is.", "原文件保持不动。"))

    def _tell_desk(self, ledger: Ledger) -> None:
        note_in_use(self.desk.shelf, self.sheet.first, self.sheet.sheet.name)
        self.desk.agree(ledger.variant, ledger.file.names)

    def take_up(self) -> None:
        """Give the desk the names and rules of the sheet, if there is one, and forms with no example in them."""
        if self.sheet.sheet.saved:
            self.desk.agree(self.sheet.ledger.variant, self.sheet.ledger.file.names)
            self.desk.drop_examples()

    def draft(self) -> Json:
        self._catch_up()
        return self.sheet.draft()

    def resume(self, draft: Json) -> None:
        self._catch_up()
        self.sheet.resume(draft)

    def _follow(self, variant: Variant) -> None:
        sheet, terms = self.sheet.sheet, (variant, self.names)
        if not sheet.saved and terms != self._followed:
            self._followed = terms
            self.sheet.show(Sheet(sheet.shelf, sheet.name, *terms))

    def _verdict_id(self, verdict: Verdict) -> str:
        """A digest of the facts as read, and one as typed. New names, or another spelling, change only one."""
        agreed, digests = verdict.variant.agreed_facts(verdict.question), []
        for facts in (verdict.facts.to_json(), self.desk.facts.texts):
            given = [facts[name] for name in facts if name not in agreed]
            deal = [self.desk.deal_id, verdict.question.name, given]
            digests.append(sha256(repr(deal).encode()).hexdigest()[:8])
        return " ".join(digests)

    def _check_new(self, verdict: Verdict) -> None:
        """Refuse a verdict that is not of a deal which these people have played and not yet entered."""
        sheet, names = self.sheet.sheet, self.names
        if self.desk.is_untouched and (any(names) or sheet.saved):
            raise CardkitError(say.ONLY_AN_EXAMPLE)
        if not sheet.saved:
            check_different(names)
            return
        if not self.sheet.form:
            sheet.reload()
        lines = reversed(sheet.ledger.lines)
        last = next((line for line in lines if line.row.verdict_id and line.scores), None)
        if last and set(str(last.row.verdict_id).split()) & set(self._verdict_id(verdict).split()):
            raise CardkitError(say.ALREADY_ENTERED(n=last.number))
        seating_on_sheet(names, sheet.ledger.file.names, sheet.ledger.seats)

    def offer(self, verdict: Verdict) -> list[Part]:
        """What stands beside a verdict on the first tab."""
        if verdict.question not in deal_questions(verdict.variant):
            return []
        why = html.NOTHING
        try:
            self._check_new(verdict)
        except CardkitError as error:
            why = html.aside(self.word(error.text))
        put = button(Text("Add to the sheet", "记入记分表"), "put", "main", enabled=not why)
        return [put, markup("why-not", why)]

    def on_put(self) -> None:
        if self.desk.tab == self.name:  # a second tap
            return
        verdict = self.desk.verdict()
        self._check_new(verdict)
        facts, agreed = verdict.facts.to_json(), verdict.variant.agreed_facts(verdict.question)
        self._follow(
            verdict.variant.changed({name: facts[name] for name in agreed if facts[name] is not None})
        )
        self.desk.on_show(self.name)
        details = {"verdict": verdict, "names": self.names, "verdict_id": self._verdict_id(verdict)}
        self.sheet.receive({"do": "put", **details})

    def _catch_up(self) -> None:
        if not self.sheet.form:
            with suppress(CardkitError):
                self._follow(self.desk.variant())

    def parts(self) -> list[Part]:
        self._catch_up()
        return [self.parts_of("sheet")]
