"""Rule drills: a question, its marking, and the rules that are still to be mastered."""

from __future__ import annotations

from cardkit.coach.drills import Drills
from cardkit.coach.questions import IsItLegal, Marked
from cardkit.core.variant import Variant
from cardkit.draw import html
from cardkit.draw.render import picture, render
from cardkit.notation.text import Text, voice
from cardkit.ui.presenters.base import Presenter, notice
from cardkit.ui.presenters.parts import Part, box, button, drawing, markup, row

_WIDEST = 640


class Drilling(Presenter):
    name = "drills"

    def __init__(self, variant: Variant, seed: int) -> None:
        self.drills = Drills(variant, seed)
        self.marked: Marked | None = None
        self.typed = ""
        self.width = _WIDEST

    def word(self, value: object) -> str:
        return voice(self.drills.drill.names, html=True).word(value)

    def on_resize(self, width: int) -> None:
        self.width = width

    def on_type(self, text: str) -> None:
        self.typed = text

    def on_answer(self, legal: bool | None = None) -> None:
        self.marked = self.marked or self.drills.answer(self.typed if legal is None else legal)

    def on_next(self) -> None:
        self.drills.go_on()
        self.marked, self.typed = None, ""

    def _standing(self) -> str:
        drills, rule = self.drills, self.drills.variant.rules.rulebook.rule
        count = Text(
            "{right} right of {n}.", "已答 {n} 题，答对 {right} 题。", right=drills.right, n=drills.answered
        )
        weak = " ".join(html.chip(f"{number} {rule(number).title}") for number in drills.weak)
        again = self.word(Text("These will come back:", "下面的规则还会再考："))
        return html.aside(self.word(count) + (f" {again} {weak}" if weak else ""))

    def _reply(self) -> Part:
        if self.marked:
            return row("answers", button(Text("Next ▸", "下一题 ▸"), "next", "main"))
        if isinstance(self.drills.drill, IsItLegal):
            buttons = [
                button(Text("Legal", "合规则"), "answer", legal=True),
                button(Text("Not legal", "不合规则"), "answer", legal=False),
            ]
        else:
            hint = str(Text("An exact number, such as -6 or 2¾", "填精确的数，如 -6 或 2又3/4"))
            typed = box("text", Text("Your answer", "你的答案"), self.typed, "type", "reply")
            buttons = [
                typed | {"placeholder": hint, "enter": {"do": "answer"}},
                button(Text("Check", "检查"), "answer", "main"),
            ]
        return row("answers", *buttons, button(Text("Skip", "跳过"), "next", "quiet"))

    def _question(self) -> str:
        return html.block(self.word(self.drills.drill.question), "font-size:112%;font-weight:600")

    def parts(self) -> list[Part]:
        drill, marked = self.drills.drill, self.marked
        drawn = drill.drawn()
        return [
            drawing("position", render(drawn, self.width, drill.names) if drawn.parts else ""),
            markup("facts", drill.written()),
            markup("question", self._question()),
            self._reply(),
            markup(
                "marking",
                notice(self.word(marked.text), "good" if marked.is_right else "bad")
                if marked
                else self.notice,
            ),
            markup("worked", marked.working if marked else ""),
            markup("standing", self._standing()),
        ]

    def still(self) -> str:
        drill = self.drills.drill
        drawn = picture(drill.drawn(), _WIDEST, drill.question, drill.names) if drill.drawn().parts else ""
        return html.panel(drawn + drill.written() + self._question())

    def __repr__(self) -> str:
        return f"<{self.drills.drill.question}>"
