"""A pairing game's table. Each game says where its cards lie."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cardkit.draw.scene import Face, Look, Part, Pile, Row, Scene, Tableau
from cardkit.engine.position import Move
from cardkit.engine.shuffles import Shuffles
from cardkit.games.patience.options import PACK
from cardkit.games.patience.pairing import messages as say
from cardkit.games.patience.pairing.position import PairingView
from cardkit.games.patience.pairing.strategy import is_stuck
from cardkit.games.patience.position.talon import TURN
from cardkit.games.patience.scene import Spot, Touch, whole_table
from cardkit.notation.cards import RANKS
from cardkit.notation.text import Text

_WASTE = Text("Waste", "弃牌堆")


@dataclass(frozen=True)
class Places:
    """`spots` are where the layout's places lie, and `talon` where the hand, the hand card and the waste do."""

    spots: Sequence[Spot]
    talon: tuple[Spot, Spot, Spot]
    prompt: Text
    covered: Look

    def _layout(self, faces: Mapping[int, Face]) -> dict[Spot, Pile]:
        return {spot: Pile([faces[place]], "none") for place, spot in enumerate(self.spots) if place in faces}

    def table(self, view: PairingView, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
        hand, waste = (view.talon.hand, view.talon.waste) if view.talon else ((), ())
        removals = {frozenset(move.items) for move in moves if move.items}

        def dropped(card: str, onto: str) -> str:
            if {card} in removals:
                return card
            discards = card in hand[:1] and onto in ("waste", *waste[-1:]) and {card, onto} not in removals
            return str(TURN) if discards else f"{card} {onto}" if onto != "waste" else card

        touch = Touch(moves, picked, lambda move: move.items, dropped, in_groups=True)
        faces = {place: touch.face(card) for place, card in enumerate(view.table) if card != ""}
        for place, face in faces.items():
            if face.card and face.look == "plain" and face.card not in view.free:
                faces[place] = replace(face, look=self.covered)
        piles = self._layout(faces)
        if view.talon:
            stock, turned, pile = self.talon
            piles[stock] = touch.hand(len(hand[1:])) if len(hand) != 1 else Pile([], label=0)
            piles[turned] = Pile(list(map(touch.face, hand[:1])), "none", Text("Hand", "手牌"))
            label = Text("{name} {n}", "{name} {n}", name=_WASTE, n=len(waste))
            empty = None if waste else touch.place("waste", _WASTE)
            piles[pile] = Pile(list(map(touch.face, waste[-1:])), "none", label, empty)
        parts: list[Part] = [Tableau(piles, self.spots)]
        if held := [face for place, face in faces.items() if place >= len(self.spots)]:
            ranks = ([face for face in held if face.card and face.card.rank == rank] for rank in RANKS)
            parts.append(Row([Pile(alike) for alike in ranks if alike], Text("Hand", "手牌")))
        return whole_table(parts, view, touch, self.prompt, stuck=is_stuck(view, moves), turn=say.DISCARD)

    def cover(self, cards: int) -> Scene:
        """The first so many cards of a deal."""
        faces = map(Face, Shuffles(1).shuffled("pack", PACK)[:cards])
        return Scene([Tableau(self._layout(dict(enumerate(faces))))])
