"""A sensible bidder: the exact mix near the end, and before that a fair price, varied so as not to be read."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from random import Random

from cardkit.engine.position import Advice, Move, View
from cardkit.games.bidding.gops import solver
from cardkit.games.bidding.gops.options import value, values
from cardkit.games.bidding.gops.solver import Matrix, Values
from cardkit.notation.text import Text

SOLVED_CARDS = 4  # five would keep a player waiting
_RAISES = (0, 0, 0, 1, 1, 1, 2, 2)  # places above the fair bid, each equally likely
_GIVES_UP = Fraction(1, 6)


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    mine, theirs = values(view["hands"][view["seat"]]), values(view["hands"][1 - view["seat"]])
    stake, stock = value(view["prize"]) + view["carried"], values(view["stock"])
    if len(mine) == 1:
        return Advice(moves[0], Text("This is the last card.", "只剩这一张了。"))
    if len(mine) <= SOLVED_CARDS:
        mix = solver.solve_matrix(payoffs_in(view)).rows
        drawn = Fraction(generator.random())
        place = next(place for place, reach in enumerate(accumulate(mix)) if drawn < reach)
        return Advice(moves[place], _solved_reason(mix[place]))
    place, reason = _priced(mine, theirs, sum(prize <= stake for prize in stock), generator)
    return Advice(moves[place], reason)


def payoffs_in(view: View) -> Matrix:
    mine, theirs = values(view["hands"][view["seat"]]), values(view["hands"][1 - view["seat"]])
    stake = value(view["prize"]) + view["carried"]
    return solver.payoffs(mine, theirs, stake, values(view["stock"]), carry=view["tie"] == "carry")


def _solved_reason(chance: Fraction) -> Text:
    if chance == 1:
        return Text(
            "Worked out to the end, no bid earns more points than this.",
            "一直算到终局，没有比这张得分更多的出法。",
        )
    return Text(
        "Worked out to the end, the best mix for points bids this about {n}% of the time.",
        "一直算到终局，得分最多的混合打法约有 {n}% 的时候出这张。",
        n=max(round(100 * chance), 1),
    )


def _priced(mine: Values, theirs: Values, fair: int, generator: Random) -> tuple[int, Text]:
    """`fair` is the place of the stake among the prizes left, and so of the card that it deserves."""
    if 0 < fair < len(mine) - 2 and generator.random() < _GIVES_UP:
        return 0, Text(
            "Now and then give up a prize cheaply, so that a good card is wasted on it.",
            "偶尔用最小的牌放弃一张奖牌，让对方白花一张好牌。",
        )
    wanted = min(fair + generator.choice(_RAISES), len(mine) - 1)
    results = [[(bid > answer) - (bid < answer) for answer in theirs] for bid in mine]
    cheapest = results.index(results[wanted])
    if cheapest < wanted:
        return cheapest, Text(
            "Against that hand, this does all that your next card up would.",
            "对付对方剩下的牌，这张和再大一点的那张效果一样。",
        )
    if wanted > fair:
        return wanted, Text(
            "A little over the fair price beats anyone who just pays it.",
            "比公道价略高一点，正好压过照价出牌的人。",
        )
    return wanted, Text(
        "This card stands in your hand where the prize stands among those left.",
        "奖牌在剩下的方块里排第几，就出手里排第几的牌。",
    )
