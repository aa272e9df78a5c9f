"""Entries for the facts of a trick."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from cardkit.forms.cards import Cards
from cardkit.forms.fields import Choice
from cardkit.forms.form import Context
from cardkit.games.tricks.law import SUITS
from cardkit.notation.cards import read_suit
from cardkit.notation.text import Text


@dataclass(frozen=True, eq=False)
class Suit(Choice):
    def read(self, value: object, context: Context) -> Any:
        return super().read(read_suit(str(value)) or value, context)


TAKEN = Cards(
    Text("Cards taken by seat 1", "1号赢到的牌"),
    hint=Text(
        "Leave out what cannot score. The other seat has the rest.",
        "不得分的牌可以不填，其余的牌都算对方的。",
    ),
)
TRUMP = Suit(Text("Trumps", "王牌花色"), SUITS)
