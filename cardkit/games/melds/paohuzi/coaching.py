"""What the coach is told of 跑胡子: a hand is valued as the strategy values it, until the stock is nearly gone."""

from __future__ import annotations

from cardkit.engine.coaching import Coaching, ToScore
from cardkit.games.melds.paohuzi import strategy
from cardkit.games.melds.paohuzi.moves import label
from cardkit.games.melds.paohuzi.options import Options
from cardkit.games.melds.paohuzi.position import Deal

# Fitted to the strategy's games against itself.
_POINTS_A_WORTH, _PAR, _PAR_A_CARD = 0.0085, 1050, 11
_PLAYED_OUT = 4  # cards in the stock


def _estimate(deal: Deal, seat: int) -> float | None:
    """It waits for the seat's own discard, and for the claims on it."""
    if deal.phase != "draw" or len(deal.stock) <= _PLAYED_OUT:
        return None
    return _POINTS_A_WORTH * (strategy.worth_in(deal.view(seat)) - _PAR + _PAR_A_CARD * len(deal.stock))


def _to_score(end: Deal) -> list[ToScore]:
    return [] if end.winner is None else [ToScore(*end.final_facts())]


def under(options: Options) -> Coaching:
    return Coaching(
        budget=230, choices=strategy.choices, estimate=_estimate, margin=0.3, to_score=_to_score, worded=label
    )
