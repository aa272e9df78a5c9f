"""Pieces of HTML that look right on a light or a dark page, and survive in an untrusted notebook.

Jupyter strips style sheets and inline SVG from such a notebook, so styles are inline and pictures are images.
"""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape

from cardkit.notation.text import Voice, voice

RULED = "1px solid rgba(128,128,128,.3)"


def image(svg: str, alt: str) -> str:
    data = b64encode(svg.encode()).decode()
    return f'<img alt="{escape(alt)}" style="max-width:100%" src="data:image/svg+xml;base64,{data}">'


def block(inside: str, style: str = "") -> str:
    return f'<div style="{style}">{inside}</div>' if style else f"<div>{inside}</div>"


def aside(inside: str) -> str:
    return block(inside, "font-size:90%;opacity:.8;margin-top:6px")


def panel(inside: str) -> str:
    return block(
        inside, f"border:{RULED};border-radius:10px;padding:12px 14px;max-width:760px;line-height:1.5"
    )


def chip(text: str, tip: str = "") -> str:
    style = (
        "padding:1px 7px;border-radius:9px;background-color:rgba(46,139,96,.2);font-size:85%;font-weight:600"
    )
    return f'<span title="{escape(tip)}" style="{style};white-space:nowrap">{escape(text)}</span>'


def numbered(lines: Iterable[tuple[str, str]]) -> str:
    """Lines that each hang from a chip; both parts are HTML."""
    return "".join(
        block(
            block(head, "float:left") + block(body, "margin-left:46px"), f"padding:5px 0;border-top:{RULED}"
        )
        for head, body in lines
    )


def table(rows: Iterable[Sequence[object]], speaker: Voice | None = None) -> str:
    """A table whose first row is its header."""
    speaker = speaker or voice(html=True)
    lines = []
    for index, row in enumerate(rows):
        tag = "td" if index else "th"
        cells = (
            f'<{tag} style="padding:4px 9px;white-space:pre-line;border-bottom:{RULED};text-align:{"center" if column else "left"}">'
            f"{speaker.word(cell)}</{tag}>"
            for column, cell in enumerate(row)
        )
        lines.append(f'<tr style="background-color:transparent">{"".join(cells)}</tr>')
    style = "border-collapse:collapse;margin:6px 0;font-size:100%;table-layout:auto"
    return block(f'<table style="{style}">{"".join(lines)}</table>', "overflow-x:auto")


class Shown:
    """Something to look at: HTML in a notebook, plain text elsewhere."""

    def __init__(self, html: str, text: str) -> None:
        self._html = html
        self._text = text

    def _repr_html_(self) -> str:
        return self._html

    def __repr__(self) -> str:
        return self._text


def shown_table(rows: Iterable[Sequence[object]]) -> Shown:
    rows = list(rows)
    return Shown(table(rows), "\n".join(" | ".join(map(voice().word, row)) for row in rows))
