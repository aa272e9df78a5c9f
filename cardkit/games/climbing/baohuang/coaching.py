"""What the coach is told of 保皇: play to the end of the trick, and then guess the places from the hands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod
from random import Random

from cardkit.engine.coaching import Coaching, by_verb, lead
from cardkit.engine.position import Advice, Move, View
from cardkit.games.climbing.baohuang import scoring, strategy
from cardkit.games.climbing.baohuang.finish import PLACE_VALUES
from cardkit.games.climbing.baohuang.options import SEATS, Options
from cardkit.games.climbing.baohuang.position import Deal
from cardkit.games.climbing.outlook import Makeup, chances_ahead, described, expected_values, is_tactical
from cardkit.games.climbing.places import finishing_order
from cardkit.notation.text import Text

# Fitted to the strategy's games against itself.
_WEIGHTS = Makeup(0.29, 0.06, -0.07, -0.1, -0.15, -0.47, -0.46, -0.19, 0.33)
_VERBS = {
    "pass": Text("Pass", "不出"),
    "call": Text("Take the throne, calling", "登基，叫"),
    "give way": Text("Give way", "让位"),
    "show": Text("Show yourself", "亮明身份"),
    "hide": Text("Stay hidden", "不亮"),
    "escape": Text("Run away", "逃跑"),
}
_REMARKS = {
    "pass": Text("It keeps every card, and lets that play stand.", "一张不花，让这手牌过去。"),
    "call": Text(
        "The emperor leads, and whoever holds that card guards.", "登基先出牌，有这张牌的人做保子。"
    ),
    "give way": Text("The throne passes to the next seat.", "把皇位让给下家。"),
    "show": Text("It doubles the stake, win or lose.", "不论输赢都翻倍。"),
    "hide": Text("The stake stays as it is.", "输赢不翻倍。"),
}


def _choices(view: View, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    return described(view["hand"], strategy.cheapest_first(view, moves), _REMARKS)


def _estimate(deal: Deal, seat: int) -> float | None:
    if deal.turn is None or deal.phase != "play" or deal.top:
        return None
    finish = deal.finish
    hands = {each: deal.hands[each] for each in finish.still_in}
    if is_tactical(hands, seat):
        return None
    chances = chances_ahead(hands, deal.turn, _WEIGHTS)
    if finish.alone:
        first = prod(chances[finish.emperor])
        rebels = scoring.ALONE_STAKE * (1 - first if finish.out else 1 - 2 * first)
        shares: dict[int, float] = {finish.emperor: 1 - SEATS}
    else:
        order = finishing_order(finish.out, finish.still_in, finish.victims, finish.cards_left)
        rebels = sum(expected_values(order, chances, PLACE_VALUES)[each] for each in finish.rebels)
        shares = dict(
            zip(finish.royals, map(float, scoring.ROYAL_SHARES[deal.options.royal_share]), strict=True)
        )
    stake = float(deal.options.base) * (1 << (deal.open + deal.bombs))
    return lead([stake * rebels * shares.get(each, 1) for each in range(SEATS)], seat)


def under(options: Options) -> Coaching:
    return Coaching(
        budget=1500,
        choices=_choices,
        estimate=_estimate,
        margin=0.5 * float(options.base),
        worded=by_verb(_VERBS),
    )
