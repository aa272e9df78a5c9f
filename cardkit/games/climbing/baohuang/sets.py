"""保皇's plays and calls: which are legal, and why not (R6, R9 to R13)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import product
from typing import Literal, NamedTuple

from cardkit.games.climbing.baohuang.rules import CALLABLE_RANKS, Options
from cardkit.games.climbing.cards import (
    POWER,
    by_rank,
    first_not_higher,
    hangs,
    in_order,
    why_not_higher,
    why_wrong_size,
)
from cardkit.games.hands import Hand
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

Reason = Literal["ok", "not_a_set", "three_not_last", "needs_bomb", "size", "not_higher"]
_TWOS_TO_KILL = {"小王": 2, "大王": 3}


class Judgement(NamedTuple):
    reason: Reason
    rule: str
    why: Text


def is_set(cards: Hand) -> bool:
    ranks = {card.rank for card in cards if not hangs(card)}
    return bool(cards) and len(ranks) <= 1 and ("3" not in ranks or len(cards) == 1)


def are_identical_four(cards: Hand) -> bool:
    return len(cards) == 4 and bool(cards[0].suit) and cards[0].rank != "3" and cards.count(cards[0]) == 4


def is_bomb(cards: Hand, options: Options) -> bool:
    return options.bombs != "none" and are_identical_four(cards)


def judge(play: Hand, previous: Hand, options: Options, *, last: bool) -> Judgement:
    """May `play` follow `previous` (empty for a lead)? `last` says that it empties the hand."""
    has_three = any(card.rank == "3" for card in play)
    if has_three and len(play) > 1:
        return Judgement(
            "not_a_set",
            "R13",
            Text(
                "The 3 is played alone, so {play} is not a set.", "3 只能单出，{play} 不成套牌。", play=play
            ),
        )
    if not is_set(play):
        why = Text(
            "{play} is not a set: jokers and the 老花 aside, all must be of one rank.",
            "{play} 不成套牌：除了王和老花，点数必须一致。",
            play=play,
        )
        return Judgement("not_a_set", "R9", why)
    if has_three and not last:
        return Judgement(
            "three_not_last",
            "R13",
            Text(
                "{play} must wait until it is the only card left.", "{play} 要留到最后一手才能出。", play=play
            ),
        )
    if not previous:
        return Judgement(
            "ok", "R9", Text("{play} is a set, so it may be led.", "{play} 是套牌，可以领出。", play=play)
        )
    if is_bomb(previous, options) or is_bomb(play, options):
        return _judge_bombs(play, previous, options)
    if len(play) != len(previous):
        return _judge_sizes(play, previous, options)
    if shortfall := why_not_higher(play, previous):
        return Judgement("not_higher", "R10", shortfall)
    return Judgement(
        "ok",
        "R10",
        Text(
            "Each card of {play} tops its counterpart in {previous}.",
            "{play} 的每一张都比 {previous} 中对应的那张大。",
            play=play,
            previous=previous,
        ),
    )


def _judge_bombs(play: Hand, previous: Hand, options: Options) -> Judgement:
    if not is_bomb(play, options):
        why = Text(
            "{previous} is a bomb, and {play} is not four identical cards.",
            "{previous} 是炸弹，而 {play} 不是四张完全相同的牌。",
            play=play,
            previous=previous,
        )
        return Judgement("needs_bomb", "R12", why)
    if is_bomb(previous, options) and first_not_higher(play, previous):
        why = Text(
            "A bomb of {mine} is not higher than a bomb of {theirs}.",
            "{mine} 的炸弹不比 {theirs} 的炸弹大。",
            mine=play[0],
            theirs=previous[0],
        )
        return Judgement("not_higher", "R12", why)
    return Judgement(
        "ok",
        "R12",
        Text(
            "{play} is a bomb, and beats {previous}.",
            "{play} 是炸弹，压得住 {previous}。",
            play=play,
            previous=previous,
        ),
    )


def _judge_sizes(play: Hand, previous: Hand, options: Options) -> Judgement:
    twos_on_joker = (
        len(previous) == 1 and previous[0].rank in _TWOS_TO_KILL and all(c.rank == "2" for c in play)
    )
    if twos_on_joker and not options.twos_kill_jokers:
        return Judgement(
            "size",
            "R11",
            Text(
                "No number of 2s beats {joker} (2不能灭王).",
                "2 不能灭王：再多的 2 也压不住{joker}。",
                joker=previous,
            ),
        )
    if twos_on_joker:
        needed = _TWOS_TO_KILL[previous[0].rank]
        why = Text(
            "At this table exactly {n} 2s beat a lone {joker}.",
            "按本桌约定，正好 {n} 张 2 灭单张{joker}。",
            n=needed,
            joker=previous,
        )
        return Judgement("ok" if len(play) == needed else "size", "R11", why)
    return Judgement("size", "R10", why_wrong_size(play, previous))


def easiest_first(group: Hand, keep: Card | None) -> Hand:
    """One rank's cards in the order in which to spend them: bombs, the 皇牌 and `keep` go last."""
    return tuple(sorted(group, key=lambda card: (card in (keep, "皇牌"), group.count(card) == 4)))


def take(group: Hand, count: int, keep: Card | None) -> Hand:
    """`count` cards of one rank, which are not a bomb unless the group is nothing else."""
    cards = easiest_first(group, keep)
    if count == 4 < len(cards) and are_identical_four(cards[:4]):
        return (*cards[:3], cards[4])
    return cards[:count]


def plays(hand: Hand, previous: Hand, options: Options, guard_card: Card | None) -> list[Hand]:
    """One of each legal play, lowest first. `guard_card` is a face-value 老花, whose play tells a secret."""
    groups = by_rank(hand)
    hung = [easiest_first(groups.pop(rank), None) for rank in list(groups) if hangs(Card(rank))]
    trimmings = [
        tuple(card for group, count in zip(hung, counts, strict=True) for card in group[:count])
        for counts in product(*(range(len(group) + 1) for group in hung))
    ]
    sizes = (
        {len(previous), *(_TWOS_TO_KILL.values() if options.twos_kill_jokers else ())} if previous else None
    )
    bodies = [body for group in groups.values() for body in _bodies(group, guard_card)]
    candidates = [
        body + trimming
        for trimming in sorted(trimmings, key=len)
        for body in [*bodies, ()]
        if sizes is None or len(body) + len(trimming) in sizes
    ]
    if options.bombs != "none":
        candidates += [(card,) * 4 for card, count in Counter(hand).items() if count == 4]
    last = len(hand) == 1
    return [
        play for play in dict.fromkeys(candidates) if judge(play, previous, options, last=last).reason == "ok"
    ]


def _bodies(group: Hand, guard_card: Card | None) -> Iterator[Hand]:
    for count in range(1, len(group) + 1):
        body = take(group, count, guard_card)
        yield body
        if guard_card is not None and guard_card in group and guard_card not in body:
            yield (*body[:-1], guard_card)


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
