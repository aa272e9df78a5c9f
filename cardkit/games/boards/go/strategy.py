"""A beginner's 围棋 opponent: it captures, escapes from atari, keeps its eyes, and passes when all is settled."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from cardkit.engine.position import Advice, Move, View
from cardkit.games.boards.go.board import Board, each, read_board
from cardkit.games.boards.go.counting import Ending
from cardkit.games.boards.go.life import judge
from cardkit.games.boards.go.position import AGREE, DISAGREE, DONE, PASS
from cardkit.games.boards.go.shapes import is_eye
from cardkit.notation.text import Text

_REACH = 3  # how many steps a stone's influence spreads
_LINE_BONUS = (-4, -1.5, 1.5, 1.2)  # for the first four lines, away from a fight
_LONGEST_LADDER = 40


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    board, colour = read_board(view["board"]), view["turn"]
    marked = board.lattice.points(view["dead"])
    if view["phase"] == "naming":
        for move in moves:
            if move.verb == "dead" and board.lattice.point(move.items[0]) & judge(board).dead:
                return Advice(
                    move, Text("This chain is unlikely to make two eyes.", "这块棋很难做出两只眼。")
                )
        return Advice(DONE, Text("The other chains look alive.", "其余的棋看来都是活的。"))
    if view["phase"] == "agreeing":
        wronged = marked & board.stones(colour) & ~(judge(board).dead | judge(board).doubtful)
        spared = ~marked & board.stones(1 - colour) & _surely_dead(board)
        if doubtful := board.lattice.names(wronged | spared):
            return Advice(
                DISAGREE,
                Text(
                    "The chain at {point} looks wrongly marked.",
                    "{point} 这块棋的死活看来标错了。",
                    point=doubtful[0],
                ),
            )
        return Advice(AGREE, Text("The marks look fair.", "死子标得没有问题。"))
    legal = board.lattice.points(point for move in moves for point in move.items)
    candidates = legal & _unsettled(board, colour, view)
    fragile = {
        chain: board.liberties(chain) for chain in board.chains() if board.liberties(chain).bit_count() <= 2
    }
    before = _influence(board, colour)
    rated = [
        (rating, point)
        for point in each(candidates)
        if (rating := _rate(board, point, colour, fragile, before))
    ]
    if not rated:
        return Advice(
            PASS,
            Text(
                "Every border is closed, so another stone would gain nothing.",
                "边界都已封好，再下也没有收获。",
            ),
        )
    (_, reason), point = max(rated, key=lambda pair: pair[0][0] + generator.random())
    return Advice(Move("play", (board.lattice.name_of[point],)), reason)


def _surely_dead(board: Board) -> int:
    return judge(board).dead & ~judge(board).doubtful


def _unsettled(board: Board, colour: int, view: View) -> int:
    """The points worth a thought: those that are nobody's yet, and the last liberties of chains."""
    lattice, points = board.lattice, board.lattice.size**2
    # Judging life and death is slow, so it waits until the other side thinks that the game is over.
    dead = _surely_dead(board) if view["passes"] or view["disputed"] else 0
    ending = Ending(board, dead)
    unsettled = ending.shared | sum(region for region in ending.regions if region.bit_count() > 0.7 * points)
    for chain in board.chains():
        liberties = board.liberties(chain)
        if liberties.bit_count() == 1 and not chain & dead & board.stones(colour):
            unsettled |= liberties
    if view["disputed"]:  # show that the stones are dead by capturing them
        unsettled |= lattice.beside(judge(board).dead & board.stones(1 - colour))
    return unsettled


def _influence(board: Board, colour: int) -> int:
    """The points nearer to this side's stones than to the enemy's, less the other way round."""
    own, enemy, free = board.stones(colour), board.stones(1 - colour), board.empty
    for _ in range(_REACH):
        near_own, near_enemy = board.lattice.beside(own) & free, board.lattice.beside(enemy) & free
        own, enemy = own | near_own & ~near_enemy, enemy | near_enemy & ~near_own
        free &= ~(near_own | near_enemy)
    return own.bit_count() - enemy.bit_count()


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
    rescued = sum(
        chain for chain, liberties in touched.items() if chain & own and liberties == point
    ).bit_count()
    if captured:
        return 60 + 10 * captured.bit_count(), Text(
            "It captures {stones}.", "提掉 {stones}。", stones=board.lattice.names(captured)[:8]
        )
    liberties = after.liberties(after.chains_at(point)).bit_count()
    if lost or liberties < 2 or is_eye(board, point, colour):
        return None
    laddered = liberties == 2 and _is_laddered(after, point, colour)
    if rescued:
        return (
            None
            if laddered
            else (55 + 10 * rescued, Text("It escapes from atari.", "被打吃了，长出来逃跑。"))
        )
    worth = (_influence(after, colour) - before) / 3 - 12 * laddered - 2 * (liberties == 2)
    for chain in touched:
        if not chain & own and not laddered:
            return worth + 3 + min(chain.bit_count(), 4), Text("It puts a chain in atari.", "打吃对方。")
        if chain & own and liberties > 2:
            return worth + 3 + min(chain.bit_count(), 4), Text(
                "It strengthens a chain that was short of liberties.", "给气紧的棋长气。"
            )
    lattice = board.lattice
    row, column = divmod(point.bit_length() - 1, lattice.stride)
    lines = [min(index, lattice.size - 1 - index) for index in (row, column)]
    if lattice.beside(point) & board.stones(1 - colour) and lattice.beside(point) & own:
        return worth + 1.5 - (min(lines) == 0), Text(
            "It blocks, and keeps its stones joined.", "挡住对方，自己也连在一起。"
        )
    worth += sum(_LINE_BONUS[line] for line in lines if line < len(_LINE_BONUS))
    if lattice.beside(lattice.beside(point) | point) & ~board.empty:
        return worth - 1, Text("It pushes the border outward.", "把边界往外推。")
    return worth, Text("It takes the largest open area.", "抢占最大的空处。")
