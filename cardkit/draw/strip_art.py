"""字牌: narrow strips with a red or black numeral at each end."""

from __future__ import annotations

from cardkit.draw.scene import Look
from cardkit.draw.svg import GOLD, INK, PAPER, RED, circle, element, label, rect
from cardkit.notation.cards import Card

STRIP_BACK = Card("字牌")  # a strip that lies face down
STRIP_WIDTH, STRIP_HEIGHT = 36, 88
HEAD_HEIGHT = 38  # strips that lie side by side show only their heads

_STRIPS = {*"一二三四五六七八九十壹贰叁肆伍陆柒捌玖拾", STRIP_BACK}
_RED = "二七十贰柒拾"
_BRUSH = "'Kaiti SC',KaiTi,STKaiti,'Noto Serif CJK SC',serif"


def is_strip(card: Card | None) -> bool:
    return card in _STRIPS


def strip_art(card: Card, look: Look, *, whole: bool) -> str:
    """A playable strip has no marker, which would read as a stroke of 一 or 二: the others are dim."""
    height, middle = STRIP_HEIGHT if whole else HEAD_HEIGHT, STRIP_WIDTH / 2
    fill = {"picked": "#ffe28a", "dim": "#c9d3ca"}.get(look, PAPER)
    stroke, thickness = ("#b97f00", 2.5) if look == "picked" else ("#8d9089", 1)
    drawn = rect(0, -1, STRIP_WIDTH, height + 3, "rgba(0,0,0,.2)", rx=6)
    drawn += rect(0, 0, STRIP_WIDTH, height, fill, rx=5, stroke=stroke, stroke_width=thickness, class_="edge")
    if card == STRIP_BACK:
        return (
            drawn
            + rect(3, 3, STRIP_WIDTH - 6, height - 6, "#8f2b2b", rx=3)
            + circle(middle, height / 2, 5, GOLD)
        )
    colour = RED if card in _RED else INK
    numeral = label(card, middle, 18, 26, colour, font_weight=700, font_family=_BRUSH)
    if not whole:
        return drawn + numeral
    # Upside down, 二 and 三 look like further cards, so the far end is faint.
    far_end = element("g", numeral, transform=f"rotate(180 {middle:g} {height / 2:g})", opacity=0.22)
    return drawn + numeral + far_end
