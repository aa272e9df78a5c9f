"""A page that can fill a projector's screen, and reveal an argument there step by step."""

from __future__ import annotations

from cardkit.draw import html
from cardkit.draw.html import Html
from cardkit.notation.text import Text
from cardkit.ui.parts import Part, button, markup, screen
from cardkit.ui.presenter import Presenter


class Projected(Presenter):
    projecting = False
    revealed = 0

    def steps(self) -> list[Html]:
        """What there is to reveal, each step as HTML."""
        return []

    @property
    def all_revealed(self) -> bool:
        return self.revealed >= len(self.steps())

    def on_project(self) -> None:
        self.projecting = True

    def on_leave(self) -> None:
        self.projecting = False

    def on_onward(self) -> None:
        self.revealed = min(self.revealed + 1, len(self.steps()))

    def on_back(self) -> None:
        self.revealed = max(self.revealed - 1, 0)

    def on_reveal(self) -> None:
        self.revealed = len(self.steps())

    def projector_button(self, style: str = "small") -> Part:
        if self.projecting:
            return button(Text("Leave (Esc)", "退出（Esc）"), "leave", style)
        return button(Text("Projector", "投影"), "project", style)

    def screen_parts(self) -> list[Part]:
        return [screen("leave", "onward")] if self.projecting else []

    def steps_so_far(self, above: Html = html.NOTHING) -> Part:
        return markup(
            "steps", html.fill("widgets:argument", above=above, steps=self.steps()[: self.revealed])
        )

    def step_buttons(self) -> list[Part]:
        total = len(self.steps())
        onward = Text("Next step ({n}/{total})", "下一步（{n}/{total}）", n=self.revealed, total=total)
        return [
            button(Text("Back", "上一步"), "back", enabled=self.revealed > 0),
            button(onward, "onward", "main", enabled=self.revealed < total),
            button(Text("Show all", "全部显示"), "reveal", enabled=self.revealed < total),
        ]
