"""An opponent that lays away for the best mean of show and crib, and pegs with an eye on the reply."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial
from random import Random

from cardkit.engine.coaching import Coaching, ToScore, by_verb, lead
from cardkit.engine.position import Advice, Move
from cardkit.games.hands import Hand, without
from cardkit.games.melds.cribbage import messages as say
from cardkit.games.melds.cribbage.options import LIMIT, PACK, PIPS, Options
from cardkit.games.melds.cribbage.position import SAY_GO, CribbageView, Deal
from cardkit.games.melds.cribbage.scoring import GO, card_awards, pips
from cardkit.games.melds.cribbage.scoring.show import Scorer, mean_show, scorer
from cardkit.games.pairs import points_of
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.text import sentences

_SHOW_WEIGHT = Fraction(1, 2)  # with drawing, the cards left in hand may be gone before the next show


def choices(view: CribbageView, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    if moves[0] == SAY_GO:
        return iter([Advice(SAY_GO, say.NOTHING_FITS)])
    return _lay(view, moves) if moves[0].verb == "lay" else _play(view, moves)


def _named(move: Move) -> Hand:
    return tuple(map(Card, move.items))


def mean_crib(laid: Hand, unseen: Hand, scoring: Scorer, crib_flush: int) -> Fraction:
    """The exact mean of the crib, when the other two cards and the starter are any of the `unseen`."""
    by_rank = [cards for rank in RANKS if (cards := [card for card in unseen if card.rank == rank])]
    total = 0
    for first, second, third in combinations_with_replacement(by_rank, 3):
        repeats = (first is second) + (second is third)
        ways = len(first) * (len(second) - (first is second)) * (len(third) - (second is third) * repeats)
        if ways:
            total += ways // factorial(repeats + 1) * scoring.of_ranks((*laid, first[0], second[0], third[0]))
    count, suited = len(unseen), Counter(card.suit for card in unseen)
    mean = Fraction(total, comb(count, 3))
    mean += sum(Fraction(suited[card.suit], count) for card in laid if card.rank == "J")
    jacks = (card for card in unseen if card.rank == "J")
    mean += sum(Fraction(2 * (suited[jack.suit] - 1), count * (count - 1)) for jack in jacks)
    if laid[0].suit == laid[1].suit:
        alike = suited[laid[0].suit]
        starter_too = Fraction(alike - 2, count - 2)
        flush = 5 * starter_too if crib_flush == 5 else 4 + starter_too
        mean += Fraction(comb(alike, 2), comb(count, 2)) * flush
    return mean


def _lay(view: CribbageView, moves: Sequence[Move]) -> Iterator[Advice]:
    hand, options, own_crib = view.hand, view.options, view.seat == view.dealer
    unseen, scoring = without(PACK, hand), scorer(options)
    shows = {move: mean_show(without(hand, _named(move)), unseen, scoring) for move in moves}
    cribs = {move: mean_crib(_named(move), unseen, scoring, options.crib_flush) for move in moves}

    def worth(move: Move) -> Fraction:
        return shows[move] * (_SHOW_WEIGHT if options.refill else 1) + cribs[move] * (1 if own_crib else -1)

    for move in sorted(moves, key=worth, reverse=True):
        show, crib = f"{float(shows[move]):.1f}", f"{float(cribs[move]):.1f}"
        yield Advice(
            move, say.WITH_OWN_CRIB(n=show, k=crib) if own_crib else say.WITH_THEIR_CRIB(n=show, k=crib)
        )


def _pegs(cards: Hand, options: Options) -> int:
    return sum(award.points for award in card_awards(0, cards, options))


def _reply(cards: Hand, seen: Hand, hidden: int, unseen: Counter[str], options: Options) -> Fraction:
    """The mean of the best reply, from the cards `seen` and `hidden` random ones. Having none gives away a go."""
    worth = {
        rank: _pegs(more, options) if pips(more := (*cards, Card(rank))) <= LIMIT else -1 for rank in RANKS
    }
    sure = max((worth[card.rank] for card in seen), default=-1)
    mean = Fraction(sure)
    for points in range(sure + 1, max(worth.values()) + 1):
        misses = sum(count for rank, count in unseen.items() if worth[rank] < points)
        mean += 1 - Fraction(comb(misses, hidden), comb(unseen.total(), hidden))
    return mean


def _play(view: CribbageView, moves: Sequence[Move]) -> Iterator[Advice]:
    assert view.starter
    options, other, hand, starter = view.options, 1 - view.near, view.hand, view.starter
    seen, calls, table = view.seen[other], view.counts[-1].calls, view.counts[-1].cards
    gone = {starter, *hand, *seen, *view.crib, *(card for count in view.counts for card in count.cards)}
    unseen = Counter(card.rank for card in PACK if card not in gone)

    weighed = []
    for move in moves:
        cards = table + _named(move)
        pegged = _pegs(cards, options)
        value = Fraction(pegged)
        said = [say.MAKES_AND_PEGS(n=pips(cards), k=pegged) if pegged else say.MAKES(n=pips(cards))]
        if 0 < options.target <= view.totals[1 - other] + value:
            value += options.target
        if GO not in calls and pips(cards) < LIMIT and view.held[other]:
            reply = _reply(cards, seen, view.held[other] - len(seen), unseen, options)
            value -= reply
            said.append(say.MEAN_REPLY(n=f"{float(reply):.1f}") if reply >= 0 else say.MAY_GET_THE_GO)
        if options.refill:
            kept = without(hand, cards[-1:])
            shown = scorer(options).of_ranks((*kept, starter))
            value += _SHOW_WEIGHT * shown
            said.append(say.KEEPS_TO_SHOW(cards=kept, n=shown))
        weighed.append((value, pips(cards), Advice(move, sentences(*said) if moves[1:] else say.ONLY_CARD)))
    return (advice for *_, advice in sorted(weighed, key=lambda each: each[:2], reverse=True))


# For the coach: a quick player for playouts, and what the cards in hand may yet show

_RISKY_TOTALS = (5, 21)  # any ten scores on them


def _policy(deal: Deal, moves: Sequence[Move], generator: Random) -> Move:
    board, hand = deal.board, deal.hands[deal.seat]
    total, any_card = scorer(board.options).total, deal.stock[-1]

    def kept(move: Move) -> list[Card]:
        return [card for card in hand if card not in move.items]

    def worth(move: Move) -> float:
        card = Card(move.items[0])
        pips = board.count.total + PIPS[card.rank]
        value = _pegs((*board.count.cards, card), board.options)
        shown = total([*kept(move), any_card], board.starter) if board.options.refill and board.starter else 0
        return value + shown / 2 - (pips in _RISKY_TOTALS) + pips / 100

    return max(moves, key=worth if board.starter else lambda move: total(kept(move), any_card))


def _estimate(deal: Deal, seat: int) -> float | None:
    """Where cards are drawn the deal is long, so the hands are counted as if they were shown now."""
    board = deal.board
    points = list(points_of(board.awards))
    if deal.turn is not None:
        if not (board.options.refill and board.starter):
            return None
        total = scorer(board.options).total
        points = [old + total(hand, board.starter) for old, hand in zip(points, deal.hands, strict=True)]
        points[board.dealer] += 0 if board.shown else total(deal.crib, board.starter, True)
    return lead(points, seat)


def _to_score(end: Deal) -> list[ToScore]:
    shows = [(cards, why == "crib") for _, why, _, cards in end.board.awards if why in ("hand", "crib")]
    facts = [{"hand": cards, "starter": [end.board.starter], "crib": is_crib} for cards, is_crib in shows]
    return [ToScore("show", each, asked=(say.WHAT_DOES_IT_SCORE, "total")) for each in facts]


COACHING = Coaching(
    budget=9000,
    choices=choices,
    policy=_policy,
    estimate=_estimate,
    horizon=5,
    margin=0.2,
    search_gains=True,
    to_score=_to_score,
    worded=by_verb(say.VERBS),
)
