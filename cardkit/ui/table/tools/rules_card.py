"""The rules card of the game on the table, to print."""

from __future__ import annotations

from cardkit.notation.text import Text
from cardkit.referee.rules_card import rules_card
from cardkit.ui.parts import Part, button, row
from cardkit.ui.presenter import Download
from cardkit.ui.table.tools.tool import Tool


class RulesCard(Tool):
    name = "rules_card"

    def parts(self) -> list[Part]:
        """It goes with the open rulebook."""
        if "rules" not in self.table.opened:
            return []
        return [row("printing", button(Text("Rules card to print", "下载规则卡"), "print", "small"))]

    def on_print(self) -> Download:
        variant = self.table.state.variant
        name = f"{variant.rules.id}-{Text('rules', '规则卡')}.html"
        self.say(
            Text("Downloading {name}. Open it and print.", "正在下载 {name}，打开后即可打印。", name=name),
            "good",
        )
        return Download(name, rules_card(variant).encode())
