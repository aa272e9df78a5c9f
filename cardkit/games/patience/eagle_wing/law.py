"""列排十三阵: where a card may go."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardkit.games.hands import suited_pack
from cardkit.games.patience.eagle_wing.options import Options
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

Source = Literal["wing", "waste", "reserve"]
Fault = tuple[str, Text]  # the rule that is broken, and how

SUITS = "SHDC"
CYCLE = ("A", *map(str, range(2, 11)), "J", "Q", "K")
PACK = suited_pack(CYCLE, SUITS)
ABOVE = {card: Card(CYCLE[(CYCLE.index(card.rank) + 1) % 13] + card.suit) for card in PACK}
TALLEST_WING = 3


def height(card: Card, base: str) -> int:
    """How many cards lie under it in a finished foundation."""
    return (CYCLE.index(card.rank) - CYCLE.index(base)) % 13


class Play(NamedTuple):
    """A card on its way. `onto` is a foundation's top card, or a wing from the bottom up."""

    base: str
    card: Card
    source: Source
    onto: Sequence[Card]
    reserve_left: int

    def fault_going_up(self, options: Options) -> Fault | None:
        card = self.card
        if self.source == "reserve" and not (self.reserve_left == 1 and options.last_reserve_open):
            return "R5", Text(
                "That reserve card is face down, and can only fill a wing.",
                "这张预备牌是扣着的，只能用来补场牌。",
            )
        if not self.onto:
            if card.rank == self.base:
                return None
            return "R2", Text(
                "A foundation starts with the base rank, {base}.",
                "台牌要从起点 {base} 开始。",
                base=self.base,
            )
        top = self.onto[-1]
        if ABOVE[top].rank == self.base:
            return "R3", Text(
                "The foundation that ends in {top} is complete.",
                "以 {top} 结尾的这组台牌已经接满了。",
                top=top,
            )
        if card != ABOVE[top]:
            return "R3", Text(
                "On {top} goes {next}, not {card}.",
                "{top} 上面该接 {next}，不是 {card}。",
                top=top,
                next=ABOVE[top],
                card=card,
            )
        return None

    def fault_on_wing(self, options: Options) -> Fault | None:
        card, onto = self.card, self.onto
        if self.source == "reserve":
            return "R5", Text("A reserve card is never played onto a wing.", "预备牌不能自己拿去放到场牌上。")
        if self.base in (each.rank for each in (card, *onto)):
            return "R2", Text("A base card can only start a foundation.", "起点牌只能用来作台牌的第一张。")
        if not onto and self.source == "waste":
            allowed = options.waste_to_space
            return (
                None
                if allowed
                else ("R5", Text("At this table the waste may not fill a wing.", "本桌不许用弃牌补空位。"))
            )
        if not options.wing_building:
            return "R3", Text(
                "Wings are not built on, and their cards can only go up.",
                "场牌上不能接牌，场牌也只能收到台牌上。",
            )
        if len(onto) == TALLEST_WING:
            return "R3", Text("A wing holds three cards at most.", "每摞场牌最多三张。")
        if onto and onto[-1] != ABOVE[card]:
            return "R3", Text(
                "{card} can be built only on {holder}.",
                "{card} 只能接在 {holder} 上。",
                card=card,
                holder=ABOVE[card],
            )
        return None
