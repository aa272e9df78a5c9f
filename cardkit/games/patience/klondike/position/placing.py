"""Which card may go where, as tables, and the rule that decides each move."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple

from cardkit.engine.position import Move
from cardkit.engine.question import Step
from cardkit.games.hands import Hand
from cardkit.games.patience.klondike import messages as say
from cardkit.games.patience.options import PACK, SUITS, Passes
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.text import Text

Source = Literal["column", "waste", "foundation"]

HEIGHT = {card: RANKS.index(card.rank) + 1 for card in PACK}
ACES = tuple(Card("A" + suit) for suit in SUITS)
KINGS = frozenset(Card("K" + suit) for suit in SUITS)

UP = {card: Move("up", (card,)) for card in PACK}
SPACE = {card: Move("space", (card,)) for card in PACK}
ONTO = {
    card: {other: Move("play", (card, other)) for other in PACK if abs(HEIGHT[card] - HEIGHT[other]) == 1}
    for card in PACK
}


def is_red(card: Card) -> bool:
    return card.suit in "HD"


@cache
def _neighbours(step: int, suits: Literal["any_suit", "alternate", "suit"]) -> Mapping[Card, Hand]:
    def agree(one: Card, other: Card) -> bool:
        if suits == "suit":
            return one.suit == other.suit
        return suits == "any_suit" or is_red(one) != is_red(other)

    next_to = {card: [other for other in ONTO[card] if HEIGHT[other] == HEIGHT[card] + step] for card in PACK}
    return {card: tuple(other for other in next_to[card] if agree(card, other)) for card in PACK}


class Citations(NamedTuple):
    """The numbers that differ between the two rulebooks."""

    taking_back: str = "R6"
    hand: str = "R7"
    redeal: str = "R8"


@dataclass(frozen=True)
class KlondikeRules:
    """The options of both games, under the names that they have there."""

    draw: int
    passes: Passes
    spaces: Literal["any", "kings"]
    worry_back: bool
    part_runs: bool
    build: Literal["alternate", "any_suit"] = "alternate"
    foundations: Literal["suit", "alternate"] = "suit"
    reshuffle: bool = False
    cites: Citations = Citations()  # noqa: RUF009

    @cached_property
    def followers(self) -> Mapping[Card, Hand]:
        """The cards that may lie on each card in a column."""
        return _neighbours(-1, self.build)

    @cached_property
    def holders(self) -> Mapping[Card, Hand]:
        """The cards on which each card may lie in a column."""
        return _neighbours(1, self.build)

    @cached_property
    def successors(self) -> Mapping[Card, Hand]:
        """The cards that may lie on each card on a foundation."""
        return _neighbours(1, self.foundations)

    @cached_property
    def space_fillers(self) -> frozenset[Card]:
        return KINGS if self.spaces == "kings" else frozenset(PACK)

    def is_run(self, cards: Sequence[Card]) -> bool:
        return all(cards[i] in self.followers[cards[i - 1]] for i in range(1, len(cards)))

    def judge(
        self, cards: Hand, onto: Card | None, *, up: bool, source: Source, splits_run: bool
    ) -> tuple[bool, Step]:
        """Is the move legal, and by which rule? `onto` is None for an empty place."""
        if up:
            legal, why = self._judge_up(cards, onto, source)
            return legal, Step("R2", why, cards)
        if source == "foundation" and not self.worry_back:
            return False, Step(self.cites.taking_back, say.STAYS_UP, cards)
        if source == "column" and splits_run and not self.part_runs:
            return False, Step("R3", say.NO_SPLITTING(card=cards[0]), cards)
        if onto is None:
            why = say.ONLY_KINGS if self.spaces == "kings" else say.ANY_CARD
            return cards[0] in self.space_fillers, Step("R5", why, cards)
        fitting = self.followers[onto]
        return cards[0] in fitting, Step("R3", _takes(onto, fitting), (onto, *cards))

    def _judge_up(self, cards: Hand, onto: Card | None, source: Source) -> tuple[bool, Text]:
        if source == "foundation":
            return False, say.ALREADY_UP
        if len(cards) > 1:
            return False, say.ONE_AT_A_TIME(card=cards[0], rest=cards[1:])
        if onto is None:
            return cards[0] in ACES, say.ACE_FIRST
        return cards[0] in self.successors[onto], _takes(onto, self.successors[onto], on_foundation=True)


def _takes(onto: Card, cards: Hand, *, on_foundation: bool = False) -> Text:
    where = say.ON_FOUNDATION if on_foundation else say.IN_COLUMN
    if not cards:
        return say.TAKES_NOTHING(where=where, onto=onto)
    return say.TAKES_ONLY(where=where, onto=onto, cards=cards)


rules_of = lru_cache(maxsize=64)(KlondikeRules)  # so that its tables are looked up once
