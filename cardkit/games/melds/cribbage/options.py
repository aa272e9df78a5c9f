"""特别奖金: the pack, the options and the rulebook."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from cardkit.engine.rulebook import Rulebook, choice, flag
from cardkit.forms.form import Form
from cardkit.games.hands import Hand, suited_pack
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.text import Text

PACK = suited_pack()
DEALT, HELD, LIMIT = 6, 4, 31
HEIGHT = {rank: height for height, rank in enumerate(RANKS, 1)}
PIPS = {rank: min(height, 10) for rank, height in HEIGHT.items()}
_PLACE = {card: place for place, card in enumerate(sorted(PACK, key=lambda c: (HEIGHT[c.rank], c.suit)))}


def in_order(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def _points(*values: int) -> dict[int, Text]:
    return {value: Text("{n}", "{n} 分", n=value) for value in values}


class Options(Form):
    refill: bool = flag("R5", Text("Draw after each card", "每出一张补一张"), default=True)
    show_when: Literal["each_stop", "end"] = choice(
        "R11",
        Text("Hands are shown", "展示的时机"),
        {
            "each_stop": Text("whenever both are stuck", "每次双方都罢手时"),
            "end": Text("once, after the play", "出牌结束后一次"),
        },
    )
    thirty_one: int = choice("R8", Text("31 scores", "凑成 31"), _points(1, 2))
    show_triple: int = choice("R12", Text("Three alike show", "展示三张同点"), _points(3, 6))
    show_quad: int = choice("R12", Text("Four alike show", "展示四张同点"), _points(4, 12))
    crib_flush: int = choice(
        "R12",
        Text("A flush in the crib needs", "主宰的同花至少要"),
        {4: Text("four cards", "四张"), 5: Text("five cards", "五张")},
    )
    target: int = choice(
        "R13",
        Text("The game", "比赛"),
        {
            0: Text("one deal", "一局定胜负"),
            61: Text("first to 61", "先到 61 分"),
            121: Text("first to 121", "先到 121 分"),
        },
    )


RULEBOOK = Rulebook.read(
    __package__,
    Options,
    {
        "standard": {
            "refill": False,
            "show_when": "end",
            "thirty_one": 2,
            "show_triple": 6,
            "show_quad": 12,
            "crib_flush": 5,
            "target": 121,
        }
    },
)
