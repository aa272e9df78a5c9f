"""金字塔之谜's referee questions, and how a real deal is entered."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from cardkit.engine.question import Answer, Outcome, Step, gains_and_losses, question
from cardkit.forms.claims import OVER, WINNER, figure, figures
from cardkit.forms.fields import Amount, Lines, SeatAmounts, check_one_each
from cardkit.forms.form import Form, refuse_if
from cardkit.games.dealing import lines_of, piles, top_first
from cardkit.games.pairs import won_by
from cardkit.games.patience.messages import DEAL_WON
from cardkit.games.patience.options import PACK
from cardkit.games.patience.pairing.position import lay_out
from cardkit.games.patience.pairing.referee import legal_question
from cardkit.games.patience.pairing.strategy import SOLVER
from cardkit.games.patience.pyramid import messages as say
from cardkit.games.patience.pyramid.options import BONUS, DEALS_EACH, Options
from cardkit.games.patience.pyramid.position import ROWS, SHAPE, Pyramid, rules_for
from cardkit.games.patience.pyramid.scene import table
from cardkit.games.patience.referee import WON, Solve, solve_question
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who, signed, sum_text


class Left(Form):
    pyramid_left: Annotated[int, Amount(Text("Cards left in the pyramid", "金字塔剩几张"), most=28)] = 0
    hand_left: Annotated[int, Amount(Text("Cards left in hand and waste", "手牌和弃牌共剩几张"), most=24)] = 0
    cleared_on: Annotated[
        int | None,
        Amount(
            Text("Cleared in pass", "第几遍拿完金字塔"), least=1, usual=(1, 2, 3), hint=say.CLEARED_ON_HINT
        ),
    ] = None


@dataclass(frozen=True)
class Settled:
    score: Annotated[int, figure("Score", "得分")]
    won: Annotated[bool, WON]


def _check(facts: Left, options: Options) -> None:
    refuse_if(facts.pyramid_left and facts.cleared_on, say.CARDS_STILL_IN)
    refuse_if(not (facts.pyramid_left or facts.cleared_on), say.WHICH_PASS)
    if options.passes != "unlimited" and (facts.cleared_on or 0) > options.passes:
        raise CardkitError(say.LAST_PASS(n=options.passes))


def _settled(facts: Left, options: Options, bonus: int, left: int) -> Answer[Settled]:
    won = not facts.pyramid_left and (options.goal == "pyramid" or not facts.hand_left)
    cleared = (
        say.CLEARED(n=facts.cleared_on, bonus=signed(bonus))
        if facts.cleared_on
        else say.NOT_CLEARED(n=facts.pyramid_left)
    )
    steps = [
        Step("R9", cleared),
        Step("R9", say.LEFT_IN_HAND(n=facts.hand_left, minus=-facts.hand_left)),
        Step("R7", say.GOAL_REACHED if won else say.CARDS_REMAIN),
    ]
    headline = DEAL_WON if won else say.NOT_WON
    return Answer(Settled(bonus - left, won), headline, steps, [(say.SCORE, signed(bonus - left))])


@question(Text("Score a deal", "计算一局的得分"), {"cleared_on": 1, "hand_left": 6})
def settle(facts: Left, options: Options) -> Answer[Settled]:
    _check(facts, options)
    return _settled(facts, options, BONUS.get(facts.cleared_on or 0, 0), facts.pyramid_left + facts.hand_left)


@settle.slip("R9", Text("Nothing is taken off for the hand and the waste.", "没有扣手牌和弃牌的分。"))
def _nothing_off(facts: Left, options: Options) -> Answer[Settled]:
    return _settled(facts, options, BONUS.get(facts.cleared_on or 0, 0), facts.pyramid_left)


@settle.slip("R9", Text("Redeals are counted in place of passes.", "把重翻的次数当成了遍数。"))
def _redeals_counted(facts: Left, options: Options) -> Answer[Settled] | None:
    redeals = (facts.cleared_on or 1) - 1
    return _settled(facts, options, BONUS.get(redeals, 0), facts.hand_left) if redeals else None


class Scores(Form):
    scores: Annotated[
        tuple[tuple[int, ...], ...],
        Lines(
            Text("Each player's deals", "两人各局的得分"),
            SeatAmounts(Text("Scores", "得分"), least=-len(PACK), most=BONUS[1], any_seats=True),
            hint=say.SCORES_HINT,
        ),
    ]


@dataclass(frozen=True)
class Standing:
    totals: Annotated[tuple[int, ...], figures("Total", "总分")]
    finished: Annotated[bool, OVER]
    winner: Annotated[int | None, WINNER]


@question(
    Text("Add up a match", "合计整场比赛"),
    {"scores": [[44, -9, -21, 31, -14, 12], [-16, 50, -8, -25, 18, 29]]},
)
def match(facts: Scores, options: Options) -> Answer[Standing]:
    check_one_each(facts.scores, 2)
    refuse_if(any(len(deals) > DEALS_EACH for deals in facts.scores), say.TOO_MANY_DEALS(n=DEALS_EACH))
    totals = tuple(map(sum, facts.scores))
    finished = all(len(deals) == DEALS_EACH for deals in facts.scores)
    winner = totals.index(max(totals)) if finished and totals[0] != totals[1] else None
    steps = [
        Step("R10", say.TOTAL_OF(who=Who(seat), sum=sum_text(deals or [0]), total=totals[seat]))
        for seat, deals in enumerate(facts.scores)
    ]
    if winner is not None:
        headline = say.MATCH_WON(who=Who(winner))
    else:
        headline = say.MATCH_DRAWN if finished else say.MATCH_GOES_ON
    return Answer(Standing(totals, finished, winner), headline, steps, gains_and_losses(totals))


QUESTIONS = (
    settle.with_outcome(lambda facts, result: Outcome((result.score,), (0,) * result.won)),
    legal_question(rules_for, SHAPE.cites, "6D 7H", overlaps=True),
    solve_question(
        SOLVER,
        Solve,
        lambda facts, options: lay_out(Pyramid, rules_for(options), facts.deck),
        table,
        ("R1", "R7"),
        "AC 7S 5H 5D JH 2D JD 6S JS 7D QS 10C 10H 8C 9C KD 9D KS 4D AH 8D JC 3S 3C 6D AD QD 10D 9S 3D QH 10S AS 2C 6C 9H KH 8S 5S 2S 7C 7H QC 4H 4S 3H KC 2H 6H 5C 8H 4C",
    ),
    match.with_outcome(lambda facts, result: won_by(result.winner, result.totals)),
)

_AS_DEALT = lines_of(
    Text("The pyramid", "金字塔"), Text("A line for each row, from the top.", "每层一行，从塔顶写起。")
)
SETUP = piles(
    PACK,
    pyramid=(_AS_DEALT, [[place for place, (row, _) in enumerate(ROWS) if row == each] for each in range(7)]),
    hand=(top_first(Text("The hand", "手牌")), range(len(ROWS), len(PACK))),
)
