"""保皇's plays and calls: which are legal, and why not (R6, R9 to R13)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection
from functools import cache, lru_cache
from itertools import chain, groupby, islice, product
from operator import attrgetter
from typing import Literal, NamedTuple

from cardkit.games.climbing.baohuang.options import CALLABLE_RANKS, Options
from cardkit.games.climbing.cards import (
    HUNG_RANKS,
    POWER,
    by_rank,
    in_order,
    powers,
    tops,
    why_not_higher,
    why_wrong_size,
)
from cardkit.games.hands import Hand
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

Reason = Literal["ok", "not_a_set", "three_not_last", "needs_bomb", "size", "not_higher"]
_TWOS_TO_KILL = {"小王": 2, "大王": 3}
_rank_of = attrgetter("rank")


class Judgement(NamedTuple):
    """`why(play, previous)` puts it into words, for those who ask."""

    reason: Reason
    rule: str
    why: Callable[[Hand, Hand], Text]


def _saying(en: str, zh: str) -> Callable[[Hand, Hand], Text]:
    def why(play: Hand, previous: Hand) -> Text:
        twos = _TWOS_TO_KILL.get(previous[0].rank) if previous else None
        return Text(en, zh, play=play, previous=previous, mine=play[:1], theirs=previous[:1], twos=twos)

    return why


_THREE_IN_A_SET = Judgement(
    "not_a_set",
    "R13",
    _saying("The 3 is played alone, so {play} is not a set.", "3 只能单出，{play} 不成套牌。"),
)
_MIXED = Judgement(
    "not_a_set",
    "R9",
    _saying(
        "{play} is not a set: jokers and the 老花 aside, all must be of one rank.",
        "{play} 不成套牌：除了王和老花，点数必须一致。",
    ),
)
_THREE_TOO_SOON = Judgement(
    "three_not_last",
    "R13",
    _saying("{play} must wait until it is the only card left.", "{play} 要留到最后一手才能出。"),
)
_LEAD = Judgement("ok", "R9", _saying("{play} is a set, so it may be led.", "{play} 是套牌，可以领出。"))
_HIGHER = Judgement(
    "ok",
    "R10",
    _saying(
        "Each card of {play} tops its counterpart in {previous}.",
        "{play} 的每一张都比 {previous} 中对应的那张大。",
    ),
)
_NOT_HIGHER = Judgement("not_higher", "R10", why_not_higher)
_WRONG_SIZE = Judgement("size", "R10", why_wrong_size)
_NO_BOMB = Judgement(
    "needs_bomb",
    "R12",
    _saying(
        "{previous} is a bomb, and {play} is not four identical cards.",
        "{previous} 是炸弹，而 {play} 不是四张完全相同的牌。",
    ),
)
_LOW_BOMB = Judgement(
    "not_higher",
    "R12",
    _saying(
        "A bomb of {mine} is not higher than a bomb of {theirs}.", "{mine} 的炸弹不比 {theirs} 的炸弹大。"
    ),
)
_BOMB = Judgement(
    "ok", "R12", _saying("{play} is a bomb, and beats {previous}.", "{play} 是炸弹，压得住 {previous}。")
)
_TWOS_NEVER_KILL = Judgement(
    "size",
    "R11",
    _saying("No number of 2s beats {previous} (2不能灭王).", "2 不能灭王：再多的 2 也压不住{previous}。"),
)
_TWOS_KILL = Judgement(
    "ok",
    "R11",
    _saying(
        "At this table exactly {twos} 2s beat a lone {previous}.",
        "按本桌约定，正好 {twos} 张 2 灭单张{previous}。",
    ),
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
    return are_identical_four(cards) and options.bombs != "none"


def judge(play: Hand, previous: Hand, options: Options, *, last: bool) -> Judgement:
    """May `play` follow `previous` (empty for a lead)? `last` says that it empties the hand."""
    if not is_set(play):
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
    """One rank's cards in the order in which to spend them: bombs, the 皇牌 and `keep` go last."""
    return tuple(sorted(group, key=lambda card: (card in (keep, "皇牌"), group.count(card) == 4)))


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
    hung: Hand = ()
    for rank, cards in groupby(hand, _rank_of):
        group = tuple(cards)
        if rank in HUNG_RANKS:
            hung += group
        elif rank != "3" or len(hand) == 1:
            holding = _holding(group, guard_card if guard_card and guard_card in group else None)
            holdings.append(holding)
            bombs += holding.bombs
    return holdings, _trimmings(hung), bombs


def plays(hand: Hand, previous: Hand, options: Options, guard_card: Card | None) -> list[Hand]:
    """One of each legal play from a sorted hand, lowest first.

    `guard_card` is a face-value 老花, whose play tells a secret.
    """
    holdings, trimmings, bombs = _sorted_out(hand, guard_card)
    if options.bombs == "none":
        bombs = []
    if not previous:
        bodies = [body for holding in holdings for body in holding.bodies]
        leads = bodies.copy()
        for trimming in trimmings[1:]:
            leads += [body + trimming for body in bodies]
            leads.append(trimming)
        return leads + [bomb for bomb in bombs if bomb not in bodies]
    found, last = _worth_judging(holdings, trimmings, previous, options), len(hand) == 1
    found += [bomb for bomb in bombs if bomb not in found]
    return [play for play in found if judge(play, previous, options, last=last).reason == "ok"]


def _worth_judging(
    holdings: list[_Holding], trimmings: list[Hand], previous: Hand, options: Options
) -> list[Hand]:
    """The sets of a size that might answer `previous`, without those that are plainly too low."""
    sizes, theirs = [len(previous)], powers(previous)
    if options.twos_kill_jokers:
        sizes = sorted({*sizes, *_TWOS_TO_KILL.values()})
    found = []
    for trimming in trimmings:
        hung = len(trimming)
        floor = -1 if options.twos_kill_jokers or hung >= len(theirs) else theirs[-1 - hung]
        for power, _, by_size, bombs in holdings:
            if power > floor or bombs:
                for size in sizes:
                    for body in by_size.get(size - hung, ()):
                        found.append(body + trimming)
        if hung in sizes:
            found.append(trimming)
    return found


def call_fault(card: Card, hand: Hand, missing: Collection[str], options: Options) -> Text | None:
    """Why this card cannot be called. `missing` holds the ranks that some other seat lacks."""
    if card.rank not in CALLABLE_RANKS:
        return Text(
            "{card} cannot be called: 2s, 3s and jokers never can.",
            "{card} 不能叫：2、3 和王都不能用来叫保。",
            card=card,
        )
    if card.is_bare or hand.count(card) < 3:
        return Text(
            "{card} cannot be called without three copies of one suit.",
            "{card} 不能叫：手里没有三张同点同花色的。",
            card=card,
        )
    if options.call_needs_rank and card.rank in missing:
        return Text(
            "{card} cannot be called: another seat has no {rank}.",
            "{card} 不能叫：有一家没有 {rank}。",
            card=card,
            rank=card.rank,
        )
    return None


def triples(hand: Hand) -> Hand:
    """The cards held three times or more, by rising rank."""
    return in_order(card for card, count in Counter(hand).items() if count >= 3 and card.suit)


def calls(hand: Hand, missing: Collection[str], options: Options) -> Hand:
    return tuple(card for card in triples(hand) if call_fault(card, hand, missing, options) is None)


def highest(cards: Hand) -> int:
    return max(POWER[card.rank] for card in cards)
