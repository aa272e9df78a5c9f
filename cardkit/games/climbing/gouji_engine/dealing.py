"""The steps before play that nobody chooses: the deal, a purchase, and the payment of tribute."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.engine.frozen import changed
from cardkit.games.climbing.cards import in_order
from cardkit.games.climbing.gouji_engine.events import Event
from cardkit.games.climbing.gouji_engine.law import MONEY, SEATS, THREE, are_partners, seats_from
from cardkit.games.climbing.gouji_engine.machine import Machine
from cardkit.games.climbing.gouji_engine.tribute import Debt, payments
from cardkit.games.hands import Hand, without
from cardkit.notation.cards import BIG_JOKER, Card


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
    return [
        seat
        for seat, hand in enumerate(table.hands)
        if table.law.six_packs and THREE not in hand and not money_in(hand)
    ]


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
    for debt, paid in payments(debts, list(map(len, purses)), None if table.law.six_packs else resists):
        if paid is None:
            table = table.telling(Event("resisted", debt.giver))
            continue
        if paid:
            cards = tuple(purses[debt.giver].pop() for _ in range(paid))
            table = exchanged(table, Event("paid", debt.giver, cards, debt.taker, debt.kind))
            returns += [Debt(debt.kind, debt.taker, debt.giver, paid)] * debt.is_returned(table.law)
        if paid < debt.cards:
            table = table.telling(Event("lapsed", debt.giver, (), debt.taker, debt.kind))
    return table, tuple(returns)
