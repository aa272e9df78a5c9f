"""What a tab of the desk is."""

from __future__ import annotations

from typing import ClassVar

from cardkit.draw.html import Html
from cardkit.engine.rules import Rules
from cardkit.forms.form import Json
from cardkit.notation.text import Text
from cardkit.ui.desk.forms import DeskForms
from cardkit.ui.presenter import Presenter


class Tab(Presenter):
    """It is made when it is first shown, and kept. Messages reach it under its `name`; it shows its own `notice`.

    `desk.variant()` gives the options in force, and `desk.names` the players.
    """

    title: ClassVar[Text]
    uses_settings: ClassVar[bool] = True  # are the desk's names and house rules offered above it?

    def __init__(self, desk: DeskForms) -> None:
        self.desk = desk

    @staticmethod
    def suits(rules: Rules) -> bool:
        return True

    def draft(self) -> Json:
        """What is typed into its forms, for `resume` after a reload."""
        return None

    def resume(self, draft: Json) -> None:
        pass

    def word(self, value: object) -> Html:
        return self.desk.word(value)
