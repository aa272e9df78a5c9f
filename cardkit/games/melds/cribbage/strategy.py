"""An opponent that keeps the four cards with the best mean show, and pegs with an eye on the reply."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb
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

_SHOW_WEIGHT = Fraction(1, 2)  # with drawing, the cards left in hand may be gone before the next show


def choices(view: CribbageView, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    if moves[0] == SAY_GO:
        return iter([Advice(SAY_GO, say.NOTHING_FITS)])
    return _lay(view, moves) if moves[0].verb == "lay" else _play(view, moves)


def _named(move: Move) -> Hand:
    return tuple(map(Card, move.items))


def _rank_points(cards: Hand, scoring: Scorer) -> int:
    return sum(combination.points for combination in scoring.by_rank(cards))


def _crib_promise(laid: Hand, scoring: Scorer) -> Fraction:
    """Roughly what two cards add to a crib: their own points, and their gain from each of three more cards."""
    alone = _rank_points(laid, scoring)
    gain = sum(_rank_points((*laid, Card(rank)), scoring) - alone for rank in RANKS)
    return alone + Fraction(3 * gain, len(RANKS))


def _lay(view: CribbageView, moves: Sequence[Move]) -> Iterator[Advice]:
    hand, scoring, own_crib = view.hand, scorer(view.options), view.seat == view.dealer
    starters = without(PACK, hand)
    means = {move: mean_show(without(hand, _named(move)), starters, scoring) for move in moves}

    def worth(move: Move) -> Fraction:
        kept = means[move] * (_SHOW_WEIGHT if view.options.refill else 1)
        return kept + _crib_promise(_named(move), scoring) * (1 if own_crib else -1)

    move, *others = sorted(moves, key=worth, reverse=True)
    mean = f"{float(means[move]):.1f}"
    why = say.BEST_WITH_OWN_CRIB(n=mean) if own_crib else say.BEST_AGAINST_THE_CRIB(n=mean)
    yield Advice(move, why)
    for move in others:
        mean = f"{float(means[move]):.1f}"
        yield Advice(move, say.MEAN_SHOW(n=mean))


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

    def worth(move: Move) -> tuple[Fraction, int]:
        cards = table + _named(move)
        value = Fraction(_pegs(cards, options))
        if 0 < options.target <= view.totals[1 - other] + value:
            value += options.target
        if GO not in calls and pips(cards) < LIMIT:
            value -= _reply(cards, seen, view.held[other] - len(seen), unseen, options)
        if options.refill:
            value += _SHOW_WEIGHT * _rank_points((*without(hand, cards[-1:]), starter), scorer(options))
        return value, pips(cards)

    move, *others = sorted(moves, key=worth, reverse=True)
    if points := _pegs(table + _named(move), options):
        why = say.PEGS_AT_ONCE(n=points)
    elif len(moves) == 1:
        why = say.ONLY_CARD
    elif GO in calls:
        why = say.BEST_SPARED
    else:
        why = say.BEST_BALANCE if options.refill else say.WEAKEST_REPLY
    yield Advice(move, why)
    for move in others:
        cards = table + _named(move)
        yield Advice(move, say.MAKES_AND_PEGS(n=pips(cards), k=_pegs(cards, options)))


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
    to_score=_to_score,
    worded=by_verb(say.VERBS),
)
