"""The moves, and how people type them. A 吃 lists its groups one after another: "chi 一 二 三 三 四 五"."""

from __future__ import annotations

from cardkit.engine.position import Move, split_verb
from cardkit.games.melds.paohuzi.cards import PLACE, in_order, read_strips
from cardkit.games.melds.paohuzi.claims import Way, way_order
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

DRAW, PASS, HU, PENG = Move("draw"), Move("pass"), Move("hu"), Move("peng")

_SPELLINGS = {
    "draw": "摸, 摸牌",
    "pass": "过, 不要",
    "hu": "win, 胡, 胡牌",
    "peng": "碰",
    "chi": "eat, 吃",
    "discard": "打, 出",
    "pao": "跑",
    "ti": "提",
    "wei": "偎, 臭偎",
}


def eat(way: Way) -> Move:
    return Move("chi", tuple(card for cards in way for card in cards))


def way_of(move: Move) -> Way:
    groups = (in_order(map(Card, move.items[start : start + 3])) for start in range(0, len(move.items), 3))
    return tuple(sorted(groups, key=way_order))


def way_text(way: Way) -> str:
    return " + ".join(map("".join, way))


def in_standard_form(move: Move) -> Move:
    return eat(way_of(move)) if move.verb == "chi" and all(item in PLACE for item in move.items) else move


def read_move(text: str) -> Move:
    verb, rest = split_verb(text, _SPELLINGS)
    return Move("discard" if verb == "play" else verb, read_strips(rest.replace("+", " ")))


def label(move: Move) -> Text:
    if move.verb == "chi":
        return Text("Eat (吃) {way}", "吃 {way}", way=way_text(way_of(move)))
    if move.verb == "discard":
        return Text("Discard {card}", "打{card}", card=move.items[0])
    return {
        DRAW: Text("Draw", "摸牌"),
        PASS: Text("Pass", "过"),
        HU: Text("Win (胡)", "胡"),
        PENG: Text("Take three (碰)", "碰"),
    }[move]
