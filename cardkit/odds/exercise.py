"""Exercises: a family of problems that differ in their numbers, and the one checker for their answers."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Any, Literal, NamedTuple

from cardkit.draw.scene import Scene
from cardkit.notation.errors import CardkitError
from cardkit.notation.formula import read_formula
from cardkit.notation.numbers import Number, in_figures
from cardkit.notation.text import Text
from cardkit.odds.simulation import Trial, exact_text

_DECIMAL = re.compile(r"[+-]?(\d*)\.?(\d*) *(%?)(?: *[*×x] *10 *\^ *\(?([+-]?\d+)\)?)?")
_DECIMAL_COMMA = re.compile(r"[+-]?(?![1-9]\d{0,2},\d{3}$)\d+,\d+ *%?")  # 1,234 could be either
_EXPONENT = re.compile(r"(?<=\d)e([+-]?\d+)$")
_NAME = re.compile(r"^(?:[a-z]|[pe] *\([^\d=]*\)) *(?=[=≈])")  # the P of P = 3/52
_UNIT = re.compile(r"(?:points?|cards?|ways?|moves?|zi|[子目分张个种口点息囤次])?\.?$")
_MOST_LINKS = 10
_SURE_FIGURES = 12  # a calculator's or a computer's last digits are noise


class Mistake(NamedTuple):
    """A usual wrong answer, and what it reveals."""

    value: Number
    why: Text


class Marking(NamedTuple):
    """`rough` is a decimal that is right as far as it goes; `mistake` is one of the problem's known mistakes."""

    status: Literal["right", "rough", "mistake", "wrong", "blank", "unreadable"]
    text: Text


NOT_YET = Marking("wrong", Text("Not yet. Try a hint.", "还不对，看看提示吧。"))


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
        return Checker(self.answer, self.known_mistakes(), rounding=self.trial is not None).check(typed)


class Checker(NamedTuple):
    """All that it takes to mark an answer. With `rounding`, a rounded decimal will do."""

    answer: Number
    mistakes: Sequence[Mistake]
    rounding: bool

    def check(self, typed: str) -> Marking:
        """A fraction or a formula must be exact. A decimal must be correctly rounded, to two figures or more.

        In a chain such as "P = 3/52 ≈ 0.06", the links must agree on whether it is right.
        """
        if not typed.strip():
            return Marking("blank", Text("Type an answer first.", "请先填写答案。"))
        try:
            links = [_Answer(link, rounding=self.rounding) for link in _links(typed)]
        except CardkitError as error:
            return Marking("unreadable", error.text)
        markings = [self._marking(link) for link in links]
        if len({marking.status in ("right", "rough") for marking in markings}) > 1:
            return Marking(
                "unreadable",
                Text(
                    "The two sides of an equals sign differ. Give one answer.",
                    "等号两边不相等，请只写一个答案。",
                ),
            )
        return min(markings, key=lambda marking: marking.status not in ("right", "mistake"))

    def _marking(self, given: _Answer) -> Marking:
        if given.matches(self.answer):
            return Marking("right", Text("Right!", "答对了！"))
        if known := [mistake for mistake in self.mistakes if given.matches(mistake.value)]:
            return Marking("mistake", min(known, key=lambda mistake: abs(mistake.value - given.value)).why)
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
            self.rounding
            and given.unit == 0
            and abs(given.value - self.answer) < abs(Fraction(self.answer)) / 100
        ):
            return Marking(
                "wrong",
                Text(
                    "Close, but a fraction or a formula must be exact.", "很接近，但分数或算式必须是精确值。"
                ),
            )
        return NOT_YET


def _links(typed: str) -> list[str]:
    links = re.split("[=≈]", _NAME.sub("", in_figures(typed)), maxsplit=_MOST_LINKS)
    return [link for link in links if link.strip()] or [typed]


class _Answer:
    """What was typed. For a decimal, `unit` is the worth of its last digit; for anything else it is 0."""

    def __init__(self, typed: str, *, rounding: bool) -> None:
        plain = _EXPONENT.sub(r"*10^\1", _UNIT.sub("", in_figures(typed)).strip())
        if _DECIMAL_COMMA.fullmatch(plain):
            plain = plain.replace(",", ".")
        self.value = read_formula(plain or typed).value
        self.unit, self.figures = Fraction(0), 0
        if rounding and (decimal := _DECIMAL.fullmatch(plain)):
            whole, places, percent, power = decimal.groups()
            self.unit = Fraction(10) ** (int(power or 0) - len(places) - 2 * bool(percent))
            self.figures = len((whole + places).lstrip("0"))
            self.unit *= 10 ** max(self.figures - _SURE_FIGURES, 0)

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

    @cached_property
    def fair_problems(self) -> list[Problem]:
        """Those fit for a worksheet: not the lesson's own, not 0 or 1, and with a mistake to tell apart."""
        problems = map(self.problem, range(1, len(self.variants)))
        return [each for each in problems if each.answer not in (0, 1) and each.known_mistakes()]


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
