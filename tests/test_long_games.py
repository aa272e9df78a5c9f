"""States share their past, so a long game is a long chain of them."""

import pickle
from dataclasses import FrozenInstanceError, dataclass, replace

import pytest

from cardkit.engine.frozen import changed
from cardkit.engine.state import State

MOVES = 100_000


@dataclass(frozen=True)
class Endless:
    count: int = 0
    turn: int = 0

    def read_move(self, text):
        return text

    def after(self, move):
        return changed(self, count=self.count + 1)


def long_game(moves):
    state = State(None, Endless(), None)
    for _ in range(moves):
        state = state.play("on")
    return state


def test_a_changed_copy_is_what_replace_makes():
    original = Endless(3)
    copy = changed(original, turn=1)
    assert (copy, hash(copy)) == (replace(original, turn=1), hash(Endless(3, 1)))
    assert original == Endless(3, 0)
    with pytest.raises(FrozenInstanceError):
        copy.turn = 0


def test_a_very_long_game_is_compared_and_freed():
    state = long_game(MOVES)
    assert state == State(None, Endless(MOVES), None) != state.previous
    assert len(state.history()) == MOVES + 1
    del state


def test_a_long_game_is_pickled_with_its_past():
    states = pickle.loads(pickle.dumps(long_game(5000))).history()
    assert [(state.move_count, state.position.count) for state in states] == [(n, n) for n in range(5001)]
