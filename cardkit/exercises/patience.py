"""What the patience games' exercises share."""

from __future__ import annotations

from fractions import Fraction

from cardkit.exercises.common import THE_OPPOSITE, WITH_REPLACEMENT
from cardkit.exercises.exercise import Mistake, Problem, value_of, worked
from cardkit.notation.text import Text


def landing(question: Text, *, wanted: int, places: int, total: int, some: bool) -> Problem:
    """The chance that `some` (or else none) of `wanted` cards lie in given `places`, out of `total`."""
    miss = f"C({total - places},{wanted})/C({total},{wanted})"
    formula = f"1 - {miss}" if some else miss
    independent, added = Fraction(total - places, total) ** wanted, Fraction(wanted * places, total)
    overlap = Text(
        "Adding the cards' separate chances counts some deals more than once.",
        "把每张牌各自的概率相加，有些牌局就被重复计算了。",
    )
    return Problem(
        question,
        value_of(formula),
        [
            Text(
                "Think only of where those {wanted} cards lie. Every choice of {wanted} places among the {total} is as likely as any other.",
                "只看这 {wanted} 张牌落在哪里：从 {total} 个位置里选 {wanted} 个，每种选法的可能性都相同。",
                wanted=wanted,
                total=total,
            ),
            Text(
                "Count the choices that miss all {places} places.",
                "数一数完全避开这 {places} 个位置的选法。",
                places=places,
            ),
        ],
        [
            Text(
                "To miss the {places} places, all {wanted} cards must lie among the other {rest}.",
                "要避开这 {places} 个位置，{wanted} 张牌必须全落在其余 {rest} 个位置里。",
                places=places,
                wanted=wanted,
                rest=total - places,
            ),
            worked(formula),
        ],
        [
            Mistake(1 - value_of(formula), THE_OPPOSITE),
            Mistake(1 - independent if some else independent, WITH_REPLACEMENT),
            *([Mistake(added if some else 1 - added, overlap)] if added < 1 else []),
        ],
        lambda generator: (min(generator.sample(range(total), wanted)) < places) == some,
    )
