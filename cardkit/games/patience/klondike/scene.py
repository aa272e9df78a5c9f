"""The Klondike table. Each game says where its piles lie."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.draw.scene import Face, Pile, Scene, Tableau
from cardkit.engine.position import Move
from cardkit.engine.shuffles import Shuffles
from cardkit.games.patience.klondike.position import KlondikeView, deal
from cardkit.games.patience.klondike.position.placing import KlondikeRules
from cardkit.games.patience.klondike.strategy import is_stuck
from cardkit.games.patience.position.talon import TURN
from cardkit.games.patience.scene import Spot, Touch, whole_table
from cardkit.notation.text import Text

_FACE_DOWN_STEP, _WASTE_STEP = 0.1, 0.4  # in card heights and widths
_WASTE = Text("Waste", "弃牌")
_PROMPT = Text("Tap a card, or drag it to its place.", "点一张牌，或把它拖到要放的位置。")


@dataclass(frozen=True)
class Places:
    hand: Spot
    waste: Spot
    foundations: Sequence[Spot]
    columns: Sequence[Spot]

    def tableau(self, view: KlondikeView, touch: Touch) -> Tableau:
        piles = {self.hand: touch.hand(len(view.talon.hand))}
        packet = view.talon.waste[-view.rules.draw :]
        piles[self.waste] = Pile([], label=_WASTE)
        for index, card in enumerate(packet):
            face = touch.face(card) if card == packet[-1] else Face(card, "dim")
            piles[self.waste[0] + index * _WASTE_STEP, self.waste[1]] = Pile([face])
        for number, (place, pile) in enumerate(zip(self.foundations, view.foundations, strict=True), 1):
            empty = touch.place(f"foundation {number}", Text("Foundation {n}", "第 {n} 组台牌", n=number))
            piles[place] = Pile([touch.face(pile[-1])], "down") if pile else Pile([], target=empty)
        columns = zip(self.columns, view.face_down, view.runs, strict=True)
        for number, ((x, y), hidden, run) in enumerate(columns, 1):
            piles |= {(x, y + depth * _FACE_DOWN_STEP): Pile([Face(None)]) for depth in range(hidden)}
            label = Text("Empty column {n}", "第 {n} 列（空）", n=number)
            empty = None if run else touch.place(f"column {number}", label)
            piles[x, y + hidden * _FACE_DOWN_STEP] = Pile(list(map(touch.face, run)), "down", target=empty)
        return Tableau(piles)

    def table(self, view: KlondikeView, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
        touch = Touch(moves, picked, dropped=lambda card, key: _dropped(view, moves, card, key))
        stuck = bool(moves) and is_stuck(view)
        return whole_table([self.tableau(view, touch)], view, touch, _PROMPT, stuck=stuck)

    def cover(self, rules: KlondikeRules) -> Scene:
        return Scene([self.tableau(deal(rules, Shuffles(7)).after(TURN).view(0), Touch((), ()))])


def _dropped(view: KlondikeView, moves: Sequence[Move], card: str, key: str) -> str:
    """A card dropped anywhere on a column is meant for its end, and on any foundation for one that fits."""
    if key.startswith("column"):
        return f"space {card} {key.split()[1]}"
    if key.startswith("foundation") or any(key in pile for pile in view.foundations):
        return f"{card} {key}" if Move("play", (card, key)) in moves else f"up {card}"
    return next((f"{card} {run[-1]}" for run in view.runs if key in run and card not in run), "")
