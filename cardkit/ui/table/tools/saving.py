"""Save the game on the table, and open a saved one."""

from __future__ import annotations

from cardkit.engine.record import Record, record_of
from cardkit.notation.text import Text
from cardkit.ui.parts import Part, button, upload
from cardkit.ui.presenter import Download
from cardkit.ui.table.tools.tool import Tool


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
            warning = Text(
                "The file will show {secrets} to whoever reads it. Press Save again to go ahead.",
                "存档里有{secrets}，打开文件就能看到。确定要保存，请再按一次“保存”。",
                secrets=Text("everybody's cards", "所有人的牌")
                if rules.has_private_views
                else Text("all that lies face down", "所有尚未翻开的内容"),
            )
            self.say(warning, "info")
            return None
        record = record_of(live.state, live.names, live.people)
        number = self.table.deal_number()
        name = f"{record.game}.json" if number is None else f"{record.game}-{number}.json"
        download = Download(name, record.text().encode())
        self.say(Text("Downloading {name}.", "正在下载 {name}。", name=download.name), "good")
        return download

    def on_load(self, name: str, data: bytes) -> None:
        table, record = self.table, Record.read(data)
        state = record.replay(table.state.variant.rules)
        table.live.begin(state, record.people or table.live.people, record.names)
        self.say(Text("The saved game is open.", "存档已打开。"), "good")
