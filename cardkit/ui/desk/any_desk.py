"""The referee's desk with a choice of game on top, and as the pocket referee's page, in either language."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from cardkit.draw import html
from cardkit.draw.html import Html
from cardkit.draw.render import picture
from cardkit.forms.form import Json
from cardkit.games.catalogue import catalogue
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, current_language, language_named, use_language
from cardkit.referee.case import Case
from cardkit.referee.sheet.shelf import Shelf
from cardkit.ui.desk.desk import Desk
from cardkit.ui.desk.tabs.sheet import SheetTab
from cardkit.ui.parts import Part, button, choice, column, markup, row
from cardkit.ui.presenter import Download, Message, Presenter, notice


class AnyDesk(Presenter):
    """A game is loaded when it is first chosen, and its desk is kept as it was left."""

    name = "any-desk"

    def __init__(self, game: str = catalogue()[0].id) -> None:
        self._desks: dict[str, Desk] = {}
        self.on_game(game)

    def on_game(self, text: str) -> None:
        listing = catalogue().find(text)
        if listing.id not in self._desks:
            self._desks[listing.id] = self.new_desk(listing.id)
        self.desk = self._desks[listing.id]

    def new_desk(self, game: str) -> Desk:
        return Desk(catalogue().find(game).rules().variant({}))

    def receive(self, message: Message) -> Download | None:
        if message["do"] == "open_case":
            with suppress(CardkitError):  # the desk will say what is wrong with the file
                self.on_game(Case.read(message["data"]).game)
                self.desk.on_show("ruling")
        return super().receive(message)

    def parts(self) -> list[Part]:
        games = [
            (Text("{zh} {en}", "{zh}", en=each.title.en, zh=each.title.zh), each.id) for each in catalogue()
        ]
        chooser = choice(Text("Game", "游戏"), games, self.desk.rules.id, "game", "chooser")
        return [row("games", chooser), self.parts_of("desk")]

    def still(self) -> str:
        """A picture with no words, so that it suits a notebook in either language."""
        return picture(self.desk.rules.picture(), 420, catalogue().find(self.desk.rules.id).title.zh)

    def __repr__(self) -> str:
        return repr(self.desk)


# Only the browser knows whether these hold, so its style sheet shows or hides them.
_UNKEPT = Text(
    "This browser refuses storage, so the score sheet will be lost when the page closes. Export it under Files.",
    "浏览器不允许保存数据，关闭页面后记分表就会丢失。请在“文件”里导出。",
)
_ONLINE_ONLY = Text(
    "This browser did not keep the page, so it needs the network each time it opens.",
    "浏览器没能保存这个页面，每次打开都需要网络。",
)


class PocketPage(AnyDesk):
    """A desk opens with the names and rules of its game's sheet in use, and with its forms as they were left."""

    def __init__(
        self,
        shelf: Shelf,
        language: str = "",
        game: str = "",
        tab: str = "",
        drafts: Mapping[str, Json] | None = None,
    ) -> None:
        self.shelf, self._drafts = shelf, dict(drafts or {})
        self.on_language(language)
        try:
            super().__init__(game)
        except CardkitError:
            super().__init__()
        if tab == SheetTab.name:
            self.desk.on_show(tab)

    def new_desk(self, game: str) -> Desk:
        desk = super().new_desk(game)
        desk.shelf = self.shelf
        desk.sheets.take_up()
        with suppress(CardkitError, KeyError):  # there is no draft, or it is of a form that has since changed
            desk.resume(self._drafts[game])
        return desk

    def place(self) -> dict[str, Json]:
        """What to start from next time."""
        self._drafts[self.desk.rules.id] = self.desk.draft()
        return {
            "language": current_language(),
            "game": self.desk.rules.id,
            "tab": self.desk.tab,
            "drafts": self._drafts,
        }

    def on_language(self, language: str) -> None:
        use_language(language_named(language) or "en")

    def on_wake(self) -> None:
        """The page is drawn afresh, with what other tabs have saved."""

    def _peek(self) -> Html:
        ruling = self.desk.shown_ruling()
        if not (ruling and ruling.verdict):
            return html.NOTHING
        return html.fill("widgets:peek", self.desk.names, answer=ruling.verdict.answer)

    def parts(self) -> list[Part]:
        games, desk = super().parts()
        label, other = ("English", "en") if current_language() == "zh" else ("中文", "zh")
        games["children"].append(button(label, "language", language=other))
        return [
            games,
            markup("if-unkept", notice(_UNKEPT, "bad")),
            markup("if-online-only", notice(_ONLINE_ONLY, "info")),
            column(f"game-{self.desk.rules.id}", desk),
            markup("peek", self._peek()),
        ]
