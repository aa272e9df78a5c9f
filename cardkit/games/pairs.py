"""What the games for two have in common: values that come in pairs, one for each seat, and points awarded."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from cardkit.engine.question import Outcome
from cardkit.forms.fields import Lines, SeatAmounts
from cardkit.notation.cards import Card
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text, Who

Item = TypeVar("Item")
Pair = tuple[int, ...]


class Award(NamedTuple):
    """Points for one reason, with the cards that earned them."""

    seat: int
    reason: str
    points: int
    cards: tuple[Card, ...] = ()


def points_of(awards: Iterable[Award], *reasons: str) -> Pair:
    """Each seat's points for these reasons; with none given, for all."""
    points = [0, 0]
    for award in awards:
        if not reasons or award.reason in reasons:
            points[award.seat] += award.points
    return tuple(points)


def for_seat(seat: int, value: Item, pair: Sequence[Item]) -> tuple[Item, ...]:
    """The pair with one seat's item replaced."""
    return (value, pair[1]) if seat == 0 else (pair[0], value)


def added(*rows: Sequence[Number]) -> Pair:
    """Each seat's total of some whole scores."""
    return tuple(int(sum(row[seat] for row in rows)) for seat in (0, 1))


def ahead(scores: Sequence[Number]) -> int | None:
    """The seat with the higher score; None if they are level."""
    return None if scores[0] == scores[1] else int(scores[1] > scores[0])


def won_by(winner: int | None, scores: tuple[Number, ...]) -> Outcome:
    return Outcome(scores, () if winner is None else (winner,))


def deal_scores(hint: Text) -> Lines:
    """The fact `deals` of a match in which scores are whole and never negative."""
    return Lines(Text("Each deal's scores", "各局得分"), SeatAmounts(Text("Scores", "得分")), hint=hint)


def read_out(scores: Sequence[Number]) -> list[tuple[object, object]]:
    """An answer's figures: each seat with its score."""
    return [(Who(seat), score) for seat, score in enumerate(scores)]
