"""Something that a table offers besides play, with its own buttons and panel."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from cardkit.engine.rules import Rules
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text
from cardkit.ui.parts import Part
from cardkit.ui.presenter import Mood, Presenter
from cardkit.ui.table.play import Play


class Tool(Presenter):
    """Messages reach it by its `name`. What it says appears as the table's notice."""

    helps_play: ClassVar[bool] = False  # its buttons then stand beside Undo, and not with the quieter ones

    def __init__(self, table: Play) -> None:
        self.table = table

    @staticmethod
    def suits(rules: Rules) -> bool:
        return True

    def buttons(self) -> list[Part]:
        """Its buttons in the table's tool bar."""
        return []

    def parts(self) -> list[Part]:
        """What it shows under the tool bar."""
        return []

    def moved(self) -> None:
        """The table now holds another state."""

    @property
    def names(self) -> Sequence[str]:
        return self.table.names

    def say(self, text: Text, mood: Mood, small_print: Text | None = None) -> None:
        self.table.say(text, mood, small_print)

    def refuse(self, error: CardkitError) -> None:
        self.table.refuse(error)
