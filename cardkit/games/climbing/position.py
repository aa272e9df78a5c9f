"""The order of cards that the climbing games share, how one set tops another, and a long list of plays."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from operator import gt
from typing import overload

from cardkit.engine.position import Move
from cardkit.games.climbing import messages as say
from cardkit.games.climbing.options import PLAIN_RANKS, SUIT_ORDER
from cardkit.games.hands import Hand, new_move
from cardkit.notation.cards import GUARD_CARD, Card
from cardkit.notation.text import Text

POWER = {rank: power for power, rank in enumerate((*PLAIN_RANKS, "小王", "大王", str(GUARD_CARD), "鹰"))}
_PLACE = {
    Card(code): place
    for place, code in enumerate(
        [rank + suit for rank in PLAIN_RANKS for suit in ("", *SUIT_ORDER)]
        + ["小王", "侍卫", "大王", "皇牌", "老花", "鹰"]
    )
}
POWER_OF = {card: POWER[card.rank] for card in _PLACE}
HUNG_RANKS = frozenset(POWER) - frozenset(PLAIN_RANKS)


def hangs(card: Card) -> bool:
    """May it be hung on a set of any rank (挂花)?"""
    return card.rank in HUNG_RANKS


def in_order(cards: Iterable[Card]) -> Hand:
    """From low to high, and within a rank by suit: ♠ ♥ ♣ ♦."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def cards_named(move: Move) -> Hand:
    """The move's cards, in order if they are all cards of these games."""
    return _cards_named(tuple(move.items))


@lru_cache(maxsize=4096)
def _cards_named(items: tuple[str, ...]) -> Hand:
    cards = tuple(map(Card, items))
    return in_order(cards) if _PLACE.keys() >= set(cards) else cards


def left_after(hand: Hand, cards: Hand) -> Hand | None:
    """A hand without these cards, where both are in order. None if it is short of any."""
    left, place = [*hand], 0
    try:
        for card in cards:
            del left[place := left.index(card, place)]
    except ValueError:
        return None
    return tuple(left)


def of_rank(hand: Hand, rank: str) -> Hand:
    return tuple(card for card in hand if card.rank == rank)


def by_rank(hand: Hand) -> dict[str, Hand]:
    groups: dict[str, Hand] = {}
    for card in hand:
        groups[card.rank] = (*groups.get(card.rank, ()), card)
    return groups


@lru_cache(maxsize=4096)
def powers(cards: Hand) -> tuple[int, ...]:
    """From low to high."""
    return tuple(sorted(map(POWER_OF.__getitem__, cards)))


def tops(play: Sequence[int], previous: Sequence[int]) -> bool:
    """Given the `powers` of two sets of one size: does each card top its counterpart?"""
    return all(map(gt, play, previous))


def why_not_higher(play: Sequence[Card], previous: Sequence[Card]) -> Text:
    pairs = zip(in_order(play)[::-1], in_order(previous)[::-1], strict=True)
    fault = next((mine, theirs) for mine, theirs in pairs if POWER_OF[mine] <= POWER_OF[theirs])
    return say.NOT_HIGHER(mine=fault[0], theirs=fault[1])


def why_wrong_size(play: Sequence[Card], previous: Sequence[Card]) -> Text:
    return say.WRONG_SIZE(previous=previous, needed=len(previous), play=play, given=len(play))


class LazyPlays(Sequence[Move]):
    """A hand may have thousands of leads, so each move is made only when it is asked for."""

    def __init__(self, count: int, cards_at: Callable[[int], Hand]) -> None:
        self._places, self._cards_at = range(count), cards_at

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[Move]:
        return (Move("play", self._cards_at(place)) for place in self._places)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice):
            return [self[place] for place in self._places[index]]
        return new_move(("play", self._cards_at(self._places[index])))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))
