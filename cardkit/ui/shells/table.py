"""`game.table()` in Jupyter."""

from __future__ import annotations

from functools import partial
from typing import Any

import ipywidgets as widgets

from cardkit.core.state import State
from cardkit.ui.presenters.base import Page
from cardkit.ui.presenters.table import Table
from cardkit.ui.shells.base import Picture, Shell, button, drawer, fill, show, styled
from cardkit.ui.shells.form import FormBox


class TableWidget(Shell):
    def __init__(self, table: Table) -> None:
        super().__init__(table, "table")
        self._table = table
        page = table.page()
        labels = page["labels"]
        self._picture = Picture(self.tell)
        self._actions: list[Any] = []
        self._action_bar = styled(widgets.HBox(), "bar", "actions")
        self._status, self._log = styled(widgets.HTML(), "status"), styled(widgets.HTML(), "log")
        self._notice, self._results, self._rulebook = (
            widgets.HTML(),
            styled(widgets.HTML(), "results"),
            widgets.HTML(),
        )
        self._tools = {
            name: button(labels[name], partial(self.tell, do=name), "small")
            for name in ("hint", "undo", "redo", "skip", "save")
        }
        self._upload = styled(
            widgets.FileUpload(description=labels["load"], tooltip=labels["load"], accept=".json", icon=""),
            "small",
        )
        self._upload.observe(self._uploaded, "value")
        self._seating, self._options = FormBox("seating", self.tell), FormBox("options", self.tell)
        start = button(labels["start"], self._start, "main")
        self._setup, setup = drawer(
            labels["setup"],
            styled(widgets.HBox([widgets.VBox([self._seating, start]), self._options]), "columns"),
        )
        self._rules, rules = drawer(labels["rules"], styled(self._rulebook, "rulebook"))
        for toggle in (self._setup, self._rules):
            styled(toggle, "small").observe(lambda change: self.tell(do="refresh"), "value")
        self.mount(
            page,
            self._picture,
            styled(widgets.HBox([self._action_bar, self._status]), "bar", "turn"),
            self._notice,
            styled(widgets.HBox([*self._tools.values(), self._upload, self._rules, self._setup]), "bar"),
            setup,
            rules,
            self._results,
            self._log,
        )

    @property
    def state(self) -> State:
        """The game as it stands on the table."""
        return self._table.state

    def _uploaded(self, change: Any) -> None:
        if change["new"]:
            self.tell(do="load", data=bytes(change["new"][0]["content"]))
            self._upload.value = ()

    def _start(self) -> None:
        before = self.state
        self.tell(do="start")
        self._setup.value = self.state is before

    def paint(self, page: Page) -> None:
        self._picture.view = page["picture"]
        self._paint_actions(page["buttons"])
        self._status.value = page["status"]
        fill(self._notice, page["notice"])
        fill(self._results, page["results"])
        self._log.value = f"<div>{page['log']}</div>"
        for name, enabled in page["enabled"].items():
            self._tools[name].disabled = not enabled
        if self._setup.value:
            self._seating.paint(page["seating"])
            self._options.paint(page["options"])
        if self._rules.value:
            self._rulebook.value = self._table.rulebook()
        if page["download"]:
            self._picture.send(page["download"])

    def _paint_actions(self, actions: list[Page]) -> None:
        for index in range(len(self._actions), len(actions)):
            self._actions.append(button("", partial(self.tell, do="press", index=index)))
        self._action_bar.children = self._actions
        for index, control in enumerate(self._actions):
            show(control, index < len(actions))
        for control, action in zip(self._actions, actions, strict=False):
            with control.hold_sync():
                control.description, control.disabled = action["label"], not action["enabled"]
                styled(control, action["weight"])
