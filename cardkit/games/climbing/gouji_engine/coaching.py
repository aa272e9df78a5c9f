"""What the coach is told of 够级: play to the end of the trick, and then guess the places from the hands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from cardkit.engine.coaching import Coaching, by_verb, lead
from cardkit.engine.position import Advice, Move, View
from cardkit.games.climbing.gouji_engine import scoring, strategy
from cardkit.games.climbing.gouji_engine.law import SEATS
from cardkit.games.climbing.gouji_engine.position import Deal
from cardkit.games.climbing.outlook import Makeup, chances_ahead, described, expected_values, is_tactical
from cardkit.notation.text import Text

# Fitted to the strategy's games against itself.
_FOUR_PACKS = Makeup(0.31, 0.06, -0.03, -0.1, -0.21, -0.22, -0.82, -0.28, -0.03)
_SIX_PACKS = Makeup(0.5, 0.3, -0.02, -0.09, -0.28, -0.47, -0.75, -0.64, 0.59)
_VERBS = {
    "pass": Text("Pass", "过牌"),
    "yield": Text("Yield (让牌)", "让牌"),
    "burn": Text("Burn (烧) with", "烧"),
    "decline": Text("Decline", "放弃"),
    "declare": Text("Declare (宣点)", "宣点"),
    "buy": Text("Buy a 4", "买四"),
    "revolt": Text("Revolt (革命)", "革命"),
    "keep head": Text("Keep the head (要头)", "要头"),
    "return": Text("Return", "还贡"),
    "take back": Text("Take back", "收回"),
    "done": Text("Done", "完成"),
}
_REMARKS = {
    "pass": Text("It keeps every card, and lets that play stand.", "一张不花，让这手牌过去。"),
    "yield": Text("It lets the others answer first.", "先看别人上不上。"),
    "decline": Text("It leaves things as they are.", "保持现状。"),
    "declare": Text(
        "It raises the next deal's tribute, which is not counted here.", "加大下一局的点贡，这里没有算进去。"
    ),
    "buy": Text("It buys a 4, with which the point can be opened.", "买一张 4，才有机会开点。"),
    "revolt": Text("It gives up the hand for a middle place.", "放弃这手牌，换一个中间名次。"),
    "keep head": Text("It keeps the right to 够死级.", "保留够死级的权利。"),
    "done": Text("The cards to return are chosen.", "要还的牌选好了。"),
}


def _choices(view: View, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    return described(view["hand"], strategy.cheapest_first(view, moves), _REMARKS)


def _estimate(base: float, deal: Deal, seat: int) -> float | None:
    table = deal.table
    if deal.turn is None or deal.phase != "play" or table.top or table.burner is not None:
        return None
    hands = {each: table.hands[each] for each in table.seating.still_in}
    if is_tactical(hands, seat):
        return None
    chances = chances_ahead(hands, deal.turn, _SIX_PACKS if deal.law.six_packs else _FOUR_PACKS)
    order = scoring.places(table.out, table.dropped, table.revolted, [*map(len, table.hands)])
    values = expected_values(order, chances, scoring.PLACE_VALUES)
    edge = base * (sum(values[::2]) - sum(values[1::2])) / 2
    return lead([edge, -edge] * (SEATS // 2), seat)


def under(options: Any) -> Coaching:
    base = float(options.base)
    return Coaching(
        budget=1000 if options.law.six_packs else 1500,
        choices=_choices,
        estimate=partial(_estimate, base),
        margin=0.25 * base,
        worded=by_verb(_VERBS),
    )
