"""From the shuffle to the hands with which 保皇 begins: the deal, 买3 and tribute (R2 to R4)."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.games.climbing.baohuang.events import Event
from cardkit.games.climbing.baohuang.options import SEATS
from cardkit.games.climbing.baohuang.tribute import Debts, pay
from cardkit.games.climbing.cards import in_order, of_rank
from cardkit.games.hands import Hand, without
from cardkit.notation.cards import Card


def seats_from(first: int) -> list[int]:
    """All the seats in playing order."""
    return [(first + step) % SEATS for step in range(SEATS)]


def dealt_hands(deck: Sequence[Card], first: int, debts: Debts) -> tuple[tuple[Hand, ...], list[Event]]:
    hands = [in_order(deck[(seat - first) % SEATS :: SEATS]) for seat in range(SEATS)]
    events = [Event("dealt", first)]
    for buyer in seats_from(first):
        if not of_rank(hands[buyer], "3"):
            seller = next(seat for seat in seats_from(buyer) if len(of_rank(hands[seat], "3")) > 1)
            three, price = of_rank(hands[seller], "3")[:1], of_rank(hands[buyer], "2")[:1]
            hands[buyer] = in_order(without(hands[buyer], price) + three)
            hands[seller] = in_order(without(hands[seller], three) + price)
            events.append(Event("bought" if price else "given", buyer, other=seller))
    kept, received, payments = pay(debts, hands)
    return tuple(in_order(own + new) for own, new in zip(kept, received, strict=True)), events + payments
