"""Play a finished board on to the bitter end, as two weak but sensible players would.

They answer an atari, take the vital point of an eye space, reply to a stone in good shape, and otherwise play
at random. They never spoil their own eyes, and put themselves in atari only to kill, so a seki stays a seki.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from cardkit.games.boards.go.position.board import Board, each
from cardkit.games.boards.go.strategy.shapes import good_replies, is_eye, vital_point

_LARGEST_EYE_SPACE = 7
_HEED = 0.85  # how often each kind of optional reply is looked for, so that the playouts differ


class Playout:
    """`Board.place` makes the moves. This keeps an index of the chains beside it, so as not to trace them anew."""

    def __init__(self, board: Board, generator: Random) -> None:
        self.board, self.lattice, self.random = board, board.lattice, generator.random
        self.empty = board.empty
        self.label = [0] * len(self.lattice.around)  # by a point's `bit_length`: which chain it is in
        self.chains = [0]
        for chain in board.chains():
            for stone in each(chain):
                self.label[stone.bit_length()] = len(self.chains)
            self.chains.append(chain)
        self.queues: list[list[int]] = [[], []]
        self.last = self.ko = 0

    def finish(self, colour: int) -> int:
        """Play until both sides pass. It returns the number of moves made."""
        moves = passes = 0
        longest = 3 * self.empty.bit_count() + 30  # a triple ko would go on for ever
        while passes < 2 and moves < longest:
            if self._reply(colour) or self._play_anywhere(colour):
                moves, passes = moves + 1, 0
            else:
                self.last = self.ko = 0
                passes += 1
            colour = 1 - colour
        return moves

    def _reply(self, colour: int) -> bool:
        if self.last:
            for points, least in self._replies(colour):
                for point in self._shuffled(points) if points else ():
                    if self._try(point, colour, least):
                        return True
        return False

    def _chains_in(self, stones: int) -> list[int]:
        found = []
        while stones:
            found.append(chain := self.chains[self.label[stones.bit_length()]])
            stones &= ~chain
        return found

    def _replies(self, colour: int) -> Iterator[tuple[int, int]]:
        """Answers to the last stone, the most urgent first, each with the liberties that it must gain."""
        lattice, empty, index, beside = self.lattice, self.empty, self.last.bit_length(), self.lattice.beside
        own, enemy = self.board.stones(colour), self.board.stones(1 - colour)
        theirs = beside(self.chains[self.label[index]]) & empty
        pressed = []
        for chain in self._chains_in(lattice.around[index] & own):
            edge = beside(chain)
            if (count := (edge & empty).bit_count()) == 1:
                yield self._liberties_of_weak(edge & enemy, 1), 1
                yield edge & empty, 2
            elif count == 2:
                pressed.append(edge)
        if theirs.bit_count() == 1 and self.random() < _HEED:
            yield theirs, 1
        spaces = lattice.around[index] & empty
        while spaces:
            space = self._eye_space(spaces & -spaces, own)
            if space:
                yield vital_point(lattice, space), 1
            spaces &= ~space & spaces - 1
        if self.random() < _HEED:
            for edge in pressed:
                yield self._liberties_of_weak(edge & enemy, 1), 1
                yield self._liberties_of_weak(edge & enemy, 2), 2
                yield edge & empty, 3
            if theirs.bit_count() == 2:
                yield theirs, 2
        if self.random() < _HEED:
            yield good_replies(lattice, own, enemy, self.last), 2

    def _liberties_of_weak(self, stones: int, most: int) -> int:
        found = 0
        for chain in self._chains_in(stones):
            if (liberties := self.lattice.beside(chain) & self.empty).bit_count() <= most:
                found |= liberties
        return found

    def _eye_space(self, point: int, outsiders: int) -> int:
        """The empty region round the point if it is small and touches none of the outsiders, or else 0."""
        space = point
        while not (grown := self.lattice.beside(space) | space) & outsiders:
            if (grown := grown & self.empty) == space:
                return space
            if grown.bit_count() > _LARGEST_EYE_SPACE:
                break
            space = grown
        return 0

    def _play_anywhere(self, colour: int) -> bool:
        """Go through the empty points in a random order, and start again when they run out."""
        for _ in range(2):
            queue = self.queues[colour]
            while queue:
                if (point := queue.pop()) & self.empty and self._try(point, colour, 1):
                    return True
            self.queues[colour] = self._shuffled(self.empty)
        return False

    def _shuffled(self, points: int) -> list[int]:
        return sorted(each(points), key=lambda _: self.random())

    def _try(self, point: int, colour: int, least: int) -> bool:
        """Play here, unless that is illegal or foolish, or captures nothing and has under `least` liberties."""
        lattice, enemy = self.lattice, self.board.stones(1 - colour)
        around = lattice.around[point.bit_length()]
        friends = self._chains_in(around & ~enemy & ~self.empty)
        if point == self.ko or (not around & enemy and self._spoils_eye(point, colour, friends)):
            return False
        chain, empty = point + sum(friends), self.empty ^ point
        liberties = lattice.beside(chain) & empty
        count = liberties.bit_count()
        if (
            (count < 2 or count < least)
            and not self._liberties_of_weak(around & enemy, 1)
            and (count < least or not self._is_sacrifice(chain, liberties, empty, enemy))
        ):
            return False
        self.board, captured, _ = self.board.place(point, colour)
        self.empty, self.last = empty | captured, point
        self.ko = captured if chain == point and not count and captured.bit_count() == 1 else 0
        if friends:
            largest = max(friends, key=int.bit_count)
            label = self.label[largest.bit_length()]
            self.chains[label] = chain
        else:
            largest, label = 0, len(self.chains)
            self.chains.append(chain)
        for stone in each(chain ^ largest):
            self.label[stone.bit_length()] = label
        return True

    def _spoils_eye(self, point: int, colour: int, friends: list[int]) -> bool:
        """In a small space of its own a side plays only to make two eyes, or to join its chains.

        It fills a false eye only in atari, or when it has liberties to spare.
        """
        space = self._eye_space(point, self.board.stones(1 - colour))
        if space == point:
            if len(friends) == 1 or self._liberties_of_weak(sum(friends), 1):
                return len(friends) == 1
            gained = self.lattice.beside(sum(friends)) & self.empty ^ point
            return gained.bit_count() < 3 or is_eye(self.board, point, colour)
        if not space or len(friends) > 1:
            return False
        rest = space ^ point
        return self.lattice.connected(rest & -rest, rest) == rest and point != vital_point(
            self.lattice, space
        )

    def _is_sacrifice(self, chain: int, liberty: int, empty: int, enemy: int) -> bool:
        """Is this self-atari a throw-in (扑), or a shape that leaves its captor only one eye (点眼)?"""
        lattice, size = self.lattice, chain.bit_count()
        if size > 2 and not vital_point(lattice, chain):
            return False
        left = [lattice.beside(wall) & empty for wall in self._chains_in(lattice.beside(chain) & enemy)]
        if size == 1:
            return any(liberties.bit_count() <= 2 for liberties in left)
        # A captor with another eye, or with a strong wall, would gain by the capture.
        return liberty in left and all(liberties.bit_count() <= 2 for liberties in left)
