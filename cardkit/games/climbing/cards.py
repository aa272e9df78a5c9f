"""The order of cards that the climbing games share, and how one set tops another."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cardkit.games.hands import Hand
from cardkit.notation.cards import GUARD_CARD, Card
from cardkit.notation.text import Text

PLAIN_RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SUIT_ORDER = ("S", "H", "C", "D")
POWER = {rank: power for power, rank in enumerate((*PLAIN_RANKS, "小王", "大王", str(GUARD_CARD)))}
_PLACE = {
    Card(code): place
    for place, code in enumerate(
        [rank + suit for rank in PLAIN_RANKS for suit in ("", *SUIT_ORDER)] + ["小王", "大王", "皇牌", "老花"]
    )
}
HUNG_RANKS = frozenset(POWER) - frozenset(PLAIN_RANKS)


def hangs(card: Card) -> bool:
    """May it be hung on a set of any rank (挂花)?"""
    return card.rank in HUNG_RANKS


def in_order(cards: Iterable[Card]) -> Hand:
    """From low to high, and within a rank by suit: ♠ ♥ ♣ ♦."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def left_after(hand: Hand, cards: Hand) -> Hand | None:
    """A sorted hand without these cards. None if it is short of any."""
    for card in set(cards):
        try:
            start = hand.index(card)
        except ValueError:
            return None
        end = start + cards.count(card)
        if hand[end - 1 : end] != (card,):
            return None
        hand = hand[:start] + hand[end:]
    return hand


def of_rank(hand: Hand, rank: str) -> Hand:
    return tuple(card for card in hand if card.rank == rank)


def by_rank(hand: Hand) -> dict[str, Hand]:
    groups: dict[str, Hand] = {}
    for card in hand:
        groups[card.rank] = (*groups.get(card.rank, ()), card)
    return groups


def first_not_higher(play: Sequence[Card], previous: Sequence[Card]) -> tuple[Card, Card] | None:
    """Pair two sets of one size from the top: the first card that fails to top its counterpart, with it."""
    for mine, theirs in zip(in_order(play)[::-1], in_order(previous)[::-1], strict=True):
        if POWER[mine.rank] <= POWER[theirs.rank]:
            return mine, theirs
    return None


def why_not_higher(play: Sequence[Card], previous: Sequence[Card]) -> Text:
    fault = first_not_higher(play, previous)
    assert fault
    return Text(
        "Every card must top its counterpart, and {mine} is not higher than {theirs}.",
        "每一张都要更大，而 {mine} 不比 {theirs} 大。",
        mine=fault[0],
        theirs=fault[1],
    )


def why_wrong_size(play: Sequence[Card], previous: Sequence[Card]) -> Text:
    return Text(
        "The number of cards must match: {previous} is {needed}, and {play} is {given}.",
        "张数必须相同：{previous} 是 {needed} 张，{play} 是 {given} 张。",
        previous=previous,
        needed=len(previous),
        play=play,
        given=len(play),
    )
