"""Scoring a deal of Pinochle (R12, R13)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardkit.engine.question import Answer, Step
from cardkit.games.hands import Hand
from cardkit.games.pairs import ahead
from cardkit.games.tricks.pinochle.options import PACK, RANKS, Options, PinochleLaw
from cardkit.games.tricks.race import Pair, added, deal_working
from cardkit.games.tricks.referee import counted
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, Who


@dataclass(frozen=True)
class Settled:
    card_points: Pair
    points: Pair
    totals: Pair
    winner: int | None


def seven_up(points: int) -> int:
    return (points + 3) // 10 * 10


def match_winner(totals: Pair, last_trick: int | None, options: Options) -> int | None:
    if max(totals) < options.target:
        return None
    return last_trick if totals[0] == totals[1] else ahead(totals)


def _piles(taken: Hand) -> tuple[list[Card], ...]:
    """Suits make no difference, so both piles are given as ranks."""
    ranks = (sorted((c.rank for c in pile), key=RANKS.index) for pile in (taken, PACK.without(taken)))
    return tuple(list(map(Card, pile)) for pile in ranks)


def score(
    law: PinochleLaw,
    taken: Hand,
    last_trick: int,
    melds: Pair,
    before: Pair,
    meld_steps: Sequence[Sequence[Step]] = ((), ()),
    rounded: Callable[[int], int] = seven_up,
) -> Answer:
    options, steps, card_points, points = law.options, [], [], []
    for seat, pile in enumerate(_piles(taken)):
        steps += [*meld_steps[seat], *counted(law, seat, pile)]
        cards, who = law.total(pile), Who(seat)
        if seat == last_trick:
            cards += law.last_trick_bonus
            line = Text(
                "{who}, with {bonus} for the last trick: {n}.",
                "{who}赢了最后一墩，加 {bonus} 分：{n}。",
                who=who,
                bonus=law.last_trick_bonus,
                n=cards,
            )
            steps.append(Step("R12", line))
        card_points.append(cards)
        if options.rounding == "seven_up":
            steps.append(
                Step("R12", Text("{a} rounds to {b}.", "{a} 取整为 {b}。", a=cards, b=rounded(cards)))
            )
            cards = rounded(cards)
        points.append(cards + melds[seat])
        line = Text(
            "{who}: melds {melds} + cards {cards} = {n}.",
            "{who}：组合 {melds} + 牌分 {cards} = {n}。",
            who=who,
            melds=melds[seat],
            cards=cards,
            n=points[-1],
        )
        steps.append(Step("R12", line))
    totals = added(before, points)
    result = Settled(tuple(card_points), tuple(points), totals, match_winner(totals, last_trick, options))
    if result.winner is not None and totals[0] == totals[1]:
        steps.append(
            Step(
                "R13",
                Text("The totals are level, so the last trick decides.", "总分相同，由最后一墩定胜负。"),
            )
        )
    return deal_working(result, "R13", steps, before, result.points, options.target)
