"""The pieces of a score sheet that are only looked at."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from cardkit.draw import html
from cardkit.draw.html import Html
from cardkit.engine.position import Scores
from cardkit.engine.verdict import Verdict
from cardkit.notation.text import Text, Who, everyone, sentences, signed
from cardkit.referee.sheet import report
from cardkit.referee.sheet.ledger import Ledger, Line
from cardkit.ui.presenter import folded, notice

WORKING = Text("The working", "算法")


def _word(ledger: Ledger, value: object) -> Html:
    return html.word(value, ledger.file.names)


def tiles(ledger: Ledger, scores: Scores) -> Html:
    """Each player's figure, with the highest picked out."""
    figures = zip(everyone(range(len(scores))), scores, strict=True)
    best = max(scores) if len(set(scores)) > 1 else None
    return html.fill("widgets:tiles", ledger.file.names, figures=figures, best=best, style="tiles")


def standing(ledger: Ledger) -> Html:
    """The match that is being played or has just ended, and then the whole evening."""
    last = ledger.last
    shown = tiles(ledger, last.totals if last else ledger.evening)
    if wrong := report.wrong_text(ledger):
        shown += notice(_word(ledger, wrong), "bad")
    if last is None or last.before.match == 1:
        return shown
    endings = (ledger.ending(line) for line in ledger.lines if line.match_rows)
    wins = Counter(seat for each in endings if isinstance(each, Verdict) for seat in each.outcome.winners)
    won = [Text("{who} {n}", "{who} {n} 场", who=Who(seat), n=n) for seat, n in sorted(wins.items())]
    evening = sentences(
        Text("All evening: {all}.", "全部累计：{all}。", all=report.totals_text(ledger.evening)),
        Text("Matches won: {all}.", "获胜：{all}。", all=won) if won else None,
    )
    return shown + html.aside(_word(ledger, evening))


def ending(ledger: Ledger, line: Line) -> Html:
    """Who won the match that this line ends."""
    verdict = ledger.ending(line)
    return _word(
        ledger, verdict.answer.headline if isinstance(verdict, Verdict) else report.ending_text(ledger, line)
    )


def result(ledger: Ledger) -> Html:
    """Of a match that has just ended. Its working may hold more, such as what the loser pays."""
    if not (last := ledger.last) or not last.match_rows:
        return html.NOTHING
    verdict = ledger.ending(last)
    answer = folded(WORKING, verdict.html(ledger.file.names)) if isinstance(verdict, Verdict) else ""
    return notice(html.bold(ending(ledger, last)) + answer, "good")


def heading(ledger: Ledger) -> Html:
    return html.fill("widgets:sheet_names", ledger.file.names, everyone=everyone(range(ledger.seats)))


def line_html(ledger: Ledger, line: Line) -> Html:
    """Each score, with the running total under it."""
    pairs = zip(map(signed, line.scores or ()), line.totals, strict=False)
    is_wrong = bool(ledger.fault(line))
    is_plain = line.row.question and not is_wrong
    notes = [None if is_plain else report.standing_text(ledger, line), report.earlier_text(ledger, line)]
    return html.fill(
        "widgets:sheet_line", ledger.file.names, pairs=pairs, notes=[*filter(None, notes)], is_wrong=is_wrong
    )


def still(ledger: Ledger, lines: Sequence[Line]) -> Html:
    """It needs no style sheet."""
    rows: list[Sequence[object]] = [["", *everyone(range(ledger.seats)), ""]]
    for line in lines:
        scores = map(signed, line.scores) if line.scores else [None] * ledger.seats
        rows.append([line.number, *scores, report.standing_text(ledger, line)])
    rows.append([Text("Total", "总分"), *map(signed, ledger.evening), ""])
    notes = sentences(report.wrong_text(ledger), report.next_text(ledger))
    return html.table(rows, ledger.file.names) + html.aside(_word(ledger, notes))
