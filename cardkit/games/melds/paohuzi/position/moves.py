"""The moves, and how people say them. A 吃 lists its groups one after another: "chi 一 二 三 三 四 五"."""

from __future__ import annotations

from cardkit.engine.position import Move
from cardkit.games.melds.paohuzi import messages as say
from cardkit.games.melds.paohuzi.options import PLACE, in_order
from cardkit.games.melds.paohuzi.scoring.claims import Way, way_order
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

DRAW, PASS, HU, PENG = Move("draw"), Move("pass"), Move("hu"), Move("peng")


def eat(way: Way) -> Move:
    return Move("chi", tuple(card for cards in way for card in cards))


def way_of(move: Move) -> Way:
    groups = (in_order(map(Card, move.items[start : start + 3])) for start in range(0, len(move.items), 3))
    return tuple(sorted(groups, key=way_order))


def way_text(way: Way) -> str:
    return " + ".join(map("".join, way))


def in_standard_form(move: Move) -> Move:
    return eat(way_of(move)) if move.verb == "chi" and all(item in PLACE for item in move.items) else move


def label(move: Move) -> Text:
    if move.verb == "chi":
        return say.EAT(way=way_text(way_of(move)))
    if move.verb == "discard":
        return say.DISCARD(card=move.items[0])
    return say.VERBS[move.verb]
