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

STYLE = """
body { font-size: 10.5pt }
header { display: flex; align-items: baseline; gap: 2mm 5mm; flex-wrap: wrap; border-bottom: 1.5pt solid #1a6b4b; padding-bottom: 1.5mm }
header h1 { flex: 1; margin: 0; font-size: 15pt }
header span { overflow-wrap: anywhere; max-width: 100% }
h3 { margin: 0 0 1mm; font-size: 10.5pt }
p { margin: 0 0 1mm }
small, .quiet { color: #5c6660; font-size: 8.5pt; font-weight: 400 }
.n { display: inline-block; min-width: 5.6mm; margin-right: 2mm; border-radius: 3mm; background: #1a6b4b; color: #fff; text-align: center; font-size: 9.5pt; line-height: 5.6mm }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .5mm 1.2mm; text-align: left; overflow-wrap: anywhere }
thead th { border-bottom: 1pt solid #1a6b4b; vertical-align: bottom }
tbody tr:nth-child(even) { background: #f0f4f1 }
a { color: inherit; text-decoration: none }
.work { overflow-wrap: anywhere }
@media print { .screen { display: none } }
"""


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


def heading(number: int, title: str) -> str:
    return f'<span class="n">{number}</span>{voice(html=True).word(title)}'
