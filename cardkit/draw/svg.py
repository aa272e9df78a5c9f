"""SVG elements as strings. Every text and attribute is escaped here, and nowhere else."""

from __future__ import annotations

import re
from html import escape
from typing import NamedTuple

from cardkit.draw.scene import Target
from cardkit.notation.text import Voice

FONT = "system-ui,'Segoe UI','PingFang SC','Microsoft YaHei','Noto Sans CJK SC',sans-serif"
INK, PAPER, RED, GOLD, BLUE = "#1d232a", "#fffdf8", "#c62828", "#f2c14e", "#2f6fb0"
CHALK = "#eef5ee"  # writing on the felt

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Block(NamedTuple):
    """Something drawn from y = 0 down to `height`."""

    svg: str
    height: float


def _escaped(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 2):g}"
    return str(value) if isinstance(value, int) else escape(_NOT_XML.sub("", str(value)))


def element(name: str, inside: str = "", /, **attributes: object) -> str:
    """`inside` is markup. In attribute names `_` stands for `-`, and None is left out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_escaped(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def document(inside: str, width: float, height: float, label: str, role: str = "img") -> str:
    # No ids, gradients or style sheets: many pictures share a page, and each also stands alone in an <img>.
    return element(
        "svg",
        inside,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:.0f} {height:.0f}",
        width=round(width),
        height=round(height),
        font_family=FONT,
        role=role,
        aria_label=label,
    )


def moved(inside: str, x: float, y: float, scale: float = 1) -> str:
    scaling = f" scale({scale:.3g})" if scale != 1 else ""
    return element("g", inside, transform=f"translate({x:.1f} {y:.1f}){scaling}") if inside else ""


def rect(x: float, y: float, width: float, height: float, fill: str, **more: object) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def circle(x: float, y: float, radius: float, fill: str, **more: object) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def label(
    text: str, x: float, y: float, size: float, fill: str, anchor: str = "middle", **more: object
) -> str:
    """One line of text, centred on `y`."""
    return element(
        "text", _escaped(text), x=x, y=y + size * 0.36, font_size=size, fill=fill, text_anchor=anchor, **more
    )


def tappable(inside: str, target: Target | None, voice: Voice, *, pressed: bool | None = None) -> str:
    if target is None:
        return inside
    return element(
        "g",
        inside,
        data_key=target.key,
        data_drag="" if target.draggable else None,
        role="button",
        aria_label=voice.word(target.label),
        aria_pressed=None if pressed is None else str(pressed).lower(),
    )


def text_width(text: str, size: float) -> float:
    """A generous estimate, since the reader's font is not known."""
    return size * sum(1 if ord(c) > 0x2500 else 0.34 if c in " .,:il1" else 0.62 for c in text)


def shortened(text: str, size: float, width: float) -> str:
    if text_width(text, size) <= width:
        return text
    text = text[: int(3 * width / size)]
    while text and text_width(text + "…", size) > width:
        text = text[:-1]
    return text + "…"


def wrapped(text: str, size: float, width: float) -> list[str]:
    lines = [""]
    for piece in re.findall(r"[!-\u24ff]+ *|.[，。；：）、 ]*", text):
        if lines[-1] and text_width(lines[-1] + piece.rstrip(), size) > width:
            lines.append("")
        lines[-1] += piece
    return [line.strip() for line in lines]
