"""保皇's plays and calls: which are legal, and why not (R6, R9 to R13)."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cache, lru_cache
from itertools import chain, islice, product
from operator import attrgetter
from typing import Literal, NamedTuple

from cardkit.engine.position import Move
from cardkit.games.climbing.baohuang import messages as say
from cardkit.games.climbing.baohuang.options import CALLABLE_RANKS, Options
from cardkit.games.climbing.position import (
    HUNG_RANKS,
    POWER,
    LazyPlays,
    by_rank,
    in_order,
    powers,
    tops,
    why_not_higher,
    why_wrong_size,
)
from cardkit.games.hands import Hand
from cardkit.notation.cards import MARKED_GUARD, Card
from cardkit.notation.text import Text

Reason = Literal["ok", "not_a_set", "three_not_last", "needs_bomb", "size", "not_higher"]
_TWOS_TO_KILL = {"小王": 2, "大王": 3}
_rank_of = attrgetter("rank")


class Judgement(NamedTuple):
    """`why(play, top)` puts it into words, for those who ask."""

    reason: Reason
    rule: str
    why: Callable[[Hand, Hand], Text]


_THREE_IN_A_SET = Judgement("not_a_set", "R13", lambda play, top: say.THREE_IN_A_SET(play=play))
_MIXED = Judgement("not_a_set", "R9", lambda play, top: say.MIXED(play=play))
_THREE_TOO_SOON = Judgement("three_not_last", "R13", lambda play, top: say.THREE_TOO_SOON(play=play))
_LEAD = Judgement("ok", "R9", lambda play, top: say.LEAD(play=play))
_HIGHER = Judgement("ok", "R10", lambda play, top: say.HIGHER(play=play, previous=top))
_NOT_HIGHER = Judgement("not_higher", "R10", why_not_higher)
_WRONG_SIZE = Judgement("size", "R10", why_wrong_size)
_NO_BOMB = Judgement("needs_bomb", "R12", lambda play, top: say.NO_BOMB(play=play, previous=top))
_LOW_BOMB = Judgement("not_higher", "R12", lambda play, top: say.LOW_BOMB(mine=play[:1], theirs=top[:1]))
_BOMB = Judgement("ok", "R12", lambda play, top: say.BOMB(play=play, previous=top))
_TWOS_NEVER_KILL = Judgement("size", "R11", lambda play, top: say.TWOS_NEVER_KILL(previous=top))
_TWOS_KILL = Judgement(
    "ok", "R11", lambda play, top: say.TWOS_KILL(previous=top, twos=_TWOS_TO_KILL[top[0].rank])
)
_WRONG_TWOS = _TWOS_KILL._replace(reason="size")


def _body_ranks(cards: Hand) -> set[str]:
    return set(map(_rank_of, cards)) - HUNG_RANKS


@lru_cache(maxsize=4096)
def is_set(cards: Hand) -> bool:
    ranks = _body_ranks(cards)
    return bool(cards) and len(ranks) <= 1 and ("3" not in ranks or len(cards) == 1)


def are_identical_four(cards: Hand) -> bool:
    return len(cards) == 4 and bool(cards[0].suit) and cards[0].rank != "3" and cards.count(cards[0]) == 4


def is_bomb(cards: Hand, options: Options) -> bool:
    return len(cards) == 4 and options.bombs != "none" and are_identical_four(cards)


def judge(play: Hand, previous: Hand, options: Options, *, last: bool) -> Judgement:
    """May `play` follow `previous` (empty for a lead)? `last` says that it empties the hand."""
    if len(play) != 1 and not is_set(play):
        return _THREE_IN_A_SET if "3" in _body_ranks(play) else _MIXED
    if play[0].rank == "3" and not last:
        return _THREE_TOO_SOON
    if not previous:
        return _LEAD
    if is_bomb(play, options):
        return _BOMB if not is_bomb(previous, options) or tops(powers(play), powers(previous)) else _LOW_BOMB
    if is_bomb(previous, options):
        return _NO_BOMB
    if len(play) == len(previous):
        return _HIGHER if tops(powers(play), powers(previous)) else _NOT_HIGHER
    if len(previous) > 1 or previous[0].rank not in _TWOS_TO_KILL or any(card.rank != "2" for card in play):
        return _WRONG_SIZE
    if not options.twos_kill_jokers:
        return _TWOS_NEVER_KILL
    return _TWOS_KILL if len(play) == _TWOS_TO_KILL[previous[0].rank] else _WRONG_TWOS


def easiest_first(group: Hand, keep: Card | None) -> Hand:
    """One rank's cards in the order in which to spend them: bombs, marked jokers and `keep` go last."""
    return tuple(sorted(group, key=lambda card: (card in (keep, "皇牌", "侍卫"), group.count(card) == 4)))


def take(group: Hand, count: int, keep: Card | None) -> Hand:
    """`count` cards of one rank, which are not a bomb unless the group is nothing else."""
    cards = easiest_first(group, keep)
    if count == 4 < len(cards) and are_identical_four(cards[:4]):
        return (*cards[:3], cards[4])
    return cards[:count]


class _Holding(NamedTuple):
    """What can be played from the cards of one rank. A body takes trimmings; a bomb does not."""

    power: int
    bodies: tuple[Hand, ...]
    by_size: dict[int, list[Hand]]
    bombs: tuple[Hand, ...]


@lru_cache(maxsize=4096)
def _holding(group: Hand, guard_card: Card | None) -> _Holding:
    by_size = {}
    for size in range(1, len(group) + 1):
        body = take(group, size, guard_card)
        by_size[size] = [body]
        if guard_card and guard_card not in body:
            by_size[size].append((*body[:-1], guard_card))
    bombs = tuple(filter(are_identical_four, ((card,) * count for card, count in Counter(group).items())))
    return _Holding(POWER[group[0].rank], tuple(chain(*by_size.values())), by_size, bombs)


@cache
def _trimmings(hung: Hand) -> list[Hand]:
    """Each choice from the cards that can be hung on a set, shortest first."""
    groups = [easiest_first(group, None) for group in by_rank(hung).values()]
    counts = product(*(range(len(group) + 1) for group in groups))
    return sorted((tuple(chain(*map(islice, groups, each))) for each in counts), key=len)


@lru_cache(maxsize=64)  # most turns are passes, so a hand is asked about again and again
def _sorted_out(hand: Hand, guard_card: Card | None) -> tuple[list[_Holding], list[Hand], list[Hand]]:
    """A hand's holdings, trimmings and bombs."""
    holdings: list[_Holding] = []
    bombs: list[Hand] = []
    held = [POWER[card.rank] for card in hand]
    start, hung = held.count(POWER["3"]) if len(hand) > 1 else 0, bisect_right(held, POWER["2"])
    while start < hung:
        end = bisect_right(held, held[start])
        group, start = hand[start:end], end
        holding = _holding(group, guard_card if guard_card and guard_card in group else None)
        holdings.append(holding)
        bombs += holding.bombs
    return holdings, _trimmings(hand[start:]), bombs


def leads(hand: Hand, options: Options, guard_card: Card | None) -> Sequence[Move]:
    """One of each lead from a sorted hand, lowest first.

    `guard_card` is a face-value 老花, whose play tells a secret.
    """
    holdings, trimmings, bombs = _sorted_out(hand, guard_card)
    bodies: list[Hand] = []
    for holding in holdings:
        bodies += holding.bodies
    bombs = bombs and [bomb for bomb in bombs if bomb not in bodies and is_bomb(bomb, options)]
    bodies.append(())
    count = len(bodies) * len(trimmings) - 1

    def lead(index: int) -> Hand:
        if index >= count:
            return bombs[index - count]
        index += index >= len(bodies) - 1  # step over the play of no cards at all
        trimming, body = divmod(index, len(bodies))
        return bodies[body] + trimmings[trimming]

    return LazyPlays(count + len(bombs), lead)


def answers(hand: Hand, previous: Hand, options: Options, guard_card: Card | None) -> list[Hand]:
    """As `leads`, but those that beat `previous`."""
    holdings, trimmings, bombs = _sorted_out(hand, guard_card)
    theirs = powers(previous)
    can_top = theirs[-1] < POWER[hand[-1].rank] and not is_bomb(previous, options)
    found = _higher_sets(holdings, trimmings, theirs) if can_top else []
    if len(previous) == 1 and options.twos_kill_jokers and holdings and holdings[-1].power == POWER["2"]:
        found += holdings[-1].by_size.get(_TWOS_TO_KILL.get(previous[0].rank, 0), ())
    for bomb in bombs:
        if (
            bomb not in found
            and is_bomb(bomb, options)
            and judge(bomb, previous, options, last=False).reason == "ok"
        ):
            found.append(bomb)
    return found


def _higher_sets(holdings: list[_Holding], trimmings: list[Hand], theirs: tuple[int, ...]) -> list[Hand]:
    """The sets in which each card tops its counterpart. The trimming meets their highest cards."""
    found = []
    for trimming in trimmings:
        if (size := len(theirs) - len(trimming)) < 0:
            break
        if trimming and not tops(powers(trimming), theirs[size:]):
            continue
        if not size:
            found.append(trimming)
            continue
        for power, _, by_size, _ in holdings:
            if power > theirs[size - 1] and size in by_size:
                for body in by_size[size]:
                    found.append(body + trimming)
    return found


def call_fault(card: Card, hand: Hand, missing: Collection[str], options: Options) -> Text | None:
    """Why this card cannot be called. `missing` holds the ranks that some other seat lacks."""
    if options.guard_card == "marked":
        return None if card == MARKED_GUARD else say.GUARD_IS_MARKED
    if card.rank not in CALLABLE_RANKS:
        return say.NEVER_CALLED(card=card)
    if card.is_bare or hand.count(card) < 3:
        return say.NEEDS_THREE_COPIES(card=card)
    if options.pack.counts.get(card, 0) < 4:
        return say.NO_FOURTH_COPY(card=card)
    if options.call_needs_rank and card.rank in missing:
        return say.RANK_MISSING(card=card, rank=card.rank)
    return None


def triples(hand: Hand) -> Hand:
    """The cards held three times or more, by rising rank."""
    return in_order(card for card, count in Counter(hand).items() if count >= 3 and card.suit)


def calls(hand: Hand, missing: Collection[str], options: Options) -> Hand:
    if options.guard_card == "marked":
        return (MARKED_GUARD,)
    return tuple(card for card in triples(hand) if call_fault(card, hand, missing, options) is None)


def highest(cards: Hand) -> int:
    return max(POWER[card.rank] for card in cards)
