"""A game in progress, as users hold it: a position, and how it was reached."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cardkit.draw.render import picture
from cardkit.draw.scene import Scene
from cardkit.engine.frozen import changed
from cardkit.engine.match import Match
from cardkit.engine.position import Move, Position, View
from cardkit.engine.shuffles import Shuffles
from cardkit.engine.verdict import Verdict, summary
from cardkit.forms.seats import check_seat
from cardkit.notation.errors import CardkitError, IllegalMove
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text, Who

if TYPE_CHECKING:
    from cardkit.engine.rules import Variant

_blank, _set = object.__new__, object.__setattr__


@dataclass(frozen=True, repr=False, eq=False)
class State:
    """Immutable: `play` returns a new state, so undo and "what if" cost nothing."""

    variant: Variant
    position: Position
    shuffles: Shuffles | None  # None once the hidden cards have been redealt: such a game has no record
    previous: State | None = None
    last_move: Move | None = None
    move_count: int = 0

    @property
    def seats(self) -> int:
        return self.position.seats if isinstance(self.position, Match) else self.variant.rules.seats

    @property
    def turn(self) -> int | None:
        return self.position.turn

    @property
    def is_over(self) -> bool:
        return self.position.turn is None

    def legal_moves(self) -> Sequence[Move]:
        position = self.position
        return () if position.turn is None else position.moves()

    def play(self, move: Move | str) -> State:
        """The state after a move, or after its text."""
        position = self.position
        if position.turn is None:
            raise IllegalMove(self.variant.rules.end_rule, Text("The game is over.", "对局已经结束。"))
        try:
            if not isinstance(move, Move):
                move = position.read_move(str(move))
            position = position.after(move)
        except IllegalMove:
            raise
        except CardkitError as error:  # no such card or point, and R1 says which there are
            raise IllegalMove("R1", error.text) from None
        state = _blank(State)  # a frozen dataclass's __init__ takes longer than many a move
        fields = {
            "variant": self.variant,
            "position": position,
            "shuffles": self.shuffles,
            "previous": self,
            "last_move": move,
            "move_count": self.move_count + 1,
        }
        _set(state, "__dict__", fields)
        return state

    def view(self, seat: int | None) -> View:
        """Only what that seat may know, ready for JSON. None is an onlooker."""
        return self.position.view(None if seat is None else check_seat(seat, self.seats))

    def redeal(self, seat: int, seed: int) -> State:
        """A state that looks the same to the seat, with all that it cannot see dealt afresh."""
        return State(self.variant, self.position.redealt(check_seat(seat, self.seats), Shuffles(seed)), None)

    def verdict(self) -> Verdict:
        """The referee's verdict on the finished game."""
        if not self.is_over:
            raise CardkitError(Text("The game is not over yet.", "对局还没有结束。"))
        return self.variant.referee(*self.position.final_facts())

    @property
    def scores(self) -> tuple[Number, ...]:
        return self.verdict().outcome.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return self.verdict().outcome.winners

    def history(self) -> list[State]:
        """Every state from the deal to this one."""
        states = [self]
        while states[-1].previous:
            states.append(states[-1].previous)
        return states[::-1]

    def news(self, seat: int | None) -> list[Text]:
        """What the seat was told of the last move."""
        return list(self.position.news(self.previous and self.previous.position, self.last_move, seat))

    def scene(self, seat: int | None, picked: tuple[str, ...] = (), *, acting: bool = False) -> Scene:
        """The seat's picture. It has things to tap only if the seat is `acting`."""
        return self.variant.rules.scene(self.view(seat), self.legal_moves() if acting else (), picked)

    def _repr_html_(self) -> str:
        return picture(self.scene(self.turn), 760, repr(self))

    def __repr__(self) -> str:
        now = (
            summary(self.verdict().answer)
            if self.turn is None
            else Text("{who} to act", "轮到{who}", who=Who(self.turn))
        )
        return (
            f"<{self.variant.rules.id}, {Text('after {n} moves', '已走 {n} 步', n=self.move_count)}: {now}>"
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and (self.variant, self.position) == (other.variant, other.position)

    def __hash__(self) -> int:
        return hash((self.variant.rules.id, self.turn))

    def __deepcopy__(self, memo: object) -> State:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        """Pickled as a flat list, since a chain of a few hundred states would overflow the stack."""
        return _linked, ([vars(state) | {"previous": None} for state in self.history()],)


def _linked(steps: list[dict[str, Any]]) -> State:
    state = State(**steps[0])
    for step in steps[1:]:
        state = changed(State(**step), previous=state)
    return state
