"""A gin player: keep the ten cards with the best chance of winning, and knock at once."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from math import inf
from random import Random

from cardkit.engine.coaching import Coaching, ToScore, by_verb, lead
from cardkit.engine.frozen import changed
from cardkit.engine.position import Advice, Move
from cardkit.games.hands import Hand, without
from cardkit.games.melds.gin_rummy import messages as say
from cardkit.games.melds.gin_rummy import scoring
from cardkit.games.melds.gin_rummy.position import DRAW, PASS, TAKE, Deal, GinView
from cardkit.games.melds.gin_rummy.scoring import melds
from cardkit.games.melds.gin_rummy.scoring.melds import BIT
from cardkit.games.melds.gin_rummy.strategy.chances import Reading
from cardkit.games.pairs import for_seat
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.text import sentences

_BREAKS_A_MELD = 4  # a discard that adds this much to the count is not weighed
_DENYING = 0.1  # in the log of the odds: what it is worth that the other player is never offered a card


def choices(view: GinView, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    if view.phase == "discard":
        yield from _put_out(view, moves)
    elif TAKE not in moves or view.face_up is None:
        yield Advice(DRAW, say.MUST_DRAW)
    else:
        card, leave = view.face_up, PASS if PASS in moves else DRAW
        yield (best := _take_or_leave(view, card, leave))
        yield _other_way(view.hand, card, leave if best.move == TAKE else TAKE)


def _other_way(hand: Hand, card: Card, move: Move) -> Advice:
    if move == TAKE:
        lowest = min(melds.counts_after_discard((*hand, card), card).values())
        return Advice(move, say.AT_BEST(card=card, n=lowest))
    return Advice(move, say.LEAVE_IT(card=card, n=melds.count(hand)))


def _weighed(reading: Reading, hand: Hand, counts: Mapping[Card, int]) -> dict[Card, float]:
    """The log of the odds after each discard that is worth a thought."""
    bits = melds.bits_of(hand)
    too_high = max(melds.count_bits(bits), min(counts.values())) + _BREAKS_A_MELD
    return {card: reading.log_odds(bits ^ BIT[card], BIT[card]) for card in counts if counts[card] < too_high}


def _outs(reading: Reading, hand: Hand) -> int:
    return len(melds.outs(hand, melds.cards_of(sum(reading.live) & melds.melding_with(melds.bits_of(hand)))))


def _take_or_leave(view: GinView, card: Card, leave: Move) -> Advice:
    """Taking is weighed against a card from the stock or, with one pile, against the hand as it is."""
    hand, bits = (*view.hand, card), melds.bits_of(view.hand)
    counts = melds.counts_after_discard(hand, card)
    now, lowest = melds.count_bits(bits), min(counts.values())
    if lowest <= view.knock_max:
        return Advice(TAKE, say.LOW_ENOUGH(card=card, n=lowest))
    reading = Reading(view)
    odds = _weighed(reading, hand, counts)
    old = max(odds, key=odds.__getitem__)
    denies = view.one_pile and not view.refusals
    if odds[old] + _DENYING * denies > reading.log_odds(bits):
        if lowest < now and melds.count(hand) <= now:
            return Advice(TAKE, say.IT_MELDS(card=card, n=lowest))
        reason = say.IN_PLACE_OF(card=card, old=old, n=counts[old], k=_outs(reading, without(hand, [old])))
        return Advice(TAKE, sentences(reason, say.DENIES) if denies else reason)
    if lowest >= now:
        return Advice(leave, say.NO_LOWER(card=card))
    return Advice(leave, say.TOO_LITTLE(card=card, n=now - lowest))


def _put_out(view: GinView, moves: Sequence[Move]) -> Iterator[Advice]:
    hand = view.hand
    if knock := next((move for move in moves if move.verb == "knock"), None):
        yield Advice(knock, say.KNOCK_NOW(n=melds.count(without(hand, map(Card, knock.items)))))
    allowed = {move.items[0] for move in moves if move.verb == "discard"}
    counts = {card: count for card, count in melds.counts_after_discard(hand).items() if card in allowed}
    reading = Reading(view)
    odds = _weighed(reading, hand, counts)
    for card in sorted(counts, key=lambda card: (-odds.get(card, -inf), counts[card])):
        reason = say.WITHOUT_IT(n=counts[card], k=_outs(reading, without(hand, [card])))
        is_safe = not view.one_pile and not any(reading.dangers(BIT[card]))
        yield Advice(Move("discard", (card,)), sentences(reason, say.SAFE) if is_safe else reason)


# For the coach: a quick player for playouts, and that the other hand has been improving too

_A_PARTNER = 2.5  # points of count that it is worth to keep a card beside one that could meld with it
_WORTH_TAKING = 5  # points of count, where a card can be taken without the loss of a draw
_PARTNERS = {
    card: melds.bits_of(
        other
        for other in BIT
        if (other.rank == card.rank) != (other.suit == card.suit)
        and abs(RANKS.index(other.rank) - RANKS.index(card.rank)) <= 1
    )
    for card in BIT
}


def _policy(deal: Deal, moves: Sequence[Move], generator: Random) -> Move:
    hand = deal.hands[deal.seat]
    bits = melds.bits_of(hand)
    if deal.phase == "discard":
        if moves[-1].verb == "knock":
            return next(move for move in moves if move.verb == "knock")
        counts = melds.counts_after_discard(hand, deal.taken)
        card = min(counts, key=lambda card: counts[card] + _A_PARTNER * (_PARTNERS[card] & bits).bit_count())
        return Move("discard", (card,))
    assert deal.face_up
    now = melds.count_bits(bits)
    if melds.count_bits(bits | BIT[deal.face_up]) <= now:
        return TAKE
    if not deal.one_pile and now > 2 * deal.knock_max:
        return moves[-1]
    lowest = min(melds.counts_after_discard((*hand, deal.face_up), deal.face_up).values())
    gains = deal.one_pile and lowest + _WORTH_TAKING <= now
    return TAKE if gains or lowest < min(now, deal.knock_max + 1) else moves[-1]


def _lifelike(deal: Deal, seat: int, generator: Random) -> Deal:
    """The other has had a card to choose from for each one put out, and still cannot knock."""
    hand, stock, shown = list(deal.hands[1 - seat]), list(deal.stock), deal.shown[1 - seat]
    for place, card in enumerate(stock[: len(shown) if deal.one_pile else deal.turns // 2]):
        counts = melds.counts_after_discard((*hand, card))
        worst = min((each for each in counts if each not in shown), key=counts.__getitem__)
        if worst != card and counts[worst] > deal.knock_max:
            hand[hand.index(worst)], stock[place] = card, worst
    generator.shuffle(stock)
    return changed(deal, hands=for_seat(1 - seat, tuple(hand), deal.hands), stock=tuple(stock))


def _estimate(deal: Deal, seat: int) -> float | None:
    if deal.knocker is None:
        return None
    options = deal.options.for_deal(deal.upcard)
    layouts = scoring.showdown(deal.hands, deal.knocker, deal.laid, options)
    award = scoring.payout([layout.count for layout in layouts], deal.knocker, options)
    return lead([award.points * (award.seat == each) for each in (0, 1)], seat)


def _to_score(end: Deal) -> list[ToScore]:
    hands = [ToScore("deadwood", {"hand": melds.in_order(hand)}) for hand in end.hands]
    return hands if end.knocker is None else [*hands, ToScore(*end.final_facts())]


COACHING = Coaching(
    budget=4500,
    choices=choices,
    lifelike=_lifelike,
    policy=_policy,
    estimate=_estimate,
    margin=0.3,
    search_gains=True,
    to_score=_to_score,
    worded=by_verb(say.VERBS),
)
