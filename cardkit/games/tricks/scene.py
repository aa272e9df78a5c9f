"""The table of a trick game: the other hand, then the stock and the trick, then the viewer's hand."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby

from cardkit.draw.scene import Badge, Face, Pile, Plates, Row, Scene, fan
from cardkit.engine.position import Move
from cardkit.games import seats
from cardkit.games.hands import Hand, backs, hand_to_play, without
from cardkit.games.tricks.position import TrickRules, TrickView, taken_by
from cardkit.notation.cards import SUIT_SIGNS
from cardkit.notation.text import Text, Who, sentences


def plates(view: TrickView, badges: Callable[[int], Sequence[Badge]]) -> Plates:
    def with_dealer(seat: int) -> Sequence[Badge]:
        own = badges(seat)
        has_room = len(own) < 2 or not view.tricks  # a phone has room for two
        return [*own, Badge(seats.DEALER)] if seat == view.dealer and has_room else own

    return seats.plates(view, with_dealer, view.near)


def _points(view: TrickView, seat: int) -> int:
    return view.rules.total(taken_by(seat, view.tricks))


def points_badge(view: TrickView, seat: int) -> Badge:
    return Badge(Text("points {n}", "牌分 {n}", n=_points(view, seat)), "gold")


def _winnings(view: TrickView, seat: int) -> Row:
    rules = view.rules
    taken = rules.in_order(filter(rules.points, taken_by(seat, view.tricks)))
    cards = sorted(taken, key=rules.points, reverse=True)
    piles = [fan(list(equals)) for _, equals in groupby(cards, key=rules.points)]
    title = Text("{who}: {n} in cards", "{who}：牌分 {n}", who=Who(seat), n=_points(view, seat))
    return Row(piles or [Pile([])], title)


def hidden_hand(view: TrickView, seat: int, on_table: Hand = ()) -> Row:
    """A hand as the other player knows it. Cards `on_table` are set apart from those merely seen."""
    if view.turn is None and view.rules.points_rule:
        return _winnings(view, seat)
    clues = view.clues[seat]
    piles = [
        backs(len(clues.barred), Who(seat)),
        fan(view.rules.in_order(without(clues.known, on_table)), Text("seen", "已见过")),
        fan(on_table, Text("on the table", "已亮出")),
    ]
    return Row([pile for pile in piles if pile.faces] or [Pile([], label=Who(seat))])


def suit_groups(rules: TrickRules, hand: Hand) -> list[tuple[Hand, object]]:
    groups = groupby(hand, key=lambda card: "" if rules.is_trump(card) else card.suit)
    trumps = Text("trumps", "{name}", name=rules.trump_name)
    return [(tuple(cards), None if suit else trumps) for suit, cards in groups]


def own_hand(view: TrickView, moves: Sequence[Move], picked: Sequence[str]) -> Row:
    if view.seat is None or not view.hand:
        return hidden_hand(view, view.near)
    return hand_to_play(suit_groups(view.rules, view.hand), "play", moves, picked)


def stock_pile(view: TrickView) -> Pile:
    label = Text("stock {n}", "储备牌 {n}", n=len(view.stock))
    return Pile([Face(card) for card in view.stock[:1]], "none", label)


def trick_piles(view: TrickView) -> list[Pile]:
    """The card now led, and the last trick with its losing card dimmed."""
    piles = [fan([view.lead] if view.lead else [], Text("led", "台牌"))] if view.turn is not None else []
    for trick in view.tricks[-1:]:
        held = trick.winner == trick.leader
        faces = [Face(trick.lead, "plain" if held else "dim"), Face(trick.reply, "dim" if held else "plain")]
        piles.append(Pile(faces, label=Text("last: {who}", "上墩：{who}", who=Who(trick.winner))))
    return piles


def heading(view: TrickView) -> Text:
    rules = view.rules
    number = len(view.tricks) + (view.turn is not None)
    trick = Text("Trick {n}", "第 {n} 墩", n=number)
    if not rules.trump:
        return trick
    name, sign = rules.trump_name, SUIT_SIGNS[rules.trump]
    return Text("{trick}  ·  trumps {sign}", "{trick}  ·  {name} {sign}", name=name, trick=trick, sign=sign)


def status(view: TrickView, moves: Sequence[Move]) -> Text:
    if view.turn is None or not moves:
        return seats.waiting(view.turn)
    if view.lead is None:
        return Text("Your lead: tap any card.", "该你领出：任点一张牌。")
    duty = view.rules.binding(view.lead, view.hand)
    return sentences(
        Text("Answer {card}.", "对方领出 {card}。", card=view.lead),
        duty.text if duty else Text("You may play any card.", "你可以出任意一张牌。"),
    )


def trick_table(
    view: TrickView,
    moves: Sequence[Move],
    picked: Sequence[str],
    badges: Callable[[int], Sequence[Badge]],
    stock: Sequence[Pile] = (),
) -> Scene:
    far, near = hidden_hand(view, 1 - view.near), own_hand(view, moves, picked)
    middle = Row([*stock, *trick_piles(view)], heading(view))
    return Scene([plates(view, badges), far, middle, near], status(view, moves))
