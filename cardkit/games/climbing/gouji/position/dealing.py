"""The steps before play that nobody chooses: the deal, a purchase, and the tribute that is owed and paid."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cardkit.engine.frozen import changed
from cardkit.games.climbing.gouji.options import (
    MONEY,
    SEATS,
    THREE,
    TableRules,
    are_partners,
    opposite,
    seats_from,
)
from cardkit.games.climbing.gouji.position.events import Event
from cardkit.games.climbing.gouji.position.machine import Burn, Machine
from cardkit.games.climbing.gouji.scoring import is_sweep
from cardkit.games.climbing.position import in_order
from cardkit.games.hands import Hand, without
from cardkit.notation.cards import BIG_JOKER, Card

_EARNING = {"first_play": ("success", "broken", "failed"), "success": ("success",)}


class Debt(NamedTuple):
    kind: str
    giver: int
    taker: int
    cards: int = 1

    def is_returned(self, rules: TableRules) -> bool:
        return rules.returns_all or self.kind == "place"


class LastDeal(NamedTuple):
    """The facts on which tribute depends."""

    order: Sequence[int]
    opened: Collection[int]
    declared: Collection[int]
    stifled: Sequence[tuple[int, int]]
    burns: Sequence[Burn]
    revolted: int | None


def debts_after(last: LastDeal, rules: TableRules) -> tuple[Debt, ...]:
    """In the order of payment."""
    order = last.order
    point = [
        Debt("point", seat, opposite(seat), 1 + (seat in last.declared) + (opposite(seat) in last.declared))
        for seat in range(SEATS)
        if seat not in last.opened
        and opposite(seat) in last.opened
        and last.revolted not in (seat, opposite(seat))
    ]
    if rules.sweep_tribute:
        qing = [Debt("sweep", seat, opposite(seat)) for seat in sorted(order[3:]) if is_sweep(order)]
    else:
        qing = [Debt("stifle", victim, by) for victim, by in last.stifled]
    earning = _EARNING[rules.burn_tribute]
    burn = [Debt("burn", each.burned, each.burner) for each in last.burns if each.outcome in earning]
    place = [Debt("place", order[5], order[0], 2), Debt("place", order[4], order[1])]
    debts = qing + burn + point + place if rules.six_packs else point + qing + burn + place
    return tuple(debt for debt in debts if rules.team_tribute or not are_partners(debt.giver, debt.taker))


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


def money_in(hand: Hand) -> Hand:
    """The 2s and jokers of a sorted hand, cheapest first."""
    return tuple(card for card in hand if card in MONEY)


def suppliers(buyer: int) -> list[int]:
    """In the order in which they are asked: the 对头, that seat's partners, the buyer's partners."""
    return [(buyer + step) % SEATS for step in (3, 1, 5, 2, 4)]


def exchanged(table: Machine, event: Event) -> Machine:
    hands = list(table.hands)
    for seat, card, change in event.transfers():
        hands[seat] = in_order((*hands[seat], card)) if change > 0 else without(hands[seat], [card])
    return changed(table, hands=tuple(hands)).telling(event)


def bought(table: Machine, buyer: int, card: Card) -> Machine:
    supplier = next(seat for seat in suppliers(buyer) if table.hands[seat].count(card) > 1)
    price = () if are_partners(buyer, supplier) else money_in(table.hands[buyer])[:1]
    return exchanged(table, Event("bought" if price else "given", buyer, (card, *price), supplier))


def dealt(table: Machine, deck: Sequence[Card], first: int) -> Machine:
    hands = tuple(in_order(deck[(seat - first) % SEATS :: SEATS]) for seat in range(SEATS))
    return changed(table, hands=hands).telling(Event("dealt", first))


def must_revolt(table: Machine) -> list[int]:
    hands = table.hands if table.rules.six_packs else ()
    return [seat for seat, hand in enumerate(hands) if THREE not in hand and not money_in(hand)]


def with_threes(table: Machine, first: int) -> Machine:
    for buyer in seats_from(first):
        if THREE not in table.hands[buyer] and buyer != table.revolted:
            table = bought(table, buyer, THREE)
    return table


def with_tribute(table: Machine, debts: Sequence[Debt]) -> tuple[Machine, tuple[Debt, ...]]:
    """The table once all is paid, and the cards that must now come back."""
    purses = [list(money_in(hand)) for hand in table.hands]
    resists = next((seat for seat, purse in enumerate(purses) if purse.count(BIG_JOKER) == 4), None)
    debts = [debt for debt in debts if table.revolted not in (debt.giver, debt.taker)]
    returns = []
    for debt, paid in payments(debts, list(map(len, purses)), None if table.rules.six_packs else resists):
        if paid is None:
            table = table.telling(Event("resisted", debt.giver))
            continue
        if paid:
            cards = tuple(purses[debt.giver].pop() for _ in range(paid))
            table = exchanged(table, Event("paid", debt.giver, cards, debt.taker, debt.kind))
            returns += [Debt(debt.kind, debt.taker, debt.giver, paid)] * debt.is_returned(table.rules)
        if paid < debt.cards:
            table = table.telling(Event("lapsed", debt.giver, (), debt.taker, debt.kind))
    return table, tuple(returns)
