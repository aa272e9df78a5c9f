"""The picture widget, and the shell that ties a presenter to its controls."""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from cardkit.notation.text import Text, voice
from cardkit.ui.assets import asset_folder
from cardkit.ui.presenters.base import Page, Presenter, notice

Tell = Callable[..., None]


class Picture(anywidget.AnyWidget):
    """Shows `view["svg"]`, and reports its width, taps and drags as a presenter's messages."""

    _esm = (asset_folder("widgets") / "picture.js").read_text("utf-8")
    _css = (asset_folder("widgets") / "cardkit.css").read_text("utf-8")
    view = traitlets.Dict().tag(sync=True)

    def __init__(self, tell: Tell) -> None:
        super().__init__()
        self.on_msg(lambda widget, message, buffers: tell(**message))


def styled(widget: Any, *classes: str) -> Any:
    widget._dom_classes = tuple(f"cardkit-{name}" for name in classes)
    return widget


def show(widget: Any, visible: object) -> None:
    widget.layout.display = None if visible else "none"


def fill(widget: Any, html: str) -> None:
    widget.value = html
    show(widget, html)


def button(label: str, pressed: Callable[[], object], *classes: str) -> Any:
    made = styled(widgets.Button(description=label), *classes)
    made.on_click(lambda _: pressed())
    return made


def drawer(label: str, *contents: Any) -> tuple[Any, Any]:
    """A toggle, and the panel that it opens."""
    toggle, panel = widgets.ToggleButton(description=label), styled(widgets.VBox(contents), "drawer")
    toggle.observe(lambda change: show(panel, change["new"]), "value")
    show(panel, False)
    return toggle, panel


class Shell(widgets.VBox):
    def __init__(self, presenter: Presenter, name: str) -> None:
        super().__init__()
        self.presenter = presenter
        self._fault = widgets.HTML()
        self._painting = False
        styled(self, "widget", name)

    def mount(self, page: Page, *children: Any) -> None:
        self.children = (*children, self._fault)
        self._show(lambda: page)

    def tell(self, **message: Any) -> None:
        """Pass a message to the presenter. Changes that painting makes to the controls are not messages."""
        if self._painting:
            return
        try:
            self._show(lambda: self.presenter.handle(message))
        except Exception as error:  # Jupyter would show nothing at all
            logging.getLogger("cardkit").exception("a widget failed")
            text = Text(
                "cardkit failed on that, which is a bug: {error}",
                "cardkit 出错了，这是程序的问题：{error}",
                error=repr(error),
            )
            fill(self._fault, notice(voice(html=True).word(text), "bad"))

    def _show(self, next_page: Callable[[], Page]) -> None:
        self._painting = True
        try:
            self.paint(next_page())
            fill(self._fault, "")
        finally:
            self._painting = False

    def paint(self, page: Page) -> None:
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {
            **super()._repr_mimebundle_(**options),
            "text/plain": repr(self),
            "text/html": self.presenter.still(),
        }

    def __repr__(self) -> str:
        return repr(self.presenter)
