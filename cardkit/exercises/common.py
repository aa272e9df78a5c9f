"""How the games' exercises are written: `Exercises` collects them, and each is a function that makes a `Draft`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from typing import NamedTuple, Self

from cardkit.draw.scene import Row, Scene, fan
from cardkit.engine.question import Result, Step
from cardkit.engine.verdict import Verdict
from cardkit.exercises.exercise import Exercise, Level, Mistake, Problem, Topic
from cardkit.notation.cards import Card
from cardkit.notation.formula import read_formula
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text, sentences
from cardkit.odds.simulation import Trial, exact_text

_THE_OPPOSITE = Text("That is the chance that it does not happen.", "这是它不发生的概率。")
WITH_REPLACEMENT = Text(
    "That would be right if each card were put back before the next was dealt.",
    "只有每发一张都放回去，才能这样算。",
)


def every(**choices: Sequence[object]) -> list[dict[str, object]]:
    """Every combination of the parameters' values, starting with the first of each."""
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


def worked(formula: str) -> Text:
    """A formula and its value, as the last line of a solution."""
    read = read_formula(formula)
    if str(read) == str(read.value):
        return exact_text(read.value)
    return Text("{formula} = {value}", "{formula} = {value}", formula=read, value=exact_text(read.value))


def value_of(formula: str) -> Fraction:
    return read_formula(formula).value


def rules_named(preset: str) -> Text:
    return Text("the printed game", "原文规则") if preset == "book" else Text("the usual game", "通行玩法")


def laid_out(*piles: tuple[Sequence[Card], object]) -> Scene:
    return Scene([Row([fan(cards, label) for cards, label in piles])])


def _number(value: Number | str) -> Number:
    return value_of(value) if isinstance(value, str) else value


def _text(text: Text | str, zh: str, values: Mapping[str, object]) -> Text:
    return Text(text, zh, **values) if isinstance(text, str) else text


class Draft:
    """A problem, written a sentence at a time. Each method adds to it and returns it.

    A number may be given as a formula. A sentence is a `Text`, or else the arguments of one; None is left out.

    >>> draft = Draft("1/C(4,2)").ask("Both of {n} aces?", "{n} 张 A 都在吗？", n=2).opposite()
    >>> draft.problem().check("5/6").status
    'mistake'
    """

    def __init__(self, answer: Number | str) -> None:
        self.answer = _number(answer)
        self._question: list[Text] = []
        self._hints: list[Text] = []
        self._solution: list[Text] = []
        self._mistakes: list[Mistake] = []
        self._trial: Trial | None = None
        self._scene: Scene | None = None

    def ask(self, text: Text | str | None, zh: str = "", /, **values: object) -> Self:
        if text is not None:
            self._question.append(_text(text, zh, values))
        return self

    def hint(self, text: Text | str, zh: str = "", /, **values: object) -> Self:
        self._hints.append(_text(text, zh, values))
        return self

    def step(self, text: Text | str | None, zh: str = "", /, **values: object) -> Self:
        """The next line of the solution."""
        return self if text is None else self.steps([_text(text, zh, values)])

    def steps(self, steps: Iterable[Text | Step]) -> Self:
        self._solution += [step if isinstance(step, Text) else step.text for step in steps]
        return self

    def work_out(self, formula: str) -> Self:
        return self.step(worked(formula))

    def mistake(self, value: Number | str, why: Text | str, zh: str = "", /, **values: object) -> Self:
        return self.mistakes([Mistake(_number(value), _text(why, zh, values))])

    def mistakes(self, mistakes: Iterable[Mistake]) -> Self:
        self._mistakes += mistakes
        return self

    def opposite(self, why: Text | str = _THE_OPPOSITE, zh: str = "", /) -> Self:
        """The mistake of giving the chance that it does not happen."""
        return self.mistake(1 - self.answer, why, zh)

    def slips(self, verdict: Verdict[Result], number_in: Callable[[Result], int]) -> Self:
        """The referee's known slips as mistakes, each with the number that it puts in the result."""
        return self.mistakes(Mistake(number_in(answer.result), slip.text) for slip, answer in verdict.slips())

    def trial(self, trial: Trial) -> Self:
        self._trial = trial
        return self

    def scene(self, scene: Scene) -> Self:
        self._scene = scene
        return self

    def fans(self, *piles: Sequence[Card]) -> Self:
        """A scene of these piles, side by side."""
        return self.scene(Scene([Row([fan(pile) for pile in piles])]))

    def problem(self) -> Problem:
        question = sentences(*self._question)
        return Problem(
            question, self.answer, self._hints, self._solution, self._mistakes, self._trial, self._scene
        )


Writer = Callable[..., Draft]


class Varied(NamedTuple):
    write: Writer
    variants: Sequence[Mapping[str, object]]

    def build(self, *values: object, **variant: object) -> Problem:
        return self.write(*values, **variant).problem()


def varied(
    listed: Iterable[Mapping[str, object]] = (), /, **choices: Sequence[object]
) -> Callable[[Writer], Varied]:
    """The arguments of each variant: those `listed`, and then every combination of the `choices`."""
    variants = [*listed, *(every(**choices) if choices else ())]
    return lambda write: Varied(write, variants)


class Exercises(list[Exercise]):
    """A game's exercises, in the order of their functions. The decorator for each topic goes above `@varied`."""

    def probability(self, id: str, title: Text, *, level: Level) -> Callable[[Varied], Writer]:
        return partial(self._add, id, title, "probability", level)

    def rules(self, id: str, title: Text, *, level: Level) -> Callable[[Varied], Writer]:
        return partial(self._add, id, title, "rules", level)

    def scoring(self, id: str, title: Text, *, level: Level) -> Callable[[Varied], Writer]:
        return partial(self._add, id, title, "scoring", level)

    def _add(self, id: str, title: Text, topic: Topic, level: Level, problems: Varied) -> Writer:
        self.append(Exercise(id, title, topic, level, problems.build, problems.variants))
        return problems.write
