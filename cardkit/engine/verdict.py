"""A referee's answer, with every step traced to a rule."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cardkit.draw import html
from cardkit.draw.render import picture
from cardkit.draw.scene import Row, Scene, fan
from cardkit.engine.question import Answer, Outcome, Question, Slip, Step
from cardkit.engine.rulebook import preset_label
from cardkit.forms.form import Form, Json, plain
from cardkit.notation.cards import cards_text
from cardkit.notation.errors import InvalidFacts
from cardkit.notation.text import Text, Voice, sentences, voice

if TYPE_CHECKING:
    from cardkit.engine.rules import Variant


@dataclass(frozen=True, repr=False, eq=False)
class Verdict:
    variant: Variant
    question: Question
    facts: Form
    answer: Answer

    @property
    def result(self) -> Any:
        """The answer as typed fields: ints and Fractions, never floats."""
        return self.answer.result

    @property
    def steps(self) -> Sequence[Step]:
        return self.answer.steps

    @property
    def outcome(self) -> Outcome:
        assert self.question.outcome, f"{self.question.name} does not score a deal"
        return self.question.outcome(self.facts, self.result)

    def to_dict(self) -> dict[str, Json]:
        steps = [
            {"rule": step.rule, "text": str(step.text)}
            | ({"cards": cards_text(step.cards)} if step.cards else {})
            for step in self.steps
        ]
        return {
            "game": self.variant.rules.id,
            "question": self.question.name,
            "options": self.variant.house_rules(),
            "facts": self.facts.to_json(),
            "result": plain(self.result),
            "steps": steps,
        }

    def under(self, option: str) -> html.Shown:
        """The same facts under each usual value of one option, side by side."""
        values = self.variant.rules.rulebook.values_of(option)
        field = self.variant.options.fields()[option]
        labels = [label for label, _ in self.answer.figures]
        rows: list[Sequence[object]] = [[field.label, *labels, Text("Verdict", "裁定")]]
        for value in values:
            other = self._redone(self.variant.changed({option: value}))
            figures = {voice().word(label): figure for label, figure in other.figures} if other else {}
            cells = [figures.get(voice().word(label)) for label in labels]
            rows.append([field.worded(value), *cells, other.headline if other else _IMPOSSIBLE])
        return html.shown_table(rows)

    def slips(self) -> list[tuple[Slip, Answer]]:
        """The known slips that would change this answer, each with the answer that it gives."""
        slipped = ((slip, slip.work(self.facts, self.variant.options)) for slip in self.question.slips)
        return [
            (slip, answer)
            for slip, made in slipped
            for answer in (made if isinstance(made, list) else [made])
            if answer and answer.result != self.result
        ]

    def _redone(self, variant: Variant) -> Answer | None:
        try:
            return variant.referee(self.question.name, self.facts.to_json()).answer
        except InvalidFacts:
            return None

    def notes(self) -> list[Text]:
        """A line for each preset that would answer differently, then the options in force."""
        notes, seen = [], [self.variant.options]
        for preset in self.variant.rules.rulebook.preset_names if self.question.compares_presets else ():
            variant = self.variant.changed({"preset": preset})
            if variant.options in seen:
                continue
            seen.append(variant.options)
            other = self._redone(variant)
            if other is None or other.result != self.result:
                answer = summary(other) if other else _IMPOSSIBLE
                if str(answer) == str(summary(self.answer)):
                    answer = Text("The same figures, with different details.", "结果相同，但细目不同。")
                notes.append(
                    Text(
                        "Under the preset “{name}”: {answer}",
                        "若按预设“{name}”：{answer}",
                        name=preset_label(preset),
                        answer=answer,
                    )
                )
        return [*notes, self.variant.description()]

    def headline_html(self, names: Sequence[str] = ()) -> str:
        speaker = voice(names, html=True)
        headline = html.block(speaker.word(self.answer.headline), "font-size:125%;font-weight:700")
        tiles = "".join(_tile(*figure, speaker) for figure in self.answer.figures)
        return headline + html.block(tiles, "margin:6px 0")

    def steps_html(self, names: Sequence[str] = ()) -> list[str]:
        speaker, rule = voice(names, html=True), self.variant.rules.rulebook.rule
        return [
            html.numbered([(html.chip(step.rule, str(rule(step.rule).full_text)), _line(step, speaker))])
            for step in self.steps
        ]

    def html(self, names: Sequence[str] = (), *, with_picture: bool = True) -> str:
        speaker = voice(names, html=True)
        parts = [self.headline_html(names)]
        if self.answer.scene and with_picture:
            parts.append(
                html.block(picture(self.answer.scene(), 420, self.answer.headline, names), "margin:6px 0")
            )
        parts += self.steps_html(names)
        parts += [html.aside(speaker.word(note)) for note in self.notes()]
        return html.panel("".join(parts))

    def _repr_html_(self) -> str:
        return self.html()

    def text(self, names: Sequence[str] = ()) -> str:
        word = voice(names).word
        steps = (f"{step.rule:<4}{word(step.text)}" for step in self.steps)
        return "\n".join([word(summary(self.answer)), *steps, *map(word, self.notes())])

    def __repr__(self) -> str:
        return self.text()


_CARDS_BESIDE = 6
_IMPOSSIBLE = Text("These facts could not arise.", "不可能出现这种情况。")


def summary(answer: Answer) -> Text:
    """The headline and the figures, in one line."""
    figures = [
        Text("{name} {value}", "{name} {value}", name=name, value=value) for name, value in answer.figures
    ]
    return sentences(answer.headline, Text("({all})", "（{all}）", all=figures) if figures else None)


def _tile(name: object, value: object, speaker: Voice) -> str:
    inside = html.block(speaker.word(name), "font-size:85%;opacity:.8;overflow-wrap:anywhere")
    inside += html.block(speaker.word(value), "font-size:150%;font-weight:700;line-height:1.2")
    style = "display:inline-block;vertical-align:bottom;min-width:38px;margin:0 4px 4px 0;padding:4px 7px"
    return html.block(
        inside, f"{style};text-align:center;border-radius:8px;background-color:rgba(128,128,128,.13)"
    )


def _line(step: Step, speaker: Voice) -> str:
    """A step's text, with a few cards beside it, or many under it."""
    text = speaker.word(step.text)
    if not step.cards:
        return text
    width = min(38 + 26 * len(step.cards), 600)
    drawn = picture(Scene([Row([fan(step.cards)])], felt=False), width, step.cards)
    small = f"width:{0.62 * width:.0f}px;max-width:100%;line-height:0"
    if len(step.cards) > _CARDS_BESIDE:
        return text + html.block(drawn, small)
    return html.block(drawn, f"{small};float:right;margin-left:8px") + text + html.block("", "clear:both")
