"""What is owed after a deal of 够级, and how much of it can be paid."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cardkit.games.climbing.gouji_engine.law import SEATS, Law, are_partners, opposite
from cardkit.games.climbing.gouji_engine.machine import Burn
from cardkit.games.climbing.gouji_engine.scoring import is_sweep

_EARNING = {"first_play": ("success", "broken", "failed"), "success": ("success",)}


class Debt(NamedTuple):
    kind: str
    giver: int
    taker: int
    cards: int = 1

    def is_returned(self, law: Law) -> bool:
        return law.returns_all or self.kind == "place"


class LastDeal(NamedTuple):
    """The facts on which tribute depends."""

    order: Sequence[int]
    opened: Collection[int]
    declared: Collection[int]
    stifled: Sequence[tuple[int, int]]
    burns: Sequence[Burn]
    revolted: int | None


def debts_after(last: LastDeal, law: Law) -> tuple[Debt, ...]:
    """In the order of payment."""
    order = last.order
    point = [
        Debt("point", seat, opposite(seat), 1 + (seat in last.declared) + (opposite(seat) in last.declared))
        for seat in range(SEATS)
        if seat not in last.opened
        and opposite(seat) in last.opened
        and last.revolted not in (seat, opposite(seat))
    ]
    if law.sweep_tribute:
        qing = [Debt("sweep", seat, opposite(seat)) for seat in sorted(order[3:]) if is_sweep(order)]
    else:
        qing = [Debt("stifle", victim, by) for victim, by in last.stifled]
    burn = [
        Debt("burn", each.burned, each.burner)
        for each in last.burns
        if each.outcome in _EARNING[law.burn_tribute]
    ]
    place = [Debt("place", order[5], order[0], 2), Debt("place", order[4], order[1])]
    debts = qing + burn + point + place if law.six_packs else point + qing + burn + place
    return tuple(debt for debt in debts if law.team_tribute or not are_partners(debt.giver, debt.taker))


def payments(
    debts: Sequence[Debt], stock: Sequence[int] | None, resists: int | None
) -> Iterator[tuple[Debt, int | None]]:
    """Each debt with the number of cards paid, or None for 抗贡. `stock` is each seat's jokers and 2s."""
    left = list(stock or [sum(debt.cards for debt in debts)] * SEATS)
    for debt in debts:
        if debt.kind == "place" and debt.giver == resists:
            yield debt, None
        else:
            paid = min(debt.cards, left[debt.giver])
            left[debt.giver] -= paid
            yield debt, paid
