"""A whole HTML document that prints on A4 and needs no network."""

from __future__ import annotations

from collections.abc import Iterable

from cardkit.notation.text import current_language, voice

_STYLE = """
@page { size: A4; margin: 14mm }
* { box-sizing: border-box; print-color-adjust: exact }
body { margin: 0; color: #1c1c1c; background: #fff; font: 11pt/1.5 system-ui, "Noto Sans CJK SC", "Microsoft YaHei", sans-serif }
h1 { margin: 0 0 .3em; font-size: 17pt; line-height: 1.25; overflow-wrap: anywhere }
h2 { margin: .9em 0 .3em; font-size: 12.5pt; color: #1a6b4b; break-after: avoid }
img, tr { break-inside: avoid }
.sheet + .sheet { break-before: page }
@media screen {
  .sheet { max-width: 182mm; margin: 16px auto; padding: 0 10px }
  .sheet + .sheet { padding-top: 16px; border-top: 2px dashed #bbb }
}
"""


def document(title: object, sheets: Iterable[str], style: str = "") -> str:
    """Each sheet is HTML, and starts a new page."""
    body = "\n".join(f'<section class="sheet">{sheet}</section>' for sheet in sheets)
    return (
        f'<!doctype html>\n<html lang="{"zh-Hans" if current_language() == "zh" else "en"}">\n'
        '<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{voice(html=True).word(title)}</title>\n<style>{_STYLE}{style}</style>\n{body}\n</html>\n"
    )
