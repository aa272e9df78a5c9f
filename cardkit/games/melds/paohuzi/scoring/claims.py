"""What a card does for a hand: forced melds (R8, R9), 吃 (R11) and 胡 (R5, R13, R14).

Play and the referee both ask here.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

from cardkit.games.hands import Hand, without
from cardkit.games.melds.paohuzi import messages as say
from cardkit.games.melds.paohuzi.options import COPIES, HAND_SIZE, KINDS, PLACE, Options
from cardkit.games.melds.paohuzi.scoring.groups import (
    MIXED,
    Group,
    Groups,
    Layout,
    alike,
    complete,
    holds,
    nearest,
    packed,
    split,
)
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

Source = Literal["self", "other", "discard", "shown"]
Way = tuple[Hand, ...]


class Holding(NamedTuple):
    """A seat's cards: the groups that cannot be split, laid or not, and the free cards."""

    fixed: Groups
    free: Hand

    def three_of(self, card: Card) -> Group | None:
        return next((group for group in self.fixed if group.cards == (card,) * 3), None)

    def forced(self, card: Card, source: Source) -> str | None:
        """The meld that the card forces, if any."""
        three = self.three_of(card)
        if three is None:
            return "偎" if source == "self" and self.free.count(card) == 2 else None
        if three.kind == "碰":
            return None if source == "discard" else "跑"
        return "提" if source == "self" else "跑"

    def melded(self, kind: str, card: Card) -> Holding:
        """With the card laid down beside its two or three fellows."""
        three = self.three_of(card)
        kept = tuple(group for group in self.fixed if group != three)
        return Holding((*kept, alike(kind, card)), self.free if three else without(self.free, (card, card)))

    def eaten(self, way: Way, card: Card) -> Holding:
        left = without((*self.free, card), (each for cards in way for each in cards))
        return Holding((*self.fixed, *(Group("吃", cards) for cards in way)), left)

    @property
    def cards(self) -> Hand:
        return (*(card for group in self.fixed for card in group.cards), *self.free)


@lru_cache(maxsize=64)  # a hand is asked about every card on offer
def holding(hand: Hand, melds: Groups) -> Holding:
    locked, free = split(hand)
    return Holding(melds + locked, free)


def way_order(cards: Hand) -> list[int]:
    return [PLACE[card] for card in cards]


_GROUPS_WITH = {card: sorted((cards for cards in MIXED if card in cards), key=way_order) for card in KINDS}


def fitting(free: Hand, card: Card) -> list[Hand]:
    """The mixed groups that the card makes with two free cards."""
    at_hand = packed((*free, card))
    return [cards for cards in _GROUPS_WITH[card] if holds(at_hand, packed(cards))]


def _ways(free: Hand, card: Card) -> Iterator[Way]:
    copies, groups = free.count(card) + 1, fitting(free, card)
    for count in range(1, copies + 1):
        for way in combinations_with_replacement(groups, count):
            used = [each for cards in way for each in cards]
            if used.count(card) == copies and all(used.count(c) <= free.count(c) for c in used if c != card):
                yield way


def eating(held: Holding, card: Card, source: Source, barred: bool) -> tuple[str, list[Way]]:
    """Why a seat in a place to eat the card may not, or else "ok" and every legal way."""
    if held.forced(card, source):
        return "forced", []
    if barred:
        return "passed", []
    if not fitting(held.free, card):
        return "no_group", []
    if not (ways := list(_ways(held.free, card))):
        return "bi", []
    legal = [way for way in ways if 3 * len(way) <= len(held.free)]
    return "ok" if legal else "no_discard", sorted(legal, key=lambda way: list(map(way_order, way)))


def is_heaven(locked: Groups) -> bool:
    """Are these dealt 坎 and 提 a 天胡 whatever the rest is?"""
    return len(locked) >= 5 or sum(group.kind == "提" for group in locked) >= 3


def _uses(held: Holding, card: Card, source: Source, options: Options) -> Iterator[Holding]:
    """The hand after each thing that a winning card may do (R14)."""
    forced = held.forced(card, source)
    if forced:
        yield held.melded(forced, card)
    elif held.free.count(card) == 2:
        yield held.melded("碰", card)
    if not forced or (forced == "跑" and options.break_pao):
        yield Holding(held.fixed, (*held.free, card))


def best_win(held: Holding, card: Card, source: Source, options: Options) -> Layout | None:
    """The complete hand with the most 息, however few they are."""
    layouts = (complete(*use) for use in _uses(held, card, source, options))
    return max(filter(None, layouts), key=lambda layout: layout.xi, default=None)


class Judgement(NamedTuple):
    """`layout` is there whenever the 息 count."""

    reason: str
    layout: Layout | None = None

    @property
    def wins(self) -> bool:
        return self.reason in ("heaven_dealt", "heaven_shown", "win")


class Claim(NamedTuple):
    """A card, and the hand that would win on it."""

    hand: Hand
    melds: Groups
    card: Card
    source: Source
    passed: bool = False
    dealer: bool = False

    @property
    def _is_dealt(self) -> bool:
        return self.source == "shown" and self.dealer

    def judged(self, options: Options) -> Judgement:
        held = holding(self.hand, self.melds)
        if not self.melds and len(self.hand) == HAND_SIZE and is_heaven(held.fixed):
            return Judgement("heaven_dealt", Layout(*held))
        if self.source == "discard":
            return Judgement("discard")
        if self.passed and options.passed_bars_hu and held.forced(self.card, self.source) not in ("提", "偎"):
            return Judgement("passed")
        if self._is_dealt:
            locked, free = split((*self.hand, self.card))
            layout = complete(locked, free)
            if is_heaven(locked):
                return Judgement("heaven_shown", layout or Layout(locked, free))
        else:
            layout = best_win(held, self.card, self.source, options)
        if layout is None:
            return Judgement("shape")
        if layout.xi < options.min_xi:
            return Judgement("too_few", layout)
        return Judgement("heaven_shown" if self.source == "shown" else "win", layout)

    def nearest(self, options: Options) -> Layout:
        """The closest that an incomplete hand comes."""
        if self._is_dealt:
            return nearest(*split((*self.hand, self.card)))
        uses = _uses(holding(self.hand, self.melds), self.card, self.source, options)
        return min((nearest(*use) for use in uses), key=lambda layout: (len(layout.loose), -layout.xi))


def winning_cards(held: Holding, source: Source, options: Options) -> dict[Card, int]:
    """Each card that would win, with its 息."""
    own = held.cards
    layouts = {card: best_win(held, card, source, options) for card in KINDS if own.count(card) < COPIES}
    return {card: layout.xi for card, layout in layouts.items() if layout and layout.xi >= options.min_xi}


Why = tuple[str, Text]  # a rule, and how it applies


def why_no_chi(reason: str, card: Card) -> Why:
    rule, sentence = say.NO_CHI[reason]
    return rule, sentence(card=card)


def why_no_hu(judgement: Judgement, card: Card, options: Options) -> Why:
    if judgement.reason == "discard":
        return "R7", say.WAS_DISCARDED(card=card)
    if judgement.reason == "passed":
        return "R12", say.WAS_PASSED(card=card)
    if judgement.layout is None:
        return "R13", say.INCOMPLETE(card=card)
    return "R13", say.TOO_FEW_XI(
        xi=judgement.layout.xi, n=options.min_xi - judgement.layout.xi, least=options.min_xi
    )
