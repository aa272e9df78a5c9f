"""A referee's question: a model of its facts, and a function that works out the answer step by step."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardkit.draw.scene import Scene
from cardkit.forms.form import Field, Form
from cardkit.notation.cards import Card
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text


class Step(NamedTuple):
    """One line of a verdict, with the cards that it is about."""

    rule: str
    text: Text
    cards: Sequence[Card] = ()


@dataclass(frozen=True)
class Answer:
    """An answer. `result` is a dataclass whose fields are the public result; the rest explains it.

    `figures` are the few (label, value) pairs that a referee reads out.
    """

    result: Any
    headline: Text
    steps: Sequence[Step]
    figures: Sequence[tuple[object, object]] = ()
    scene: Callable[[], Scene] | None = None


class Outcome(NamedTuple):
    """A row of the score sheet: a number for each seat (higher is better), and who won."""

    scores: tuple[Number, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True)
class Slip:
    """A mistake that people make. `work` answers as they would, or gives None where it cannot arise.

    Where it can be made in several places, such as on any one of the dead chains, it gives a list.
    """

    rule: str
    text: Text
    work: Callable[[Any, Any], Answer | list[Answer] | None]


@dataclass(frozen=True)
class Question:
    """`work(facts, options)` raises `CardkitError` for impossible facts.

    A question that scores a finished deal has an `outcome(facts, result)`. The desk opens on `example`.
    `answers` says how a player's claim gives each field of the result; the desk offers them in this order.
    """

    name: str
    title: Text
    facts: type[Form]
    work: Callable[[Any, Any], Answer]
    example: Mapping[str, object]
    outcome: Callable[[Any, Any], Outcome] | None = None
    slips: Sequence[Slip] = ()
    compares_presets: bool = True  # False for a search, which is too slow to run once for each preset
    tap_first: str = ""  # the fact whose picker the desk opens, if not the first that has a large one
    answers: Mapping[str, Field] = field(default_factory=dict)
    ignores: Collection[str] = ()  # options that `work` fetches along with others, but has no use for
    hurried: Mapping[str, object] = field(default_factory=dict)  # facts that cut a search short
    check: Callable[[Any, Any], None] | None = None  # refuses what only agreed scores on a sheet may hold

    def answer(self, facts: Form, options: Form) -> Answer:
        answer = self.work(facts, options)
        if self.check:
            self.check(facts, options)
        return answer
