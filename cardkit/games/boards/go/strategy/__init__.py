"""A beginner's 围棋 opponent: it captures, escapes from atari, keeps its eyes, and passes when all is settled."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from cardkit.draw.scene import Scene
from cardkit.engine.coaching import Coaching, Measure, ToScore, asking_again, by_verb
from cardkit.engine.position import Advice, Move
from cardkit.games.boards.go import messages as say
from cardkit.games.boards.go.options import Options
from cardkit.games.boards.go.position import AGREE, DISAGREE, DONE, PASS, Game, GoView
from cardkit.games.boards.go.position.board import BLACK, WHITE, Board, each
from cardkit.games.boards.go.scene import grid
from cardkit.games.boards.go.scoring import Ending
from cardkit.games.boards.go.strategy.life import judge
from cardkit.games.boards.go.strategy.shapes import is_eye
from cardkit.notation.text import Text

_REACH = 3  # how many steps a stone's influence spreads
_LINE_BONUS = (-4, -1.5, 1.5, 1.2)  # for the first four lines, away from a fight
_LONGEST_LADDER = 40


def advise(view: GoView, moves: Sequence[Move], generator: Random) -> Advice:
    board, colour = view.board, view.turn or BLACK
    if view.phase == "naming":
        for move in moves:
            if move.verb == "dead" and board.lattice.point(move.items[0]) & judge(board).dead:
                return Advice(move, say.NO_TWO_EYES)
        return Advice(DONE, say.REST_ALIVE)
    if view.phase == "agreeing":
        wronged = view.dead & board.stones(colour) & ~(judge(board).dead | judge(board).doubtful)
        spared = ~view.dead & board.stones(1 - colour) & _surely_dead(board)
        if doubtful := board.lattice.names(wronged | spared):
            return Advice(DISAGREE, say.WRONGLY_MARKED(point=doubtful[0]))
        return Advice(AGREE, say.MARKS_FAIR)
    legal = board.lattice.points(point for move in moves for point in move.items)
    candidates = legal & _unsettled(board, colour, view)
    liberties = {chain: board.liberties(chain) for chain in board.chains()}
    fragile = {chain: points for chain, points in liberties.items() if points.bit_count() <= 2}
    before = _influence(board, colour)
    ratings = ((_rate(board, point, colour, fragile, before), point) for point in each(candidates))
    rated = [(rating, point) for rating, point in ratings if rating]
    if not rated:
        return Advice(PASS, say.BORDERS_CLOSED)
    (_, reason), point = max(rated, key=lambda pair: pair[0][0] + generator.random())
    return Advice(Move("play", (board.lattice.name_of[point],)), reason)


def _surely_dead(board: Board) -> int:
    return judge(board).dead & ~judge(board).doubtful


def _unsettled(board: Board, colour: int, view: GoView) -> int:
    """The points worth a thought: those that are nobody's yet, and the last liberties of chains."""
    lattice, points = board.lattice, board.lattice.size**2
    # Judging life and death is slow, so it waits until the other side thinks that the game is over.
    dead = _surely_dead(board) if view.passes or view.disagreements else 0
    ending = Ending(board, dead)
    unsettled = ending.shared | sum(region for region in ending.regions if region.bit_count() > 0.7 * points)
    for chain in board.chains():
        liberties = board.liberties(chain)
        if liberties.bit_count() == 1 and not chain & dead & board.stones(colour):
            unsettled |= liberties
    if view.disagreements:  # show that the stones are dead by capturing them
        unsettled |= lattice.beside(judge(board).dead & board.stones(1 - colour))
    return unsettled


def _spheres(board: Board, reach: int) -> tuple[int, int]:
    """The points that are nearer to Black, and those nearer to White."""
    black, white, free = board.black, board.white, board.empty
    for _ in range(reach):
        near_black, near_white = board.lattice.beside(black) & free, board.lattice.beside(white) & free
        black, white = black | near_black & ~near_white, white | near_white & ~near_black
        free &= ~(near_black | near_white)
    return black, white


def _influence(board: Board, colour: int) -> int:
    """The points nearer to this side's stones than to the enemy's, less the other way round."""
    spheres = _spheres(board, _REACH)
    return spheres[colour].bit_count() - spheres[1 - colour].bit_count()


def _is_laddered(board: Board, stone: int, colour: int, depth: int = _LONGEST_LADDER) -> bool:
    """With the enemy to move, can this chain be captured by giving atari again and again?"""
    liberties = board.liberties(board.chains_at(stone))
    if liberties.bit_count() != 2 or not depth:
        return liberties.bit_count() < 2
    for attack in each(liberties):
        attacked, _, lost = board.place(attack, 1 - colour)
        if lost or attacked.liberties(attacked.chains_at(attack)).bit_count() < 2:
            continue
        fled, captured, lost = attacked.place(liberties ^ attack, colour)
        if lost or (not captured and _is_laddered(fled, stone, colour, depth - 1)):
            return True
    return False


def _rate(
    board: Board, point: int, colour: int, fragile: dict[int, int], before: int
) -> tuple[float, Text] | None:
    """A move's worth and its reason, or None for one that only does harm. `fragile` maps chains to liberties."""
    after, captured, lost = board.place(point, colour)
    touched = {chain: liberties for chain, liberties in fragile.items() if liberties & point}
    own = board.stones(colour)
    rescued = sum(chain.bit_count() for chain in touched if chain & own and touched[chain] == point)
    if captured:
        return 60 + 10 * captured.bit_count(), say.IT_CAPTURES(stones=board.lattice.names(captured)[:8])
    liberties = after.liberties(after.chains_at(point)).bit_count()
    if lost or liberties < 2 or is_eye(board, point, colour):
        return None
    laddered = liberties == 2 and _is_laddered(after, point, colour)
    if rescued:
        return None if laddered else (55 + 10 * rescued, say.IT_ESCAPES)
    worth = (_influence(after, colour) - before) / 3 - 12 * laddered - 2 * (liberties == 2)
    for chain in touched:
        if not chain & own and not laddered:
            return worth + 3 + min(chain.bit_count(), 4), say.IT_GIVES_ATARI
        if chain & own and liberties > 2:
            return worth + 3 + min(chain.bit_count(), 4), say.IT_STRENGTHENS
    lattice = board.lattice
    row, column = divmod(point.bit_length() - 1, lattice.stride)
    lines = [min(index, lattice.size - 1 - index) for index in (row, column)]
    if lattice.beside(point) & board.stones(1 - colour) and lattice.beside(point) & own:
        return worth + 1.5 - (min(lines) == 0), say.IT_BLOCKS
    worth += sum(_LINE_BONUS[line] for line in lines if line < len(_LINE_BONUS))
    if lattice.beside(lattice.beside(point) | point) & ~board.empty:
        return worth - 1, say.IT_PUSHES
    return worth, say.IT_TAKES_AREA


# For the coach: play on near the last stone, and then count who is nearer to each point

_FAR_REACH = 4
_ROOM = 7  # points in one piece, with which a group is counted on to live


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
        spheres = _spheres(board, _FAR_REACH)
        komi = options.komi(options.counting, options.handicap) + options.returned(options.handicap)
        lead = _area(board, spheres[BLACK]) - _area(board, spheres[WHITE]) - float(komi)
    else:
        lead = float(Ending(board, game.dead, game.seki, game.line.captures, options.handicap).lead(options))
    return -lead if seat == WHITE else lead


def _to_score(end: Game) -> list[ToScore]:
    scene = Scene([grid(end.line.board, dead=end.dead, seki=end.seki)], felt=False)
    return [] if end.ending else [ToScore(*end.final_facts(), scene)]


def coaching(options: Options) -> Coaching[Game, GoView]:
    return Coaching(
        budget=70_000 // (options.size**2 + 40),
        choices=asking_again(advise),
        policy=_policy,
        estimate=_estimate,
        horizon=2,
        measure=Measure(Text("Estimated lead in points", "估计领先的点数")),
        margin=1,
        to_score=_to_score,
        worded=by_verb(say.VERBS),
    )
