"""The score sheet as a tab of the desk."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from cardkit.core.variant import Variant
from cardkit.core.verdict import Verdict
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text
from cardkit.referee import sheet_report
from cardkit.referee.sheet import Sheet
from cardkit.referee.sheet_ledger import Ledger, deal_questions
from cardkit.referee.sheet_shelf import next_in_series, series
from cardkit.ui.presenters.parts import Part, button
from cardkit.ui.presenters.sheet import SheetPage
from cardkit.ui.presenters.tabs.base import Tab

if TYPE_CHECKING:
    from cardkit.ui.presenters.desk import Desk


class SheetTab(Tab):
    """It opens on the game's latest sheet. One that is not yet started follows the desk's names and rules."""

    name = "scores"
    title = sheet_report.TITLE
    uses_settings = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        shelf, first = desk.shelf, f"{desk.rules.id}-sheet.json"
        unstarted = Sheet(shelf, next_in_series(shelf, first), desk.options.start)
        self.sheet = SheetPage(unstarted, first, self._tell_desk)
        self._followed: object = None
        try:
            for latest in series(shelf, first)[-1:]:
                self.sheet.show(Sheet(shelf, latest, desk.options.start).reload())
        except CardkitError as error:
            self.sheet.say(error.text, "bad", Text("It is left as it is.", "原文件保持不动。"))

    def _tell_desk(self, ledger: Ledger) -> None:
        self.desk.agree(ledger.variant, ledger.file.names)

    def resume(self) -> None:
        """Give the desk the names and rules of the sheet, if there is one."""
        if self.sheet.sheet.saved:
            self._tell_desk(self.sheet.ledger)

    def _follow(self, variant: Variant) -> None:
        sheet, terms = self.sheet.sheet, (variant, self.desk.names)
        if not sheet.saved and terms != self._followed:
            self._followed = terms
            self.sheet.show(Sheet(sheet.shelf, sheet.name, *terms))

    @staticmethod
    def offer(verdict: Verdict) -> Part | None:
        scores_a_deal = verdict.question in deal_questions(verdict.variant)
        return button(Text("Add to the sheet", "记入记分表"), "put", "main") if scores_a_deal else None

    def on_put(self) -> None:
        if self.desk.tab == self.name:  # a second tap
            return
        verdict = self.desk.verdict()
        facts, agreed = verdict.facts.to_json(), verdict.variant.agreed_facts(verdict.question)
        self._follow(
            verdict.variant.changed({name: facts[name] for name in agreed if facts[name] is not None})
        )
        self.desk.on_show(self.name)
        self.sheet.receive({"do": "put", "verdict": verdict})

    def parts(self) -> list[Part]:
        if not self.sheet.form:
            with suppress(CardkitError):
                self._follow(self.desk.variant())
        return [self.parts_of("sheet")]
