"""The two kinds of drill: is this move legal, and what does this score?"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardkit.coach.attempts import Attempt
from cardkit.coach.wording import move_words
from cardkit.draw import html
from cardkit.draw.html import Html
from cardkit.draw.scene import Row, Scene, fan
from cardkit.engine.question import Answer
from cardkit.engine.state import State
from cardkit.engine.verdict import Verdict
from cardkit.forms.cards import Cards, OneCard
from cardkit.forms.fields import Flag, Lines
from cardkit.forms.form import Context, Field
from cardkit.notation.errors import CardkitError
from cardkit.notation.numbers import Number, read_number
from cardkit.notation.text import YOU, Text, Who, sentences

_NEWS_SHOWN = 4
_RIGHT = Text("Right!", "答对了！")


class Marked(NamedTuple):
    """`rules` are those that a wrong answer points to. `answer` is HTML."""

    is_right: bool
    text: Text
    rules: Sequence[str]
    answer: str


@dataclass(frozen=True)
class IsItLegal:
    """A legal move is asked as the twin of one that `rule` forbids in the same position."""

    state: State
    attempt: Attempt
    rule: str

    @property
    def rules(self) -> Sequence[str]:
        return [self.rule]

    @property
    def names(self) -> list[str]:
        return [str(YOU) * (seat == self.state.turn) for seat in range(self.state.seats)]

    @property
    def question(self) -> Text:
        move = move_words(self.state, self.attempt.move)
        return Text("It is your turn. Is this legal? {move}", "轮到你了。这样走合规则吗？{move}", move=move)

    def drawn(self) -> Scene:
        return self.state.scene(self.state.turn, self.attempt.move.items)

    def written(self) -> Html:
        """The last lines of the log."""
        state = self.state
        news = [text for step in state.history()[-3 * _NEWS_SHOWN :] for text in step.news(state.turn)]
        return html.aside(html.lines(html.word(text, self.names) for text in news[-_NEWS_SHOWN:]))

    def marked(self, answer: object) -> Marked:
        refusal = self.attempt.refusal
        is_right = Flag(self.question).read(answer, Context()) == (refusal is None)
        why = (
            Text("It is not legal. {why}", "这样走不合规则。{why}", why=refusal.reason)
            if refusal
            else Text("It is legal, whether or not it is wise.", "这样走合规则，好不好是另一回事。")
        )
        rule = self.state.variant.rules.rulebook.shown(self.rules)._repr_html_()
        return Marked(is_right, sentences(_RIGHT if is_right else None, why), self.rules, rule)


def figure_of(answer: Answer, key: int | str) -> Number | None:
    """The figure at a place, or the result's field of a name, if it is a number."""
    with suppress(CardkitError, IndexError):
        return read_number(getattr(answer.result, key) if isinstance(key, str) else answer.figures[key][1])
    return None


def asking_for(label: object) -> Text:
    if isinstance(label, Who):
        return Text("What is the score for {who}?", "{who}得几分？", who=label)
    return Text("What is the figure for “{label}”?", "“{label}”是多少？", label=label)


@dataclass(frozen=True)
class WhatScore:
    verdict: Verdict
    question: Text
    key: int | str  # as for `figure_of`
    scene: Scene | None
    names = ()

    @property
    def rules(self) -> Sequence[str]:
        return list(dict.fromkeys(step.rule for step in self.verdict.steps))

    def _facts(self) -> Iterator[tuple[Field, Any]]:
        facts = self.verdict.facts
        for name, field in facts.fields().items():
            value = getattr(facts, name)
            goes_unsaid = field.rare or value is None or value is False or value == ()
            if not (goes_unsaid and value == type(facts).model_fields[name].default):
                yield field, value

    def drawn(self) -> Scene:
        return self.scene or Scene([row for field, value in self._facts() for row in _rows_of(field, value)])

    def written(self) -> Html:
        lines = [
            [
                field.label,
                field.worded(value) if field.control in ("flag", "choice") else field.to_text(value),
            ]
            for field, value in self._facts()
            if not (_rows_of(field, value) or (self.scene and field.roomy))
        ]
        return html.table([[Text("Fact", "项目"), ""], *lines]) if lines else html.NOTHING

    def marked(self, answer: object) -> Marked:
        given, right = read_number(answer), figure_of(self.verdict.answer, self.key)
        shown = self.verdict.html()
        if given == right:
            return Marked(True, _RIGHT, self.rules, shown)
        wrong = Text(
            "It is {right}, not {given}.", "应该是 {right}，不是 {given}。", right=right, given=given
        )
        for slip, slipped in self.verdict.slips():
            if figure_of(slipped, self.key) == given:
                why = Text(
                    "A usual slip gives that ({rule}): {slip}",
                    "常见的错法会得出这个数（{rule}）：{slip}",
                    rule=slip.rule,
                    slip=slip.text,
                )
                return Marked(False, sentences(wrong, why), [slip.rule], shown)
        return Marked(False, wrong, self.rules, shown)


def _rows_of(field: Field, value: Any) -> list[Row]:
    """Cards are drawn; other facts are written."""
    if isinstance(field, Cards):
        return [Row([fan([value] if isinstance(field, OneCard) else value)], field.label)]
    if isinstance(field, Lines) and isinstance(field.each, Cards):
        piles = [fan(cards, Who(seat) if field.per_seat else None) for seat, cards in enumerate(value)]
        return [Row(piles, field.label)]
    return []


Drill = IsItLegal | WhatScore
