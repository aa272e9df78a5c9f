"""The places at the end of a deal of 够级, and what they score."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from cardkit.engine.question import Answer, Step, gains_and_losses
from cardkit.forms.claims import SCORES
from cardkit.forms.fields import Choice, Flag
from cardkit.forms.seats import Seats
from cardkit.games.climbing.gouji import messages as say
from cardkit.games.climbing.gouji.options import SEATS, TableRules, are_partners
from cardkit.games.climbing.scoring import finishing_order
from cardkit.notation.numbers import Number, exact
from cardkit.notation.text import Text, Who, everyone, sum_text

PLACE_VALUES = (4, 2, 0, 0, -2, -4)
SIDES = {"even": (0, 2, 4), "odd": (1, 3, 5)}


@dataclass(frozen=True)
class Settled:
    order: Annotated[tuple[int, ...], Seats(Text("Places", "名次"))]
    scores: Annotated[tuple[Number, ...], SCORES]
    winner: Annotated[Literal["even", "odd", "draw"], Choice(Text("Winner", "胜方"), say.WINNERS)]
    sweep: Annotated[bool, Flag(Text("It is a sweep", "是否圈三户"))]


def places(
    out: Sequence[int], dropped: Sequence[int], revolted: int | None, cards_left: Sequence[int]
) -> tuple[int, ...]:
    still_in = set(range(SEATS)) - {*out, *dropped, revolted}
    order = finishing_order(out, still_in, dropped, cards_left)
    if revolted is not None:
        order.insert(2 if all(are_partners(revolted, seat) for seat in order[:2]) else 3, revolted)
    return tuple(order)


def is_sweep(order: Sequence[int]) -> bool:
    return len({seat % 2 for seat in order[:3]}) == 1


def side_values(order: Sequence[int], side: Sequence[int]) -> list[int]:
    return [value for seat, value in zip(order, PLACE_VALUES, strict=True) if seat in side]


def score(
    order: tuple[int, ...], base: Number, rules: TableRules, notes: Sequence[Step] = ()
) -> Answer[Settled]:
    """`notes` say how seats that did not go out came by their places."""
    rule, sweep = rules.rule("score"), is_sweep(order)
    ranking = [say.PLACED(place=place, who=Who(seat)) for place, seat in zip(say.PLACES, order, strict=True)]
    steps = [*notes, Step(rules.rule("places"), say.THE_PLACES(ranking=ranking))]
    for side in SIDES.values():
        values = side_values(order, side)
        steps.append(
            Step(rule, say.SIDE_SCORES(side=everyone(side), sum=sum_text(values), total=sum(values)))
        )
    even: Number = sum(side_values(order, SIDES["even"]))
    if sweep and rules.sweep_double:
        even *= 2
        steps.append(Step(rule, say.SWEEP_DOUBLED))
    if base != 1:
        steps.append(Step(rule, say.TIMES_BASE(base=base)))
    scores = tuple(exact(even * base * (-1) ** seat) for seat in range(SEATS))
    result = Settled(order, scores, "even" if even > 0 else "odd" if even < 0 else "draw", sweep)
    winners = everyone(SIDES.get(result.winner, ()))
    headline = say.SWEEP_FOR(side=winners) if sweep else say.WIN_FOR(side=winners) if even else say.DRAW
    return Answer(result, headline, steps, gains_and_losses(scores))


def score_thrown_in(rules: TableRules) -> Answer[Settled]:
    why = say.THROWN_IN
    return Answer(Settled((), (0,) * SEATS, "draw", False), say.DRAW, [Step(rules.rule("revolt"), why)])
