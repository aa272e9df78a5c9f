"""What the coach is told of piquet. An exchange is judged whole: its picks are played on to the declarations."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from cardkit.engine.coaching import Coaching, by_verb, lead
from cardkit.engine.frozen import changed
from cardkit.engine.position import Move
from cardkit.games.tricks.outlook import Playout
from cardkit.games.tricks.piquet import strategy
from cardkit.games.tricks.piquet.options import Options
from cardkit.games.tricks.piquet.position import DONE, Deal
from cardkit.games.tricks.piquet.scoring import points_of
from cardkit.notation.text import Text

_DEALER_CHANGES = 4  # cards, at most
_VERBS = {
    "discard": Text("Discard", "换掉"),
    "keep": Text("Keep", "留下"),
    "done": Text("Finish the exchange", "换好了"),
    "declare": Text("Declare", "宣布"),
    "pass": Text("Pass", "放弃"),
}


def _policy(deal: Deal, moves: Sequence[Move], generator: Random) -> Move:
    """Whatever can be declared is. The dealer, whose hand differs in each world, has no time for a plan."""
    if deal.phase != "exchange":
        return moves[0]
    if deal.turn == deal.dealer:
        plan = strategy.weakest_first(deal.hand, deal.options, _DEALER_CHANGES)
    else:
        plan = strategy.discards(deal.hand, deal.options, len(deal.talon), is_dealer=False)
    return next((Move("discard", (card,)) for card in plan if card not in deal.picks), DONE)


def _estimate(deal: Deal, seat: int) -> float | None:
    if deal.phase != "play":
        return None
    return lead(points_of(changed(deal, tricks=Playout(deal).finished(), lead=None).scores()), seat)


def under(options: Options) -> Coaching:
    return Coaching(
        budget=1500, choices=strategy.choices, policy=_policy, estimate=_estimate, worded=by_verb(_VERBS)
    )
