"""A ruling as a page to print."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardkit.draw import html
from cardkit.draw.page import document
from cardkit.games.catalogue import CATALOGUE
from cardkit.notation.text import Text, voice

if TYPE_CHECKING:
    from cardkit.referee.dispute_ruling import Ruling

_STYLE = """
body { font-size: 10pt }
.both { display: flex; flex-wrap: wrap; gap: 0 18px }
.facts { flex: 1 1 50mm; min-width: 0; overflow-wrap: anywhere }
.answer { flex: 3 1 105mm; min-width: 0 }
.answer img { max-height: 62mm }
dl, dd { margin: 0 }
dt { margin-top: 5px; font-size: 88%; color: #555 }
dd { white-space: pre-line; font-weight: 600 }
dd.lines { font: 88%/1.25 ui-monospace, "DejaVu Sans Mono", monospace }
.signed { display: flex; gap: 18px; margin-top: 12mm; color: #555 }
.signed div { flex: 1; border-top: 1px solid #999 }
"""
_SIGNED = (Text("Referee", "裁判"), Text("Players", "当事人"), Text("Date", "日期"))


def ruling_page(ruling: Ruling) -> str:
    word = voice(ruling.names, html=True).word
    game = CATALOGUE.find(ruling.variant.rules.id).title
    title = Text(
        "Ruling: {game} — {question}", "裁定书：{game}——{question}", game=game, question=ruling.question.title
    )
    facts = "".join(
        f'<dt>{word(entry.label)}</dt><dd class="{entry.control}">{word(entry.worded(value))}</dd>'
        for name, entry in ruling.facts.entries().items()
        if (value := getattr(ruling.facts, name)) is not None
        and value != ()
        and not (entry.rare and value == type(ruling.facts).model_fields[name].default)
    )
    findings = (
        f"<h2>{Text('Findings', '对各方说法的裁定')}</h2>{ruling.findings_html()}" if ruling.findings else ""
    )
    sheet = (
        f'<h1>{word(title)}</h1>{findings}<div class="both">'
        f'<div class="facts"><h2>{Text("Facts", "事实")}</h2><dl>{facts}</dl></div>'
        f'<div class="answer"><h2>{Text("Verdict", "结果与算法")}</h2>{ruling.verdict_html()}</div></div>'
        f'<div class="signed">{"".join(html.block(word(line)) for line in _SIGNED)}</div>'
    )
    return document(title, [sheet], _STYLE)
