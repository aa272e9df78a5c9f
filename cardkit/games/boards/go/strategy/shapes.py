"""Eyes, dead shapes and good shape: what a player sees at a glance."""

from __future__ import annotations

from functools import cache, lru_cache

from cardkit.games.boards.go.position.board import Board, Lattice, each

# How many neighbours each point has within a dead shape: three, the T and the square, the two fives, the flower six.
_DEAD_SHAPES = ([1, 1, 2], [1, 1, 1, 3], [2, 2, 2, 2], [1, 1, 1, 1, 4], [1, 2, 2, 2, 3], [1, 1, 2, 2, 2, 4])

# Good moves at the middle of three rows, as in the program MoGo. Either side may be X,
# and the shape may be turned or mirrored. x is anything but X, o anything but O, ? anything and # off the board.
_GOOD_SHAPES = (
    "XOX ... ???",  # hane (扳)
    "XO. ... ?.?",
    "XO? X.. ?.?",
    "XOO ... ?.?",
    "XO? O.o ?o?",  # cut (断), or connect
    "XO? O.X ???",
    "?X? O.O ooo",  # push through (冲)
    "X.? O.? ###",  # on the edge: follow, block, descend and cut
    "OX? X.O ###",
    "?X? x.O ###",
    "?XO x.x ###",
    "?OX X.O ###",
)
_LONGEST_LADDER = 40
_MEANINGS = {"x": ".O#", "o": ".X#", "?": ".XO#"}


def is_eye(board: Board, point: int, colour: int) -> bool:
    """Is the point surrounded by one side, with too few enemy stones at its corners to make it false?"""
    return not (board.lattice.beside(point) & ~board.stones(colour) or _is_false(board, point, colour))


def _is_false(board: Board, point: int, colour: int) -> bool:
    lattice = board.lattice
    sideways = point << 1 | point >> 1
    corners = (sideways << lattice.stride | sideways >> lattice.stride) & lattice.all
    return (corners & board.stones(1 - colour)).bit_count() >= (2 if corners.bit_count() == 4 else 1)


def groups_by_eyes(board: Board, colour: int) -> list[int]:
    """Roughly, a side's groups with no eye, one eye, room that may make two, and two; and then their eye space.

    A group is the stones that look connected, with the points and the weak enemy stones that they hold.
    """
    lattice, own, enemy = board.lattice, board.stones(colour), board.stones(1 - colour)
    beside, stride = lattice.beside, lattice.stride

    def is_weak(chain: int) -> bool:
        liberties = board.liberties(chain)
        return liberties.bit_count() <= (1 if liberties & ~beside(own) else 2)

    weak = sum(filter(is_weak, lattice.groups(enemy)))
    contested = enemy & ~weak | beside(enemy & ~weak)
    ground = own | beside(beside(own) & ~beside(enemy & ~weak) | own) & ~contested
    diagonals = (own << 1 | own >> 1) & (own << stride | own >> stride) & board.empty
    inner = ground & ~own & ~beside(lattice.all & ~ground)
    by_eyes, cleared = [0] * 4, board.without(weak)
    for group in lattice.groups(ground | diagonals):
        eyes = room = 0
        for space in lattice.groups(inner & group):
            size = space.bit_count()
            eyes += 2 if size > 6 else size > 1 or not _is_false(cleared, space, colour)
            room = max(room, size)
        by_eyes[3 if eyes > 1 else 2 if room > 2 else eyes] |= group & own
    return [*by_eyes, inner]


def is_laddered(board: Board, stone: int, colour: int, depth: int = _LONGEST_LADDER) -> bool:
    """With the enemy to move, can this chain be captured by giving atari again and again?"""
    liberties = board.liberties(board.chains_at(stone))
    if liberties.bit_count() != 2 or not depth:
        return liberties.bit_count() < 2
    for attack in each(liberties):
        attacked, _, lost = board.place(attack, 1 - colour)
        if lost or attacked.liberties(attacked.chains_at(attack)).bit_count() < 2:
            continue
        fled, captured, lost = attacked.place(liberties ^ attack, colour)
        if lost or (not captured and is_laddered(fled, stone, colour, depth - 1)):
            return True
    return False


def vital_point(lattice: Lattice, space: int) -> int:
    """The point that reduces this eye space to one eye, or 0 if it has none."""
    if not 3 <= space.bit_count() <= 6:
        return 0
    touching = {point: (lattice.around[point.bit_length()] & space).bit_count() for point in each(space)}
    return max(touching, key=touching.__getitem__) if sorted(touching.values()) in _DEAD_SHAPES else 0


@cache
def _shapes_allowing() -> list[dict[str, int]]:
    """For each of the nine places and what may be on it, the good shapes that allow that, one to a bit."""
    shapes = []
    for shape in _GOOD_SHAPES:
        rows = shape.split()
        for _ in range(4):
            rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
            for marks in ("".join(rows), "".join(reversed(rows))):
                shapes += [marks, marks.translate(str.maketrans("XOxo", "OXox"))]
    return [
        {
            mark: sum(
                1 << n for n, shape in enumerate(shapes) if mark in _MEANINGS.get(shape[place], shape[place])
            )
            for mark in ".XO#"
        }
        for place in range(9)
    ]


@lru_cache(maxsize=50_000)
def _is_good(stride: int, own: int, enemy: int, inside: int) -> bool:
    matching = -1
    for place, allowing in enumerate(_shapes_allowing()):
        point = 1 << place // 3 * stride + place % 3
        matching &= allowing["X" if point & own else "O" if point & enemy else "." if point & inside else "#"]
    return bool(matching)


def good_replies(lattice: Lattice, own: int, enemy: int, stone: int) -> int:
    """The empty points round a stone that make good shape."""
    stride = lattice.stride
    window, row = 7 | 7 << stride | 7 << 2 * stride, stone | stone << 1 | stone >> 1
    near = (row | row << stride | row >> stride) & lattice.all & ~(own | enemy)
    own, enemy, inside = own << stride + 1, enemy << stride + 1, lattice.all << stride + 1
    good = 0
    for point in each(near):
        shift = point.bit_length() - 1
        if _is_good(stride, own >> shift & window, enemy >> shift & window, inside >> shift & window):
            good |= point
    return good
