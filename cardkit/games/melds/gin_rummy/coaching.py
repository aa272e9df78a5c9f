"""What the coach is told of gin: a quick player for playouts, and that the other hand has been improving too."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from cardkit.engine.coaching import Coaching, ToScore, by_verb, lead
from cardkit.engine.frozen import changed
from cardkit.engine.position import Move
from cardkit.games.melds.gin_rummy import melds, scoring, strategy
from cardkit.games.melds.gin_rummy.melds import BIT
from cardkit.games.melds.gin_rummy.options import Options
from cardkit.games.melds.gin_rummy.position import TAKE, Deal
from cardkit.games.pairs import for_seat
from cardkit.notation.cards import RANKS
from cardkit.notation.text import Text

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
_VERBS = {
    "take": Text("Take the face-up card", "要明牌"),
    "pass": Text("Pass", "不要"),
    "draw": Text("Draw from the stock", "摸暗牌"),
    "discard": Text("Discard", "打出"),
    "knock": Text("Knock, discarding", "扣牌并打出"),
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
    if not deal.one_pile and now > 2 * deal.options.knock_max:
        return moves[-1]
    lowest = min(melds.counts_after_discard((*hand, deal.face_up), deal.face_up).values())
    gains = deal.one_pile and lowest + _WORTH_TAKING <= now
    return TAKE if gains or lowest < min(now, deal.options.knock_max + 1) else moves[-1]


def _lifelike(deal: Deal, seat: int, generator: Random) -> Deal:
    """The other has had a card to choose from for each one put out, and still cannot knock."""
    hand, stock, shown = list(deal.hands[1 - seat]), list(deal.stock), deal.shown[1 - seat]
    for place, card in enumerate(stock[: len(shown) if deal.one_pile else deal.turns // 2]):
        counts = melds.counts_after_discard((*hand, card))
        worst = min((each for each in counts if each not in shown), key=counts.__getitem__)
        if worst != card and counts[worst] > deal.options.knock_max:
            hand[hand.index(worst)], stock[place] = card, worst
    generator.shuffle(stock)
    return changed(deal, hands=for_seat(1 - seat, tuple(hand), deal.hands), stock=tuple(stock))


def _estimate(deal: Deal, seat: int) -> float | None:
    if deal.knocker is None:
        return None
    layouts = scoring.showdown(deal.hands, deal.knocker, deal.laid, deal.options)
    award = scoring.award([layout.count for layout in layouts], deal.knocker, deal.options)
    return lead([award.points * (award.seat == each) for each in (0, 1)], seat)


def _to_score(end: Deal) -> list[ToScore]:
    hands = [ToScore("deadwood", {"hand": melds.in_order(hand)}) for hand in end.hands]
    return hands if end.knocker is None else [*hands, ToScore(*end.final_facts())]


def under(options: Options) -> Coaching:
    return Coaching(
        budget=4500,
        choices=strategy.choices,
        lifelike=_lifelike,
        policy=_policy,
        estimate=_estimate,
        margin=0.3,
        to_score=_to_score,
        worded=by_verb(_VERBS),
    )
