"""The table on a projector, with the verdict revealed step by step."""

from __future__ import annotations

from cardkit.draw.html import Html
from cardkit.engine.match import Match
from cardkit.engine.verdict import Verdict
from cardkit.ui.parts import Part, column, row
from cardkit.ui.table.play import Tool
from cardkit.ui.table.projected import Projected


class Projector(Tool, Projected):
    name = "projector"
    _steps: list[Html] | None = None

    def moved(self) -> None:
        self.revealed, self._steps = 0, None

    def _verdicts(self) -> list[Verdict]:
        """On the deal that has just ended, and on the game if that is over."""
        state, match = self.table.state, self.table.state.position
        deal = [match.verdicts[-1]] if isinstance(match, Match) and match.deal.turn is None else []
        return [*deal, state.verdict()] if state.is_over else deal

    def steps(self) -> list[Html]:
        if self._steps is None:
            names = self.names
            self._steps = [
                step
                for each in self._verdicts()
                for step in (*each.steps_html(names), each.headline_html(names))
            ]
        return self._steps

    def buttons(self) -> list[Part]:
        return [self.projector_button()]

    def parts(self) -> list[Part]:
        if not (self.projecting and self.steps()):
            return self.screen_parts()
        return [
            column("verdict", self.steps_so_far(), row("moving", *self.step_buttons())),
            *self.screen_parts(),
        ]
