"""`game.desk()` in Jupyter."""

from __future__ import annotations

from functools import partial

import ipywidgets as widgets

from cardkit.ui.presenters.base import Page
from cardkit.ui.presenters.desk import Desk
from cardkit.ui.shells.base import Picture, Shell, button, drawer, styled
from cardkit.ui.shells.form import FormBox


class DeskWidget(Shell):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "desk")
        page = desk.page()
        labels = page["labels"]
        self._question = styled(
            widgets.Dropdown(options=page["questions"], value=page["question"]), "chooser"
        )
        self._question.observe(lambda change: self.tell(do="ask", name=change["new"]), "value")
        self._forms = {name: FormBox("facts", self.tell) for _, name in page["questions"]}
        self._players, self._options = FormBox("players", self.tell), FormBox("options", self.tell)
        self._settings, settings = drawer(labels["settings"], self._players, self._options)
        self._settings.observe(lambda change: self.tell(do="refresh"), "value")
        self._left, self._answer = widgets.VBox(), styled(widgets.HTML(), "answer")
        actions = [button(labels[name], partial(self.tell, do=name)) for name in ("clear", "example")]
        self.mount(
            page,
            styled(widgets.HBox([self._question, *actions, self._settings]), "bar"),
            styled(widgets.HBox([widgets.VBox([settings, self._left]), self._answer]), "columns"),
            Picture(self.tell),  # empty: it brings the style sheet
        )

    def paint(self, page: Page) -> None:
        form = self._forms[page["question"]]
        form.paint(page["facts"])
        self._left.children = (form,)
        self._question.value = page["question"]
        self._answer.value = page["answer"]
        if self._settings.value:
            self._players.paint(page["players"])
            self._options.paint(page["options"])
