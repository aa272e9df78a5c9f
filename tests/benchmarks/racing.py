"""Two programs doing the same work turn and turn about, so that both meet the same machine."""

import gc
import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple

ROUNDS = 7
_OVER, _BOTH_AT_ONCE = -4, -2  # in place of a player, in open_spiel

# Given a round's number, a side prepares its input and returns the work. The work returns how much it did.
Side = Callable[[int], Callable[[], int]]


class Race(NamedTuple):
    work: str
    peer: str
    target: float | None
    ours: Side
    theirs: Side
    rounds: int = ROUNDS


def rates(*sides, rounds=ROUNDS):
    """How much each side does in a second of CPU time, over all the rounds but one to warm up."""
    done, spent = [0] * len(sides), [0.0] * len(sides)
    gc.collect()
    gc.freeze()  # or one side would pay for a pass over all that the peers have loaded
    for number in range(rounds + 1):
        for index, side in enumerate(sides):
            work = side(number)
            start = time.process_time()
            amount = work()
            if number:
                spent[index] += time.process_time() - start
                done[index] += amount
    gc.unfreeze()
    return [amount / duration for amount, duration in zip(done, spent, strict=True)]


def each(function, inputs):
    """A side that calls `function` on each tuple of arguments in `inputs(round)`."""

    def side(number):
        batch = inputs(number)

        def work():
            for arguments in batch:
                function(*arguments)
            return len(batch)

        return work

    return side


def playing(play_one, moves):
    """A side that plays whole games until it has made that many moves. No two games have the same seed."""

    def side(number):
        choose = Random(number).choice

        def work():
            made, seed = 0, number * 1_000_000
            while made < moves:
                made += play_one(seed, choose)
                seed += 1
            return made

        return work

    return side


def our_game(start):
    """`start` is a game's `deal` or `match`."""

    def play_one(seed, choose):
        state = start(seed)
        while not state.is_over:
            state = state.play(choose(state.legal_moves()))
        return state.move_count

    return play_one


def open_spiel_game(game):
    """Its chance moves, all of which are uniform, are made but not counted."""

    def play_one(seed, choose):
        state, made = game.new_initial_state(), 0
        while (player := state.current_player()) != _OVER:
            if player == _BOTH_AT_ONCE:
                state.apply_actions([choose(state.legal_actions(0)), choose(state.legal_actions(1))])
                made += 2
            else:
                state.apply_action(choose(state.legal_actions()))
                made += player >= 0
        return made

    return play_one
