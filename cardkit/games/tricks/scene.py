"""The table of a trick game: the other hand, then the stock and the trick, then the viewer's hand."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby

from cardkit.draw.scene import Badge, Face, Part, Pile, Plates, Player, Row, Scene, fan
from cardkit.engine.position import Move
from cardkit.games.hands import Hand, backs, hand_row, without
from cardkit.games.tricks.deal import taken_by
from cardkit.games.tricks.law import Law
from cardkit.games.tricks.sight import Sight
from cardkit.notation.cards import SUIT_SIGNS, Card
from cardkit.notation.text import Text, Who, sentences


def plates(sight: Sight, badges: Callable[[int], Sequence[Badge]]) -> Plates:
    def player(seat: int) -> Player:
        own = list(badges(seat))
        if seat == sight.dealer and (len(own) < 2 or not sight.tricks):  # a phone has room for two
            own.append(Badge(Text("dealer", "庄家")))
        return Player(seat, seat == sight.turn, own)

    return Plates([player(sight.near), player(1 - sight.near)])


def points_badge(sight: Sight, seat: int) -> Badge:
    return Badge(Text("points {n}", "牌分 {n}", n=sight.points(seat)), "gold")


def _winnings(sight: Sight, seat: int) -> Row:
    law = sight.law
    cards = sorted(
        law.in_order(filter(law.points, taken_by(seat, sight.tricks))), key=law.points, reverse=True
    )
    piles = [fan(list(equals)) for _, equals in groupby(cards, key=law.points)]
    title = Text("{who}: {n} in cards", "{who}：牌分 {n}", who=Who(seat), n=sight.points(seat))
    return Row(piles or [Pile([])], title)


def hidden_hand(sight: Sight, seat: int, on_table: Hand = ()) -> Row:
    """A hand as the other player knows it. Cards `on_table` are set apart from those merely seen."""
    if sight.turn is None and sight.law.points_rule:
        return _winnings(sight, seat)
    clues = sight.clues[seat]
    piles = [
        backs(len(clues.barred), Who(seat)),
        fan(sight.law.in_order(without(clues.known, on_table)), Text("seen", "已见过")),
        fan(on_table, Text("on the table", "已亮出")),
    ]
    return Row([pile for pile in piles if pile.faces] or [Pile([], label=Who(seat))])


def suit_groups(law: Law, hand: Hand) -> list[tuple[Hand, object]]:
    groups = groupby(hand, key=lambda card: "" if law.is_trump(card) else card.suit)
    return [
        (tuple(cards), None if suit else Text("trumps", "{name}", name=law.trump_name))
        for suit, cards in groups
    ]


def own_hand(sight: Sight, moves: Sequence[Move], picked: Sequence[str]) -> Row:
    if sight.seat is None or not sight.hand:
        return hidden_hand(sight, sight.near)
    playable = [Card(move.items[0]) for move in moves if move.verb == "play"]
    return hand_row(suit_groups(sight.law, sight.hand), str if playable else None, playable, picked)


def stock_pile(sight: Sight) -> Pile:
    label = Text("stock {n}", "储备牌 {n}", n=len(sight.stock))
    return Pile([Face(card) for card in sight.stock[:1]], "none", label)


def trick_piles(sight: Sight) -> list[Pile]:
    """The card now led, and the last trick with its losing card dimmed."""
    piles = [fan([sight.lead] if sight.lead else [], Text("led", "台牌"))] if sight.turn is not None else []
    for trick in sight.tricks[-1:]:
        held = trick.winner == trick.leader
        faces = [Face(trick.lead, "plain" if held else "dim"), Face(trick.reply, "dim" if held else "plain")]
        piles.append(Pile(faces, label=Text("last: {who}", "上墩：{who}", who=Who(trick.winner))))
    return piles


def heading(sight: Sight) -> Text:
    law = sight.law
    number = len(sight.tricks) + (sight.turn is not None)
    trick = Text("Trick {n}", "第 {n} 墩", n=number)
    if not law.trump:
        return trick
    return Text(
        "{trick}  ·  trumps {sign}",
        "{trick}  ·  {name} {sign}",
        name=law.trump_name,
        trick=trick,
        sign=SUIT_SIGNS[law.trump],
    )


def status(sight: Sight, moves: Sequence[Move]) -> Text:
    if sight.turn is None:
        return Text("The deal is over.", "本局结束。")
    if not moves:
        return Text("To act: {who}.", "轮到{who}。", who=Who(sight.turn))
    if sight.lead is None:
        return Text("Your lead: tap any card.", "该你领出：任点一张牌。")
    duty = sight.law.binding(sight.lead, sight.hand)
    return sentences(
        Text("Answer {card}.", "对方领出 {card}。", card=sight.lead),
        duty.text if duty else Text("You may play any card.", "你可以出任意一张牌。"),
    )


def trick_table(
    sight: Sight,
    moves: Sequence[Move],
    picked: Sequence[str],
    badges: Callable[[int], Sequence[Badge]],
    stock: Sequence[Pile] = (),
) -> Scene:
    parts: list[Part] = [
        plates(sight, badges),
        hidden_hand(sight, 1 - sight.near),
        Row([*stock, *trick_piles(sight)], heading(sight)),
        own_hand(sight, moves, picked),
    ]
    return Scene(parts, status(sight, moves))
