"""A hint, which also picks up the cards that it names."""

from __future__ import annotations

from cardkit.coach.opponent import advise
from cardkit.notation.text import Text
from cardkit.ui.presenters.aids.aid import Aid
from cardkit.ui.presenters.parts import Part, button


class Hint(Aid):
    name = "hint"

    def tools(self) -> list[Part]:
        return [button(Text("Hint", "提示"), "hint", "small", enabled=self.table.sitting.may_act)]

    def on_hint(self) -> None:
        table = self.table
        if not table.sitting.may_act:
            return
        advice = advise(table.state, table.state.move_count)
        table.picked = advice.move.items
        label = next((each.label for each in table.scene().buttons if each.move == str(advice.move)), None)
        move = advice.move.items or label or str(advice.move)
        self.say(Text("Hint: {move}. {why}", "提示：{move}。{why}", move=move, why=advice.reason), "info")
