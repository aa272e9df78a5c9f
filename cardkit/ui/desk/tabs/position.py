"""Enter a real deal or board and its moves; find the first illegal one, or play on from there."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import islice
from typing import Annotated, ClassVar

from cardkit.coach.opponent import Computer
from cardkit.draw import html
from cardkit.draw.render import render
from cardkit.engine.rules import DEAL_NUMBER, Rules
from cardkit.forms.form import Context, Field, Form, Json
from cardkit.forms.seats import Seats
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text
from cardkit.referee.replay import Replay, replay, setup_of
from cardkit.ui.desk.forms import DeskForms, Tab
from cardkit.ui.editor import Editor
from cardkit.ui.live.game import LiveGame, Viewer
from cardkit.ui.parts import Part, button, choice, column, drawing, markup, row
from cardkit.ui.presenter import notice
from cardkit.ui.table.table import Table

_MOST_LISTED = 400  # moves offered in the list; any other may be typed


@dataclass(frozen=True, eq=False)
class _Moves(Field):
    control: ClassVar = "lines"

    def read(self, value: object, context: Context) -> str:
        return str(value)


class Play(Form):
    moves: Annotated[
        str,
        _Moves(
            Text("The moves", "着法"),
            hint=Text("One a line. “1: …” says who made it.", "每行一步。写成“1：…”可注明是谁走的。"),
        ),
    ] = ""
    seed: Annotated[
        int,
        replace(DEAL_NUMBER, rare=True, hint=Text("It deals what is left out.", "没填的牌按此编号补上。")),
    ] = 0
    computer: Annotated[
        tuple[int, ...], Seats(Text("Played on by the computer", "接着打时由电脑代打"), rare=True)
    ] = ()


class PositionTab(Tab):
    name = "position"
    title = Text("Position", "摆局")

    def __init__(self, desk: DeskForms) -> None:
        super().__init__(desk)
        self.table: Table | None = None
        self._found: tuple[object, Replay] | None = None
        self.on_clear()

    @staticmethod
    def suits(rules: Rules) -> bool:
        return rules.setup is not None

    def on_clear(self) -> None:
        setup = setup_of(self.desk.rules)
        texts = self.desk.options.start.read_facts(setup, {}).to_texts()
        shown = {name: texts[name] for name, field in setup.facts.fields().items() if not field.rare}
        self.layout = Editor(setup.facts, shown, self.desk.context)
        self.play = Editor(Play, {}, self.desk.context)

    def draft(self) -> Json:
        return {"layout": self.layout.texts, "play": self.play.texts}

    def resume(self, draft: Json) -> None:
        self.layout.restore(draft["layout"])
        self.play.restore(draft["play"])

    def replay(self) -> Replay:
        """Searched again only when something that it depends on has changed."""
        play = self.play.read()
        asked = self.desk.variant(), self.layout.values(), play.moves, play.seed, self.names
        if self._found is None or self._found[0] != asked:
            self._found = asked, replay(*asked)
        return self._found[1]

    def on_add(self, text: str) -> None:
        self.play.texts["moves"] = f"{self.play.texts['moves'].rstrip()}\n{text}".strip()

    def on_sit(self) -> None:
        state, computer = self.replay().state, self.play.read().computer
        people = [seat for seat in range(state.seats) if seat not in computer]
        self.table = Table(Viewer(LiveGame(state, people, self.names, Computer())))

    def on_leave(self) -> None:
        self.table = None

    def _next_move(self, found: Replay) -> Part | None:
        if found.stopped or found.state.is_over:
            return None
        label = Text("Add the next move…", "添加下一步…")
        moves = [(text, text) for text in map(str, islice(found.state.legal_moves(), _MOST_LISTED))]
        return row("adding", choice(label, [(label, ""), *moves], "", "add", "chooser"))

    def _results(self, found: Replay) -> Part:
        state, names = found.state, self.names
        said = self.word(found.finding) + html.join(html.aside(self.word(note)) for note in found.notes)
        log = html.lines(self.word(text) for step in state.history() for text in step.news(None))
        is_sure, is_over = found.number and not found.depends, state.is_over and found.settled
        return column(
            "results",
            markup("finding", notice(said, "bad" if found.illegal else "good" if is_sure else "info")),
            row("go-on", button(Text("Play on at a table", "从这里接着打"), "sit", "main")),
            drawing("view", render(state.scene(state.turn), self.width, names)),
            markup("answer", state.verdict().html(names, with_picture=False) if is_over else ""),
            markup("log", log and html.block(log)),
        )

    def parts(self) -> list[Part]:
        if self.table:
            back = button(Text("◂ Back to the position", "◂ 回到摆局"), "leave", "small")
            return [row("back", back), self.parts_of("table")]
        try:
            found = self.replay()
            more, results = self._next_move(found), self._results(found)
        except CardkitError as error:
            more, results = None, column("results", markup("finding", notice(self.word(error.text), "info")))
        clear = row("clearing", button(Text("Clear", "清空"), "clear", "small"))
        forms = column("forms", self.parts_of("layout"), self.parts_of("play"), more, clear)
        return [row("work", forms, results, style="columns")]
