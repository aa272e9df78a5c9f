"""What the coach is told of cribbage: a quick player for playouts, and what the cards in hand may yet show."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from cardkit.engine.coaching import Coaching, ToScore, by_verb, lead
from cardkit.engine.position import Move
from cardkit.games.melds.cribbage import strategy
from cardkit.games.melds.cribbage.board import points_of
from cardkit.games.melds.cribbage.options import PIPS, Options
from cardkit.games.melds.cribbage.pegging import card_awards
from cardkit.games.melds.cribbage.position import Deal
from cardkit.games.melds.cribbage.show import scorer
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

_RISKY_TOTALS = (5, 21)  # any ten scores on them
_VERBS = {"lay": Text("Lay", "扣"), "go": Text("Say go", "罢手")}


def _policy(deal: Deal, moves: Sequence[Move], generator: Random) -> Move:
    board, hand = deal.board, deal.hands[deal.seat]
    total, any_card = scorer(board.options).total, deal.stock[-1]

    def kept(move: Move) -> list[Card]:
        return [card for card in hand if card not in move.items]

    def worth(move: Move) -> float:
        card = Card(move.items[0])
        pips = board.count.total + PIPS[card.rank]
        value = sum(award.points for award in card_awards(0, (*board.count.cards, card), board.options))
        shown = total([*kept(move), any_card], board.starter) if board.options.refill and board.starter else 0
        return value + shown / 2 - (pips in _RISKY_TOTALS) + pips / 100

    return max(moves, key=worth if board.starter else lambda move: total(kept(move), any_card))


def _estimate(deal: Deal, seat: int) -> float | None:
    """Where cards are drawn the deal is long, so the hands are counted as if they were shown now."""
    board = deal.board
    points = list(points_of(board.awards))
    if deal.turn is not None:
        if not (board.options.refill and board.starter):
            return None
        total = scorer(board.options).total
        points = [old + total(hand, board.starter) for old, hand in zip(points, deal.hands, strict=True)]
        points[board.dealer] += 0 if board.shown else total(deal.crib, board.starter, True)
    return lead(points, seat)


def _to_score(end: Deal) -> list[ToScore]:
    asked = Text("What does this show score?", "这手牌展示得几分？"), "total"
    return [
        ToScore(
            "show", {"hand": cards, "starter": [end.board.starter], "crib": reason == "crib"}, asked=asked
        )
        for _, reason, _, cards in end.board.awards
        if reason in ("hand", "crib")
    ]


def under(options: Options) -> Coaching:
    return Coaching(
        budget=9000,
        choices=strategy.choices,
        policy=_policy,
        estimate=_estimate,
        horizon=5,
        margin=0.2,
        to_score=_to_score,
        worded=by_verb(_VERBS),
    )
