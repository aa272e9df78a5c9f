"""Save the game on the table in the format that other programs read."""

from __future__ import annotations

from cardkit.engine.formats import FileFormats
from cardkit.engine.rules import Rules
from cardkit.notation.text import Text
from cardkit.ui.parts import Part, button
from cardkit.ui.presenter import Download
from cardkit.ui.table.tools.tool import Tool


class Export(Tool):
    name = "export"

    @staticmethod
    def suits(rules: Rules) -> bool:
        return rules.formats is not None

    @property
    def _formats(self) -> FileFormats:
        assert self.table.state.variant.rules.formats
        return self.table.state.variant.rules.formats

    def buttons(self) -> list[Part]:
        label = Text("Save as {format}", "存为 {format}", format=self._formats.suffixes[0][1:].upper())
        return [button(label, "export", "small")]

    def on_export(self) -> Download:
        state, names = self.table.state, self.table.live.names
        name = state.variant.rules.id + self._formats.suffixes[0]
        self.say(Text("Downloading {name}.", "正在下载 {name}。", name=name), "good")
        return Download(name, self._formats.write(state, names).encode())
