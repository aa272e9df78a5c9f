"""What a player says that the answer is, and how it differs from a result."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Any, NamedTuple

from cardkit.engine.question import Question
from cardkit.forms.cards import Cards
from cardkit.forms.claims import AsWritten
from cardkit.forms.fields import Amount, SeatAmounts, check_one_each
from cardkit.forms.form import Context, Field, Json, items_of, plain
from cardkit.forms.names import LONGEST_NAME
from cardkit.forms.seats import Seat, Seats, SeatSet
from cardkit.notation.errors import CardkitError, InvalidFacts, quoted, unknown
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text, Who, labelled, sentences
from cardkit.notation.typed import tidy
from cardkit.referee import messages as say

MOST_CLAIMS = 20
_ABSENT = object()  # a field that a result does not have


class Point(NamedTuple):
    """One thing claimed: a field's value, or with a `place` one item of it."""

    member: str
    place: int | None
    field: Field
    value: Any

    def found_in(self, result: Any, context: Context) -> Any:
        """What the result has in this place, in the type of the claimed value."""
        found = getattr(result, self.member, _ABSENT)
        if self.place is not None:
            found = found[self.place] if isinstance(found, tuple) and self.place < len(found) else _ABSENT
        if found is not _ABSENT and found is not None and isinstance(self.field, Cards | AsWritten):
            return self.field.read(plain(found), context)
        return found

    def agrees_with(self, found: Any) -> bool:
        if isinstance(self.field, Cards | SeatSet) and isinstance(found, tuple) and self.value is not None:
            return sorted(found) == sorted(self.value)
        return bool(found == self.value)

    def worded(self, value: Any) -> object:
        return Text("none", "无") if value is None or value == () else self.field.worded(value)


class Difference(NamedTuple):
    point: Point
    found: Any

    @property
    def excess(self) -> Number | None:
        """By how much the claim is too high."""
        both = (self.point.value, self.found)
        if isinstance(self.point.field, Amount | AsWritten) and all(type(n) in (int, Fraction) for n in both):
            excess: Number = self.point.value - self.found
            return excess
        return None

    @property
    def text(self) -> Text:
        point = self.point
        if self.found is _ABSENT:
            return say.NO_SUCH_FIGURE(what=point.field.label)
        return say.DIFFERENCE(
            what=point.field.label,
            found=point.worded(self.found),
            claimed=point.worded(point.value),
            by=self._how_far(),
        )

    def _how_far(self) -> Text | str:
        if not self.excess:
            return ""
        if self.excess > 0:
            return Text(" ({n} too high)", "（多算了 {n}）", n=self.excess)
        return Text(" ({n} too low)", "（少算了 {n}）", n=-self.excess)

    def to_dict(self) -> dict[str, Json]:
        found = None if self.found is _ABSENT else self.found
        written = {"claimed": self.point.value, "actual": found, "by": self.excess}
        return {"field": self.point.member, "place": self.point.place, **plain(written)}


@dataclass(frozen=True)
class Claim:
    points: Sequence[Point]
    context: Context

    def differences(self, result: Any) -> Iterator[Difference]:
        for point in self.points:
            if not point.agrees_with(found := point.found_in(result, self.context)):
                yield Difference(point, found)

    def holds(self, result: Any) -> bool:
        return next(self.differences(result), None) is None

    def applies_to(self, result: Any) -> bool:
        return all(hasattr(result, point.member) for point in self.points)

    @property
    def text(self) -> Text:
        each = (labelled(point.field.label, point.worded(point.value)) for point in self.points)
        return sentences(*each, between=("; ", "；"))

    def to_json(self) -> dict[str, Json]:
        written: dict[str, Json] = {}
        for member, index, field, value in self.points:
            item = None if value is None else field.to_json(value)
            written[member] = item if index is None else written.get(member, {}) | {str(index): item}
        return written


def read_claims(claims: object, question: Question, result: Any, context: Context) -> dict[str, Claim]:
    """`result` is the answer under the options in force, or None if they rule the facts out."""
    if not isinstance(claims, Mapping):
        raise InvalidFacts(say.CLAIMS_BY_NAME(example='claims={"甲": {"scores": {0: 4}}}'))
    if len(claims) > MOST_CLAIMS:
        raise InvalidFacts(say.TOO_MANY_CLAIMS(n=MOST_CLAIMS))
    read = {}
    for name, claim in claims.items():
        try:
            if not isinstance(name, str) or not 0 < len(name) <= LONGEST_NAME:
                raise CardkitError(say.BAD_NAME(n=LONGEST_NAME))
            read[name] = Claim(list(_points(claim, question, result, context)), context)
        except CardkitError as error:
            raise InvalidFacts(say.IN_CLAIM(name=quoted(name), why=error.text)) from None
    return read


def _points(claim: object, question: Question, result: Any, context: Context) -> Iterator[Point]:
    known = dict.fromkeys([*question.claims, *(member.name for member in (fields(result) if result else ()))])
    if not isinstance(claim, Mapping) or not claim:
        raise CardkitError(say.NOTHING_CLAIMED(fields=list(known)))
    for member, value in claim.items():
        if member not in known and (result or not str(member).isidentifier()):
            raise CardkitError(unknown(Text("result field", "结果项目"), member, known))
        field = question.claims.get(member) or AsWritten(Text("{name}", "{name}", name=member))
        found = getattr(result, member, None)
        with field.named_in_errors():
            if isinstance(field, SeatAmounts) or (isinstance(value, Mapping) and isinstance(found, tuple)):
                size = len(found) if isinstance(found, tuple) else context.seats
                for index, item in _items(field, value, size, context).items():
                    each = _item_entry(field, index)
                    yield Point(member, index, each, each.read(item, context))
            else:
                yield Point(member, None, field, None if value is None else field.read(value, context))


def _items(field: Field, value: object, size: int, context: Context) -> dict[int, object]:
    """The items that are claimed of a list: all of them, or those in a dict."""
    if not isinstance(value, Mapping):
        items = items_of(field.from_text(value, context) if isinstance(value, str) else value)
        check_one_each(items, size)
        return dict(enumerate(items))
    places = {str(index): index for index in range(size)}
    indexed = {places.get(tidy(quoted(key)[1:-1]), -1): item for key, item in value.items()}
    if not value or -1 in indexed or len(indexed) < len(value):
        raise CardkitError(say.BAD_KEYS(last=size - 1))
    return indexed


def _item_entry(field: Field, index: int) -> Field:
    if isinstance(field, SeatAmounts):
        label = Text("{what}, {who}", "{who}的{what}", what=field.label, who=Who(index))
        return Amount(label, least=None, whole=False)
    label = Text("{what}, no. {n}", "{what}第 {n} 项", what=field.label, n=index + 1)
    return Seat(label) if isinstance(field, Seats) else AsWritten(label)
