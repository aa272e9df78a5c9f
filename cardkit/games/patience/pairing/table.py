"""A pairing game at the table: its picture, and the computer's advice."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product
from random import Random

from cardkit.draw.scene import Face, Look, Part, Pile, Row, Scene, Tableau
from cardkit.engine.coaching import Coaching, asking_again, by_verb
from cardkit.engine.position import Advice, Move, View
from cardkit.games.patience.pairing.law import PACK, Law, Shape
from cardkit.games.patience.pairing.position import Pairing
from cardkit.games.patience.position import GIVE_UP
from cardkit.games.patience.scene import Touch, table
from cardkit.games.patience.talon import REDEAL, TALON_VERBS, TURN
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.text import Text

Spot = tuple[float, float]
_DISCARD, _WASTE = Text("Discard", "弃牌"), Text("Waste", "弃牌堆")


@dataclass(frozen=True)
class Table:
    """`spots` are where the layout's places lie, and `talon` where the hand, the hand card and the waste do."""

    shape: Shape
    spots: Sequence[Spot]
    talon: tuple[Spot, Spot, Spot]
    prompt: Text
    covered: Look

    def layout(self, faces: Mapping[int, Face]) -> dict[Spot, Pile]:
        return {spot: Pile([faces[place]], "none") for place, spot in enumerate(self.spots) if place in faces}

    def scene(self, view: View, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
        hand, waste = view.get("hand", []), view.get("waste", [])
        removals = {frozenset(move.items) for move in moves if move.items}

        def dropped(card: str, onto: str) -> str:
            if {card} in removals:
                return card
            discards = card in hand[:1] and onto in ("waste", *waste[-1:]) and {card, onto} not in removals
            return str(TURN) if discards else f"{card} {onto}" if onto != "waste" else card

        touch = Touch(moves, picked, lambda move: move.items, dropped, in_groups=True)
        faces = {place: touch.face(code) for place, code in enumerate(view["table"]) if code != ""}
        for place, face in faces.items():
            if face.card and face.look == "plain" and face.card not in view["free"]:
                faces[place] = replace(face, look=self.covered)
        piles = self.layout(faces)
        if "hand" in view:
            stock, turned, pile = self.talon
            piles[stock] = touch.hand({"hand": hand[1:]}) if len(hand) != 1 else Pile([], label=0)
            piles[turned] = Pile(list(map(touch.face, hand[:1])), "none", Text("Hand", "手牌"))
            piles[pile] = Pile(
                list(map(touch.face, waste[-1:])),
                "none",
                Text("{name} {n}", "{name} {n}", name=_WASTE, n=len(waste)),
                None if waste else touch.place("waste", _WASTE),
            )
        parts: list[Part] = [Tableau(piles, self.spots)]
        if held := [face for place, face in faces.items() if place >= len(self.spots)]:
            ranks = ([face for face in held if face.card and face.card.rank == rank] for rank in RANKS)
            parts.append(Row([Pile(alike) for alike in ranks if alike], Text("Hand", "手牌")))
        return table(parts, view, touch, self.prompt, stuck=self._is_stuck(view, moves), turn=_DISCARD)

    def _waste_can_play(self, view: View) -> bool:
        """Would another pass offer any removal?"""
        waste, free = list(map(Card, view["waste"])), list(map(Card, view["free"]))
        groups = [*zip(waste), *product(waste, free), *(pairwise(waste) if view["hand_waste_pair"] else ())]
        return any(map(self.shape.fit, groups))

    def _is_stuck(self, view: View, moves: Sequence[Move]) -> bool:
        return list(moves) == [REDEAL] and not self._waste_can_play(view)

    def advise(self, view: View, moves: Sequence[Move], generator: Random) -> Advice:
        """Take what clears most of the layout, unless that strands a card while the deal can still be won."""
        law = Law(self.shape, 1, True, view["overlap"], view["table_only"])
        places = {Card(code): place for place, code in enumerate(view["table"]) if code}
        remaining = [card for card in PACK if card not in view["removed"]]

        def strands(move: Move) -> bool:
            kin = law.kin(Card(move.items[0]), remaining)
            return law.can_all_go(kin, places) and not law.can_all_go(
                [c for c in kin if c not in move.items], places
            )

        def merit(move: Move) -> tuple[bool, int]:
            held = [place for card, place in places.items() if card in move.items]
            return len(move.items) == 1, sum(
                1 + sum(mask >> place & 1 for mask in self.shape.above) for place in held
            )

        removals = [move for move in moves if move.items]
        if safe := [move for move in removals if not strands(move)]:
            move = max(safe, key=merit)
            if len(move.items) == 1:
                return Advice(
                    move,
                    Text(
                        "It needs no partner, so removing it costs nothing.", "它不用配对，拿掉没有任何坏处。"
                    ),
                )
            return Advice(
                move,
                Text(
                    "It does most to clear the table, and strands no card.",
                    "这样最有利于清开桌面，也不会让别的牌落单。",
                ),
            )
        if TURN in moves:
            return Advice(
                TURN,
                Text(
                    "The pair on offer would leave another card with no partner.",
                    "眼前的一对拿了，会有别的牌再也配不上。",
                )
                if removals
                else Text("Nothing can be removed, so try the next card.", "现在没有牌可拿，看看下一张。"),
            )
        if REDEAL in moves and self._waste_can_play(view):
            return Advice(
                REDEAL,
                Text("A card in the waste can be used now.", "弃牌里有一张现在用得上。"),
            )
        if removals:
            return Advice(
                removals[0],
                Text("It strands a card, but nothing else is left.", "这会让别的牌落单，但已别无选择。"),
            )
        return GIVE_UP

    def coaching(self, options: object) -> Coaching:
        return Coaching(
            budget=7000,
            choices=self._choices,
            policy=_at_once,
            worded=by_verb(TALON_VERBS | {"turn": _DISCARD}),
        )

    def _choices(self, view: View, moves: Sequence[Move], generator: Random) -> list[Advice]:
        waiting = Text(
            "The pair can wait, or be made with another card.", "这一对可以先不拿，或者留着配别的牌。"
        )
        advised = asking_again(self.advise)(view, [move for move in moves if move.items], generator)
        rest = (
            Advice(move, waiting) if len(moves) > 1 else self.advise(view, moves, generator)
            for move in moves
            if not move.items
        )
        return [*advised, *rest]


def _at_once(position: Pairing, moves: Sequence[Move], generator: Random) -> Move:
    return moves[0]
