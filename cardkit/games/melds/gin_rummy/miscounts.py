"""The ways in which people miscount a hand. The referee and the exercises both recognise them."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from cardkit.games.hands import Hand, without
from cardkit.games.melds.gin_rummy import melds
from cardkit.notation.cards import RANKS, SUIT_SIGNS, Card
from cardkit.notation.text import Text


class Miscount(NamedTuple):
    rule: str
    text: Text
    count: Callable[[Hand], int]


TWO_MELDS = Text("One card is used in both a set and a run.", "同一张牌既算进三同牌，又算进连牌。")


def in_no_meld(hand: Hand) -> Hand:
    """What is left loose if melds may share cards."""
    layouts = melds.layouts(hand)
    return tuple(card for card in hand if all(card in layout.loose for layout in layouts))


def _ace_high(hand: Hand) -> int:
    tops = (
        [Card(rank + suit) for rank in ("A", *RANKS[:-length:-1])]
        for suit in SUIT_SIGNS
        for length in (3, 4, 5)
    )
    return min(melds.count(without(hand, run)) for run in ([], *tops) if set(run) <= set(hand))


def _sets_first(hand: Hand) -> int:
    ranks = [card.rank for card in hand]
    return melds.count(card for card in hand if ranks.count(card.rank) < 3)


def _courts_by_rank(hand: Hand) -> int:
    return sum(RANKS.index(card.rank) + 1 for card in melds.best_layout(hand).loose)


MISCOUNTS = (
    Miscount("R2", TWO_MELDS, lambda hand: melds.total(in_no_meld(hand))),
    Miscount("R2", Text("Q K A is taken for a run.", "把 Q、K、A 当成了连牌。"), _ace_high),
    Miscount(
        "R2",
        Text(
            "Every set is kept whole, though a run would save more.", "只顾凑三同牌，其实拆开组连牌点数更低。"
        ),
        _sets_first,
    ),
    Miscount(
        "R1",
        Text("J, Q and K are counted as 11, 12 and 13.", "把 J、Q、K 算成了 11、12、13 点。"),
        _courts_by_rank,
    ),
)
