"""Printing to a console or pipe that is not Unicode, such as cp936 on a Chinese Windows."""

from __future__ import annotations

import codecs
import io
import sys
import unicodedata

_SIGNS = str.maketrans(
    {
        **dict.fromkeys("−–—", "-"),
        **dict(zip("♠♥♦♣", "SHDC", strict=True)),
        **{"⁄": "/", "×": "x", "÷": "/", "≈": "~", "≤": "<=", "≥": ">=", "±": "+/-", "·": "*", "•": "*"},
        **{"“": '"', "”": '"', "‘": "'", "’": "'", "▸": ">", "→": "->", "✓": "v", "✕": "x", "✗": "x"},
        **{"⌊": "floor(", "⌋": ")", "⋯": "...", "⋅": "*", "↳": ">", "░": ".", "█": "#"},
    }
)


def _spelled(character: str, before: str) -> str:
    """In ASCII. What has no such spelling keeps its code, so that two names never print alike."""
    plain = unicodedata.normalize("NFKC", character).translate(_SIGNS)
    form = unicodedata.decomposition(character)
    if form.startswith("<fraction>") and before.isdigit():
        plain = f" {plain}"
    if form.startswith("<super>") and not (
        before and unicodedata.decomposition(before).startswith("<super>")
    ):
        plain = f"^{plain}"
    return plain.encode("ascii", "backslashreplace").decode()


def _respell(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text, places = error.object, range(error.start, error.end)
    return "".join(_spelled(text[at], text[at - 1 : at]) for at in places), error.end


def spell_out_missing_signs() -> None:
    """Where the output has no − or ¾, print -3 3/4."""
    codecs.register_error("cardkit", _respell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="cardkit")
