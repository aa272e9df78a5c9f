"""The places at the end of a deal of 够级, and what they score."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cardkit.engine.question import Answer, Step
from cardkit.games.climbing.gouji_engine.law import SEATS, Law, are_partners
from cardkit.games.climbing.places import finishing_order
from cardkit.notation.numbers import Number, exact
from cardkit.notation.text import Text, Who, everyone, signed, sum_text

PLACE_VALUES = (4, 2, 0, 0, -2, -4)
PLACES = (
    Text("1st", "头科"),
    Text("2nd", "二科"),
    Text("3rd", "三科"),
    Text("4th", "四科"),
    Text("5th", "二落"),
    Text("last", "大落"),
)
SIDES = {"even": (0, 2, 4), "odd": (1, 3, 5)}


@dataclass(frozen=True)
class Settled:
    order: tuple[int, ...]
    scores: tuple[Number, ...]
    winner: Literal["even", "odd", "draw"]
    sweep: bool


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


def score(order: tuple[int, ...], base: Number, law: Law, notes: Sequence[Step] = ()) -> Answer:
    """`notes` say how seats that did not go out came by their places."""
    rule, sweep = law.rule("score"), is_sweep(order)
    ranking = [
        Text("{place} {who}", "{place} {who}", place=place, who=Who(seat))
        for place, seat in zip(PLACES, order, strict=True)
    ]
    steps = [
        *notes,
        Step(law.rule("places"), Text("The places: {ranking}.", "名次：{ranking}。", ranking=ranking)),
    ]
    for side in SIDES.values():
        values = side_values(order, side)
        steps.append(
            Step(
                rule,
                Text(
                    "{side}: {sum} = {total} each.",
                    "{side}：{sum} = {total}，三人得分相同。",
                    side=everyone(side),
                    sum=sum_text(values),
                    total=sum(values),
                ),
            )
        )
    even: Number = sum(side_values(order, SIDES["even"]))
    if sweep and law.sweep_double:
        even *= 2
        steps.append(
            Step(rule, Text("A sweep (圈三户) is doubled at this table.", "圈三户，按本桌约定翻倍。"))
        )
    if base != 1:
        steps.append(
            Step(
                rule, Text("Everything is multiplied by the base, {base}.", "再乘基础分 {base}。", base=base)
            )
        )
    scores = tuple(exact(even * base * (-1) ** seat) for seat in range(SEATS))
    result = Settled(order, scores, "even" if even > 0 else "odd" if even < 0 else "draw", sweep)
    winners = everyone(SIDES.get(result.winner, ()))
    if sweep:
        headline = Text("A sweep (圈三户) for {side}.", "{side}圈三户获胜。", side=winners)
    else:
        headline = (
            Text("A win for {side}.", "{side}获胜。", side=winners) if even else Text("A draw.", "平局。")
        )
    return Answer(
        result, headline, steps, [(Who(seat), signed(points)) for seat, points in enumerate(scores)]
    )


def score_thrown_in(law: Law) -> Answer:
    why = Text(
        "Three deals running had two revolts: no score, and no tribute.",
        "连续三次发牌都有两家革命：不计分，也不进贡。",
    )
    return Answer(
        Settled((), (0,) * SEATS, "draw", False), Text("A draw.", "平局。"), [Step(law.rule("revolt"), why)]
    )
