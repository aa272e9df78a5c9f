"""Pinochle's table: melds lie beside each hand, and a trick's winner is offered those that can be made."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardkit.draw.scene import Badge, Button, Face, Look, Part, Pile, Row, Scene, Target, fan
from cardkit.engine.position import Move
from cardkit.games.hands import cover_of, hand_row
from cardkit.games.tricks import scene
from cardkit.games.tricks.pinochle.position import DIX, DRAW, SWAP, Holding, PinochleView, card_of, cards_of
from cardkit.games.tricks.pinochle.scoring import KINDS, meld_value
from cardkit.notation.text import Text, labelled, sentences

_MOST_PICTURED = 3  # melds on offer; every one has a button

COVER = cover_of(("AH 10H KH QH JH",), ("QS JD", "KC QC", "9H"))


def table(view: PinochleView, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
    far, held = 1 - view.near, view.held(view.near)
    offers = [(name, move) for name, move in held.melds(view.trump) if move in moves]
    offers.sort(key=lambda offer: (-meld_value(offer[0], view.options), -"".join(offer[1].items).count("*")))

    def badges(seat: int) -> list[Badge]:
        melds = Text("melds {n}", "组合 {n}", n=view.meld_points[seat])
        return [scene.points_badge(view, seat), Badge(melds, "blue")]

    parts: list[Part] = [
        scene.plates(view, badges),
        scene.hidden_hand(view, far, view.held(far).face_up),
        _middle(view, offers, melding=view.phase != "play"),
        _own_hand(view, held, moves, picked),
    ]
    if DRAW not in moves:
        return Scene(parts, scene.status(view, moves))
    return Scene(parts, _meld_status(view, moves), _buttons(view, held, offers, moves))


def _middle(view: PinochleView, offers: Sequence[tuple[str, Move]], *, melding: bool) -> Row:
    piles = [scene.stock_pile(view)]
    if view.stock and (turned := view.stock[-1]):
        piles.insert(0, fan([turned], Text("turned up", "翻开的牌")))
    if not melding:
        return Row([*piles, *scene.trick_piles(view)], scene.heading(view))
    best_ways = {cards_of(move): (name, move) for name, move in reversed(offers)}
    pictured = [offer for offer in offers if offer in best_ways.values()][:_MOST_PICTURED]
    piles += [scene.trick_piles(view)[-1], *(_offer_pile(view, *offer) for offer in pictured)]
    title = Text("After trick {n}: meld, then draw", "第 {n} 墩之后：亮组合，再摸牌", n=len(view.tricks))
    return Row(piles, title)


def _worth(view: PinochleView, name: str) -> Text:
    return Text("{name} +{n}", "{name} +{n}", name=KINDS[name].title, n=meld_value(name, view.options))


def _offer_pile(view: PinochleView, name: str, move: Move) -> Pile:
    label = _worth(view, name)
    faces = [
        Face(card, "playable", Target(f"{move} {n}", label, str(move)))
        for n, card in enumerate(cards_of(move))
    ]
    return Pile(faces, label=label)


def _own_hand(view: PinochleView, held: Holding, moves: Sequence[Move], picked: Sequence[str]) -> Row:
    if view.seat is None or not view.hand:
        return scene.hidden_hand(view, view.near, held.face_up)
    playable = {card_of(move.items[0]) for move in moves if move.verb == "play"}
    row = hand_row(scene.suit_groups(view.rules, held.concealed), str if playable else None, playable, picked)
    look: Look = "playable" if playable else "plain"
    faces = []
    for n, card in enumerate(held.face_up):
        token = held.token(n)
        target = Target(token, _history(held, n), token) if playable else None
        faces.append(Face(card, "picked" if token in picked else look, target))
    return Row([*row.piles, *[Pile(faces, label=Text("on the table", "已亮出"))] * bool(faces)])


def _history(held: Holding, place: int) -> Text:
    card, melds = held.table[place]
    titles = [KINDS[name].title for name in melds]
    return Text("{card} (from: {melds})", "{card}（用过：{melds}）", card=card, melds=titles)


def _meld_status(view: PinochleView, moves: Sequence[Move]) -> Text:
    if moves[0].verb == "meld":
        opening = Text(
            "You won the trick, so you may score one meld. Its cards stay yours to play.",
            "你赢了这一墩，可以亮一个组合得分；亮过的牌照样能打。",
        )
    elif view.phase == "melded":
        opening = Text("That is your one meld for this trick.", "这一墩的组合已经亮过了。")
    else:
        opening = Text("You won the trick.", "你赢了这一墩。")
    dix = Text(
        "The trump 9, the dix, scores 10 without using up your meld.",
        "主牌9 可以另得 10 分，不占亮组合的机会。",
    )
    return sentences(opening, dix if DIX in moves else None, Text("Then draw.", "然后摸牌。"))


def _buttons(
    view: PinochleView, held: Holding, offers: Sequence[tuple[str, Move]], moves: Sequence[Move]
) -> list[Button]:
    buttons = []
    if SWAP in moves:
        label = Text("Dix +10, and swap it for {card}", "亮主牌9 +10，换走 {card}", card=view.stock[-1])
        buttons.append(Button(label, str(SWAP)))
    if DIX in moves:
        buttons.append(Button(Text("Dix +10, and keep it", "亮主牌9 +10，不换"), str(DIX)))
    laid_twice = {card for card in held.face_up if held.face_up.count(card) > 1}
    for name, move in offers:
        picked = held.choose(move.items)
        twins = len({held.table[n].card for n in picked.places} & laid_twice)
        reused = [_history(held, n) if twins else held.table[n].card for n in picked.places]
        label = labelled(_worth(view, name), picked.new)
        if reused:
            label = Text("{new} with the table's {old}", "{new} 加桌上的 {old}", new=label, old=reused)
        buttons.append(Button(label, str(move)))
    draw = Text("Draw without melding", "不亮，直接摸牌") if offers else Text("Draw", "摸牌")
    first, *rest = [*buttons, Button(draw, str(DRAW))]
    return [replace(first, weight="main"), *rest]
