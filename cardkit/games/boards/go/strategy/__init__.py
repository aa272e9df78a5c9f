"""A 围棋 opponent: it plays the move that its network likes best, keeps its eyes, and passes when all is settled."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import islice
from random import Random

from cardkit.draw.scene import Scene
from cardkit.engine.coaching import Coaching, Measure, ToScore, asking_again, by_verb
from cardkit.engine.position import Advice, Move
from cardkit.games.boards.go import messages as say
from cardkit.games.boards.go.position import AGREE, DISAGREE, DONE, PASS, Game, GoView
from cardkit.games.boards.go.position.board import BLACK, WHITE, Board, each
from cardkit.games.boards.go.scene import grid
from cardkit.games.boards.go.scoring import Ending
from cardkit.games.boards.go.strategy.life import judge
from cardkit.games.boards.go.strategy.network import Opinion, is_self_atari, opinion
from cardkit.games.boards.go.strategy.shapes import is_eye
from cardkit.notation.text import Text

_SMALL = 11  # lines
_WHIM, _OPENING_WHIM = 0.3, 4  # by how much a move's chance may be raised, so that games differ
_OPENING = 8  # stones
_TRIED, _WORTH_A_THOUGHT = 5, 0.015  # how many moves the search tries, and the least chance of each
_URGENT = 0.25  # the least chance of a move that is played when the borders are closed
_SURE = 0.5  # the least chance of a move that puts its own stones in atari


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
    points = _ranked(view, moves, generator)
    return _advice(board, points[0], colour) if points else Advice(PASS, say.BORDERS_CLOSED)


def _opinion(view: GoView) -> Opinion:
    return opinion(view.board, view.turn or BLACK, view.board.lattice.points(filter(None, [view.last])))


def _ranked(view: GoView, moves: Sequence[Move], generator: Random) -> list[int]:
    """The points worth playing, the best first. There are none if it is time to pass."""
    board, colour, chances = view.board, view.turn or BLACK, _opinion(view).chances
    legal = board.lattice.points(point for move in moves for point in move.items)
    # Closed borders are not enough: a group may still need a move inside them.
    urgent = 0 if view.passes else sum(p for p in each(legal) if chances[p] > max(_URGENT, 10 * chances[0]))
    unsettled = legal & _unsettled(board, colour, view) | urgent

    def is_sound(point: int) -> bool:
        if is_self_atari(board, point, colour):
            return chances[point] > _SURE and not view.disagreements
        return not is_eye(board, point, colour) or _saved(board, point, colour) > 0

    if not any(map(is_sound, each(unsettled))):
        return []
    # Once a pass looks as good, only the last borders are closed.
    points = [point for point in each(legal) if point & unsettled or chances[point] > 4 * chances[0]]
    whim = _OPENING_WHIM if (board.black | board.white).bit_count() < _OPENING else _WHIM
    points.sort(key=lambda point: -chances[point] * (1 + whim * generator.random() ** 2))
    return [*islice(filter(is_sound, points), _TRIED)]


def _saved(board: Board, point: int, colour: int) -> int:
    """The side's stones beside the point that are in atari."""
    chains = board.lattice.groups(board.chains_at(board.lattice.beside(point) & board.stones(colour)))
    return sum(chain for chain in chains if board.liberties(chain) == point)


def _advice(board: Board, point: int, colour: int) -> Advice:
    """The move, with the plainest thing that it does."""
    lattice, (after, captured, _) = board.lattice, board.place(point, colour)
    own, enemy = (
        [*lattice.groups(board.chains_at(lattice.beside(point) & board.stones(side)))]
        for side in (colour, 1 - colour)
    )
    liberties = after.liberties(after.chains_at(point)).bit_count()
    weakest = min((board.liberties(chain).bit_count() for chain in own), default=liberties)
    pressed = min(enemy, key=lambda chain: after.liberties(chain).bit_count(), default=0)
    near = lattice.beside(lattice.beside(point) | point)
    if captured:
        why = say.IT_CAPTURES(stones=lattice.names(captured)[:8])
    elif liberties < 2:
        why = say.IT_SACRIFICES
    elif weakest == 1:
        why = say.IT_ESCAPES
    elif after.liberties(pressed).bit_count() == 1:
        why = say.IT_GIVES_ATARI
    elif len(own) > 1:
        why = say.IT_JOINS(n=len(own))
    elif weakest == 2 < liberties:
        why = say.IT_STRENGTHENS
    elif enemy:
        why = say.IT_PRESSES(
            point=lattice.first_name(pressed & lattice.beside(point)), n=after.liberties(pressed).bit_count()
        )
    elif friends := near & board.stones(colour):
        why = say.IT_EXTENDS(point=lattice.first_name(friends & lattice.beside(point) or friends))
    elif foes := near & board.stones(1 - colour):
        why = say.IT_APPROACHES(point=lattice.first_name(foes))
    else:
        why = say.IT_TAKES_AREA
    return Advice(Move("play", (lattice.name_of[point],)), why)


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


# For the coach: each side plays its first choice for a while, and the network's counts on the way are averaged

_FOLLOWED = 2  # moves, on a small board
_REPLIES, _LIKELY_REPLY = 2, 0.12


def _choices(view: GoView, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    if view.phase != "play":
        yield from asking_again(advise)(view, moves, generator)
    elif points := _ranked(view, moves, generator):
        likely = (point for point in points if _opinion(view).chances[point] > _WORTH_A_THOUGHT)
        yield from (_advice(view.board, point, view.turn or BLACK) for point in [*likely] or points[:1])
    else:
        yield Advice(PASS, say.BORDERS_CLOSED)


def _area(game: Game, depth: int, width: int = 1) -> float:
    """Black's lead in area, when the side to move takes the best of its `width` likeliest moves."""
    line, sign = game.line, -1 if game.line.player == WHITE else 1
    chances, owners = opinion(line.board, line.player, line.board.lattice.points(filter(None, [game.last])))
    now, later = sign * sum(owners.values()), list[float]()
    for point in (
        nlargest(width + 1, chances, key=chances.__getitem__) if depth and game.turn is not None else ()
    ):
        if len(later) == width or not point or (later and chances[point] < _LIKELY_REPLY):
            break
        if not isinstance(line.attempt(point), str):
            move = Move("play", (line.board.lattice.name_of[point],))
            later.append(sign * _area(game.after(move), depth - 1))
    return (now + depth * sign * max(later)) / (depth + 1) if later else now


def _estimate(game: Game, seat: int) -> float | None:
    board, options = game.line.board, game.line.options
    if game.ending or game.phase == "play":
        komi = options.komi(options.counting, options.handicap) + options.returned(options.handicap)
        area = _area(game, _FOLLOWED, _REPLIES) if options.size <= _SMALL else _area(game, 1)
        lead = area - float(komi)
    elif game.phase == "naming":
        return None  # the naming is judged as a whole
    else:
        lead = float(Ending(board, game.dead, game.seki, game.line.captures, options.handicap).lead(options))
    return -lead if seat == WHITE else lead


def _to_score(end: Game) -> list[ToScore]:
    scene = Scene([grid(end.line.board, dead=end.dead, seki=end.seki)], felt=False)
    return [] if end.ending else [ToScore(*end.final_facts(), scene)]


COACHING = Coaching(
    budget=100,
    choices=_choices,
    estimate=_estimate,
    measure=Measure(Text("Estimated lead in points", "估计领先的点数")),
    margin=2,
    search_gains=True,
    to_score=_to_score,
    worded=by_verb(say.VERBS),
)
