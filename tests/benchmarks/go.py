"""围棋 beside sgfmill, and the suggestion of dead stones on labelled boards.

    python -m tests.benchmarks.go FOLDER

FOLDER holds dead_stones.jsonl: a line for each board, with its `kind`, its `board` as rows and its `dead` stones.
"""

import json
import resource
import sys
import time
from dataclasses import replace
from functools import cache, partial, reduce
from itertools import takewhile
from pathlib import Path
from random import Random

from sgfmill import boards

import cardkit
from cardkit.engine.state import State
from cardkit.games.boards.go.position.board import Board
from cardkit.games.boards.go.strategy.shapes import is_eye
from cardkit.notation.points import read_point
from tests.benchmarks.measure import Figure, ms
from tests.benchmarks.racing import Race, each, rates

GO = cardkit.game("go")
LENGTH, ROUNDS = 300, 40


@cache
def random_game(seed, length=LENGTH):
    """Its moves. Neither side passes by choice, or fills its own eye in the first 300."""
    state, choose = GO.deal(seed), Random(seed).choice
    while state.move_count < length:
        moves = state.legal_moves()
        move, board = choose(moves[:-1] or moves), state.position.line.board
        if state.move_count >= LENGTH or not is_eye(board, board.lattice.points(move.items), state.turn):
            state = state.play(move)
    return [str(step.last_move) for step in state.history()[1:]]


def random_games(number):
    return [random_game(4 * number + index) for index in range(4)]


def long_game(number):
    return [random_game(number, 10 * LENGTH)]


@cache
def real_game():
    """GNU Go 3.8 against itself, up to the first pass."""
    turns = GO.read_record(Path(__file__).with_name("gnugo-19.sgf")).kifu.turns[1:]
    return list(takewhile(lambda turn: turn.move != "pass", turns))


def real_games(number):
    return [[turn.move for turn in real_game()]] * 5


def replay(start, records):
    for moves in records:
        state = start
        for move in moves:
            state = state.play(move)
    return sum(map(len, records))


def replaying(games):
    return lambda number: partial(replay, GO.deal(1), games(number))


def peer_replaying(games):
    def work(records):
        for plays in records:
            board = boards.Board(19)
            for row, column, colour in plays:
                board.play(row, column, colour)
        return sum(map(len, records))

    def plays_of(moves):
        return [(*read_point(move, 19)[::-1], "bw"[n % 2]) for n, move in enumerate(moves) if move != "pass"]

    return lambda number: partial(work, [plays_of(moves) for moves in games(number)])


def peer_board(rows):
    board = boards.Board(len(rows))
    board.board = [[{"X": "b", "O": "w"}.get(mark) for mark in row] for row in rows]
    return board


def races():
    """In the count, ours reads the rows, checks them and gives a verdict, while sgfmill's board is ready made."""
    for work, games in (
        ("19×19, replaying a game", real_games),
        ("19×19, replaying random moves", random_games),
    ):
        yield Race(work, "sgfmill", 1, replaying(games), peer_replaying(games), ROUNDS)
    endings = [turn.board.rows() for turn in real_game()[-40:]] * 2
    ours = each(lambda rows: GO.referee("settle", board=rows).result, lambda _: [(rows,) for rows in endings])
    theirs = each(boards.Board.area_score, lambda _: [(peer_board(rows),) for rows in endings])
    yield Race("19×19, area count", "sgfmill", 3, ours, theirs, ROUNDS)


def after_past(length):
    """A side that replays the real game on an empty board, with a random game of this length as its past."""
    state = reduce(State.play, random_game(0, 10 * LENGTH)[:length], GO.deal(1))
    line = state.position.line
    start = replace(
        state, position=replace(state.position, line=line._replace(board=Board(line.board.lattice)))
    )
    return lambda number: partial(replay, start, real_games(number))


def figures():
    """A long random game has larger chains and more captures, so the first figure holds the boards fixed."""
    short, long = rates(after_past(LENGTH), after_past(10 * LENGTH), rounds=ROUNDS)
    yield Figure("19×19, a move after 3,000 others", ms(1 / long), "no more", f"after 300: {ms(1 / short)}")
    short, long, peer_short, peer_long = rates(
        *(side(games) for side in (replaying, peer_replaying) for games in (random_games, long_game))
    )
    yield Figure(
        "19×19, a move of a random game of 3,000, over one of 300",
        f"{short / long:.2f}×",
        "",
        f"sgfmill: {peer_short / peer_long:.2f}×",
    )


def suggestion_figures(folder):
    """The method was developed on the first, third, fifth ... games and on the patterns."""
    cases = [
        json.loads(line) for line in (Path(folder) / "dead_stones.jsonl").read_text("utf-8").splitlines()
    ]
    games = [case for case in cases if case["kind"] == "game"]
    patterns, times = [case for case in cases if case["kind"] != "game"], []
    for name, some in (
        ("games used in development", games[::2]),
        ("other games", games[1::2]),
        ("patterns", patterns),
    ):
        right = 0
        for case in some:
            start = time.process_time()
            dead = GO.referee("suggest", board=case["board"]).result.dead
            times.append(time.process_time() - start)
            right += set(dead.split()) == set(case["dead"].split())
        yield Figure(f"Exactly the dead stones: {name}", f"{right} of {len(some)}")
    yield Figure(
        "A suggestion, median and longest", f"{ms(sorted(times)[len(times) // 2])}, {ms(max(times))}", "3 s"
    )
    yield Figure(
        "The process's peak memory",
        f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB",
        "200 MB",
    )


if __name__ == "__main__":
    for figure in suggestion_figures(sys.argv[1]):
        print(" | ".join(figure), flush=True)
