"""Deal afresh the hands that one seat cannot see, in keeping with what it has seen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from random import Random

from cardkit.engine.frozen import changed
from cardkit.games.climbing.gouji.options import MONEY, SEATS, THREE, TableRules, are_partners
from cardkit.games.climbing.gouji.position.dealing import suppliers
from cardkit.games.climbing.gouji.position.events import Event
from cardkit.games.climbing.gouji.position.machine import Machine
from cardkit.games.climbing.position import POWER, in_order
from cardkit.games.hands import Hand
from cardkit.notation.cards import BIG_JOKER, Card

_MOST_TRIES = 10_000


class _Known:
    """The least and the most of each rank that one hand can hold."""

    def __init__(self, rules: TableRules) -> None:
        self.least = Counter({THREE: 1})
        self.most = dict.fromkeys(rules.pack.counts, len(rules.pack))
        self.received = Counter[Card]()  # as tribute, and so not paid on

    def lacks(self, cards: Sequence[Card]) -> None:
        for card in cards:
            self.least[card] = self.most[card] = self.received[card]


def _knowledge(events: Sequence[Event], rules: TableRules) -> list[_Known]:
    known = [_Known(rules) for _ in range(SEATS)]
    for event in events:
        own, other = known[event.seat], known[event.other]
        if event.kind in ("bought", "given"):
            _deduce_from_purchase(event, known)
        for seat, card, change in event.transfers():
            known[seat].least[card] = max(known[seat].least[card] + change, 0)
            known[seat].most[card] += change
        if event.kind == "paid":
            own.lacks([card for card in MONEY if POWER[card] > POWER[event.cards[-1]]])
            other.received.update(event.cards)
        elif event.kind in ("lapsed", "revolted"):
            own.lacks(MONEY + (THREE,) * (event.kind == "revolted"))
        elif event.kind == "chose_revolt":
            own.most.update(dict.fromkeys(MONEY, 0))
        elif event.kind in ("resisted", "failed"):
            own.least |= Counter(event.cards or (BIG_JOKER,) * 4)
        elif event.kind == "stifled":
            own.most.update({card: 0 for card in own.most if card != THREE})
        for card in own.most.keys() - {THREE} if event.unseen else ():
            own.least[card] = max(own.least[card] - event.unseen, 0)
            other.most[card] += event.unseen
    return known


def _deduce_from_purchase(event: Event, known: list[_Known]) -> None:
    card, *price = event.cards
    known[event.seat].lacks([card])
    known[event.other].least |= Counter({card: 2})
    asked = suppliers(event.seat)
    for seat in asked[: asked.index(event.other)]:
        known[seat].most[card] = min(known[seat].most[card], 1)
    if not are_partners(event.seat, event.other):
        known[event.seat].lacks(MONEY[: MONEY.index(price[0])] if price else MONEY)


def redealt(table: Machine, viewer: int, generator: Random) -> Machine:
    events = tuple(event.seen_by(viewer) for event in table.events)
    known = _knowledge(events, table.rules)
    sizes = {seat: len(hand) for seat, hand in enumerate(table.hands) if seat != viewer and hand}
    unseen = Counter(in_order(card for seat in sizes for card in table.hands[seat]))
    for seat in sizes:
        unseen -= known[seat].least
    for _ in range(_MOST_TRIES):
        if (hands := _filled(unseen, sizes, known, generator)) is not None:
            dealt = tuple(hands.get(seat, table.hands[seat]) for seat in range(SEATS))
            return changed(table, hands=dealt, events=events)
    raise AssertionError("the true hands fit what is known, so some hands must")


def _filled(
    unseen: Counter[Card], sizes: dict[int, int], known: list[_Known], generator: Random
) -> dict[int, Hand] | None:
    """Place the ranks with the fewest possible homes first. None is a dead end."""
    hands = {seat: known[seat].least.copy() for seat in sizes}
    room = {seat: size - hands[seat].total() for seat, size in sizes.items()}

    def homes(card: Card) -> int:
        return sum(min(room[seat], known[seat].most[card] - hands[seat][card]) for seat in sizes)

    for card in sorted(unseen, key=homes):
        for _ in range(unseen[card]):
            seats = [seat for seat in sizes if room[seat] and hands[seat][card] < known[seat].most[card]]
            if not seats:
                return None
            (seat,) = generator.choices(seats, [room[seat] for seat in seats])
            hands[seat][card] += 1
            room[seat] -= 1
    return {seat: in_order(hand.elements()) for seat, hand in hands.items()}
