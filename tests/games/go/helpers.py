import os
import shutil
from dataclasses import replace

import pytest

import cardkit
from cardkit.games.boards.go.position.board import read_board
from cardkit.games.boards.go.position.line import Line

GNUGO = shutil.which("gnugo", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
needs_gnugo = pytest.mark.skipif(not GNUGO, reason="GNU Go is not installed")
# Two black chains with an eye each, and between them a white chain that has none.
SEKI = ".X.O.X.XO/XXXOXXXXO/OOOXXOOOO/..OOOO.../OOOOOOOOO/XXXXXXXXX/........./........./........."


def position(rows, player=0, **options):
    state = cardkit.game("go", **options).deal(1)
    line = Line.start(state.variant.options, read_board(rows.split("/")), player)
    return replace(state, position=replace(state.position, line=line, turn=player))


def after(state, moves):
    for move in moves.split(","):
        state = state.play(move)
    return state


def sgf_of(rows, header=""):
    """A record that only sets up this board."""
    rows = rows.split("/")
    stones = {
        mark: "".join(
            f"[{chr(97 + x)}{chr(97 + y)}]"
            for y, row in enumerate(rows)
            for x, found in enumerate(row)
            if found == mark
        )
        for mark in "XO"
    }
    return f"(;SZ[{len(rows)}]{header}AB{stones['X']}AW{stones['O']})"
