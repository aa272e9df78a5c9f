"""The desk's tab for another program's file: open it, step through it, mark its last position and count."""

from __future__ import annotations

from functools import reduce

from cardkit.draw import html
from cardkit.draw.render import render
from cardkit.engine.formats import GameFile
from cardkit.engine.rules import Rules, Variant
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text
from cardkit.ui import messages as say
from cardkit.ui.desk.forms import DeskForms, Tab
from cardkit.ui.parts import Part, button, column, drawing, markup, row, upload
from cardkit.ui.presenter import notice

_STRIDE = 10  # moves


def _differences(one: Variant, other: Variant) -> set[str]:
    theirs = other.house_rules()
    return {name for name, value in one.house_rules().items() if value != theirs[name]}


class FileTab(Tab):
    name = "file"
    title = Text("File", "棋谱")

    def __init__(self, desk: DeskForms) -> None:
        super().__init__(desk)
        assert desk.rules.formats
        self.formats = desk.rules.formats
        self.uploaded: tuple[bytes, str] | None = None
        self.taps: list[str] = []
        self.chosen: set[str] = set()  # the house rules that were set on the desk, and so overrule the file
        self.moves = 0  # so many are shown
        self.width = 480
        self._read: tuple[Variant, GameFile] | None = None

    @staticmethod
    def suits(rules: Rules) -> bool:
        return rules.formats is not None

    def record(self) -> GameFile:
        """It is read again, with its marks, when the house rules change."""
        assert self.uploaded
        assert self._read
        if (variant := self.desk.variant()) != self._read[0]:
            self.chosen |= _differences(variant, self._read[0])
            fresh = self.formats.read(*self.uploaded, variant).overruled(self.chosen)
            self._read = variant, reduce(lambda record, move: record.tapped(move), self.taps, fresh)
        return self._read[1]

    def on_open(self, name: str, data: bytes) -> None:
        variant = self.desk.variant()
        record = self.formats.read(data, name, variant)
        self.uploaded, self.taps, self.moves = (data, name), [], record.move_count
        self.chosen = _differences(variant, variant.rules.variant({}))
        self._read = variant, record.overruled(self.chosen)

    def on_step(self, by: int) -> None:
        self.moves = min(max(self.moves + by, 0), self.record().move_count)

    def on_tap(self, key: str) -> None:
        if target := self.record().scene(self.moves).targets().get(key):
            self.on_mark(target.move)

    def on_mark(self, move: str) -> None:
        self._read = self.desk.variant(), self.record().tapped(move)
        self.taps.append(move)

    def _stepper(self, last: int) -> Part:
        steps = [
            (Text("Start", "开头"), -last),
            (f"−{_STRIDE}", -_STRIDE),
            ("−1", -1),
            ("+1", 1),
            (f"+{_STRIDE}", _STRIDE),
            (Text("End", "终局"), last),
        ]
        keys = []
        for label, by in steps:
            may_go = self.moves < last if by > 0 else by < 0 < self.moves
            keys.append(button(label, "step", "small", enabled=may_go, by=by))
        return row("stepper", *keys)

    def _work(self) -> list[Part]:
        record = self.record()
        scene = record.scene(self.moves)
        board = column(
            "position",
            drawing("board", render(scene, self.width)),
            self._stepper(record.move_count),
            markup("move", self.word(scene.status)),
        )
        how = self.formats.how_to_mark if scene.targets() else None
        buttons = (button(each.label, "mark", each.weight, move=each.move) for each in scene.buttons)
        results = column(
            "results",
            markup("how", html.aside(how) if how else ""),
            row("marks", *buttons) if scene.buttons else None,
            markup("count", record.ruling_html()),
        )
        return [markup("heading", record.heading_html()), row("work", board, results, style="columns")]

    def parts(self) -> list[Part]:
        opener = upload(
            Text("Open a game record", "打开棋谱"),
            "",  # iOS greys out a file whose ending it does not know
            "open",
            "small" if self.uploaded else "main",
        )
        top = [row("tools", opener), markup("said", self.notice)]
        if not self.uploaded:
            return [*top, markup("invitation", say.OPEN_A_RECORD(suffixes=" / ".join(self.formats.suffixes)))]
        try:
            return [*top, *self._work()]
        except CardkitError as error:  # in the house rules, which are being typed
            return [*top, markup("invitation", notice(self.word(error.text), "info"))]
