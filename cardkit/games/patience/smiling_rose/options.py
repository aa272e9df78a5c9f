"""含笑的玫瑰: the options, the layout and the rulebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook
from cardkit.forms.fields import Choice, Flag
from cardkit.forms.form import Form
from cardkit.games.patience.pairing.law import Cited, Law, Shape
from cardkit.games.patience.talon import Passes, passes_entry
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.text import Text

# Each pile's places, from the bottom up.
INNER = [range(start, start + 2) for start in range(1, 9, 2)]
OUTER = [range(start, start + 3) for start in range(9, 33, 3)]


class Options(Form):
    hand: Annotated[
        Literal["turned", "open"],
        Choice(
            Text("The hand is", "手牌的用法"),
            {"turned": Text("turned one at a time", "一张一张翻"), "open": Text("all available", "全部摊开")},
            rule="R4",
        ),
    ] = "turned"
    passes: Annotated[Passes, passes_entry("R7", 1, 2, 3, "unlimited")] = 1
    hand_waste_pair: Annotated[
        bool, Flag(Text("The hand card may pair with the waste", "手牌可与弃牌配对"), rule="R5")
    ] = True
    face_up: Annotated[
        Literal["all", "free"],
        Choice(
            Text("Covered cards lie", "被压着的牌"),
            {"all": Text("face up", "正面朝上"), "free": Text("face down", "扣着放")},
            rule="R3",
        ),
    ] = "all"


def _worth(cards: Sequence[Card]) -> Text:
    if len(cards) != 2:
        return Text("Cards leave two at a time, kings too.", "每次恰好拿两张，K 也不例外。")
    if cards[0].rank == cards[1].rank:
        return Text("{cards} are of one rank.", "{cards} 点数相同。", cards=cards)
    return Text("{cards} are not of one rank.", "{cards} 点数不同。", cards=cards)


def _covers() -> list[list[int]]:
    covers = [[pile[0] for pile in INNER]]
    for corner, pile in enumerate(INNER):
        covers += [[pile[1]], [outer[0] for outer in OUTER[2 * corner : 2 * corner + 2]]]
    return covers + [list(pile[height + 1 : height + 2]) for pile in OUTER for height in range(3)]


SHAPE = Shape(
    _covers(),
    {rank: rank for rank in RANKS},
    _worth,
    Cited(cover="R3", remove="R5", discard="R6", redeal="R7"),
)


def law_for(options: Options) -> Law:
    return Law(
        SHAPE,
        options.passes,
        options.hand_waste_pair,
        open_hand=options.hand == "open",
        face_down=options.face_up == "free",
    )


RULEBOOK = Rulebook.read(__package__, Options, {})
