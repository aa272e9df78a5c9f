"""A referee's question: a model of its facts, and a function that works out the answer step by step."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple, get_args, get_type_hints

from typing_extensions import TypeVar

from cardkit.draw.scene import Scene
from cardkit.forms.form import Field, Form
from cardkit.notation.cards import Card
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text

# Shared code handles every question, so where it names none of these it takes any.
Facts = TypeVar("Facts", bound=Form, default=Any)
Options = TypeVar("Options", bound=Form, default=Any)
Result = TypeVar("Result", covariant=True, default=Any)


class Step(NamedTuple):
    """One line of a verdict, with the cards that it is about."""

    rule: str
    text: Text
    cards: Sequence[Card] = ()


@dataclass(frozen=True)
class Answer(Generic[Result]):
    """`result` is a dataclass whose fields are the public result; the rest explains it.

    `figures` are the few (label, value) pairs that a referee reads out.
    """

    result: Result
    headline: Text
    steps: Sequence[Step]
    figures: Sequence[tuple[object, object]] = ()
    scene: Callable[[], Scene] | None = None


class Outcome(NamedTuple):
    """A row of the score sheet: a number for each seat (higher is better), and who won."""

    scores: tuple[Number, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True)
class Slip(Generic[Facts, Options, Result]):
    """A mistake that people make. `work` answers as they would, or gives None where it cannot arise.

    Where it can be made in several places, such as on any one of the dead chains, it gives a list.
    """

    rule: str
    text: Text
    work: Callable[[Facts, Options], Answer[Result] | Sequence[Answer[Result]] | None]


def _annotations(result: type) -> dict[str, object]:
    """Of its fields, and then of what its properties return."""
    getters = {name: member.fget for name, member in vars(result).items() if isinstance(member, property)}
    returned = {name: get_type_hints(get, include_extras=True).get("return") for name, get in getters.items()}
    return get_type_hints(result, include_extras=True) | returned


@dataclass(frozen=True)
class Question(Generic[Facts, Options, Result]):
    """`work(facts, options)` raises `CardkitError` for impossible facts.

    A question that scores a finished deal has an `outcome(facts, result)`. The desk opens on `example`.
    Each field of `result` that a player may claim is annotated with the `Field` that reads the claim.
    Where the options decide between several types of result, it names them all.
    """

    name: str
    title: Text
    facts: type[Facts]
    work: Callable[[Facts, Options], Answer[Result]]
    example: Mapping[str, object]
    outcome: Callable[[Facts, Result], Outcome] | None = None
    slips: Sequence[Slip[Facts, Options, Result]] = ()
    _: KW_ONLY
    result: type[Result] | tuple[type[Result], ...]
    claimed_first: str = ""  # the field of the result that the desk offers first, if it is not the first
    compares_presets: bool = True  # False for a search, which is too slow to run once for each preset
    tap_first: str = ""  # the fact whose picker the desk opens, if not the first that has a large one
    depends_on: Collection[str] | None = None  # the house rules that can alter the answer, if not all of them
    hurried: Mapping[str, object] = field(default_factory=dict)  # facts that cut a search short
    check: Callable[[Facts, Options], None] | None = (
        None  # refuses what only agreed scores on a sheet may hold
    )

    @cached_property
    def claims(self) -> Mapping[str, Field]:
        """How a player's claim gives each field of the result, in the order in which the desk offers them."""
        found = {
            name: note
            for result in (self.result if isinstance(self.result, tuple) else [self.result])
            for name, annotation in _annotations(result).items()
            for note in get_args(annotation)
            if isinstance(note, Field)
        }
        return dict(sorted(found.items(), key=lambda item: item[0] != self.claimed_first))

    def answer(self, facts: Facts, options: Options) -> Answer[Result]:
        answer = self.work(facts, options)
        if self.check:
            self.check(facts, options)
        return answer
