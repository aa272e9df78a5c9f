"""Entries for the facts of a trick."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from cardkit.core.card_entries import Cards
from cardkit.core.entries import Choice
from cardkit.core.forms import Setting
from cardkit.draw.scene import Scene
from cardkit.games.tricks.law import SUITS
from cardkit.notation.cards import Card, read_suit
from cardkit.notation.errors import CardkitError
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text


@dataclass(frozen=True, eq=False)
class OneCard(Cards):
    def read(self, value: object, setting: Setting) -> Any:
        cards = super().read(value, setting)
        if len(cards) != 1:
            raise CardkitError(Text("Give exactly one card.", "请只填一张牌。"))
        return cards[0]

    def to_json(self, value: Any) -> str:
        return str(value)

    def to_text(self, value: Any) -> str:
        return super().to_text([value])

    def picker(self, text: str, setting: Setting) -> Scene:
        return Cards(self.label).picker(text, setting)

    def tapped(self, text: str, key: str, setting: Setting) -> str:
        """A new rank replaces the card that is there."""
        return Cards(self.label).tapped("" if key.startswith("add") else text, key, setting)


@dataclass(frozen=True, eq=False)
class Suit(Choice):
    def read(self, value: object, setting: Setting) -> Any:
        return super().read(read_suit(str(value)) or value, setting)


TAKEN = Cards(
    Text("Cards taken by seat 1", "1号赢到的牌"),
    hint=Text(
        "Leave out what cannot score. The other seat has the rest.",
        "不得分的牌可以不填，其余的牌都算对方的。",
    ),
)
TRUMP = Suit(Text("Trumps", "王牌花色"), SUITS)


def check_cards(pack: Pack, cards: Iterable[Card]) -> None:
    """Refuse cards that the pack cannot supply, and a rank without its suit."""
    cards = list(cards)
    pack.check(cards)
    for card in cards:
        if card.is_bare:
            raise CardkitError(Text("Give the suit of the {card} too.", "请写出 {card} 的花色。", card=card))
