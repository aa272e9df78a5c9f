"""What the coach is told of 方块大战. It expects bids like its own strategy's, and now and then any bid at all."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random

from cardkit.engine.coaching import Coaching, by_verb, lead
from cardkit.engine.frozen import changed
from cardkit.engine.position import Advice, Move, View
from cardkit.games.bidding.gops import solver, strategy
from cardkit.games.bidding.gops.options import Options, value, values
from cardkit.games.bidding.gops.position import Auction
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

_SURPRISES = 0.2  # the share of the other's bids that are taken to be random
_EDGE = 1.5  # what the better hand makes of its cards, against what it would by bidding blind
_CHEAPEST = Text(
    "It spends your lowest card, and saves the rest for other prizes.", "只花最小的一张，好牌留着争别的奖牌。"
)


def _choices(view: View, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    """The cheapest bid, and then those from a little over the fair price outward."""
    theirs, stake = values(view["hands"][1 - view["seat"]]), value(view["prize"]) + view["carried"]
    fair = sum(prize <= stake for prize in values(view["stock"]))
    for place in sorted(range(len(moves)), key=lambda place: bool(place) * abs(place - fair - 1.4)):
        bid = value(Card(moves[place].items[0]))
        why = Text(
            "It beats {k} of the other's {n} cards, for a stake of {stake}.",
            "对方的 {n} 张牌里它能赢 {k} 张，这一轮争的是 {stake} 分。",
            k=sum(bid > answer for answer in theirs),
            n=len(theirs),
            stake=stake,
        )
        yield Advice(moves[place], why if place else _CHEAPEST)


def _policy(auction: Auction, moves: Sequence[Move], generator: Random) -> Move:
    if generator.random() < _SURPRISES:
        return generator.choice(moves)
    return strategy.advise(auction.view(auction.turn), moves, generator).move


def _lifelike(auction: Auction, seat: int, generator: Random) -> Auction:
    if not auction.secret:
        return auction
    before = changed(auction, secret=None, turn=0)
    return before.after(_policy(before, before.moves(), generator))


def _ahead(view: View) -> float:
    return lead([Fraction(points) for points in view["points"]], view["seat"])


def _estimate(auction: Auction, seat: int) -> float | None:
    if auction.secret:
        return None
    view = auction.view(seat)
    if auction.turn is None:
        return _ahead(view)
    mine, theirs = values(view["hands"][seat]), values(view["hands"][1 - seat])
    edge = sum((bid > answer) - (bid < answer) for bid in mine for answer in theirs) / len(mine) ** 2
    left = sum(values(view["stock"])) + value(view["prize"]) + int(view["carried"])
    return _ahead(view) + left * max(-1, min(_EDGE * edge, 1))


def _exact(auction: Auction) -> Mapping[Move, float]:
    """Each bid against the other's best mix."""
    moves, view = auction.moves(), auction.view(auction.turn)
    if len(moves) > strategy.SOLVED_CARDS:
        return {}
    matrix = strategy.payoffs_in(view)
    mix, ahead = solver.solve_matrix(matrix).columns, _ahead(view)
    return {
        move: ahead + float(sum(payoff * chance for payoff, chance in zip(row, mix, strict=True)))
        for move, row in zip(moves, matrix, strict=True)
    }


def under(options: Options) -> Coaching:
    return Coaching(
        budget=3500,
        choices=_choices,
        lifelike=_lifelike,
        policy=_policy,
        estimate=_estimate,
        exact=_exact,
        worded=by_verb({"bid": Text("Bid", "出")}),
    )
