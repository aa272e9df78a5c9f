"""Any presenter as a Jupyter widget."""

from __future__ import annotations

import logging
from base64 import b64encode
from itertools import count
from typing import TYPE_CHECKING, Any

import ipywidgets as widgets

from cardkit.notation.text import Text
from cardkit.ui.presenters.base import Message, Page, Presenter, notice
from cardkit.ui.presenters.parts import every, markup
from cardkit.ui.shells.controls import UNSEEN, Column, Picture

if TYPE_CHECKING:
    from cardkit.core.state import State
    from cardkit.ui.presenters.table import Table


class Widget(widgets.VBox):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__(_dom_classes=("cardkit-widget", f"cardkit-{presenter.name}"))
        self.presenter = presenter
        self._column = Column(self._tell)
        self._agent = Picture(self._tell)  # it draws nothing, but brings the style sheet
        self._timers = count()
        self._painting = False
        self._paint(presenter.page())

    def _tell(self, message: Message) -> None:
        """Pass a message to the presenter. Changes that painting makes to the controls are not messages."""
        if self._painting:
            return
        try:
            self._paint(self.presenter.handle(message))
        except Exception as error:  # Jupyter would show nothing at all
            logging.getLogger("cardkit").exception("a widget failed")
            text = Text(
                "cardkit failed on that, which is a bug: {error}",
                "cardkit 出错了，这是程序的问题：{error}",
                error=repr(error),
            )
            parts = [part for part in self._parts if part["name"] != "fault" and part["kind"] != "timer"]
            self._paint(Page([*parts, markup("fault", notice(self.presenter.word(text), "bad"))]))

    def _paint(self, page: Page) -> None:
        self._parts, self._painting = page.parts, True
        try:
            self.children = (self._agent, *self._column.painted(page.parts))
        finally:
            self._painting = False
        unseen = {part["kind"]: part for part in reversed(list(every(page.parts))) if part["kind"] in UNSEEN}
        self._agent.view = unseen | ({"number": next(self._timers)} if "timer" in unseen else {})
        if page.download:
            self._agent.send({"name": page.download.name, "base64": b64encode(page.download.data).decode()})

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {
            **super()._repr_mimebundle_(**options),
            "text/plain": repr(self),
            "text/html": self.presenter.still(),
        }

    def __repr__(self) -> str:
        return repr(self.presenter)


class TableWidget(Widget):
    presenter: Table

    @property
    def state(self) -> State:
        """The game as it stands on the table."""
        return self.presenter.state
