"""What the games for several players have in common: the seat to act, a seat's view, and the name plates."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from cardkit.draw.scene import Badge, Plates, Player
from cardkit.engine.position import Move, Position, Seen, View, split_verb
from cardkit.forms.form import Form, Json
from cardkit.notation.cards import read_cards
from cardkit.notation.text import Text, Who

DEALER = Text("dealer", "庄家")
GAME_OVER = Text("The game is over.", "对局结束。")


@dataclass(frozen=True)
class SeatView(View):
    seat: int | None
    turn: int | None

    @property
    def near(self) -> int:
        """The seat at the bottom of the picture."""
        return self.seat or 0

    def to_json(self) -> dict[str, Json]:
        written = super().to_json()
        return written | {name: form.to_json() for name, form in written.items() if isinstance(form, Form)}


class Seated(Position[Seen]):
    """By default a typed move is a verb, in any of its `spellings`, and then cards."""

    spellings: ClassVar[Mapping[str, str]] = {}

    @property
    def seat(self) -> int:
        assert self.turn is not None
        return self.turn

    def read_move(self, text: str) -> Move:
        verb, rest = split_verb(text, self.spellings)
        return Move(verb, read_cards(rest))


def plates(view: SeatView, badges: Callable[[int], Sequence[Badge]], first: int = 0) -> Plates:
    """The name plates of a game for two."""
    return Plates([Player(seat, seat == view.turn, badges(seat)) for seat in (first, 1 - first)])


def waiting(turn: int | None) -> Text:
    """The status for a seat that has no move in this deal."""
    if turn is None:
        return Text("The deal is over.", "本局结束。")
    return Text("To act: {who}.", "轮到{who}。", who=Who(turn))
