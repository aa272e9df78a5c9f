"""Deal afresh what a seat cannot see: the other hands, their face-down 偎 and the stock."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import count
from random import Random

from cardkit.engine.frozen import changed
from cardkit.games.hands import Hand
from cardkit.games.melds.paohuzi.options import KINDS, SEATS, in_order
from cardkit.games.melds.paohuzi.position.places import Place
from cardkit.games.melds.paohuzi.position.view import PaohuziView
from cardkit.games.melds.paohuzi.scoring.claims import eating, is_heaven
from cardkit.games.melds.paohuzi.scoring.groups import alike, split
from cardkit.notation.cards import Card

_PATIENCE = 300  # attempts that heed every clue; after those, any deal that can be played on will do


def redealt(
    view: PaohuziView, places: Sequence[Place], stock: Hand, generator: Random
) -> tuple[tuple[Place, ...], Hand]:
    """The new places and stock."""
    others = [other for other in range(SEATS) if other != view.seat]
    unseen = list(stock)
    for other in others:
        place = places[other]
        unseen += [*place.hand, *(card for meld in place.melds if meld.kind == "偎" for card in meld.cards)]
    for attempt in count():
        pool, new = generator.sample(sorted(unseen), len(unseen)), list(places)
        for other in generator.sample(others, len(others)):
            filled = _filled(view, other, places[other], pool, careful=attempt < _PATIENCE)
            if filled is None:
                break
            new[other] = changed(filled, passed=_surely_passed(view, other, filled))
        else:
            return tuple(new), tuple(generator.sample(pool, len(pool)))
    raise AssertionError("the true deal is always possible")


def _most_held(view: PaohuziView, seat: int) -> dict[Card, int]:
    """A 坎 would have run on any card offered, and a pair would have made a 偎 of the seat's own draw."""
    most = dict.fromkeys(KINDS, 3)
    for offer in (*view.offered, *filter(None, [view.offer])):
        if offer.seat == seat:
            most[offer.card] = 1
        elif offer in view.offered or view.phase != "hu":
            most[offer.card] = min(most[offer.card], 2)
    return most


def _filled(view: PaohuziView, seat: int, place: Place, pool: list[Card], *, careful: bool) -> Place | None:
    """The seat's place with its hidden cards taken out of the pool, unless they do not fit the play so far."""
    most = _most_held(view, seat) if careful else dict.fromkeys(KINDS, 3)
    is_acting = view.turn == seat and view.phase in ("discard", "melded")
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
    gone += [o.card for o in (*view.offered, view.offer) if o and o.seat == seat and not o.drawn]
    owes_shown = careful and seat == view.dealer and view.shown not in gone + hand
    for card in [view.shown] * owes_shown + list(pool):
        if len(hand) < len(place.hand) and card in pool and hand.count(card) < most[card]:
            hand.append(card)
            pool.remove(card)
    locked, free = split(hand)
    if len(hand) < len(place.hand) or is_heaven(locked) or (owes_shown and view.shown not in hand):
        return None
    if is_acting and view.phase == "discard" and not free:
        return None
    return changed(place, hand=in_order(hand), melds=melds)


def _surely_passed(view: PaohuziView, seat: int, place: Place) -> frozenset[Card]:
    """The dead cards that this hand could have taken by 碰 or 吃."""
    held, passed = place.held, set()
    for offer in view.offered:
        if offer.card in view.places[offer.seat].dead:
            in_reach = seat == (offer.seat + 1) % SEATS or (seat == offer.seat and offer.drawn)
            _, ways = eating(held, offer.card, offer.source(seat), barred=not in_reach)
            if ways or held.free.count(offer.card) == 2 < len(held.free):
                passed.add(offer.card)
    return frozenset(passed)
