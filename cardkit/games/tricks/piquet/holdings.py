"""What a hand holds for each of the three contests, and who wins them (R4 to R8)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement, groupby
from typing import NamedTuple

from cardkit.games.hands import Hand
from cardkit.games.tricks.law import SUITS
from cardkit.games.tricks.piquet.options import COURTS, HAND_SIZE, HEIGHT, PIPS, RANKS, Options
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

KINDS = ("point", "sequence", "set")
RULE_OF = {"blank": "R4", "point": "R6", "sequence": "R7", "set": "R8"}
NAMES = {
    "blank": Text("blank", "无绘牌"),
    "point": Text("point", "得分"),
    "sequence": Text("sequence", "连续"),
    "set": Text("set", "一组"),
}


class Call(NamedTuple):
    """What a declaration tells the other player, and no more."""

    kind: str
    size: int
    pips: int = 0
    suit: str = ""
    rank: str = ""
    sets: int = 0  # 0 where the number of sets is not compared

    @property
    def strength(self) -> tuple[int, ...]:
        """A longer suit always has more pips, so size comes first in all three contests."""
        return self.size, self.pips, self.sets, HEIGHT.get(self.rank, 0)

    def text(self) -> Text:
        if self.kind == "point":
            return Text("{suit} {n}", "{suit} {n}", suit=SUITS[self.suit], n=self.pips)
        if self.kind == "sequence":
            return Text("{n} up to the {rank}", "{n} 张，最大 {rank}", n=self.size, rank=self.rank)
        best = Text("{n} × {rank}", "{n} 张 {rank}", n=self.size, rank=self.rank)
        return (
            Text("{best} ({n} sets)", "{best}（共 {n} 组）", best=best, n=self.sets)
            if self.sets > 1
            else best
        )


class Holding(NamedTuple):
    """A hand's call, and the combinations that would score if it won, best first."""

    call: Call
    combinations: tuple[Hand, ...]

    @property
    def cards(self) -> Hand:
        return tuple(card for cards in self.combinations for card in cards)


def is_blank(hand: Iterable[Card]) -> bool:
    return not any(card.rank in COURTS for card in hand)


def _suits(hand: Iterable[Card]) -> list[Hand]:
    cards = sorted(hand, key=lambda card: -HEIGHT[card.rank])
    return [held for suit in SUITS if (held := tuple(card for card in cards if card.suit == suit))]


def _pips(cards: Hand) -> int:
    return sum(PIPS[card.rank] for card in cards)


def sequences(hand: Iterable[Card]) -> list[Hand]:
    runs = (
        tuple(card for _, card in run)
        for suit in _suits(hand)
        for _, run in groupby(enumerate(suit), key=lambda pair: pair[0] + HEIGHT[pair[1].rank])
    )
    return _best_first(runs)


def sets(hand: Sequence[Card], options: Options) -> list[Hand]:
    ranks = (rank for rank in RANKS if HEIGHT[rank] >= options.lowest_set)
    return _best_first(tuple(card for card in hand if card.rank == rank) for rank in ranks)


def _best_first(groups: Iterable[Hand]) -> list[Hand]:
    return sorted(
        (cards for cards in groups if len(cards) >= 3),
        key=lambda cards: (-len(cards), -HEIGHT[cards[0].rank]),
    )


def holding(kind: str, hand: Sequence[Card], options: Options) -> Holding | None:
    if kind == "point":
        suit = max(_suits(hand), key=_pips, default=None)
        return Holding(Call(kind, len(suit), _pips(suit), suit[0].suit), (suit,)) if suit else None
    found = sequences(hand) if kind == "sequence" else sets(hand, options)
    if not found:
        return None
    call = Call(kind, len(found[0]), rank=found[0][0].rank)
    if kind == "set" and options.set_order != "rank":
        call = call._replace(sets=len(found), pips=PIPS[call.rank] if options.set_order == "pips" else 0)
    return Holding(call, tuple(found if options.combination_scores == "standard" else found[:1]))


def value(kind: str, cards: Hand, options: Options) -> int:
    if kind == "point":
        return len(cards)
    is_small = len(cards) < (5 if kind == "sequence" else 4)
    return len(cards) + (0 if is_small and options.combination_scores == "standard" else 10)


def possible_values(kind: str, options: Options) -> set[int]:
    """What twelve cards can score for winning this contest."""
    sizes = range(3, 5 if kind == "set" else len(RANKS) + 1)
    most = 4 if kind != "point" and options.combination_scores == "standard" else 1
    return {
        sum(value(kind, (Card("A"),) * size, options) for size in held)
        for count in range(1, most + 1)
        for held in combinations_with_replacement(sizes, count)
        if sum(held) <= HAND_SIZE
    }


def worth(held: Holding, options: Options) -> int:
    return sum(value(held.call.kind, cards, options) for cards in held.combinations)


def winner_of(calls: Sequence[Call | None]) -> int | None:
    """The place of the better of two calls, where None is a pass."""
    first, second = (call.strength if call else () for call in calls)
    return None if first == second else int(second > first)
