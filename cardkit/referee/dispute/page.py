"""A ruling as one page to print. Cards are written rather than drawn, and a long ruling is set smaller."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from cardkit.draw import html
from cardkit.draw.page import document
from cardkit.draw.render import picture
from cardkit.engine.question import Step
from cardkit.engine.verdict import Verdict
from cardkit.games.catalogue import catalogue
from cardkit.notation.text import Text, Voice, voice

if TYPE_CHECKING:
    from cardkit.referee.dispute.ruling import Ruling

_STYLE = """
body { font-size: 10pt }
h1 { font-size: 15pt }
.both { display: flex; flex-wrap: wrap; gap: 0 18px }
.facts { flex: 1 1 50mm; min-width: 0; overflow-wrap: anywhere }
.facts img { max-height: 70mm; margin-top: 6px }
.answer { flex: 3 1 105mm; min-width: 0 }
.step { padding: 2px 0 2px 46px; border-top: 1px solid #ddd }
.step > span { float: left; margin: 1px 0 0 -46px }
dl, dd { margin: 0 }
dt { margin-top: 5px; font-size: 88%; color: #555 }
dd { white-space: pre-line; font-weight: 600 }
dd.lines { font: 88%/1.25 ui-monospace, "DejaVu Sans Mono", monospace }
.signed { display: flex; gap: 18px; margin-top: 10mm; color: #555 }
.signed div { flex: 1; border-top: 1px solid #999 }
"""
_SIGNED = (Text("Referee", "裁判"), Text("Players", "当事人"), Text("Date", "日期"))
_LINES_ON_A_PAGE = 38  # at full size, besides the headings
_SMALLEST = 0.5  # of full size; a ruling that is longer still runs on to a second page


def _facts(ruling: Ruling) -> str:
    word, defaults = voice(ruling.names, html=True).word, type(ruling.facts).model_fields
    return "".join(
        f'<dt>{word(field.label)}</dt><dd class="{field.control}">{word(field.worded(value))}</dd>'
        for name, field in ruling.facts.fields().items()
        if (value := getattr(ruling.facts, name)) not in (None, ())
        and not (field.rare and value == defaults[name].default)
    )


def _step(step: Step, speaker: Voice) -> str:
    text, cards = speaker.word(step.text), speaker.word(step.cards)
    unnamed = f" <b>{cards}</b>" if step.cards and cards not in text else ""
    return f'<div class="step">{html.chip(step.rule)}{text}{unnamed}</div>'


def _answer(verdict: Verdict, ruling: Ruling) -> str:
    speaker = voice(ruling.names, html=True)
    figures = [*zip(*verdict.answer.figures, strict=True)]
    return (
        html.block(speaker.word(verdict.answer.headline), "font-size:120%;font-weight:700")
        + html.table(figures, speaker)
        + "".join(_step(step, speaker) for step in verdict.steps)
        + "".join(html.aside(speaker.word(note)) for note in verdict.notes())
    )


def _lines(markup: str, width: int) -> float:
    """About how many lines the blocks fill, at `width` Latin letters to a line."""
    texts = (re.sub("<[^>]*>", "", block) for block in re.split(r"</(?:div|d[td]|tr)>|\n", markup))
    return sum(1.2 + len(text.encode("gb18030", "replace")) // width for text in texts if text)


def ruling_page(ruling: Ruling) -> str:
    word, verdict = voice(ruling.names, html=True).word, ruling.verdict
    game = catalogue().find(ruling.variant.rules.id).title
    title = Text(
        "Ruling: {game} — {question}", "裁定书：{game}——{question}", game=game, question=ruling.question.title
    )
    findings, facts = ruling.findings_html(), _facts(ruling)
    answer = _answer(verdict, ruling) if verdict else ruling.verdict_html()
    scene = verdict and verdict.answer.scene
    drawn = picture(scene(), 340, ruling.headline, ruling.names) if scene else ""
    lines = 1.2 * _lines(findings, 90) + max(0.7 * _lines(facts, 28) + 11 * bool(drawn), _lines(answer, 58))
    sheet = (
        f"<h1>{word(title)}</h1>"
        + (f"<h2>{Text('Findings', '对各方说法的裁定')}</h2>{findings}" if findings else "")
        + f'<div class="both"><div class="facts"><h2>{Text("Facts", "事实")}</h2><dl>{facts}</dl>{drawn}</div>'
        f'<div class="answer"><h2>{Text("Verdict", "结果与算法")}</h2>{answer}</div></div>'
        f'<div class="signed">{"".join(html.block(word(line)) for line in _SIGNED)}</div>'
    )
    zoom = max(_SMALLEST, min(1, (_LINES_ON_A_PAGE / lines) ** 0.75))  # smaller type also wraps less
    return document(title, [sheet], f"{_STYLE}@media print {{ .sheet {{ zoom: {zoom:.2f} }} }}")
