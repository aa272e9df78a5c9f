"""Scoring a deal of California Jack (R9 to R12)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardkit.engine.question import Answer, Step
from cardkit.games.hands import Hand, without
from cardkit.games.pairs import ahead
from cardkit.games.tricks.california_jack.options import HONOURS, PACK, CaliforniaLaw
from cardkit.games.tricks.race import Pair, added, deal_working
from cardkit.games.tricks.referee import counted
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, Who


@dataclass(frozen=True)
class Settled:
    card_points: Pair
    game_points: Pair
    totals: Pair
    winner: int | None


class Award(NamedTuple):
    """One game point."""

    seat: int | None
    step: Step


def _award(seat: int | None, rule: str, what: Text, cards: Sequence[Card] = ()) -> Award:
    taker = Text("nobody", "无人") if seat is None else Who(seat)
    return Award(
        seat,
        Step(
            rule,
            Text("{what}: a game point to {who}.", "{what}：{who}得 1 个局分。", what=what, who=taker),
            cards,
        ),
    )


def awards(law: CaliforniaLaw, taken: Hand, points: Pair) -> list[Award]:
    """In the order in which they count."""
    leader = ahead(points)
    more = Text("More card points ({a} to {b})", "牌分较多（{a} 比 {b}）", a=max(points), b=min(points))
    if law.options.scoring == "all_fours":
        honours = {Card(rank + law.trump): name for rank, name in HONOURS.items()}
        won = [_award(int(card not in taken), "R12", name, [card]) for card, name in honours.items()]
        return [*won, _award(leader, "R12", Text("Game. {more}", "{more}", more=more))]
    won = [_award(leader, "R10", more)]
    if law.options.sweep_bonus and not min(points):
        won.append(_award(leader, "R10", Text("Every card that scores", "包揽全部分牌")))
    return won


def score(law: CaliforniaLaw, taken: Hand, before: Pair) -> Answer:
    piles = (law.in_order(taken), law.in_order(without(PACK, taken)))
    card_points, target = tuple(map(law.total, piles)), law.options.target
    steps = [*counted(law, 0, piles[0]), *counted(law, 1, piles[1])]
    gained, winner = [0, 0], None
    for seat, step in awards(law, taken, card_points):
        steps.append(step)
        if seat is not None:
            gained[seat] += 1
            if winner is None and before[seat] + gained[seat] >= target:
                winner = seat
                first = Text(
                    "With that, first to {n}: {who}.", "至此{who}先到 {n} 分。", who=Who(seat), n=target
                )
                steps.append(Step(step.rule, first))
    result = Settled(card_points, tuple(gained), added(before, gained), winner)
    return deal_working(result, "R11", steps, before, result.game_points, target)
