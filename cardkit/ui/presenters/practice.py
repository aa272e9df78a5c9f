"""Practice: a question, an answer, hints one by one, then the solution and a simulation."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.draw import html
from cardkit.draw.render import picture
from cardkit.notation.text import Text, voice
from cardkit.odds.exercise import Exercise, Marking
from cardkit.odds.simulation import exact_text, simulate
from cardkit.ui.presenters.base import Mood, Presenter, notice
from cardkit.ui.presenters.parts import Part, box, button, choice, markup, row

_TRIALS = 5000
_MOODS: dict[str, Mood] = {"right": "good", "mistake": "bad", "wrong": "bad"}


class Practice(Presenter):
    name = "exercises"

    def __init__(self, exercises: Sequence[Exercise]) -> None:
        self.exercises = exercises
        self.solved: set[int] = set()
        self._pose(0, 0)

    def _pose(self, index: int, variant: int) -> None:
        self.index, self.variant = index, variant
        self.problem = self.exercises[index].problem(variant)
        self.answer, self.solution, self.hints = "", "", 0
        self.marking: Marking | None = None

    def on_choose(self, text: str) -> None:
        self._pose(int(text), 0)

    def on_next(self) -> None:
        self._pose((self.index + 1) % len(self.exercises), 0)

    def on_vary(self) -> None:
        self._pose(self.index, self.variant + 1)

    def on_type(self, text: str) -> None:
        self.answer = text

    def on_check(self) -> None:
        self.marking = self.problem.check(self.answer)
        if self.marking.status == "right":
            self.solved.add(self.index)
            self.on_solution()

    def on_hint(self) -> None:
        self.hints = min(self.hints + 1, len(self.problem.hints))

    def on_solution(self) -> None:
        problem, word = self.problem, voice(html=True).word
        lines = [html.block(word(line), "margin:4px 0;overflow-x:auto") for line in problem.solution]
        answer = Text(
            "Answer: {value}",
            "答案：{value}",
            value=exact_text(problem.answer) if problem.trial else problem.answer,
        )
        chart = (
            simulate(problem.trial, _TRIALS, self.variant, exact=problem.answer)._repr_html_()
            if problem.trial
            else ""
        )
        self.solution = html.panel(
            "".join(lines) + html.block(word(answer), "font-weight:700;margin:6px 0") + chart
        )

    def _question(self) -> str:
        scene = self.problem.scene
        drawn = picture(scene, 380, self.exercises[self.index].title) if scene else ""
        return (
            html.block(voice(html=True).word(self.problem.question), "font-size:112%;margin:4px 0 8px")
            + drawn
        )

    def _reply(self) -> Part:
        example = (
            Text("3/52, 0.058, 5.8% or 1 - C(48,7)/C(52,7)", "如 3/52、0.058、5.8% 或 1 - C(48,7)/C(52,7)")
            if self.problem.trial
            else Text("An exact number, such as -6 or 2¾", "填精确的数，如 -6 或 2又3/4")
        )
        left = len(self.problem.hints) - self.hints
        return row(
            "answering",
            box("text", Text("Answer", "答案"), self.answer, "type", "reply")
            | {"placeholder": str(example), "enter": {"do": "check"}},
            button(Text("Check", "检查"), "check", "main"),
            button(Text("Hint ({n} left)", "提示（还有 {n} 条）", n=left), "hint", enabled=left > 0),
            button(Text("Solution", "看解答"), "solution", enabled=not self.solution),
        )

    def parts(self) -> list[Part]:
        titles = [
            (f"{n + 1}. {each.title} {'★' * each.level}{' ✓' * (n in self.solved)}", str(n))
            for n, each in enumerate(self.exercises)
        ]
        marking = self.marking
        return [
            row(
                "tools",
                choice(Text("Exercise", "练习"), titles, str(self.index), "choose", "chooser"),
                button(Text("Other numbers", "换一组数"), "vary"),
                button(Text("Next ▸", "下一题 ▸"), "next"),
            ),
            markup("question", self._question()),
            self._reply(),
            markup(
                "marking",
                notice(self.word(marking.text), _MOODS.get(marking.status, "info")) if marking else "",
            ),
            markup(
                "hints", "".join(notice(self.word(hint), "info") for hint in self.problem.hints[: self.hints])
            ),
            markup("worked", self.solution),
        ]

    def still(self) -> str:
        word = voice(html=True).word
        lines = (
            (html.chip(str(n)), f"<b>{word(each.title)}</b> · {word(each.problem().question)}")
            for n, each in enumerate(self.exercises, 1)
        )
        return html.panel(html.numbered(lines))

    def __repr__(self) -> str:
        return f"<{voice().word([each.title for each in self.exercises])}>"
