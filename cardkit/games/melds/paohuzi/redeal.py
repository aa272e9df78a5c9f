"""Deal afresh what a seat cannot see: the other hands, their face-down 偎 and the stock."""

from __future__ import annotations

from collections import Counter
from itertools import count
from typing import TYPE_CHECKING

from cardkit.engine.frozen import changed
from cardkit.engine.shuffles import Shuffles
from cardkit.games.hands import reshuffled
from cardkit.games.melds.paohuzi.cards import KINDS, in_order
from cardkit.games.melds.paohuzi.claims import eating, is_heaven
from cardkit.games.melds.paohuzi.groups import alike, split
from cardkit.games.melds.paohuzi.options import SEATS
from cardkit.notation.cards import Card

if TYPE_CHECKING:
    from cardkit.games.melds.paohuzi.position import Deal, Place

_PATIENCE = 300  # attempts that heed every clue; after those, any deal that can be played on will do


def redealt(deal: Deal, seat: int, shuffles: Shuffles) -> Deal:
    if deal.turn is None:
        return changed(deal, stock=reshuffled([deal.stock], shuffles)[0])
    others = [other for other in range(SEATS) if other != seat]
    unseen = list(deal.stock)
    for other in others:
        place = deal.places[other]
        unseen += [*place.hand, *(card for meld in place.melds if meld.kind == "偎" for card in meld.cards)]
    generator = shuffles.generator("redeal")
    for attempt in count():
        pool, places = generator.sample(sorted(unseen), len(unseen)), list(deal.places)
        for other in generator.sample(others, len(others)):
            filled = _filled(deal, other, pool, careful=attempt < _PATIENCE)
            if filled is None:
                break
            places[other] = changed(filled, passed=_surely_passed(deal, other, filled))
        else:
            return changed(
                deal, places=tuple(places), stock=tuple(generator.sample(pool, len(pool))), events=()
            )
    raise AssertionError("the true deal is always possible")


def _most_held(deal: Deal, seat: int) -> dict[Card, int]:
    """A 坎 would have run on any card offered, and a pair would have made a 偎 of the seat's own draw."""
    most = dict.fromkeys(KINDS, 3)
    for offer in (*deal.offered, *filter(None, [deal.offer])):
        if offer.seat == seat:
            most[offer.card] = 1
        elif offer in deal.offered or deal.phase != "hu":
            most[offer.card] = min(most[offer.card], 2)
    return most


def _filled(deal: Deal, seat: int, pool: list[Card], *, careful: bool) -> Place | None:
    """The seat's place with its hidden cards taken out of the pool, unless they do not fit the play so far."""
    place = deal.places[seat]
    most = _most_held(deal, seat) if careful else dict.fromkeys(KINDS, 3)
    is_acting = deal.turn == seat and deal.phase in ("discard", "melded")
    has_only_kan = place.surplus > 0 and not is_acting
    wanted = sum(meld.kind == "偎" for meld in place.melds) + has_only_kan * len(place.hand) // 3
    threes = [card for card, n in Counter(pool).items() if min(n, most[card]) == 3][:wanted]
    if len(threes) < wanted:
        return None
    for card in threes * 3:
        pool.remove(card)
    most |= dict.fromkeys(threes, 0)
    melds = tuple(alike("偎", threes.pop()) if meld.kind == "偎" else meld for meld in place.melds)
    hand = threes * 3
    gone = [card for meld in melds for card in meld.cards]
    gone += [o.card for o in (*deal.offered, deal.offer) if o and o.seat == seat and not o.drawn]
    owes_shown = careful and seat == deal.dealer and deal.shown not in gone + hand
    for card in [deal.shown] * owes_shown + list(pool):
        if len(hand) < len(place.hand) and card in pool and hand.count(card) < most[card]:
            hand.append(card)
            pool.remove(card)
    locked, free = split(hand)
    if len(hand) < len(place.hand) or is_heaven(locked) or (owes_shown and deal.shown not in hand):
        return None
    if is_acting and deal.phase == "discard" and not free:
        return None
    return changed(place, hand=in_order(hand), melds=melds)


def _surely_passed(deal: Deal, seat: int, place: Place) -> frozenset[Card]:
    """The dead cards that this hand could have taken by 碰 or 吃."""
    held, passed = place.held, set()
    for offer in deal.offered:
        if offer.card in deal.places[offer.seat].dead:
            in_reach = seat == (offer.seat + 1) % SEATS or (seat == offer.seat and offer.drawn)
            _, ways = eating(held, offer.card, offer.source(seat), barred=not in_reach)
            if ways or held.free.count(offer.card) == 2 < len(held.free):
                passed.add(offer.card)
    return frozenset(passed)
