"""A game in progress, as users hold it: a position, and how it was reached."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, overload

from cardkit.draw.render import picture
from cardkit.draw.scene import Scene
from cardkit.engine.match import Match
from cardkit.engine.position import Move, Position, View
from cardkit.engine.shuffles import Shuffles
from cardkit.engine.verdict import Verdict, summary
from cardkit.forms.form import Json
from cardkit.forms.seats import check_seat
from cardkit.notation.errors import CardkitError, IllegalMove
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text, Who

if TYPE_CHECKING:
    from cardkit.engine.rules import Variant


class _Legal:
    """Makes `in` accept any legal move, or its text in any spelling."""

    __slots__ = ()
    state: State

    def __contains__(self, move: object) -> bool:
        try:
            return isinstance(move, Move | str) and bool(self.state.play(move))
        except IllegalMove:
            return False


class _LegalList(_Legal, list[Move]):
    __slots__ = ("state",)


class _LegalOnDemand(_Legal, Sequence[Move]):
    """For a position with thousands of moves, which makes each only when it is asked for."""

    __slots__ = ("moves", "state")

    def __init__(self, state: State, moves: Sequence[Move]) -> None:
        self.state, self.moves = state, moves

    def __len__(self) -> int:
        return len(self.moves)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        return self.moves[index]

    def __repr__(self) -> str:
        return repr(self.moves)


class _Draft:
    """A state that can still be filled in. A frozen dataclass's __init__ takes longer than many a move."""

    __slots__ = ("last_move", "move_count", "position", "previous", "shuffles", "variant")


@dataclass(frozen=True, repr=False, eq=False, slots=True)
class State(_Draft):
    """A game in progress. It never changes: `play` returns a new state, so undo and "what if" cost nothing.

    Get one from `Game.deal` or `Game.match`. In a notebook it shows as a picture of the table.
    """

    variant: Variant
    position: Position
    shuffles: Shuffles | None  # None once the hidden cards have been redealt: such a game has no record
    previous: State | None = None
    last_move: Move | None = None
    move_count: int = 0

    @property
    def seats(self) -> int:
        """How many play. Seats are counted from 0."""
        return self.position.seats if isinstance(self.position, Match) else self.variant.rules.seats

    @property
    def turn(self) -> int | None:
        """The seat to act, or None at the end."""
        return self.position.turn

    @property
    def is_over(self) -> bool:
        """Has the deal, or the whole match, ended?"""
        return self.position.turn is None

    def legal_moves(self) -> Sequence[Move]:
        """One of each group of equivalent moves. `in` is true of any legal move or its text, even an unlisted one.

        >>> moves = cardkit.game("gin").deal(7).legal_moves()
        >>> moves, "不要" in moves, "draw" in moves
        ([<take>, <pass>], True, False)
        """
        position = self.position
        moves = () if position.turn is None else position.moves()
        if type(moves) is not tuple and type(moves) is not list:
            return _LegalOnDemand(self, moves)
        listed = _LegalList(moves)
        listed.state = self
        return listed

    def play(self, move: Move | str) -> State:
        """The state after `move`, which is one of `legal_moves()` or its text. Any other raises `IllegalMove`.

        >>> cardkit.game("go", size=9).deal().play("E5").turn
        1
        """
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
        state: Any = _Draft()
        state.variant, state.shuffles, state.position = self.variant, self.shuffles, position
        state.previous, state.last_move, state.move_count = self, move, self.move_count + 1
        state.__class__ = State
        return state  # type: ignore[no-any-return]

    def view(self, seat: int | None) -> dict[str, Json]:
        """Only what `seat` may know, ready for JSON. None is an onlooker.

        >>> state = cardkit.game("gin").deal(7)
        >>> len(state.view(0)["hand"]), state.view(None)["hand"]
        (10, [])
        """
        view: View = self.position.view(None if seat is None else check_seat(seat, self.seats))
        return view.to_json()

    def redeal(self, seat: int, seed: int) -> State:
        """A state that looks the same to `seat`, with all that it cannot see dealt afresh from `seed`.

        >>> state = cardkit.game("gin").deal(7)
        >>> other = state.redeal(0, seed=1)
        >>> other.view(0) == state.view(0), other.view(1) == state.view(1)
        (True, False)
        """
        return State(self.variant, self.position.redealt(check_seat(seat, self.seats), Shuffles(seed)), None)

    def verdict(self) -> Verdict:
        """The referee's verdict on the finished game.

        >>> cardkit.game("go", size=9).deal().play("resign").verdict().outcome.winners
        (1,)
        """
        if not self.is_over:
            raise CardkitError(Text("The game is not over yet.", "对局还没有结束。"))
        return self.variant.referee(*self.position.final_facts())

    @property
    def scores(self) -> tuple[Number, ...]:
        """Each seat's score, at the end."""
        return self.verdict().outcome.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won, at the end. A drawn game has none."""
        return self.verdict().outcome.winners

    def history(self) -> list[State]:
        """Every state from the deal to this one.

        >>> [step.last_move for step in cardkit.game("gin").deal(7).play("pass").history()]
        [None, <pass>]
        """
        states = [self]
        while states[-1].previous:
            states.append(states[-1].previous)
        return states[::-1]

    def news(self, seat: int | None) -> list[Text]:
        """What the seat was told of the last move."""
        return list(self.position.news(self.previous and self.previous.position, self.last_move, seat))

    def scene(self, seat: int | None, picked: tuple[str, ...] = (), *, acting: bool = False) -> Scene:
        """The seat's picture. It has things to tap only if the seat is `acting`."""
        position = self.position
        moves = position.moves() if acting and position.turn is not None else ()
        return self.variant.rules.scene(position.view(seat), moves, picked)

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
        steps = [(state.position, state.last_move, state.move_count) for state in self.history()]
        return _linked, (self.variant, self.shuffles, steps)


def _linked(
    variant: Variant, shuffles: Shuffles | None, steps: list[tuple[Position, Move | None, int]]
) -> State | None:
    state = None
    for position, move, count in steps:
        state = State(variant, position, shuffles, state, move, count)
    return state
