"""What the coach is told of 围棋: play on near the last stone, and then count who is nearer to each point."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from cardkit.draw.scene import Scene
from cardkit.engine.coaching import Coaching, Measure, ToScore, asking_again, by_verb
from cardkit.engine.position import Move
from cardkit.games.boards.go.board import BLACK, WHITE, Board
from cardkit.games.boards.go.counting import Ending
from cardkit.games.boards.go.options import Options
from cardkit.games.boards.go.picture import grid
from cardkit.games.boards.go.position import PASS, Game
from cardkit.games.boards.go.strategy import advise
from cardkit.notation.text import Text

_REACH = 4  # steps that a stone's influence spreads
_ROOM = 7  # points in one piece, with which a group is counted on to live
_VERBS = {
    "pass": Text("Pass", "停一手"),
    "resign": Text("Resign", "认输"),
    "dead": Text("Mark as dead", "标为死棋"),
    "seki": Text("Mark as seki", "标为双活"),
    "alive": Text("Unmark", "撤回标记"),
    "correct": Text("Correct the mark", "更正标记"),
    "done": Text("Done", "完成"),
    "agree": Text("Agree", "同意"),
    "disagree": Text("Play on", "不同意，继续下"),
}


def _policy(game: Game, moves: Sequence[Move], generator: Random) -> Move:
    if game.phase == "play" and (game.passes or game.disagreements):
        return PASS  # the strategy would first judge life and death, which is too slow for a playout
    board, view = game.line.board, game.view(game.turn)
    beside = board.lattice.beside
    near = beside(beside(board.lattice.points([game.last] if game.last else [])))
    ataris = (points for points in map(board.liberties, board.chains()) if points.bit_count() == 1)
    names = set(board.lattice.names(near | beside(near) | sum(set(ataris))))
    local = advise(view, [move for move in moves if names.issuperset(move.items)], generator).move
    return advise(view, moves, generator).move if local == PASS else local


def _spheres(board: Board) -> tuple[int, int]:
    """The points that are nearer to Black, and those nearer to White."""
    black, white, free = board.black, board.white, board.empty
    for _ in range(_REACH):
        near_black, near_white = board.lattice.beside(black) & free, board.lattice.beside(white) & free
        black, white = black | near_black & ~near_white, white | near_white & ~near_black
        free &= ~(near_black | near_white)
    return black, white


def _area(board: Board, sphere: int) -> float:
    """A group with little room may die, and then its points are the enemy's."""
    total = 0.0
    for group in board.lattice.groups(sphere):
        room = group & board.empty
        is_alive = room and board.lattice.connected(room & -room, room) != room
        open_sides = (board.liberties(group) & ~sphere).bit_count()
        life = 1 if is_alive else min((room.bit_count() + open_sides) / _ROOM, 1)
        total += group.bit_count() * (2 * life - 1)
    return total


def _estimate(game: Game, seat: int) -> float | None:
    board, options = game.line.board, game.line.options
    if game.ending or (game.turn is not None and game.phase != "agreeing"):
        if game.dead and not game.ending:
            return None  # the naming is judged as a whole
        waiting = board.lattice.groups(board.stones(1 - game.line.player))
        board = board.without(sum(chain for chain in waiting if board.liberties(chain).bit_count() == 1))
        spheres = _spheres(board)
        komi = options.komi(options.counting, options.handicap) + options.returned(options.handicap)
        lead = _area(board, spheres[BLACK]) - _area(board, spheres[WHITE]) - float(komi)
    else:
        lead = float(Ending(board, game.dead, game.seki, game.line.captures, options.handicap).lead(options))
    return -lead if seat == WHITE else lead


def _to_score(end: Game) -> list[ToScore]:
    scene = Scene([grid(end.line.board, dead=end.dead, seki=end.seki)], felt=False)
    return [] if end.ending else [ToScore(*end.final_facts(), scene)]


def under(options: Options) -> Coaching:
    return Coaching(
        budget=70_000 // (options.size**2 + 40),
        choices=asking_again(advise),
        policy=_policy,
        estimate=_estimate,
        horizon=2,
        measure=Measure(Text("Estimated lead in points", "估计领先的点数")),
        margin=1,
        to_score=_to_score,
        worded=by_verb(_VERBS),
    )
