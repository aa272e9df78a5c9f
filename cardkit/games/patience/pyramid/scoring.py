"""金字塔之谜: the score of a deal, and the match for two."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from cardkit.engine.match import MatchRules
from cardkit.engine.question import Answer, Outcome, Question, Slip, Step
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.claims import OVER, WINNER, figure, figures
from cardkit.forms.fields import Amount, Flag, Lines, SeatAmounts, check_one_each
from cardkit.forms.form import Form
from cardkit.games.patience.pairing.law import PACK
from cardkit.games.patience.pairing.position import Pairing, lay_out
from cardkit.games.patience.pyramid.options import Options
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who, signed, sum_text

BONUS = {1: 50, 2: 35, 3: 20}  # by the pass in which the pyramid is cleared
DEALS_EACH = 6


class Pyramid(Pairing):
    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        left = self.left.bit_count()
        return "settle", {
            "pyramid_left": left,
            "hand_left": self.tally() - left,
            "cleared_on": self.cleared_on,
        }


class Left(Form):
    pyramid_left: Annotated[int, Amount(Text("Cards left in the pyramid", "金字塔剩几张"), most=28)] = 0
    hand_left: Annotated[int, Amount(Text("Cards left in hand and waste", "手牌和弃牌共剩几张"), most=24)] = 0
    cleared_on: Annotated[
        int | None,
        Amount(
            Text("Cleared in pass", "第几遍拿完金字塔"),
            least=1,
            usual=(1, 2, 3),
            hint=Text("Empty if it never was.", "没拿完就不填。"),
        ),
    ] = None


@dataclass(frozen=True)
class Settled:
    score: int
    won: bool


def _check(facts: Left, options: Options) -> None:
    if facts.pyramid_left and facts.cleared_on:
        raise CardkitError(
            Text("A pyramid with cards left in it was not cleared.", "金字塔还有剩牌，就不算拿完。")
        )
    if not (facts.pyramid_left or facts.cleared_on):
        raise CardkitError(Text("Say in which pass the pyramid was cleared.", "请填写金字塔是第几遍拿完的。"))
    if options.passes != "unlimited" and (facts.cleared_on or 0) > options.passes:
        raise CardkitError(Text("The last pass is pass {n}.", "手牌只能翻 {n} 遍。", n=options.passes))


def _settled(facts: Left, options: Options, bonus: int, left: int) -> Answer:
    won = not facts.pyramid_left and (options.goal == "pyramid" or not facts.hand_left)
    cleared = (
        Text(
            "The pyramid was cleared in pass {n}: {bonus}.",
            "第 {n} 遍拿完金字塔：{bonus}。",
            n=facts.cleared_on,
            bonus=signed(bonus),
        )
        if facts.cleared_on
        else Text(
            "The pyramid was not cleared, and has {n} left: −{n}.",
            "金字塔没有拿完，还剩 {n} 张：−{n}。",
            n=facts.pyramid_left,
        )
    )
    steps = [
        Step("R9", cleared),
        Step(
            "R9",
            Text(
                "Left in the hand and the waste: {n}, for {minus}.",
                "手牌和弃牌共剩 {n} 张：{minus}。",
                n=facts.hand_left,
                minus=-facts.hand_left,
            ),
        ),
        Step(
            "R7",
            Text("The goal is reached.", "达到了成功的条件。")
            if won
            else Text("Cards remain, so it is not a win.", "还有剩牌，不算成功。"),
        ),
    ]
    headline = (
        Text("The deal is won.", "本局成功。") if won else Text("The deal is not won.", "本局没有成功。")
    )
    return Answer(
        Settled(bonus - left, won), headline, steps, [(Text("Score", "得分"), signed(bonus - left))]
    )


def _settle(facts: Left, options: Options) -> Answer:
    _check(facts, options)
    return _settled(facts, options, BONUS.get(facts.cleared_on or 0, 0), facts.pyramid_left + facts.hand_left)


def _nothing_off(facts: Left, options: Options) -> Answer:
    return _settled(facts, options, BONUS.get(facts.cleared_on or 0, 0), facts.pyramid_left)


def _redeals_counted(facts: Left, options: Options) -> Answer | None:
    redeals = (facts.cleared_on or 1) - 1
    return _settled(facts, options, BONUS.get(redeals, 0), facts.hand_left) if redeals else None


SETTLE = Question(
    "settle",
    Text("Score a deal", "计算一局的得分"),
    Left,
    _settle,
    {"cleared_on": 1, "hand_left": 6},
    outcome=lambda facts, result: Outcome((result.score,), (0,) * result.won),
    slips=[
        Slip(
            "R9",
            Text("Nothing is taken off for the hand and the waste.", "没有扣手牌和弃牌的分。"),
            _nothing_off,
        ),
        Slip(
            "R9",
            Text("Redeals are counted in place of passes.", "把重翻的次数当成了遍数。"),
            _redeals_counted,
        ),
    ],
    answers={"score": figure("Score", "得分"), "won": Flag(Text("Won", "成功"))},
)


class Scores(Form):
    scores: Annotated[
        tuple[tuple[int, ...], ...],
        Lines(
            Text("Each player's deals", "两人各局的得分"),
            SeatAmounts(Text("Scores", "得分"), least=-len(PACK), most=BONUS[1], any_seats=True),
            hint=Text("A line for each player.", "每人一行。"),
        ),
    ]


@dataclass(frozen=True)
class Standing:
    totals: tuple[int, ...]
    finished: bool
    winner: int | None


def _match(facts: Scores, options: Options) -> Answer:
    check_one_each(facts.scores, 2)
    if any(len(deals) > DEALS_EACH for deals in facts.scores):
        raise CardkitError(Text("Each player has only {n} deals.", "每人只玩 {n} 局。", n=DEALS_EACH))
    totals = tuple(map(sum, facts.scores))
    finished = all(len(deals) == DEALS_EACH for deals in facts.scores)
    winner = totals.index(max(totals)) if finished and totals[0] != totals[1] else None
    steps = [
        Step(
            "R10",
            Text(
                "{who}: {sum} = {total}",
                "{who}：{sum} = {total}",
                who=Who(seat),
                sum=sum_text(deals or [0]),
                total=totals[seat],
            ),
        )
        for seat, deals in enumerate(facts.scores)
    ]
    if winner is not None:
        headline = Text("The match goes to {who}.", "{who}赢得比赛。", who=Who(winner))
    else:
        headline = (
            Text("The match is drawn.", "比赛打平。")
            if finished
            else Text("The match is not over.", "比赛还没有结束。")
        )
    return Answer(
        Standing(totals, finished, winner),
        headline,
        steps,
        [(Who(seat), signed(total)) for seat, total in enumerate(totals)],
    )


MATCH = Question(
    "match",
    Text("Add up a match", "合计整场比赛"),
    Scores,
    _match,
    {"scores": [[44, -9, -21, 31, -14, 12], [-16, 50, -8, -25, 18, 29]]},
    outcome=lambda facts, result: Outcome(result.totals, () if result.winner is None else (result.winner,)),
    answers={"totals": figures("Total", "总分"), "winner": WINNER, "finished": OVER},
)


def _next_deal(last: Pyramid, rows: object, shuffles: Shuffles) -> Pyramid:
    return lay_out(Pyramid, last.law, shuffles.shuffled("pack", PACK))


MATCH_RULES = MatchRules(
    "R10",
    _next_deal,
    is_over=lambda options, rows, totals: len(rows) >= 2 * DEALS_EACH,
    take_turns=2,
    final_facts=lambda rows: ("match", {"scores": [[row[seat] for row in rows[seat::2]] for seat in (0, 1)]}),
)
