"""方块大战: the cards, the options and the rulebook."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook, choice
from cardkit.forms.fields import Amount
from cardkit.forms.form import Form
from cardkit.games.hands import Hand, suited_pack
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text

Tie = Literal["carry", "split", "discard"]

SEAT_SUITS, PRIZE_SUIT = ("S", "C"), "D"
SUIT_LENGTH = Amount(Text("Cards in a suit", "每门花色的张数"), 1, len(RANKS), usual=(3, 4, 5, 7, 13))


def pack_of(cards: int) -> Pack:
    return suited_pack(RANKS[:cards], "".join(SEAT_SUITS) + PRIZE_SUIT)


def value(card: str) -> int:
    """A prize's worth, and a bid's strength."""
    return RANKS.index(Card(card).rank) + 1


def values(cards: Iterable[str]) -> tuple[int, ...]:
    return tuple(map(value, cards))


def suited(numbers: Iterable[int], suit: str) -> Hand:
    return tuple(Card(RANKS[number - 1] + suit) for number in numbers)


class Options(Form):
    tie: Tie = choice(
        "R5",
        Text("A tied prize", "出价相同时的奖牌"),
        {
            "carry": Text("joins the next", "并入下一轮"),
            "split": Text("is halved", "各得一半"),
            "discard": Text("goes to nobody", "作废"),
        },
    )
    cards: Annotated[int, SUIT_LENGTH] = len(RANKS)


RULEBOOK = Rulebook.read(__package__, Options, {"standard": {"tie": "split"}})
