"""Scoring a deal of California Jack (R9 to R12)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from cardkit.engine.question import Answer, Step
from cardkit.forms.claims import NEW_TOTALS, SCORES, WINNER, figures
from cardkit.games.hands import Hand, without
from cardkit.games.pairs import Pair, added, ahead
from cardkit.games.tricks.california_jack import messages as say
from cardkit.games.tricks.california_jack.options import PACK, Options
from cardkit.games.tricks.position import TrickRules
from cardkit.games.tricks.scoring import counted, deal_answer
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, Who


@dataclass(frozen=True)
class Settled:
    card_points: Annotated[Pair, figures("Card points", "牌分")]
    game_points: Annotated[Pair, SCORES]
    totals: Annotated[Pair, NEW_TOTALS]
    winner: Annotated[int | None, WINNER]


def _point(seat: int | None, rule: str, what: Text, cards: Sequence[Card] = ()) -> tuple[int | None, Step]:
    taker = say.NOBODY if seat is None else Who(seat)
    return seat, Step(rule, say.GAME_POINT(what=what, who=taker), cards)


def game_points(rules: TrickRules[Options], taken: Hand, points: Pair) -> list[tuple[int | None, Step]]:
    """Who gets each game point, if anybody, and why, in the order in which they count."""
    leader = ahead(points)
    more = say.MORE_CARD_POINTS(a=max(points), b=min(points))
    if rules.options.scoring == "all_fours":
        honours = {Card(rank + rules.trump): name for rank, name in say.HONOURS.items()}
        won = [_point(int(card not in taken), "R12", name, [card]) for card, name in honours.items()]
        return [*won, _point(leader, "R12", say.GAME(more=more))]
    won = [_point(leader, "R10", more)]
    if rules.options.sweep_bonus and not min(points):
        won.append(_point(leader, "R10", say.SWEEP))
    return won


def score(rules: TrickRules[Options], taken: Hand, before: Pair) -> Answer[Settled]:
    piles = (rules.in_order(taken), rules.in_order(without(PACK, taken)))
    card_points, target = tuple(map(rules.total, piles)), rules.options.target
    steps = [*counted(rules, 0, piles[0]), *counted(rules, 1, piles[1])]
    gained, winner = [0, 0], None
    for seat, step in game_points(rules, taken, card_points):
        steps.append(step)
        if seat is not None:
            gained[seat] += 1
            if winner is None and before[seat] + gained[seat] >= target:
                winner = seat
                steps.append(Step(step.rule, say.FIRST_TO_TARGET(who=Who(seat), n=target)))
    result = Settled(card_points, tuple(gained), added(before, gained), winner)
    return deal_answer(result, "R11", steps, before, result.game_points, target)
