"""A chart of shares: a bar for each, in three shades, with its interval as a whisker under it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardkit.draw import svg

_WIDTH, _LEFT, _RIGHT, _TOP, _ROW = 520, 20, 496, 58, 58
_SHADES = ("#14583c", "#62b58e", "#e3c46b")
_GREY = "#5f6a70"


class Share(NamedTuple):
    label: str
    counts: tuple[int, int, int]
    interval: tuple[float, float]


def _across(share: float) -> float:
    return _LEFT + share * (_RIGHT - _LEFT)


def share_chart(shares: Sequence[Share], total: int, title: str, kinds: Sequence[str]) -> str:
    """`kinds` names the three counts, each of which is out of `total`."""
    bottom = _TOP + _ROW * len(shares)
    drawn = [
        svg.rect(0.5, 0.5, _WIDTH - 1, bottom + 25, svg.PAPER, rx=10, stroke="#d5d2c8"),
        svg.label(title, _LEFT, 18, 14, svg.INK, "start", font_weight=600),
    ]
    x = float(_LEFT)
    for kind, shade in zip(kinds, _SHADES, strict=True):
        drawn += [svg.rect(x, 35, 11, 11, shade, rx=2), svg.label(kind, x + 15, 41, 12, _GREY, "start")]
        x += svg.text_width(kind, 12) + 26
    for fifth in range(6):
        drawn.append(svg.rect(_across(fifth / 5), _TOP, 1, bottom - _TOP, "#e7e4da"))
        drawn.append(svg.label(f"{fifth / 5:.0%}", _across(fifth / 5), bottom + 11, 12, _GREY))
    for row, (label, counts, interval) in enumerate(shares):
        y, (low, high) = _TOP + _ROW * row, map(_across, interval)
        drawn.append(
            svg.label(svg.shortened(label, 12, _RIGHT - _LEFT), _LEFT + 4, y + 11, 13, svg.INK, "start")
        )
        drawn.append(svg.rect(_LEFT, y + 22, _RIGHT - _LEFT, 18, "#e7e4da"))
        for last in reversed(range(len(counts))):
            drawn.append(
                svg.rect(_LEFT, y + 22, _across(sum(counts[: last + 1]) / total) - _LEFT, 18, _SHADES[last])
            )
        whisker = f"M{low:.1f} {y + 43}v8m0-4H{high:.1f}m0-4v8"
        drawn.append(svg.element("path", d=whisker, fill="none", stroke=svg.INK, stroke_width=1.5))
    return svg.document("".join(drawn), _WIDTH, bottom + 26, title)
