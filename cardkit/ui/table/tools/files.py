"""The table's files: a saved game, the format that other programs read, and the rules card."""

from __future__ import annotations

from cardkit.engine.formats import FileFormats
from cardkit.engine.record import Record, record_of
from cardkit.engine.rules import Rules
from cardkit.notation.text import Text
from cardkit.referee.rules_card import rules_card
from cardkit.ui import messages as say
from cardkit.ui.parts import Part, button, row, upload
from cardkit.ui.presenter import Download
from cardkit.ui.table.play import Tool


class Saving(Tool):
    name = "saving"
    warned = False

    def buttons(self) -> list[Part]:
        return [button(Text("Save", "保存"), "save", "small"), upload(Text("Open", "打开"), ".json", "load")]

    def moved(self) -> None:
        self.warned = False

    def on_save(self) -> Download | None:
        live, rules = self.table.live, self.table.state.variant.rules
        self.warned = rules.has_secrets and not live.state.is_over and not self.warned
        if self.warned:
            warning = say.SHOWS_SECRETS(
                secrets=Text("everybody's cards", "所有人的牌")
                if rules.has_private_views
                else Text("all that lies face down", "所有尚未翻开的内容")
            )
            self.say(warning, "info")
            return None
        record = record_of(live.state, live.names, live.people)
        number = self.table.deal_number()
        name = f"{record.game}.json" if number is None else f"{record.game}-{number}.json"
        self.say(Text("Downloading {name}.", "正在下载 {name}。", name=name), "good")
        return Download(name, record.text().encode())

    def on_load(self, name: str, data: bytes) -> None:
        table, record = self.table, Record.read(data)
        state = record.replay(table.state.variant.rules)
        table.live.begin(state, record.people or table.live.people, record.names)
        self.say(Text("The saved game is open.", "存档已打开。"), "good")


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
        self.say(say.OPEN_AND_PRINT(name=name), "good")
        return Download(name, rules_card(variant).encode())
