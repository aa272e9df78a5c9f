"""够级's plays: what is a set, what is a 够级牌, what beats what, and every play that a hand can make."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import Literal, NamedTuple, overload

from cardkit.core.position import Move
from cardkit.games.climbing.cards import POWER, in_order, why_not_higher, why_wrong_size
from cardkit.games.climbing.gouji_engine.law import FOUR, JOKERS, MONEY, THREE, TWO, Law
from cardkit.games.hands import Hand
from cardkit.notation.cards import BIG_JOKER, SMALL_JOKER
from cardkit.notation.text import Text

LEVELS = {"10": 5, "J": 4, "Q": 3, "K": 2, "A": 2, "2": 1}  # how many of a rank make a 够级牌
LONG_SET = 10  # in 滕州, of any rank


class Fault(NamedTuple):
    reason: Literal["not_a_set", "three_not_last", "size", "not_higher"]
    rule: str
    why: Text


def body_of(cards: Hand) -> Hand:
    return tuple(card for card in cards if card not in MONEY)


def jokers_in(cards: Hand) -> int:
    return cards.count(SMALL_JOKER) + cards.count(BIG_JOKER)


def only_threes(hand: Hand) -> bool:
    return set(hand) == {THREE}


def why_not_a_set(cards: Hand, law: Law) -> Text | None:
    ranks = set(body_of(cards))
    if not cards:
        return Text("No cards were named.", "还没有选牌。")
    if len(ranks) > 1:
        return Text(
            "{play} is not a set: 2s and jokers aside, all must be of one rank.",
            "{play} 不成套牌：除了 2 和王，点数必须一致。",
            play=cards,
        )
    if not law.six_packs and ranks & {THREE, FOUR} and len(cards) > 1:
        return Text(
            "{play} is not a set: a 3 or a 4 is played singly.",
            "{play} 不成套牌：3 和 4 只能单出。",
            play=cards,
        )
    if law.threes_last and THREE in ranks and not only_threes(cards):
        return Text(
            "{play} is not a set: 3s take no 2 or joker.", "{play} 不成套牌：3 不能贴钱挂花。", play=cards
        )
    return None


def counts_as(cards: Hand) -> Hand:
    """A set's values from high to low, with each attached 2 as a card of the set's rank."""
    rank = (*body_of(cards), TWO)[0]
    return in_order(rank if card == TWO else card for card in cards)[::-1]


def is_gouji(cards: Hand, law: Law) -> bool:
    if jokers_in(cards) or (law.room == "tengzhou" and len(cards) >= LONG_SET):
        return True
    rank = (*body_of(cards), TWO)[0]
    return rank in LEVELS and len(cards) >= LEVELS[rank]


def is_pure(cards: Hand, law: Law) -> bool:
    return body_of(cards) == cards and is_gouji(cards, law)


def serves_to_open(cards: Hand, law: Law) -> bool:
    return is_gouji(cards, law) if law.room == "zaozhuang" else is_pure(cards, law)


def fault_of(play: Hand, previous: Hand, law: Law, *, last: bool) -> Fault | None:
    """Why `play` may not follow `previous` (empty for a lead). `last` says that it empties the hand."""
    if why := why_not_a_set(play, law):
        return Fault("not_a_set", law.rule("set"), why)
    if law.threes_last and THREE in play and not last:
        why = Text(
            "{play} must wait for the play that empties the hand.", "{play} 要留到最后一手才能出。", play=play
        )
        return Fault("three_not_last", law.rule("set"), why)
    if previous and len(play) != len(previous):
        return Fault("size", law.rule("compare"), why_wrong_size(play, previous))
    if previous and (why := why_not_higher(counts_as(play), counts_as(previous))):
        return Fault("not_higher", law.rule("compare"), why)
    return None


def keeps_the_duty(lead: Hand, left: Hand, law: Law) -> bool:
    """May a burner make this lead, keeping `left`, without failing?"""
    return bool(jokers_in(lead)) or not left or (law.last_set_free and only_threes(left))


def jokers_needed(rest: Hand, law: Law) -> int | None:
    """The fewest jokers with which a burner can lead these cards off. None if no number is enough."""
    sets = len(set(body_of(rest)) - set(law.bare_ranks)) or int(TWO in rest)
    free = int(law.last_set_free or not law.threes_last) - (0 if law.six_packs else rest.count(FOUR))
    return None if free < 0 else max(sets - free, 0)


def _money(twos: int, small: int, big: int) -> Hand:
    return (TWO,) * twos + (SMALL_JOKER,) * small + (BIG_JOKER,) * big


class Leads(Sequence[Move]):
    """Every lead from a hand. There may be thousands, so each is made only when it is asked for."""

    def __init__(self, hand: Hand, law: Law) -> None:
        counts = Counter(body_of(hand))
        self._bare: list[Hand] = [hand] if law.threes_last and only_threes(hand) else []
        self._bare += [(FOUR,)] if FOUR in counts and FOUR in law.bare_ranks else []
        self._bodies: list[Hand] = [
            (rank,) * size
            for rank, count in counts.items()
            if rank not in law.bare_ranks
            for size in range(1, count + 1)
        ]
        self._bodies.append(())
        self._twos, self._small, self._big = (hand.count(card) + 1 for card in MONEY)

    def __len__(self) -> int:
        return len(self._bare) + len(self._bodies) * self._twos * self._small * self._big - 1

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        index = range(len(self))[index]
        if index < len(self._bare):
            return Move("play", self._bare[index])
        index -= len(self._bare)
        index += index >= len(self._bodies) - 1  # step over the play of no cards at all
        index, body = divmod(index, len(self._bodies))
        index, twos = divmod(index, self._twos)
        big, small = divmod(index, self._small)
        return Move("play", self._bodies[body] + _money(twos, small, big))


def answers(hand: Hand, previous: Hand, law: Law) -> list[Hand]:
    """Every play from the hand that beats `previous`, those with fewer jokers first."""
    theirs = [POWER[card] for card in counts_as(previous)]
    counts, size = Counter(hand), len(previous)
    if BIG_JOKER in previous:
        return []
    plays: list[Hand] = []
    ranks = [rank for rank in counts if rank not in JOKERS and rank != THREE]
    for big, small in product(
        range(previous.count(SMALL_JOKER), counts[BIG_JOKER] + 1), range(counts[SMALL_JOKER] + 1)
    ):
        room, jokers = size - big - small, _money(0, small, big)
        if room == 0:
            plays.append(jokers)
        for rank in ranks if room > 0 else ():
            if POWER[rank] <= theirs[-room] or (rank in law.bare_ranks and size > 1):
                continue
            fewest = room if rank == TWO else max(room - counts[TWO], 1)
            plays += [
                (rank,) * n + (TWO,) * (room - n) + jokers
                for n in range(min(counts[rank], room), fewest - 1, -1)
            ]
    return plays
