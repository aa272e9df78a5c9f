"""An opponent that tries out its exchange on imagined stocks, and tells nothing that cannot score."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from cardkit.engine.coaching import Coaching, by_verb, lead
from cardkit.engine.frozen import changed
from cardkit.engine.position import Advice, Move
from cardkit.games.hands import Hand, without
from cardkit.games.pairs import points_of
from cardkit.games.tricks.piquet import messages as say
from cardkit.games.tricks.piquet.options import HEIGHT, PACK, Options
from cardkit.games.tricks.piquet.position import DECLARE, DONE, PASS, Deal, PiquetView, exchange_limits
from cardkit.games.tricks.piquet.scoring import KINDS, holding, sequences, sets, winner_of, worth
from cardkit.games.tricks.strategy import TENTHS, Playout, Prize, ranked_cards
from cardkit.notation.cards import Card

_IMAGINED_STOCKS = 30
_IN_PLAY = {"A": 30, "K": 16, "Q": 8, "J": 4}  # tenths of a point that a card may earn in the tricks
_DENIAL = 10  # tenths, for each card of the stock that the dealer is then denied
_THE_LEAD = 2 * TENTHS  # what it is worth to win a trick and lead to the next


def choices(view: PiquetView, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    if view.phase == "play":
        yield from ranked_cards(view, generator, Prize(_THE_LEAD, say.KEEPS_THE_LEAD), aside=view.discards)
    elif view.phase == "exchange":
        yield from _exchange(view, moves)
    else:
        yield (best := _declaration(view, moves))
        yield from (
            Advice(move, say.TELLS if move == DECLARE else say.HIDES) for move in moves if move != best.move
        )


def _declaration(view: PiquetView, moves: Sequence[Move]) -> Advice:
    if DECLARE not in moves:
        return Advice(PASS, say.NOTHING_TO_DECLARE)
    if view.phase == "blank":
        return Advice(DECLARE, say.SURE_TEN)
    own = holding(view.phase, view.hand, view.options)
    theirs = view.calls[-1] if view.seat == view.dealer else None
    if own and theirs and winner_of([theirs, own.call]) == 0:
        return Advice(PASS, say.BEATEN)
    return Advice(DECLARE, say.MAY_SCORE)


def _promise(hand: Hand, options: Options) -> int:
    """Roughly what a hand will score, in tenths: a stronger call is likelier to win its contest."""
    total = sum(_IN_PLAY.get(card.rank, 0) for card in hand)
    for kind in KINDS:
        if held := holding(kind, hand, options):
            size, height = held.call.size, HEIGHT.get(held.call.rank, 7) - 7
            chance = 3 * (size - 4) + 2 if kind == "point" else 4 * (size - 3) + 2 + height // 2
            total += min(max(chance, 0), TENTHS) * (worth(held, options) + 3)
    return total


def _weakest(hand: Hand, options: Options) -> Card:
    combined = [card for cards in (*sequences(hand), *sets(hand, options)) for card in cards]
    point = holding("point", hand, options)

    def use(card: Card) -> int:
        in_point = bool(point and card in point.cards)
        return _IN_PLAY.get(card.rank, 0) + HEIGHT[card.rank] + 18 * in_point + 15 * combined.count(card)

    return min(hand, key=use)


@lru_cache(maxsize=256)
def _weakest_first(hand: Hand, options: Options, count: int) -> list[Card]:
    """Each card is judged once the weaker are gone, since that may have broken its combination."""
    order: list[Card] = []
    for _ in range(count):
        order.append(_weakest(without(hand, order), options))
    return order


@lru_cache(maxsize=8)
def _discards(hand: Hand, options: Options, stock: int, *, is_dealer: bool) -> list[Card]:
    """The hand seeds the trials, so that the plan stays the same from one pick to the next."""
    least, most = exchange_limits(options, stock, is_dealer=is_dealer)
    order = _weakest_first(hand, options, len(hand))
    unseen, generator = without(PACK, hand), Random(" ".join(hand))
    stocks = [generator.sample(unseen, most) for _ in range(_IMAGINED_STOCKS)]

    def outlook(count: int) -> int:
        denial = 0 if is_dealer else _DENIAL * count
        return sum(_promise((*order[count:], *cards[:count]), options) + denial for cards in stocks)

    return order[: max(range(least, most + 1), key=outlook)]


def _exchange(view: PiquetView, moves: Sequence[Move]) -> Iterator[Advice]:
    """The order of the picks makes no difference, so the plan's next pick stands for them all."""
    plan = _discards(view.hand, view.options, view.talon, is_dealer=view.seat == view.dealer)
    if planned := [move for card in plan if (move := Move("discard", (card,))) in moves]:
        yield Advice(planned[0], say.DOES_LITTLE)
        why = say.KEEPS_THE_REST
    else:
        why = say.NO_MORE if len(moves) == 1 else say.WORTH_KEEPING
    if DONE in moves:
        yield Advice(DONE, why)
    for card in _weakest_first(view.hand, view.options, len(view.hand))[len(plan) :]:
        if (move := Move("discard", (card,))) in moves:
            yield Advice(move, say.GIVES_UP_A_CARD)


# For the coach. An exchange is judged whole: its picks are played on to the declarations.

_DEALER_CHANGES = 4  # cards, at most


def _policy(deal: Deal, moves: Sequence[Move], generator: Random) -> Move:
    """Whatever can be declared is. The dealer, whose hand differs in each world, has no time for a plan."""
    if deal.phase != "exchange":
        return moves[0]
    if deal.turn == deal.dealer:
        plan = _weakest_first(deal.hand, deal.options, _DEALER_CHANGES)
    else:
        plan = _discards(deal.hand, deal.options, len(deal.talon), is_dealer=False)
    return next((Move("discard", (card,)) for card in plan if card not in deal.picks), DONE)


def _estimate(deal: Deal, seat: int) -> float | None:
    if deal.phase != "play":
        return None
    return lead(points_of(changed(deal, tricks=Playout(deal).finished(), lead=None).scores()), seat)


COACHING = Coaching(
    budget=1500, choices=choices, policy=_policy, estimate=_estimate, worded=by_verb(say.VERBS)
)
