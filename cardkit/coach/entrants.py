"""The players of a tournament: one of the computer's levels, or a student's function of a view and the moves."""

from __future__ import annotations

import json
import random
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from threading import RLock
from typing import Any, NamedTuple

from cardkit.coach import messages as say
from cardkit.coach.opponent import advise, read_level
from cardkit.engine.position import Advice, Move
from cardkit.engine.state import State
from cardkit.notation.errors import CardkitError, IllegalMove, quoted
from cardkit.notation.text import Text, Who

Function = Callable[[Any, list[Move]], Move | str]  # of a view, as JSON, and the legal moves
Entrant = str | Function

_LONGEST_MESSAGE, _LONGEST_VIEW, _MOVES_LISTED = 200, 1200, 15
_ONE_AT_A_TIME = RLock()  # `random` has one generator for all threads


class Fault(NamedTuple):
    """What an entrant did wrong. It is plain data, so that it comes back from another process."""

    name: object
    what: Text


class StrategyError(CardkitError):
    """A student's strategy failed in the position `state`."""

    def __init__(self, fault: Fault, state: State) -> None:
        moves = state.legal_moves()
        view = json.dumps(state.view(state.turn), ensure_ascii=False)
        super().__init__(
            say.STRATEGY_FAILED(
                deal=state.shuffles and state.shuffles.seed,
                n=state.move_count + 1,
                who=Who(state.turn or 0),
                name=fault.name,
                what=fault.what,
                moves=[*map(str, moves[:_MOVES_LISTED]), *["…"] * (len(moves) > _MOVES_LISTED)],
                view=_cut(view, _LONGEST_VIEW),
            )
        )
        self.fault, self.state = fault, state

    def __reduce__(self) -> tuple[object, ...]:
        return StrategyError, (self.fault, self.state)


def _cut(text: str, most: int) -> str:
    return text[:most] + "…" * (len(text) > most)


def read_entrant(entrant: Entrant) -> Entrant:
    if isinstance(entrant, str):
        return read_level(entrant)
    if not callable(entrant):
        raise CardkitError(say.NOT_A_STRATEGY(value=quoted(entrant)))
    return entrant


def name_of(entrant: Entrant) -> str:
    return entrant if isinstance(entrant, str) else getattr(entrant, "__name__", type(entrant).__name__)


def moved(entrant: Entrant, state: State, seed: int) -> State | Fault:
    """The state after the entrant's move."""
    if isinstance(entrant, str):
        return state.play(advise(state, seed, entrant).move)
    view, moves = state.view(state.turn), list(state.legal_moves())
    with _ONE_AT_A_TIME:
        before = random.getstate()
        random.seed(f"entrant {seed}")  # so that a strategy may use `random`, and still play alike everywhere
        try:
            move: object = entrant(view, moves)
        except (Exception, SystemExit) as error:
            return Fault(name_of(entrant), _raised(error))
        finally:
            random.setstate(before)
    if not isinstance(move, Move | str):
        what = Text("gave {value}, which is not a move.", "返回了{value}，这不是着法。", value=quoted(move))
        return Fault(name_of(entrant), what)
    try:
        return state.play(move if move in moves else str(move))
    except IllegalMove as refusal:
        what = Text("played {move}. {why}", "走了{move}。{why}", move=quoted(move), why=refusal.text)
        return Fault(name_of(entrant), what)


@dataclass(frozen=True)
class Seated:
    """A student's function as the opponent at a table."""

    function: Entrant

    def __call__(self, state: State) -> Advice:
        after = moved(self.function, state, state.move_count)
        if isinstance(after, Fault):
            raise CardkitError(Text("The strategy {name} {what}", "策略 {name} {what}", **after._asdict()))
        assert after.last_move
        return Advice(after.last_move, Text("{name} chose this move.", "这一步是 {name} 选的。", name=self))

    def __str__(self) -> str:
        return name_of(self.function)


def _raised(error: BaseException) -> Text:
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    place = Text(" in line {n}", "在第 {n} 行", n=own[-1].lineno) if own else ""
    said = _cut(f"{type(error).__name__}: {error}", _LONGEST_MESSAGE)
    return Text("failed{place}: {error}", "{place}出错：{error}", place=place, error=said)
