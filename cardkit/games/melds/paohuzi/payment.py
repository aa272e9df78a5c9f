"""Who pays what (R18), and who deals next (R19)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.engine.question import Answer, Step
from cardkit.games.melds.paohuzi.options import SEATS, Options
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text, Who, signed

XI_IN_A_TUN = {"tun3": 3, "tun5": 5}


@dataclass(frozen=True)
class Settlement:
    each_pays: int
    points: tuple[int, ...]
    next_dealer: int


def dealer_after(dealer: int, scores: Sequence[Number]) -> int:
    """Only the winner of a deal gains."""
    return next_dealer(scores.index(max(scores)) if max(scores) > 0 else None, dealer)


def next_dealer(winner: int | None, dealer: int) -> int:
    return (dealer + 1) % SEATS if winner is None else winner


def _working(result: Settlement, headline: Text, steps: list[Step]) -> Answer:
    deals = Step("R19", Text("Next dealer: {who}.", "下一局由{who}坐庄。", who=Who(result.next_dealer)))
    return Answer(
        result, headline, [*steps, deals], [(Who(s), signed(n)) for s, n in enumerate(result.points)]
    )


def unpaid(dealer: int) -> Answer:
    step = Step("R17", Text("The stock ran out with no winner.", "底牌摸完，没有人胡。"))
    result = Settlement(0, (0,) * SEATS, next_dealer(None, dealer))
    return _working(result, Text("荒庄: nobody pays.", "荒庄，不计分。"), [step])


def paid(winner: int, xi: int, options: Options, *, self_drawn: bool, heaven: bool) -> Answer:
    if step := XI_IN_A_TUN.get(options.payout):
        each = 1 + (xi - options.min_xi) // step
        text = Text(
            "1 + ⌊({xi} − {least}) ÷ {step}⌋ = {n} 囤.",
            "1 + ⌊({xi} − {least}) ÷ {step}⌋ = {n} 囤。",
            xi=xi,
            least=options.min_xi,
            step=step,
            n=each,
        )
    else:
        each, text = xi, Text("A point for each 息: {n}.", "一息一分，共 {n} 分。", n=xi)
    steps = [Step("R18", text)]
    if (self_drawn and options.self_draw_double) or (heaven and options.heaven_double):
        each *= 2
        why = "天胡" if heaven else "自摸"
        steps.append(Step("R18", Text("Doubled for {why}: {n}.", "{why}翻倍：{n}。", why=why, n=each)))
    points = tuple(each * (SEATS - 1) if seat == winner else -each for seat in range(SEATS))
    headline = Text(
        "{who} won with {xi} 息: each loser pays {n}.",
        "{who}胡 {xi} 息，两家各付 {n}。",
        who=Who(winner),
        xi=xi,
        n=each,
    )
    return _working(Settlement(each, points, winner), headline, steps)
