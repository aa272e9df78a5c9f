"""What the games' exercises share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from cardkit.draw.scene import Row, Scene, fan
from cardkit.engine.verdict import Verdict
from cardkit.exercises.exercise import Mistake
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

THE_OPPOSITE = Text("That is the chance that it does not happen.", "这是它不发生的概率。")
WITH_REPLACEMENT = Text(
    "That would be right if each card were put back before the next was dealt.",
    "只有每发一张都放回去，才能这样算。",
)


def laid_out(*piles: tuple[Sequence[Card], object]) -> Scene:
    return Scene([Row([fan(cards, label) for cards, label in piles])])


def slips_as_mistakes(verdict: Verdict, number_in: Callable[[Any], int]) -> list[Mistake]:
    """The referee's known slips, each with the number that it puts in the result."""
    return [Mistake(number_in(answer.result), slip.text) for slip, answer in verdict.slips()]
