"""列排十三阵: the picture, and the computer's advice."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from cardkit.draw.scene import Face, Pile, Scene, Tableau
from cardkit.engine.coaching import Coaching, asking_again
from cardkit.engine.position import Advice, Move, View
from cardkit.engine.shuffles import Shuffles
from cardkit.engine.solver import STOP
from cardkit.games.patience.eagle_wing.law import ABOVE, PACK, SUITS, TALLEST_WING, height
from cardkit.games.patience.eagle_wing.options import Options
from cardkit.games.patience.eagle_wing.position import lay_out, worded
from cardkit.games.patience.position import GIVE_UP
from cardkit.games.patience.scene import Touch, table
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

_FOUNDATION, _EMPTY = Text("Foundation", "台牌"), Text("Empty wing", "空位")
_SOON = 4  # a waste card is worth a wing if fewer cards than this must go up before it


def _dropped(card: str, onto: str) -> str:
    return (
        card
        if onto.startswith("up")
        else f"space {card}"
        if onto.startswith("wing")
        else f"build {card} {onto}"
    )


def _wing_spots(building: bool) -> list[tuple[float, float]]:
    """The right wing and then the left, each from left to right."""
    low = 3.6 if building else 2.95
    right = [(4, 1.85), (4.5, low), (5, 1.6), (6, 1.35)]
    return [*right, *((6 - x, y) for x, y in reversed(right))]


def _spread(view: View, touch: Touch) -> dict[tuple[float, float], Pile]:
    piles = {}
    for place, (spot, wing) in enumerate(zip(_wing_spots(view["building"]), view["wings"], strict=True)):
        faces = [*(Face(Card(code)) for code in wing[:-1]), *map(touch.face, wing[-1:])]
        piles[spot] = Pile(
            faces,
            "down" if view["building"] else "none",
            target=None if wing else touch.place(f"wing {place}", _EMPTY),
        )
    piles[3, 2.1] = Pile(list(map(touch.face, view["reserve"][:1])), "none", len(view["reserve"]))
    return piles


def scene(view: View, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
    touch = Touch(moves, picked, dropped=_dropped)
    piles: dict[tuple[float, float], Pile] = {
        (0, 0): touch.hand(view),
        (1.05, 0): Pile(list(map(touch.face, view["waste"][-1:])), "none", len(view["waste"])),
    }
    for place in range(len(SUITS)):
        target, top = touch.place(f"up {place}", _FOUNDATION), view["foundations"][place : place + 1]
        piles[3 + place, 0] = (
            Pile([Face(Card(top[0]), target=target)], "none")
            if top
            else Pile([], label=view["base"], target=target)
        )
    prompt = Text(
        "Build up in suit from {base}; A follows K.",
        "从 {base} 起按花色往上接，K 之后接 A。",
        base=view["base"],
    )
    room = [(x, y + 0.65 * view["building"]) for x, y in _wing_spots(view["building"])]
    return table(
        [Tableau(piles | _spread(view, touch), room)], view, touch, prompt, stuck=_is_stuck(view, moves)
    )


def cover() -> Scene:
    piles = _spread(lay_out(Shuffles(2).shuffled("pack", PACK), Options()).view(0), Touch((), ()))
    return Scene([Tableau({(x, y - 1.35): replace(pile, label=None) for (x, y), pile in piles.items()})])


def _worth_turning(view: View, wanted: Callable[[Card], bool]) -> bool:
    """Could turning on bring up an unseen card, or one that goes up, builds, or is `wanted` on an empty wing?"""
    again = view["waste"][:-1] if view["pass"] != view["passes"] else []
    holders = [wing[-1] for wing in view["wings"] if view["building"] and 0 < len(wing) < TALLEST_WING]
    due = [ABOVE[Card(top)] for top in view["foundations"]]
    has_room = view["filling"] and [] in view["wings"]
    return None in view["hand"] or any(
        card in due or ABOVE[card] in holders or (has_room and wanted(card))
        for card in map(Card, view["hand"] + again)
    )


def _is_stuck(view: View, moves: Sequence[Move]) -> bool:
    return not any(move.items for move in moves) and not _worth_turning(view, lambda card: True)


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    """It never moves a card off a pile to an empty wing, so it cannot shuttle."""
    needed = {Card(top).suit: height(Card(top), view["base"]) + 1 for top in view["foundations"]}

    def soon(card: Card) -> bool:
        return height(card, view["base"]) - needed.get(card.suit, 0) < _SOON + 2 * int(
            view["pass"] == view["passes"]
        )

    filling = [move for move in moves if move.verb == "space" and move.items[0] in view["waste"]]
    turning = [move for move in moves if not move.items]
    for move in moves:
        if move.verb == "play":
            return Advice(
                move,
                Text("A card that can go up is of no use anywhere else.", "能收的牌留在别处没有任何用处。"),
            )
        if move.verb == "build":
            return Advice(
                move,
                Text(
                    "That frees its place, and the two will go up in order.",
                    "这样能腾出它的位置，以后两张也正好按顺序收起。",
                ),
            )
        if move in filling and soon(Card(move.items[0])):
            return Advice(
                move,
                Text(
                    "It will be needed soon, and on a wing it stays within reach.",
                    "这张牌很快就要用，放到场牌里随时都能拿到。",
                ),
            )
    if turning and _worth_turning(view, soon):
        return Advice(turning[0], Text("Look for a card that can be used.", "继续翻，找找用得上的牌。"))
    if _is_stuck(view, moves):
        return GIVE_UP
    return Advice(STOP, Text("What can still be moved is unlikely to help.", "还能动的牌多半已经无济于事。"))


COACHING = Coaching(budget=3000, choices=asking_again(advise), worded=worded)
