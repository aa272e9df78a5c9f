"""What the presenters share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple

from cardkit.draw import html
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, voice
from cardkit.ui.parts import Part, button, column, markup, routed

Message = Mapping[str, Any]
Mood = Literal["good", "bad", "info"]
_QUIET = ("resize", "tick", "toggle")  # these leave the notice standing


class Download(NamedTuple):
    """A file for the browser to save. A handler returns it."""

    name: str
    data: bytes


class Page(NamedTuple):
    parts: list[Part]
    download: Download | None = None


class Presenter:
    """The message {"do": "tap", "key": "D4"} calls `on_tap(key="D4")`; with "to", it goes to an inner presenter.

    A `CardkitError` from a handler becomes the `notice`, which the next message clears.
    """

    name: ClassVar[str] = ""  # its CSS class is cardkit-<name>
    notice = ""
    opened: frozenset[str] = frozenset()  # its open drawers

    def parts(self) -> list[Part]:
        """Built afresh at each call."""
        raise NotImplementedError

    def still(self) -> str:
        """HTML that stands in for the widget where it cannot run."""
        raise NotImplementedError

    def page(self) -> Page:
        return Page(self.parts())

    def handle(self, message: Message) -> Page:
        download = self.receive(message)
        return Page(self.parts(), download)

    def receive(self, message: Message) -> Download | None:
        details = dict(message)
        route = details.pop("to", ())
        if details["do"] not in _QUIET:
            self.notice = ""
        try:
            if route:
                return self.inner(route[0]).receive(details | {"to": route[1:]})
            download: Download | None = getattr(self, f"on_{details.pop('do')}")(**details)
        except CardkitError as error:
            self.refuse(error)
            return None
        return download

    def inner(self, name: str) -> Presenter:
        """The presenter that a message "to" this name is for: by default, the attribute."""
        inner: Presenter = getattr(self, name)
        return inner

    def parts_of(self, name: str) -> Part:
        inner = self.inner(name)
        return column(name, *routed(name, inner.parts()), style=inner.name)

    def word(self, value: object) -> str:
        """As HTML."""
        return voice(html=True).word(value)

    def say(self, text: Text, mood: Mood, small_print: Text | None = None) -> None:
        self.notice = notice(
            self.word(text) + (html.aside(self.word(small_print)) if small_print else ""), mood
        )

    def refuse(self, error: CardkitError) -> None:
        self.say(error.text, "bad")

    def toggle(self, label: Text, drawer: str, style: str = "small") -> Part:
        """A button that puts the drawer's name in `opened`, or takes it out."""
        return button(label, "toggle", f"{style} on" if drawer in self.opened else style, drawer=drawer)

    def on_toggle(self, drawer: str) -> None:
        self.opened ^= {drawer}


def notice(inside: str, mood: Mood) -> str:
    return (
        f'<div class="cardkit-notice {mood}" role="{"alert" if mood == "bad" else "status"}">{inside}</div>'
    )


def with_fault(parts: Sequence[Part], error: Exception) -> list[Part]:
    """The last page that could be drawn, stopped, with a notice of the bug that followed it."""
    text = Text(
        "cardkit failed on that, which is a bug: {error}",
        "cardkit 出错了，这是程序的问题：{error}",
        error=repr(error),
    )
    kept = [part for part in parts if part["name"] != "fault" and part["kind"] != "timer"]
    return [*kept, markup("fault", notice(voice(html=True).word(text), "bad"))]


def progress(done: int, total: int, inside: str = "") -> str:
    return f'{inside}<progress class="cardkit-progress" value="{done}" max="{total}"></progress>'


def folded(title: Text, inside: str) -> str:
    return f"<details><summary>{title}</summary>{html.block(inside)}</details>"
