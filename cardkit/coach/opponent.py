"""Ask a game's strategy for a move, giving it only what the seat may know."""

from __future__ import annotations

from random import Random

from cardkit.core.match import NEXT
from cardkit.core.position import Advice
from cardkit.core.state import State
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text


def advise(state: State, seed: int = 0) -> Advice:
    """The move that the computer would make for the seat to act, and why."""
    if state.is_over:
        raise CardkitError(Text("The game is over.", "对局已经结束。"))
    moves = state.legal_moves()
    if moves[0] == NEXT:
        return Advice(NEXT, Text("This deal is over.", "本局已结束。"))
    return state.variant.rules.strategy(state.view(state.turn), moves, Random(seed))


def play_out(state: State, seed: int = 0) -> State:
    """Let the computer play every seat to the end."""
    while not state.is_over:
        state = state.play(advise(state, seed + state.move_count).move)
    return state
