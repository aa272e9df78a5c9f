"""Deal afresh all that one seat cannot see, in keeping with what it has seen."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from cardkit.games.climbing.baohuang import sets
from cardkit.games.climbing.baohuang.events import Event
from cardkit.games.climbing.baohuang.options import CALLABLE_RANKS, HAND_SIZE, SEATS
from cardkit.games.climbing.cards import POWER, in_order
from cardkit.games.hands import Hand, without
from cardkit.notation.cards import EMPEROR_CARD, GUARD_CARD, Card

if TYPE_CHECKING:
    from cardkit.games.climbing.baohuang.position import Deal

_MOST_TRIES = 10_000


class _Known:
    """What the table can tell of one hand: some of its cards, and the least and most of each rank."""

    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.least = Counter[str]()
        self.most: dict[str, int] = defaultdict(lambda: HAND_SIZE)
        self.received = Counter[str]()  # as tribute, and so not paid on

    def move(self, card: Card, change: int) -> None:
        if card == EMPEROR_CARD and change > 0:
            self.cards.append(card)
        elif change < 0 and card in self.cards:
            self.cards.remove(card)
        if card != EMPEROR_CARD:
            self.least[card.rank] = max(self.least[card.rank] + change, 0)
            self.most[card.rank] += change


def _public_knowledge(deal: Deal) -> list[_Known]:
    known = [_Known() for _ in range(SEATS)]
    for event in deal.events:
        for seat, card, change in event.transfers():
            known[seat].move(card, change)
        _deduce(event, known, deal)
    for seat, hand in enumerate(known):
        hand.least["3"] = hand.most["3"] = int(seat not in deal.out)
    return known


def _deduce(event: Event, known: list[_Known], deal: Deal) -> None:
    own = known[event.seat]
    if event.kind in ("given", "had_no_two"):
        own.most["2"] = 0
    elif event.kind in ("stifle_tribute", "gives"):
        own.most.update({rank: own.received[rank] for rank in POWER if POWER[rank] > POWER[event.cards[-1]]})
        if event.kind == "stifle_tribute":
            known[event.other].received.update(event.cards)
    elif event.kind == "holds" and not event.cards:
        own.cards.append(EMPEROR_CARD)
    elif event.kind == "enthroned":
        own.cards += event.cards * 3


def redealt_hands(deal: Deal, viewer: int, generator: Random) -> tuple[tuple[Hand, ...], Hand, int | None]:
    """The hands, the 2s that travel with the 皇牌, and the guard."""
    others = [seat for seat in range(SEATS) if seat != viewer]
    unseen = in_order([*deal.twos, *(card for seat in others for card in deal.hands[seat])])
    for _ in range(_MOST_TRIES):
        known = _public_knowledge(deal)
        guard = _place_guard(deal, viewer, known, generator)
        _keep_calls(deal, viewer, known, generator)
        pool = list(unseen)
        generator.shuffle(pool)
        twos = tuple(card for card in pool if card.rank == "2")[: len(deal.twos)]
        sizes = {seat: len(deal.hands[seat]) for seat in others}
        if hands := _fill(list(without(tuple(pool), twos)), sizes, known):
            return tuple(hands.get(seat, deal.hands[seat]) for seat in range(SEATS)), twos, guard
    raise AssertionError("the true hands fit what is known, so some hands must")


def _place_guard(deal: Deal, viewer: int, known: list[_Known], generator: Random) -> int | None:
    if deal.called is None:
        return None
    guard = deal.guard
    if not (deal.guard_known or guard == viewer or deal.turn is None):
        # The 老花 is still in a hand, and the deal would be over if it were in some of them.
        seats = [
            seat
            for seat in deal.finish.still_in
            if seat != viewer and not replace(deal.finish, guard=seat).is_over
        ]
        guard = generator.choices(
            seats, [max(len(deal.hands[s]) - len(known[s].cards) - 1, 1e-9) for s in seats]
        )[0]
    assert guard is not None
    played = [
        (event.seat, card) for event in deal.events if event.kind in ("led", "played") for card in event.cards
    ]
    if deal.options.laohua == "top":
        known[guard].cards += [GUARD_CARD] * ((guard, GUARD_CARD) not in played)
        known[guard].most[GUARD_CARD] = 1
    elif played.count((guard, deal.called)) < (4 if guard == deal.emperor else 1):
        known[guard].cards.append(deal.called)
    if deal.options.call_needs_rank:  # everybody held the called rank
        for seat in (
            set(range(SEATS))
            - {deal.emperor, guard}
            - {s for s, card in played if card.rank == deal.called.rank}
        ):
            known[seat].least[deal.called.rank] = max(known[seat].least[deal.called.rank], 1)
    return guard


def _keep_calls(deal: Deal, viewer: int, known: list[_Known], generator: Random) -> None:
    """The holder of the 皇牌 sees which cards can be called, and so which ranks somebody lacks."""
    if deal.phase != "throne" or deal.turn != viewer or not deal.options.call_needs_rank:
        return
    others = [hand for seat, hand in enumerate(known) if seat != viewer]
    for rank in dict.fromkeys(card.rank for card in sets.triples(deal.hand) if card.rank in CALLABLE_RANKS):
        if rank in deal.missing_ranks():
            generator.choice(others).most[rank] = 0
        else:
            for hand in others:
                hand.least[rank] = max(hand.least[rank], 1)


def _fill(pool: list[Card], sizes: dict[int, int], known: list[_Known]) -> dict[int, Hand] | None:
    """Deal the shuffled pool within what is known; None if this order leads to a dead end."""
    hands = {seat: list(known[seat].cards) for seat in sizes}
    for seat in sizes:
        for card in hands[seat]:
            pool.remove(card)
    held = {seat: Counter(card.rank for card in hands[seat] if card != EMPEROR_CARD) for seat in sizes}

    def give(seat: int, card: Card) -> None:
        pool.remove(card)
        hands[seat].append(card)
        held[seat][card.rank] += 1

    for seat in sizes:
        for card in list(pool):
            if held[seat][card.rank] < known[seat].least[card.rank]:
                give(seat, card)
    for seat in sorted(sizes, key=lambda seat: -sum(known[seat].most[rank] < 4 for rank in POWER)):
        for card in list(pool):
            if len(hands[seat]) < sizes[seat] and held[seat][card.rank] < known[seat].most[card.rank]:
                give(seat, card)
        too_many = any(count > known[seat].most[rank] for rank, count in held[seat].items())
        if len(hands[seat]) != sizes[seat] or too_many or known[seat].least - held[seat]:
            return None
    return {seat: in_order(hand) for seat, hand in hands.items()}
