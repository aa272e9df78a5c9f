"""`game.exercises()` in Jupyter."""

from __future__ import annotations

from functools import partial
from typing import Any

import ipywidgets as widgets

from cardkit.ui.presenters.base import Page
from cardkit.ui.presenters.practice import Practice
from cardkit.ui.shells.base import Picture, Shell, button, fill, styled


class ExercisesWidget(Shell):
    def __init__(self, practice: Practice) -> None:
        super().__init__(practice, "exercises")
        page = practice.page()
        self._problem = page["problem"]
        self._chooser = styled(widgets.Dropdown(), "chooser")
        self._chooser.observe(lambda change: self.tell(do="choose", index=change["new"]), "index")
        self._answer = styled(widgets.Text(), "reply")
        self._answer.on_msg(self._key_pressed)
        self._buttons = {
            name: button("", partial(self.tell, do=name)) for name in ("vary", "next", "hint", "solution")
        }
        self._buttons["check"] = button("", self._check, "main")
        self._texts = {name: widgets.HTML() for name in ("question", "marking", "hints", "solution")}
        buttons, texts = self._buttons, self._texts
        self.mount(
            page,
            styled(widgets.HBox([self._chooser, buttons["vary"], buttons["next"]]), "bar"),
            texts["question"],
            styled(
                widgets.HBox([self._answer, buttons["check"], buttons["hint"], buttons["solution"]]), "bar"
            ),
            texts["marking"],
            texts["hints"],
            texts["solution"],
            Picture(self.tell),  # empty: it brings the style sheet
        )

    def _key_pressed(self, widget: Any, message: Page, buffers: object) -> None:
        if message.get("event") == "submit":
            self._check()

    def _check(self) -> None:
        self.tell(do="check", answer=self._answer.value)

    def paint(self, page: Page) -> None:
        with self._chooser.hold_sync():
            self._chooser.options = page["titles"]
            self._chooser.index = page["index"]
        if page["problem"] != self._problem:
            self._problem, self._answer.value = page["problem"], ""
        self._answer.placeholder = page["placeholder"]
        for name, control in self._buttons.items():
            control.description, control.disabled = page["labels"][name], not page["enabled"].get(name, True)
        for name, text in self._texts.items():
            fill(text, page[name])
