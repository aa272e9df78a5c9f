"""够级's plays: what is a set, what is a 够级牌, what beats what, and every play that a hand can make."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import product
from typing import Literal, NamedTuple

from cardkit.engine.position import Move
from cardkit.games.climbing import messages as common
from cardkit.games.climbing.gouji import messages as say
from cardkit.games.climbing.gouji.options import FOUR, JOKERS, MONEY, THREE, TWO, TableRules
from cardkit.games.climbing.position import (
    POWER,
    POWER_OF,
    LazyPlays,
    in_order,
    powers,
    tops,
    why_not_higher,
    why_wrong_size,
)
from cardkit.games.hands import Hand
from cardkit.notation.cards import BIG_JOKER, EAGLE, SMALL_JOKER, Card
from cardkit.notation.text import Text

LEVELS = {"10": 5, "J": 4, "Q": 3, "K": 2, "A": 2, "2": 1}  # how many of a rank make a 够级牌
LONG_SET = 10  # in 滕州, of any rank
_IS_MONEY, _IS_JOKER = frozenset(MONEY), frozenset(JOKERS)


class Fault(NamedTuple):
    reason: Literal["not_a_set", "three_not_last", "size", "not_higher"]
    rule: str
    why: Text


def body_of(cards: Hand) -> Hand:
    return tuple([card for card in cards if card not in _IS_MONEY])


def rank_of(cards: Hand) -> Card:
    """A set's rank. Without a body it is a set of 2s."""
    for card in cards:
        if card not in _IS_MONEY:
            return card
    return TWO


def jokers_in(cards: Hand) -> int:
    return cards.count(SMALL_JOKER) + cards.count(BIG_JOKER) + cards.count(EAGLE)


def only_threes(hand: Hand) -> bool:
    """The hand is sorted, and the 3 is the lowest card."""
    return bool(hand) and hand[-1] == THREE


def why_not_a_set(cards: Hand, rules: TableRules) -> Text | None:
    if len(cards) < 2:
        return None if cards else common.NO_CARDS
    ranks = set(cards) - _IS_MONEY
    if len(ranks) > 1:
        return say.MIXED_RANKS(play=cards)
    if (THREE in ranks or FOUR in ranks) and not rules.six_packs:
        return say.PLAYED_SINGLY(play=cards)
    if THREE in ranks and rules.threes_last and set(cards) != {THREE}:
        return say.THREES_GO_BARE(play=cards)
    return None


def counts_as(cards: Hand) -> Hand:
    """A set's values from high to low, with each attached 2 as a card of the set's rank."""
    rank = rank_of(cards)
    return in_order([rank if card == TWO else card for card in cards])[::-1]


@lru_cache(maxsize=4096)
def _strength(cards: Hand) -> tuple[int, ...]:
    """The `powers` of `counts_as`."""
    rank = rank_of(cards)
    return tuple(sorted([POWER_OF[rank if card == TWO else card] for card in cards]))


def _compared(play: Hand, previous: Hand, rules: TableRules) -> tuple[Hand, Hand]:
    """The values that decide between two sets of one size. Matching jokers drop out, if anything is left."""
    pairs = list(zip(counts_as(play), counts_as(previous), strict=True))
    left = [(mine, theirs) for mine, theirs in pairs if mine != theirs or mine not in rules.may_match]
    mine, theirs = zip(*(left or pairs), strict=True)
    return mine, theirs


def _beats(play: Hand, previous: Hand, rules: TableRules) -> bool:
    if rules.may_match:
        return tops(*map(powers, _compared(play, previous, rules)))
    return tops(_strength(play), _strength(previous))


def is_gouji(cards: Hand, rules: TableRules) -> bool:
    if not _IS_JOKER.isdisjoint(cards) or (rules.room == "tengzhou" and len(cards) >= LONG_SET):
        return True
    rank = rank_of(cards)
    return rank in LEVELS and len(cards) >= LEVELS[rank]


def is_pure(cards: Hand, rules: TableRules) -> bool:
    return _IS_MONEY.isdisjoint(cards) and is_gouji(cards, rules)


def serves_to_open(cards: Hand, rules: TableRules) -> bool:
    return is_gouji(cards, rules) if rules.room == "zaozhuang" else is_pure(cards, rules)


def fault_of(play: Hand, previous: Hand, rules: TableRules, *, last: bool) -> Fault | None:
    """Why `play` may not follow `previous` (empty for a lead). `last` says that it empties the hand."""
    if why := why_not_a_set(play, rules):
        return Fault("not_a_set", rules.rule("set"), why)
    if play[0] == THREE and rules.threes_last and not last:
        return Fault("three_not_last", rules.rule("set"), say.THREE_TOO_SOON(play=play))
    if previous and len(play) != len(previous):
        return Fault("size", rules.rule("compare"), why_wrong_size(play, previous))
    if previous and not _beats(play, previous, rules):
        why = why_not_higher(*_compared(play, previous, rules))
        return Fault("not_higher", rules.rule("compare"), why)
    return None


def keeps_the_duty(lead: Hand, left: Hand, rules: TableRules) -> bool:
    """May a burner make this lead, keeping `left`, without failing?"""
    return bool(jokers_in(lead)) or not left or (rules.last_set_free and only_threes(left))


def jokers_needed(rest: Hand, rules: TableRules) -> int | None:
    """The fewest jokers with which a burner can lead these cards off. None if no number is enough."""
    sets = len(set(body_of(rest)) - set(rules.bare_ranks)) or int(TWO in rest)
    free = int(rules.last_set_free or not rules.threes_last) - (0 if rules.six_packs else rest.count(FOUR))
    return None if free < 0 else max(sets - free, 0)


# Listing the plays. The same few sets come up again and again, so the parts are made once and looked up.

_RANKS = [*map(Card, POWER)]  # by power
_TWO, _SMALL, _BIG, _EAGLE = (POWER[card] for card in MONEY)
_ABOVE = [tuple(range(power + 1, _TWO)) for power in range(len(_RANKS))]
_ONE_OF = {card: 1 << 8 * power for power, card in enumerate(_RANKS)}


@lru_cache(maxsize=64)  # most turns are passes, so a hand is asked about again and again
def _counts(hand: Hand) -> bytes:
    """How many cards of each power the hand has."""
    return sum(map(_ONE_OF.__getitem__, hand)).to_bytes(len(_RANKS), "little")


@cache
def _money(twos: int, small: int, big: int, eagles: int) -> Hand:
    return (TWO,) * twos + (SMALL_JOKER,) * small + (BIG_JOKER,) * big + (EAGLE,) * eagles


def leads(hand: Hand, rules: TableRules) -> Sequence[Move]:
    counts, bare_ranks = _counts(hand), rules.bare_ranks
    bare: list[Hand] = [hand] if rules.threes_last and only_threes(hand) else []
    if FOUR in bare_ranks and FOUR in hand:
        bare.append((FOUR,))
    twos, smalls, bigs, eagles = counts[_TWO], counts[_SMALL], counts[_BIG], counts[_EAGLE]
    plain = hand[sum(counts[: len(bare_ranks)]) : len(hand) - twos - smalls - bigs - eagles]
    mixed = (len(plain) + 1) * (twos + 1) * (smalls + 1) * (bigs + 1) * (eagles + 1) - 1
    return LazyPlays(len(bare) + mixed, partial(_lead, bare, plain, counts))


def _lead(bare: list[Hand], plain: Hand, counts: bytes, index: int) -> Hand:
    """The index counts through the bodies, then the 2s and each kind of joker. None of a kind is a choice too.

    Each `plain` card stands for one body: itself, with the cards of its rank before it.
    """
    if index < len(bare):
        return bare[index]
    index -= len(bare)
    index += index >= len(plain)  # step over the play of no cards at all
    index, last = divmod(index, len(plain) + 1)
    index, twos = divmod(index, counts[_TWO] + 1)
    index, smalls = divmod(index, counts[_SMALL] + 1)
    eagles, bigs = divmod(index, counts[_BIG] + 1)
    body = plain[plain.index(plain[last]) : last + 1] if last < len(plain) else ()
    return body + _money(twos, smalls, bigs, eagles)


@cache
def _joker_choices(
    size: int, fewest_bigs: int, smalls: int, bigs: int, eagles: int
) -> list[tuple[Hand, int]]:
    """Each choice of jokers for a set of this size, with the room that it leaves for other cards."""
    choices = product(range(eagles + 1), range(fewest_bigs, bigs + 1), range(smalls + 1))
    jokers = (_money(0, small, big, eagle) for eagle, big, small in choices)
    return [(cards, size - len(cards)) for cards in jokers if len(cards) <= size]


@cache
def _bodies(power: int, held: int, fewest: int, room: int) -> list[Hand]:
    """Each way to fill the room with at least `fewest` of the cards held of one power, and then with 2s."""
    return [(_RANKS[power],) * n + (TWO,) * (room - n) for n in range(min(held, room), fewest - 1, -1)]


def answers(hand: Hand, previous: Hand, rules: TableRules) -> list[Hand]:
    """Every play from the hand that beats `previous`, those with fewer jokers first."""
    size = len(previous)
    if size > len(hand):
        return []
    theirs = _strength(previous)
    is_plain = not (rules.eagles or rules.may_match)  # then every play that is built below beats it
    if is_plain and theirs[-1] >= POWER_OF[hand[-1]]:
        return []
    counts, lowest = _counts(hand), len(rules.bare_ranks) if size > 1 else 0
    twos, fewest_bigs = counts[_TWO], theirs.count(_SMALL) if is_plain else 0
    plays: list[Hand] = []
    for jokers, room in _joker_choices(size, fewest_bigs, counts[_SMALL], counts[_BIG], counts[_EAGLE]):
        if not room:
            plays.append(jokers)
            continue
        to_top, fewest = theirs[room - 1], room - twos if room > twos else 1
        for power in _ABOVE[to_top if to_top >= lowest else lowest - 1]:
            if counts[power] >= fewest:
                for body in _bodies(power, counts[power], fewest, room):
                    plays.append(body + jokers)
        if twos >= room and to_top < _TWO:
            plays.append((TWO,) * room + jokers)
    return plays if is_plain else _beating(plays, previous, rules)


def _beating(plays: list[Hand], previous: Hand, rules: TableRules) -> list[Hand]:
    return [play for play in plays if _beats(play, previous, rules)]
