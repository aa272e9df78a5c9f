"""Which card may go where, as tables, and the words for a move that breaks them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple

from cardkit.engine.position import Move
from cardkit.engine.question import Step
from cardkit.games.hands import Hand, suited_pack
from cardkit.games.patience.talon import Passes
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.text import Text

Source = Literal["column", "waste", "foundation"]

PACK = suited_pack()
SUITS = "SHDC"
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
        return (
            one.suit == other.suit if suits == "suit" else suits == "any_suit" or is_red(one) != is_red(other)
        )

    return {
        card: tuple(
            other for other in ONTO[card] if HEIGHT[other] == HEIGHT[card] + step and agree(card, other)
        )
        for card in PACK
    }


class Citations(NamedTuple):
    """The numbers that differ between the two rulebooks."""

    taking_back: str = "R6"
    hand: str = "R7"
    redeal: str = "R8"


@dataclass(frozen=True)
class Law:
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
            why = Text("A card on a foundation stays there.", "已经收到台牌上的牌不能再拿回来。")
            return False, Step(self.cites.taking_back, why, cards)
        if source == "column" and splits_run and not self.part_runs:
            why = Text(
                "{card} lies on a face-up card, and a run may not be split: move all of it.",
                "{card}下面还有明牌，而连牌不许拆开，要移就整串一起移。",
                card=cards[0],
            )
            return False, Step("R3", why, cards)
        if onto is None:
            why = (
                Text(
                    "An empty column takes only a king, or a run headed by one.",
                    "空列只能放 K，或以 K 打头的连牌。",
                )
                if self.spaces == "kings"
                else Text("An empty column takes any card or run.", "空列可以放任何一张牌或一串连牌。")
            )
            return cards[0] in self.space_fillers, Step("R5", why, cards)
        return cards[0] in self.followers[onto], Step(
            "R3", _takes(onto, self.followers[onto]), (onto, *cards)
        )

    def _judge_up(self, cards: Hand, onto: Card | None, source: Source) -> tuple[bool, Text]:
        if source == "foundation":
            return False, Text(
                "Cards go up only from a column or the waste.",
                "只有列尾的牌和弃牌最上面的一张才能收到台牌上。",
            )
        if len(cards) > 1:
            return False, Text(
                "Cards go up one at a time, from the end of a column: {card} is under {rest}.",
                "收牌一次一张，而且只能收列尾的活牌：{card}还被{rest}压着。",
                card=cards[0],
                rest=cards[1:],
            )
        if onto is None:
            return cards[0] in ACES, Text("A foundation starts with an ace.", "台牌必须从 A 开始。")
        return cards[0] in self.successors[onto], _takes(onto, self.successors[onto], on_foundation=True)


def _takes(onto: Card, cards: Hand, *, on_foundation: bool = False) -> Text:
    where = Text("On a foundation", "在台牌上") if on_foundation else Text("In a column", "在列里")
    if not cards:
        return Text(
            "{where}, nothing goes on {onto}.", "{where}，{onto}后面不能再接牌。", where=where, onto=onto
        )
    return Text(
        "{where}, {onto} takes only {cards}.",
        "{where}，{onto}后面只能接 {cards}。",
        where=where,
        onto=onto,
        cards=cards,
    )


law_of = lru_cache(maxsize=64)(Law)  # so that its tables are looked up once
