"""四朵金花: the picture, and the computer's advice."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from cardkit.draw.scene import Face, Look, Pile, Scene, Tableau, Target
from cardkit.engine.coaching import Coaching, Measure, asking_again
from cardkit.engine.position import Advice, Move, View
from cardkit.games.hands import cover_of
from cardkit.games.patience.four_flowers.groups import NUMBERS, PACK, court_groups, fifteens
from cardkit.games.patience.four_flowers.position import ways_left
from cardkit.games.patience.scene import Touch, table
from cardkit.notation.cards import Card
from cardkit.notation.text import Text


def _face(card: Card, groups: Sequence[Sequence[Card]], picked: tuple[str, ...]) -> Face:
    """A tap removes a group if this card completes it, and otherwise picks the card too."""
    chosen = picked if card in picked else (*picked, card)
    fitting = [group for group in groups if set(chosen) <= set(group)]
    look: Look = "picked" if card in picked else "playable" if fitting else "plain"
    if fitting and len(fitting[0]) == len(chosen):
        return Face(card, look, Target(card, card, " ".join(fitting[0]), chosen, draggable=True))
    if card in picked:
        return Face(card, look, Target(card, card, picks=tuple(each for each in picked if each != card)))
    refused = " ".join(chosen) if picked and not fitting else ""  # so that the rules say why
    return Face(card, look, Target(card, card, refused, chosen, draggable=True))


def scene(view: View, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
    showing = [Card(code) for code in view["table"] if code]
    groups = [*court_groups(showing, view["courts"]), *fifteens(showing, view["max_cards"])]
    piles: dict[tuple[float, float], Pile] = {
        (place % 4, place // 4): Pile(
            [_face(Card(code), groups, picked) if moves else Face(Card(code))] if code else []
        )
        for place, code in enumerate(view["table"])
    }
    piles[4.4, 0] = Pile([Face(None)][: view["hand"]], label=view["hand"])
    total = sum(NUMBERS.get(Card(code).rank, 0) for code in picked)
    if total:
        prompt = Text("So far: {n} of 15.", "已经凑了 {n} 点，目标是 15。", n=total)
    else:
        prompt = Text("Tap a fifteen in one suit, or three courts.", "点选同花色的十五点，或三张人头牌。")
    return table([Tableau(piles)], view, Touch(moves, picked), prompt)


def cover() -> Scene:
    return cover_of(("6H 9H", "2S 5S 8S", "KC QD JS"))


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    left = list(PACK.without(view["removed"]))

    def merit(move: Move) -> tuple[bool, bool, int]:
        if Card(move.items[0]).rank not in NUMBERS:
            return True, True, 0
        return False, ways_left(left, move.items, view["max_cards"]) > 0, len(move.items)

    move = max(moves, key=merit)
    courts, rest_can_go, _ = merit(move)
    if courts:
        reason = Text(
            "These courts are of no other use, and they make room.",
            "这几张人头牌没有别的用处，拿掉还能腾出位置。",
        )
    elif rest_can_go:
        reason = Text(
            "It clears {n} places, and the rest of the suit can still go.",
            "这样能腾出 {n} 个位置，这门花色剩下的牌也还拿得完。",
            n=len(move.items),
        )
    else:
        reason = Text(
            "It strands the rest of its suit, but there is nothing better.",
            "这门花色剩下的牌会拿不完，但已经没有更好的拿法。",
        )
    return Advice(move, reason)


COACHING = Coaching(
    budget=6000,
    choices=asking_again(advise),
    policy=lambda position, moves, generator: max(moves, key=lambda move: len(move.items)),
    estimate=lambda position, seat: float(position.won) if position.ending else None,
    measure=Measure(Text("Chance of winning", "成功的机会"), is_chance=True),
)
