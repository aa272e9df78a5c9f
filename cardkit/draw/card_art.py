"""The face and back of a card, drawn 60 wide and 84 high."""

from __future__ import annotations

from functools import cache

from cardkit.draw.scene import Look
from cardkit.draw.strip_art import is_strip, strip_art
from cardkit.draw.svg import BLUE, GOLD, INK, PAPER, RED, element, label, moved, rect
from cardkit.notation.cards import BIG_JOKER, EMPEROR_CARD, GUARD_CARD, RANKS, SMALL_JOKER, Card

WIDTH, HEIGHT = 60, 84

# Each shape fills a box from -10 to 10.
_SUITS = {
    "S": "M0-10C3-5 9-2 9 2.5A4.4 4.4 0 0 1 1.2 5Q1.5 8 3.5 10H-3.5Q-1.5 8-1.2 5A4.4 4.4 0 0 1-9 2.5C-9-2-3-5 0-10Z",
    "H": "M0 10C-3 5-9.5 1-9.5-4A4.8 4.8 0 0 1 0-5A4.8 4.8 0 0 1 9.5-4C9.5 1 3 5 0 10Z",
    "D": "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10Z",
    "C": "M-3-2A4.6 4.6 0 1 1 3-2A4.6 4.6 0 1 1 1.1 4.5Q1.5 8 3.5 10H-3.5Q-1.5 8-1.1 4.5A4.6 4.6 0 1 1-3-2Z",
}
_STAR = "M0-10L2.9-3.6 9.8-2.8 4.7 1.9 6.1 8.7 0 5.3-6.1 8.7-4.7 1.9-9.8-2.8-2.9-3.6Z"
_CROWN = "M-10-5L-5 0 0-9 5 0 10-5 8 5H-8ZM-8 6.5H8V9H-8Z"
_SHIELD = "M0-10Q4-7 8.5-7V0Q8 7 0 10Q-8 7-8.5 0V-7Q-4-7 0-10Z"
_EMBLEMS = {
    SMALL_JOKER: (_STAR, INK),
    BIG_JOKER: (_STAR, RED),
    EMPEROR_CARD: (_CROWN, "#a86400"),
    GUARD_CARD: (_SHIELD, BLUE),
}


def _shape(path: str, x: float, y: float, scale: float, colour: str) -> str:
    return moved(element("path", d=path, fill=colour), x, y, scale)


def _outline(fill: str, stroke: str, stroke_width: float = 1) -> str:
    return rect(0, 0, WIDTH, HEIGHT, fill, rx=6, stroke=stroke, stroke_width=stroke_width, class_="edge")


def empty_place() -> str:
    return _outline("rgba(0,0,0,.12)", "rgba(255,255,255,.4)")


@cache
def card_art(card: Card | None, look: Look, *, index_across: bool, fanned: bool = False) -> str:
    """The suit stands beside the rank where piles run down, and under it where they run across."""
    if card and is_strip(card):
        return strip_art(card, look, whole=not fanned)
    shadow = rect(0, -1, WIDTH, HEIGHT + 3, "rgba(0,0,0,.2)", rx=7)
    if card is None:
        inner = rect(5, 5, WIDTH - 10, HEIGHT - 10, "#8f2b2b", rx=3)
        return shadow + _outline(PAPER, "#b9b2a3") + inner + _shape(_SUITS["D"], 30, 42, 1.6, GOLD)
    if look == "picked":
        paper = _outline("#ffe28a", "#b97f00", 2.5)
    else:
        paper = _outline("#c9d3ca" if look == "dim" else PAPER, "#8d9089")
    marker = rect(6, 0.5, WIDTH - 12, 3, "#1fa463", rx=1.5) if look == "playable" else ""
    return shadow + paper + marker + _face(card, index_across)


def _face(card: Card, index_across: bool) -> str:
    if card.rank not in RANKS:
        path, colour = _EMBLEMS.get(card, (_STAR, INK))
        if index_across:
            name = label(card, 30, 16, 19, colour, font_weight=700)
        else:
            name = "".join(label(c, 13, 15 + 19 * i, 18, colour, font_weight=700) for i, c in enumerate(card))
        return name + _shape(path, 30 if index_across else 39, 58, 1.6, colour)
    colour = RED if card.suit in ("H", "D") else INK
    squeeze = {"textLength": 22, "lengthAdjust": "spacingAndGlyphs"} if card.rank == "10" else {}
    rank = label(card.rank, 16 if index_across else 13, 16, 22, colour, "middle", font_weight=700, **squeeze)
    if not card.suit:
        return rank + label(card.rank, 39, 60, 28, colour, opacity=0.18, font_weight=700)
    path = _SUITS[card.suit]
    if index_across:
        return rank + _shape(path, 43, 16, 0.85, colour) + _shape(path, 30, 57, 1.7, colour)
    return rank + _shape(path, 13, 38, 0.78, colour) + _shape(path, 40, 61, 1.45, colour)
