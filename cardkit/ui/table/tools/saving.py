"""Save the game on the table, and open a saved one."""

from __future__ import annotations

from cardkit.engine.record import Record, record_of
from cardkit.notation.text import Text
from cardkit.ui.parts import Part, button, upload
from cardkit.ui.presenter import Download
from cardkit.ui.table.sitting import Sitting
from cardkit.ui.table.tools.tool import Tool


class Saving(Tool):
    name = "saving"
    warned = False

    def tools(self) -> list[Part]:
        return [button(Text("Save", "保存"), "save", "small"), upload(Text("Open", "打开"), ".json", "load")]

    def moved(self) -> None:
        self.warned = False

    def on_save(self) -> Download | None:
        sitting, rules = self.table.sitting, self.table.state.variant.rules
        self.warned = rules.has_secrets and not sitting.state.is_over and not self.warned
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
        record = record_of(sitting.state, sitting.given_names, sitting.people)
        number = self.table.deal_number()
        name = f"{record.game}.json" if number is None else f"{record.game}-{number}.json"
        download = Download(name, record.text().encode())
        self.say(Text("Downloading {name}.", "正在下载 {name}。", name=download.name), "good")
        return download

    def on_load(self, name: str, data: bytes) -> None:
        table, record = self.table, Record.read(data)
        state = record.replay(table.state.variant.rules)
        table.sit(Sitting(state, record.people or table.sitting.people, record.names, table.sitting.opponent))
        self.say(Text("The saved game is open.", "存档已打开。"), "good")
