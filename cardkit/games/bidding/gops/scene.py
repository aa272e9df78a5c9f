"""方块大战's table, from one seat's view."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from cardkit.draw.scene import Badge, Face, Part, Pile, Row, Scene, fan
from cardkit.engine.position import Move
from cardkit.games.bidding.gops.options import value
from cardkit.games.bidding.gops.position import GopsView
from cardkit.games.hands import backs, hand_to_play
from cardkit.games.seats import GAME_OVER, plates
from cardkit.notation.cards import Card, read_cards
from cardkit.notation.text import Text, Who

_LONGEST_FAN = 9  # a longer hand is split, so that a phone can wrap it


def cover() -> Scene:
    bids = [backs(1), fan(read_cards("KD")), backs(1)]
    return Scene([Row(bids), Row([fan(read_cards("AS 5S 9S QS")), fan(read_cards("2C 6C 10C KC"))])])


def table(view: GopsView, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
    near = view.near
    parts: list[Part] = [plates(view, partial(_badges, view), near)]
    if view.turn is None:
        won = (_won_by(view, seat) for seat in (near, 1 - near))
        return Scene([*parts, _last_round(view, near), Row(list(won))], GAME_OVER)
    parts.append(Row([fan(view.hands[1 - near])]))
    parts += [_last_round(view, near)] if view.prizes else []
    parts += [_this_round(view), _hand(view, near, moves, picked)]
    return Scene(parts, _status(view, moves))


def _badges(view: GopsView, seat: int) -> list[Badge]:
    points = Badge(Text("points: {n}", "{n} 分", n=view.points[seat]), "gold")
    return [points, Badge(Text("winner", "胜"), "red")] if seat == view.winner else [points]


def _last_round(view: GopsView, near: int) -> Row:
    """Both bids, turned over together, on either side of their prize."""
    taker = view.takers[-1]
    mine, theirs = (
        Pile([Face(view.bids[seat][-1], "dim" if taker == 1 - seat else "plain")])
        for seat in (near, 1 - near)
    )
    title = Text("Last round: a tie", "上一轮：出价相同")
    if taker is not None:
        title = Text("Last round: to {who}", "上一轮：归{who}", who=Who(taker))
    return Row([mine, fan([view.prizes[-1]]), theirs], title)


def _tied_before(view: GopsView, number: int) -> list[Card]:
    """The prizes that were carried into that round."""
    earlier = takewhile(lambda index: view.takers[index] is None, reversed(range(number)))
    return [view.prizes[index] for index in earlier][::-1] if view.tie == "carry" else []


def _won_by(view: GopsView, seat: int) -> Pile:
    taken = (number for number, taker in enumerate(view.takers) if taker == seat)
    cards = [card for number in taken for card in (*_tied_before(view, number), view.prizes[number])]
    return fan(sorted(cards, key=value), Text("won: {who}", "{who}赢得", who=Who(seat)))


def _this_round(view: GopsView) -> Row:
    prizes = [*_tied_before(view, len(view.prizes)), *filter(None, [view.prize])]
    piles = [
        Pile([Face(None)] * len(view.stock), "none", Text("{n} to come", "还有 {n} 张", n=len(view.stock))),
        fan(prizes, Text("prize: {n}", "争 {n} 分", n=view.stake)),
    ]
    if view.turn == 1:
        piles.append(backs(1, Text("bid: {who}", "{who}已出", who=Who(0))))
    return Row(piles)


def _hand(view: GopsView, seat: int, moves: Sequence[Move], picked: tuple[str, ...]) -> Row:
    hand = tuple(card for card in view.hands[seat] if card != view.my_bid)
    half = (len(hand) + 1) // 2 if len(hand) > _LONGEST_FAN else 0
    return hand_to_play([(hand[:half], None), (hand[half:], None)], "bid", moves, picked)


def _status(view: GopsView, moves: Sequence[Move]) -> Text:
    if not moves:
        return Text("To bid: {who}.", "轮到{who}出价。", who=Who(view.turn or 0))
    return Text(
        "This round is for {n}. Tap your bid; both are turned over together.",
        "这一轮争 {n} 分。点一张牌出价，双方的牌会同时翻开。",
        n=view.stake,
    )
