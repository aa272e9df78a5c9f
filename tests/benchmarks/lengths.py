"""The cost of a move in short games, and in games about ten times as long."""

import gc
from random import Random
from typing import NamedTuple

import cardkit
from tests.benchmarks.racing import rates

HEADER = ("Game", "Short", "Moves", "A move", "Long", "Moves", "A move", "Long ÷ short", "Collector off")
LEAST_MOVES, ROUNDS = 1500, 3


class Length(NamedTuple):
    """A match under these options, cut off at `most` moves."""

    options: dict
    most: int | None = None

    def __str__(self):
        return (
            f"{self.most:,} moves" if self.most else ", ".join(f"`{k}={v}`" for k, v in self.options.items())
        )


def by_option(name, short, long):
    return Length({name: short}), Length({name: long})


def by_cutting(short, **options):
    return Length(options, short), Length(options, 10 * short)


LENGTHS = {
    "baohuang": by_option("deals", 2, 20),
    "gouji": by_option("deals", 2, 20),
    "gouji_six": by_option("deals", 2, 20),
    "paohuzi": by_option("deals", 2, 20),
    "cribbage": by_option("target", 0, 121),
    "gin_rummy": by_option("target", 100, 1000),
    "top_jack": by_option("target", 200, 2000),
    "california_jack": by_option("target", 5, 50),
    "pinochle": by_option("target", 500, 5000),
    "gops": by_option("cards", 1, 10),
    "seven_gates": by_cutting(10),
    "go": by_cutting(40),
    "junqi": by_cutting(100, quiet_limit=1000),
}
PRESETS = {"cribbage": "standard", "seven_gates": "standard"}
SKILLED = {"gin_rummy", "seven_gates"}  # random play ends these too soon


def lines_of(game, length, is_skilled, least):
    """The moves of seeded games, enough of them to make `least` moves."""
    lines = []
    while sum(map(len, lines)) < least:
        state, choose, line = game.match(len(lines)), Random(len(lines)).choice, []
        while not state.is_over and len(line) != length.most:
            line.append(game.hint(state).move if is_skilled else choose(state.legal_moves()))
            state = state.play(line[-1])
        lines.append(line)
    return lines


def replaying(game, lines):
    def work():
        for seed, line in enumerate(lines):
            state = game.match(seed)
            for move in line:
                state.legal_moves()
                state = state.play(move)
        return sum(map(len, lines))

    return lambda number: work


def row(game_id):
    """Both sides make about as many moves."""
    sides, sizes, least = [], [], LEAST_MOVES
    for length in LENGTHS[game_id][::-1]:
        game = cardkit.game(game_id, preset=PRESETS.get(game_id, "book"), **length.options)
        lines = lines_of(game, length, game_id in SKILLED, least)
        least = sum(map(len, lines))
        sides.insert(0, replaying(game, lines))
        sizes.insert(0, least / len(lines))
    short, long = speeds = rates(*sides, rounds=ROUNDS)
    gc.disable()
    bare_short, bare_long = rates(*sides, rounds=ROUNDS)
    gc.enable()
    cells = [
        cell
        for length, size, speed in zip(LENGTHS[game_id], sizes, speeds, strict=True)
        for cell in (str(length), f"{size:,.0f}", f"{1e6 / speed:,.0f} µs")
    ]
    return f"`{game_id}`", *cells, f"{short / long:.2f}", f"{bare_short / bare_long:.2f}"


def rows():
    return map(row, LENGTHS)
