"""What the trick games' scores share: adding up card points, and a match that is a race to a target."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol, TypeVar

from cardkit.engine.question import Answer, Step
from cardkit.games.pairs import Pair, ahead, read_out
from cardkit.games.tricks import messages as say
from cardkit.games.tricks.position import TrickRules
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text, Who, sentences, sum_text


class _InARace(Protocol):
    @property
    def totals(self) -> Pair: ...

    @property
    def winner(self) -> int | None: ...


Settled = TypeVar("Settled", bound=_InARace)


def ahead_at(target: int, totals: Sequence[Number]) -> int | None:
    """The seat with the higher total, once that has reached the target."""
    return ahead(totals) if max(totals) >= target else None


def already_won(totals: Sequence[int], target: int) -> CardkitError:
    return CardkitError(say.MATCH_WAS_OVER(a=totals[0], b=totals[1], target=target))


def match_standing(winner: int | None, target: int) -> Text:
    if winner is None:
        return say.MATCH_GOES_ON(n=target)
    return say.MATCH_GOES_TO(n=target, who=Who(winner))


def deal_headline(points: Pair) -> Text:
    leader = ahead(points)
    return say.DEAL_LEVEL if leader is None else say.DEAL_GOES_TO(who=Who(leader))


def deal_answer(
    result: Settled, rule: str, steps: Sequence[Step], before: Pair, points: Pair, target: int
) -> Answer[Settled]:
    """A settled deal, closed by what it does to the match."""
    first, second = map(sum_text, zip(before, points, strict=True))
    totals = say.TOTALS(a=first, b=second, x=result.totals[0], y=result.totals[1])
    standing = match_standing(result.winner, target)
    headline = sentences(deal_headline(points), None if result.winner is None else standing)
    return Answer(result, headline, [*steps, Step(rule, sentences(totals, standing))], read_out(points))


def counted(rules: TrickRules, seat: int, taken: Sequence[Card]) -> list[Step]:
    """A line for each value of card that the seat took, and one for their sum."""
    steps, subtotals = [], []
    for value in sorted(set(map(rules.points, taken)) - {0}, reverse=True):
        cards = [card for card in taken if rules.points(card) == value]
        subtotals.append(len(cards) * value)
        line = say.CARDS_OF_A_VALUE(who=Who(seat), n=len(cards), value=value, sum=subtotals[-1])
        steps.append(Step(rules.points_rule, line, cards))
    answer = " + ".join(map(str, subtotals)) + " = " if len(subtotals) > 1 else ""
    return [*steps, Step(rules.points_rule, say.CARD_POINTS(who=Who(seat), answer=answer, n=sum(subtotals)))]
