"""Problems and answers as they look on paper."""

from __future__ import annotations

import re
from dataclasses import replace
from fractions import Fraction

from cardkit.classroom.saved import Version
from cardkit.draw.render import render
from cardkit.draw.svg import RED
from cardkit.exercises.exercise import Problem, to_figures
from cardkit.notation.formula import read_formula
from cardkit.notation.text import number_text, voice

PICTURE_WIDTH = 82  # mm
_DRAWN_WIDTH = 430  # px
_FRACTION = re.compile(r"(?<![\d/.])\d{1,30}/[1-9]\d{0,30}(?![\d/!]|\.\d)")
_RED_CARD = re.compile("[♥♦](?:10|[2-9AJQK])?|(?:10|[2-9AJQK])[♥♦]")


def typeset(value: object) -> str:
    """HTML in which fractions are stacked and red cards are red."""
    speaker = voice(html=True)
    stacked = _FRACTION.sub(lambda found: speaker.word(read_formula(found[0])), speaker.word(value))
    return _RED_CARD.sub(rf'<span style="color:{RED}">\g<0></span>', stacked)


def version_of(problem: Problem) -> Version:
    """The picture has no felt, which would drink ink."""
    return Version(
        question=typeset(problem.question),
        picture=render(replace(problem.scene, felt=False), _DRAWN_WIDTH) if problem.scene else "",
        answer=str(problem.answer),
        rounding=problem.trial is not None,
        mistakes={str(mistake.value): str(mistake.why) for mistake in problem.known_mistakes()},
        solution=list(map(typeset, problem.solution)),
    )


def picture_height(version: Version) -> float:
    """In mm, at its full width."""
    found = re.search(r'viewBox="0 0 (\d+) (\d+)"', version.picture)
    return PICTURE_WIDTH * int(found[2]) / int(found[1]) if found else 0


def answer_text(version: Version, mistake: str = "", longest: int = 15) -> str:
    """The answer, or a mistake, in figures enough to tell them apart: 3/52 ≈ 0.0577.

    A fraction over `longest` characters is left out.
    """
    exact = mistake or version.answer
    value = Fraction(exact)
    if not version.rounding or value.denominator == 1:
        return number_text(value)
    decimal = to_figures(value, max(3, len(str(int(value))) + 1, version.checker().figures_needed()))
    both = f"{exact} {'=' if Fraction(decimal) == value else '≈'} {decimal}"
    return (both if len(exact) <= longest else decimal).replace("-", "−")
