"""Exercises: a family of problems that differ in their numbers, and the one checker for their answers."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any, Literal, NamedTuple

from cardkit.draw.scene import Scene
from cardkit.notation.errors import CardkitError
from cardkit.notation.formula import read_formula
from cardkit.notation.numbers import Number, in_figures
from cardkit.notation.text import Text
from cardkit.odds.simulation import Trial, exact_text

_DECIMAL = re.compile(r"[+-]?(\d*)\.?(\d*) *(%?)")
_UNIT = re.compile(r"\s*(?:points?|cards?|zi|子|目|分|张|个|种|口)\.?$")


class Mistake(NamedTuple):
    """A usual wrong answer, and what it reveals."""

    value: Number
    why: Text


class Marking(NamedTuple):
    """`rough` is a decimal that is right as far as it goes; `mistake` is one of the problem's known mistakes."""

    status: Literal["right", "rough", "mistake", "wrong", "blank", "unreadable"]
    text: Text


@dataclass(frozen=True)
class Problem:
    """A problem with a `trial` can be simulated, and takes a rounded decimal; any other needs the exact number."""

    question: Text
    answer: Number
    hints: Sequence[Text]
    solution: Sequence[Text]
    mistakes: Sequence[Mistake]
    trial: Trial | None = None
    scene: Scene | None = None

    def known_mistakes(self) -> list[Mistake]:
        """With some numbers a mistake gives the right answer, or another mistake's; those are left out."""
        first = {
            mistake.value: mistake for mistake in reversed(self.mistakes) if not self._is_right(mistake.value)
        }
        return list(reversed(first.values()))

    def _is_right(self, value: Number) -> bool:
        """A whole number may be the answer rounded."""
        if value.denominator > 1 or self.trial is None:
            return value == self.answer
        return _Answer(str(value), rounding=True).matches(self.answer)

    def check(self, typed: str) -> Marking:
        """A fraction or a formula must be exact. A decimal must be correctly rounded, to two figures or more."""
        if not typed.strip():
            return Marking("blank", Text("Type an answer first.", "请先填写答案。"))
        try:
            given = _Answer(typed, rounding=self.trial is not None)
        except CardkitError as error:
            return Marking("unreadable", error.text)
        if given.matches(self.answer):
            return Marking("right", Text("Right!", "答对了！"))
        for mistake in self.known_mistakes():
            if given.matches(mistake.value):
                return Marking("mistake", mistake.why)
        if given.figures == 1 and given.rounds(self.answer):
            return Marking(
                "rough",
                Text(
                    "Close, but give at least two significant figures.", "很接近，但请至少保留两位有效数字。"
                ),
            )
        if given.figures >= 2 and abs(given.value - self.answer) < given.unit:
            return Marking(
                "wrong",
                Text(
                    "Very close: check how you rounded the last digit.",
                    "非常接近：请检查最后一位的四舍五入。",
                ),
            )
        if (
            self.trial
            and given.unit == 0
            and abs(given.value - self.answer) < abs(Fraction(self.answer)) / 100
        ):
            return Marking(
                "wrong",
                Text(
                    "Close, but a fraction or a formula must be exact.", "很接近，但分数或算式必须是精确值。"
                ),
            )
        return Marking("wrong", Text("Not yet. Try a hint.", "还不对，看看提示吧。"))


class _Answer:
    """What was typed. For a decimal, `unit` is the worth of its last digit; for anything else it is 0."""

    def __init__(self, typed: str, *, rounding: bool) -> None:
        plain = _UNIT.sub("", in_figures(typed)).lstrip("=≈ ")
        self.value = read_formula(plain).value
        self.unit, self.figures = Fraction(0), 0
        if rounding and (decimal := _DECIMAL.fullmatch(plain)):
            whole, places, percent = decimal.groups()
            self.unit = Fraction(1, 10 ** (len(places) + 2 * bool(percent)))
            self.figures = len((whole + places).lstrip("0"))

    def matches(self, value: Number) -> bool:
        return self.value == value or (self.figures >= 2 and self.rounds(value))

    def rounds(self, value: Number) -> bool:
        """A tie may go up, as schools teach, or to the even digit, as Python does."""
        if not self.unit:
            return False
        gap = 2 * abs(self.value - value)
        return gap < self.unit or (
            gap == self.unit and (abs(self.value) > abs(Fraction(value)) or self.value / self.unit % 2 == 0)
        )


@dataclass(frozen=True)
class Exercise:
    """`build(**variant)` makes a problem. The first variant is the one that the lesson sets."""

    id: str
    title: Text
    topic: Literal["probability", "rules", "scoring"]
    level: Literal[1, 2, 3]
    build: Callable[..., Problem]
    variants: Sequence[Mapping[str, Any]]

    def problem(self, variant: int = 0) -> Problem:
        return self.build(**self.variants[variant % len(self.variants)])


def every(**choices: Sequence[object]) -> list[dict[str, object]]:
    """Every combination of the parameters' values, starting with the first of each."""
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


def worked(formula: str) -> Text:
    """A formula and its value, as the last line of a solution."""
    read = read_formula(formula)
    return Text("{formula} = {value}", "{formula} = {value}", formula=read, value=exact_text(read.value))


def value_of(formula: str) -> Fraction:
    return read_formula(formula).value
