"""What the coach is told of Top Jack."""

from __future__ import annotations

from cardkit.engine.coaching import Coaching, lead
from cardkit.games.tricks.outlook import Playout, card_points, exact_ending
from cardkit.games.tricks.top_jack import table
from cardkit.games.tricks.top_jack.options import Options
from cardkit.games.tricks.top_jack.position import Deal


def _estimate(deal: Deal, seat: int) -> float:
    return lead(card_points(deal.law, Playout(deal).finished()), seat)


def under(options: Options) -> Coaching:
    return Coaching(budget=2000, choices=table.choices, estimate=_estimate, exact=exact_ending(_estimate))
