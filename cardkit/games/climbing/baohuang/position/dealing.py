"""From the shuffle to the hands with which 保皇 begins: the deal, 买3 and the payment of tribute (R2 to R4, R24)."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.games.climbing.baohuang import messages as say
from cardkit.games.climbing.baohuang.options import PACK, SEATS
from cardkit.games.climbing.baohuang.position.view import Event
from cardkit.games.climbing.baohuang.scoring import Debts
from cardkit.games.climbing.position import POWER, in_order, of_rank
from cardkit.games.hands import Hand, without
from cardkit.notation.cards import EMPEROR_CARD, Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Who


def _best_first(cards: Sequence[Card]) -> Hand:
    return tuple(sorted(in_order(cards), key=lambda card: -POWER[card.rank]))


def ranks_of(cards: Sequence[Card]) -> Hand:
    return tuple(Card(card.rank) for card in _best_first(cards))


def pay(debts: Debts, hands: Sequence[Hand]) -> tuple[list[Hand], list[Hand], list[Event]]:
    """What each seat keeps, what each receives, and the payments as the table sees them."""
    kept = list(hands)
    received: list[Hand] = [()] * SEATS
    events = []

    def give(seat: int, count: int) -> Hand:
        payable = [card for card in kept[seat] if card != EMPEROR_CARD and card.rank != "3"]
        cards = _best_first(payable)[:count]
        if len(cards) < count:
            raise CardkitError(say.CANNOT_PAY(who=Who(seat)))
        kept[seat] = without(kept[seat], cards)
        return cards

    for giver, taker in debts.stifle:
        cards = give(giver, 1)
        received[taker] += cards
        events.append(Event("stifle_tribute", giver, ranks_of(cards), taker))
    pool: Hand = ()
    for giver, count in enumerate(debts.gives):
        if count:
            cards = give(giver, count)
            pool = _best_first(pool + cards)
            events.append(Event("gives", giver, ranks_of(cards)))
    for taker in debts.take_order:
        cards, pool = pool[: debts.takes[taker]], pool[debts.takes[taker] :]
        received[taker] += cards
        events.append(Event("takes", taker, ranks_of(cards)))
    return kept, received, events


def seats_from(first: int) -> list[int]:
    """All the seats in playing order."""
    return [(first + step) % SEATS for step in range(SEATS)]


def dealt_hands(deck: Sequence[Card], first: int, debts: Debts) -> tuple[tuple[Hand, ...], list[Event]]:
    hands = [in_order(deck[(seat - first) % SEATS :: SEATS]) for seat in range(SEATS)]
    has_threes = any(card.rank == "3" for card in deck)
    events = [Event("dealt", first, other=0 if has_threes else len(PACK) - len(deck))]
    for buyer in seats_from(first) if has_threes else ():
        if hands[buyer][0].rank != "3":
            seller = next(seat for seat in seats_from(buyer) if len(of_rank(hands[seat], "3")) > 1)
            three, price = of_rank(hands[seller], "3")[:1], of_rank(hands[buyer], "2")[:1]
            hands[buyer] = in_order(without(hands[buyer], price) + three)
            hands[seller] = in_order(without(hands[seller], three) + price)
            events.append(Event("bought" if price else "given", buyer, other=seller))
    kept, received, payments = pay(debts, hands)
    return tuple(in_order(own + new) for own, new in zip(kept, received, strict=True)), events + payments
