"""The choice of opponent, which may be changed at any time."""

from __future__ import annotations

from cardkit.coach.opponent import LEVEL, Computer, Opponent
from cardkit.engine.programs import Engine
from cardkit.notation.text import Text
from cardkit.ui.parts import Part, button, choice
from cardkit.ui.table.play import Play
from cardkit.ui.table.tools.tool import Tool


class Levels(Tool):
    """`offered` holds each opponent with its label: the three levels, installed engines, and any other that the table began with."""

    name = "levels"

    def __init__(self, table: Play) -> None:
        super().__init__(table)
        self.offered: dict[Opponent, object] = {
            Computer(level): label for level, label in LEVEL.choices.items()
        }
        engines = table.state.variant.rules.engines
        self.offered |= {engine: engine for engine in (engines.installed() if engines else ())}
        self.offered.setdefault(table.live.opponent, table.live.opponent)

    def buttons(self) -> list[Part]:
        live = self.table.live
        if len(live.people) == live.state.seats:
            return []
        choices = [
            (Text("Computer: {level}", "电脑：{level}", level=label), str(place))
            for place, label in enumerate(self.offered.values())
        ]
        chooser = choice(LEVEL.label, choices, str([*self.offered].index(live.opponent)), "level")
        return (
            [chooser, button(Text("Ask again", "再试一次"), "again", "small on")] if live.fault else [chooser]
        )

    def moved(self) -> None:
        if self.table.state.is_over:
            self._rest()

    def _rest(self) -> None:
        if isinstance(opponent := self.table.live.opponent, Engine):
            opponent.close()

    def on_again(self) -> None:
        self.table.live.skip()

    def on_level(self, text: str) -> None:
        self._rest()
        self.table.live.opponent = [*self.offered][int(text)]
