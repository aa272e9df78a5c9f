"""An opponent that keeps the four cards with the best mean show, and pegs with an eye on the reply."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb
from random import Random

from cardkit.engine.position import Advice, Move, View
from cardkit.games.hands import Hand, without
from cardkit.games.melds.cribbage.options import LIMIT, PACK, RULEBOOK, Options
from cardkit.games.melds.cribbage.pegging import GO, card_awards, pips
from cardkit.games.melds.cribbage.position import SAY_GO
from cardkit.games.melds.cribbage.show import Scorer, mean_show, scorer
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.text import Text

_SHOW_WEIGHT = Fraction(1, 2)  # with drawing, the cards left in hand may be gone before the next show


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    return next(choices(view, moves, generator))


def choices(view: View, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    if moves[0] == SAY_GO:
        return iter([Advice(SAY_GO, Text("No card fits under 31.", "没有不超过 31 的牌可出。"))])
    options = RULEBOOK.read_options(view["options"])
    return _lay(view, moves, options) if moves[0].verb == "lay" else _play(view, moves, options)


def _cards(codes: Sequence[str]) -> Hand:
    return tuple(Card(code) for code in codes if code != GO)


def _rank_points(cards: Hand, scoring: Scorer) -> int:
    return sum(combination.points for combination in scoring.by_rank(cards))


def _crib_promise(laid: Hand, scoring: Scorer) -> Fraction:
    """Roughly what two cards add to a crib: their own points, and their gain from each of three more cards."""
    alone = _rank_points(laid, scoring)
    gain = sum(_rank_points((*laid, Card(rank)), scoring) - alone for rank in RANKS)
    return alone + Fraction(3 * gain, len(RANKS))


def _lay(view: View, moves: Sequence[Move], options: Options) -> Iterator[Advice]:
    hand, scoring, own_crib = _cards(view["hand"]), scorer(options), view["seat"] == view["dealer"]
    starters = without(PACK, hand)
    means = {move: mean_show(without(hand, _cards(move.items)), starters, scoring) for move in moves}

    def worth(move: Move) -> Fraction:
        kept = means[move] * (_SHOW_WEIGHT if options.refill else 1)
        return kept + _crib_promise(_cards(move.items), scoring) * (1 if own_crib else -1)

    move, *others = sorted(moves, key=worth, reverse=True)
    mean = f"{float(means[move]):.1f}"
    if own_crib:
        why = Text(
            "The four kept show {n} on average, and the crib is yours too.",
            "留下的四张平均得 {n} 分，主宰也归自己。",
            n=mean,
        )
    else:
        why = Text(
            "The four kept show {n} on average, the best trade against what the dealer's crib gains.",
            "留下的四张平均得 {n} 分；连送给庄家主宰的分一起权衡，这样最划算。",
            n=mean,
        )
    yield Advice(move, why)
    for move in others:
        mean = f"{float(means[move]):.1f}"
        yield Advice(move, Text("The four kept show {n} on average.", "留下的四张平均得 {n} 分。", n=mean))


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


def _play(view: View, moves: Sequence[Move], options: Options) -> Iterator[Advice]:
    other, hand, calls = 1 - view["seat"], _cards(view["hand"]), view["counts"][-1]["calls"]
    starter, seen, table = Card(view["starter"]), _cards(view["seen"][other]), _cards(calls)
    gone = {
        starter,
        *hand,
        *seen,
        *view["crib"],
        *(call for count in view["counts"] for call in count["calls"]),
    }
    unseen = Counter(card.rank for card in PACK if card not in gone)

    def worth(move: Move) -> tuple[Fraction, int]:
        cards = table + _cards(move.items)
        value = Fraction(_pegs(cards, options))
        if 0 < options.target <= view["totals"][view["seat"]] + value:
            value += options.target
        if GO not in calls and pips(cards) < LIMIT:
            value -= _reply(cards, seen, view["held"][other] - len(seen), unseen, options)
        if options.refill:
            value += _SHOW_WEIGHT * _rank_points((*without(hand, cards[-1:]), starter), scorer(options))
        return value, pips(cards)

    move, *others = sorted(moves, key=worth, reverse=True)
    if points := _pegs(table + _cards(move.items), options):
        why = Text("It pegs {n} at once.", "这张牌立即得 {n} 分。", n=points)
    elif len(moves) == 1:
        why = Text("It is the only card that fits.", "只有这张牌能出。")
    elif GO in calls:
        why = Text("No reply can come, and this is the card best spared.", "对方已经罢手，这张牌最不值得留。")
    elif options.refill:
        why = Text(
            "It best balances a safe count with a good hand to show.",
            "兼顾不给对方送分和留好牌展示，这张最合适。",
        )
    else:
        why = Text("It leaves the weakest reply on average.", "平均来说，出这张留给对方的分最少。")
    yield Advice(move, why)
    for move in others:
        cards = table + _cards(move.items)
        why = Text(
            "It makes the count {n}, and pegs {k}.",
            "累计到 {n} 点，得 {k} 分。",
            n=pips(cards),
            k=_pegs(cards, options),
        )
        yield Advice(move, why)
