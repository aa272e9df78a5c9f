"""What the presenters share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal

from cardkit.draw import html
from cardkit.notation.text import Text

Message = Mapping[str, Any]
Page = dict[str, Any]  # a presenter's view: plain data, with HTML and SVG already escaped
Mood = Literal["good", "bad", "info"]


class Presenter:
    """The message {"do": "tap", "key": "D4"} calls `on_tap(key="D4")`."""

    def handle(self, message: Message) -> Page:
        details = dict(message)
        getattr(self, f"on_{details.pop('do')}")(**details)
        return self.page()

    def on_refresh(self) -> None:
        """Nothing changes; the shell only wants the page again."""

    def page(self) -> Page:
        raise NotImplementedError

    def still(self) -> str:
        """HTML that stands in for the widget where it cannot run."""
        raise NotImplementedError


def notice(inside: str, mood: Mood) -> str:
    return (
        f'<div class="cardkit-notice {mood}" role="{"alert" if mood == "bad" else "status"}">{inside}</div>'
    )


def folded(title: Text, inside: str) -> str:
    return f"<details><summary>{title}</summary>{html.block(inside)}</details>"
