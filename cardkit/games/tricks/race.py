"""A match that is a race to the option `target`: the totals after a deal, and the question `match`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from cardkit.engine.match import CanScore, Deals, each_deal
from cardkit.engine.position import Rows
from cardkit.engine.question import Answer, Outcome, Question, Step
from cardkit.forms.claims import NEW_TOTALS, WINNER
from cardkit.forms.fields import SeatAmounts, check_one_each
from cardkit.games.pairs import ahead
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who, sentences, sum_text

Pair = tuple[int, ...]
TOTALS = SeatAmounts(Text("Totals before this deal", "本局之前的总分"))


def added(first: Sequence[int], second: Sequence[int]) -> Pair:
    return tuple(a + b for a, b in zip(first, second, strict=True))


def ahead_at(target: int, totals: Sequence[int]) -> int | None:
    """The seat with the higher total, once that has reached the target."""
    return ahead(totals) if max(totals) >= target else None


def already_won(totals: Sequence[int], target: int) -> CardkitError:
    return CardkitError(
        Text(
            "At {a} to {b} a match to {target} was already over.",
            "总分已是 {a} 比 {b}，打到 {target} 分的比赛早已结束。",
            a=totals[0],
            b=totals[1],
            target=target,
        )
    )


def deal_outcome(points: Pair) -> Outcome:
    winner = ahead(points)
    return Outcome(points, () if winner is None else (winner,))


def _standing(winner: int | None, target: int) -> Text:
    if winner is None:
        return Text("The match to {n} goes on.", "打到 {n} 分的比赛还要继续。", n=target)
    return Text("The match to {n} goes to {who}.", "{who}赢得打到 {n} 分的比赛。", n=target, who=Who(winner))


def deal_working(
    result: Any, rule: str, steps: Sequence[Step], before: Pair, points: Pair, target: int
) -> Answer:
    """A settled deal, closed by what it does to the match. `result` has the `totals` and the `winner`."""
    totals = Text(
        "Totals: {a} = {x}, and {b} = {y}.",
        "总分：{a} = {x}，{b} = {y}。",
        a=sum_text((before[0], points[0])),
        b=sum_text((before[1], points[1])),
        x=result.totals[0],
        y=result.totals[1],
    )
    standing, leader = _standing(result.winner, target), ahead(points)
    headline = (
        Text("The deal is level.", "本局打平。")
        if leader is None
        else Text("The deal goes to {who}.", "本局{who}领先。", who=Who(leader))
    )
    return Answer(
        result,
        sentences(headline, None if result.winner is None else standing),
        [*steps, Step(rule, sentences(totals, standing))],
        [(Who(seat), score) for seat, score in enumerate(points)],
    )


@dataclass(frozen=True)
class Raced:
    totals: Pair
    winner: int | None


def race_question(
    rule: str,
    example: Rows,
    can_score: CanScore,
    winner_at: Callable[[Pair, Any, Any], int | None],
    facts: type[Deals] = Deals,
) -> Question:
    """`winner_at(totals, facts, options)` gives None while the match goes on."""

    def work(given: Deals, options: Any) -> Answer:
        totals: Pair = (0, 0)
        winner, steps = None, []
        if not given.deals:
            raise CardkitError(Text("Give the scores of at least one deal.", "请至少填写一局的得分。"))
        for number, row in enumerate(given.deals, 1):
            if winner is not None:
                raise already_won(totals, options.target)
            check_one_each(row, len(totals))
            if any(score < 0 or score.denominator != 1 for score in row):
                raise CardkitError(
                    Text(
                        "Deal {n}: a score is a whole number, 0 or more.",
                        "第 {n} 局：得分应是非负整数。",
                        n=number,
                    )
                )
            totals = added(totals, list(map(int, row)))
            winner = winner_at(totals, given, options)
            line = Text(
                "After deal {n}: {a} to {b}.", "第 {n} 局后：{a} 比 {b}。", n=number, a=totals[0], b=totals[1]
            )
            steps.append(Step(rule, line))
        figures = [(Who(seat), total) for seat, total in enumerate(totals)]
        return Answer(Raced(totals, winner), _standing(winner, options.target), steps, figures)

    return Question(
        "match",
        Text("Add up a match", "合计整场比赛"),
        facts,
        work,
        {"deals": example},
        outcome=lambda given, result: Outcome(
            result.totals, () if result.winner is None else (result.winner,)
        ),
        answers={"totals": NEW_TOTALS, "winner": WINNER},
        check=each_deal(can_score),
    )
