"""A hint, which also picks up the cards that it names."""

from __future__ import annotations

from cardkit.coach.hints import weigh
from cardkit.coach.opponent import advise
from cardkit.coach.wording import move_words
from cardkit.notation.text import Text
from cardkit.ui.parts import Part, button, timer
from cardkit.ui.presenter import notice
from cardkit.ui.table.tools.tool import Tool


class Hint(Tool):
    """The strategy answers at once. A search follows if it is asked for, and may advise another move."""

    name = "hint"
    helps_play = True
    is_wanted = False  # the page says so first, and a tick then does the search

    def buttons(self) -> list[Part]:
        may_act = self.table.viewer.may_act
        return [
            button(Text("Hint", "提示"), "hint", "small", enabled=may_act),
            button(Text("Compare moves", "比较着法"), "compare", "small", enabled=may_act),
        ]

    def parts(self) -> list[Part]:
        return [timer(1, "weigh")] if self.is_wanted else []

    def moved(self) -> None:
        self.is_wanted = False

    def on_hint(self) -> None:
        state = self.table.state
        if self.table.viewer.may_act:
            move, why = advise(state, state.move_count)
            self.table.picked = move.items
            self.say(
                Text("Hint: {move}. {why}", "提示：{move}。{why}", move=move_words(state, move), why=why),
                "info",
            )

    def on_compare(self) -> None:
        self.is_wanted = self.table.viewer.may_act
        if self.is_wanted:
            self.say(Text("Playing the moves out…", "正在推演各种着法…"), "info")

    def on_weigh(self) -> None:
        table, state = self.table, self.table.state
        if self.is_wanted:
            found = weigh(state, advise(state, state.move_count), state.move_count)
            self.is_wanted, table.picked = False, found.move.items
            table.notice = notice(found.html(table.viewer.names), "info")
