"""The computer: it weighs what a move takes against what it exposes, and averages a flip over the unseen pieces."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from cardkit.engine.coaching import Coaching, Measure
from cardkit.engine.position import Advice, Move, worded_move
from cardkit.games.boards.junqi import messages as say
from cardkit.games.boards.junqi.position import ACCEPT, DECLINE, Game, JunqiView, judge, pieces
from cardkit.games.boards.junqi.position.board import CAMPS, NEIGHBOURS
from cardkit.games.boards.junqi.position.pieces import NAMES, Colour, Piece
from cardkit.notation.text import Text

# An engineer is worth more than its rank, since the mines must be dug.
WORTH = dict(zip(pieces.ARMY, (100, 70, 45, 30, 20, 14, 9, 6, 22, 40, 30, 1000), strict=True))
_POINT = 100  # scores are in hundredths of WORTH's unit
_WHIM = 50
_LAST_RESORT = 20  # what a mine gains in worth once the attacker has no engineer
_FAR = 30
_LONGEST_CHASE = 4  # quiet turns


class Weights(NamedTuple):
    """What a move is worth beside the pieces that it wins, saves or exposes."""

    flip: float
    camp: float  # while any piece is face down
    camp_a_piece: float  # more, for each face-down piece beside the camp
    chase: float  # a step toward prey
    march: float  # a step toward a mine or the flag
    impatience: float  # for a flip or an attack, for each quiet turn
    threat: float  # for each point of the piece that could be taken next
    trap: float  # the same, for a piece that cannot run
    catch: float  # the same, for a piece that a flip might show
    cover: float  # for each point that a recapture would win back
    flip_to_camp: float  # against a flip beside an empty camp, which the enemy might enter first


# Set by trial.
WEIGHTS = Weights(120, 300, 200, 60, 250, 30, 15, 60, 60, 70, 100)


class _Scored(NamedTuple):
    score: float
    reason: Text
    remark: Text | None = None  # in the reason's place, for a move that is not the best


class _Thinker:
    def __init__(self, view: JunqiView, colour: Colour) -> None:
        self.board, self.options, self.unseen = view.board, view.options, view.unseen
        self.occupied, self.quiet_turns = view.board.occupied, view.quiet_turns
        self.own, self.enemy = colour, pieces.OTHER[colour]
        self.sides = {each: judge.side_after(each, view.lost) for each in pieces.COLOURS}
        self._gains: dict[tuple[Colour, str, str], int] = {}
        self._distances: dict[str, tuple[dict[str, int], float]] = {}
        self._lifted: dict[str, dict[str, list[str]]] = {}
        self.threats = self._attackers(self.enemy, self.occupied)
        self.support = self._attackers(self.own, self.occupied)

    def _attackers(self, colour: Colour, occupied: frozenset[str]) -> dict[str, list[str]]:
        """For each point, where the pieces of this colour that could attack it stand."""
        found = defaultdict(list)
        for start, piece in self.board.up.items():
            if piece.colour == colour:
                for end in judge.ways(piece.kind, start, occupied, self.options):
                    if end not in CAMPS:
                        found[end].append(start)
        return found

    def gain(self, colour: Colour, attacker: str, defender: str) -> int:
        """What the attack wins, less what it loses; 0 if it is not allowed."""
        key = colour, attacker, defender
        if key not in self._gains:
            side = self.sides[colour]
            prize = WORTH[defender] + _LAST_RESORT * (
                defender == pieces.MINE and side.lowest != pieces.ENGINEER
            )
            self._gains[key] = {
                "flag_taken": prize,
                "attacker_wins": prize,
                "both_removed": prize - WORTH[attacker] + 1,
                "defender_wins": -WORTH[attacker],
            }.get(judge.clash(attacker, defender, side, self.options), 0)
        return self._gains[key]

    def _best(self, colour: Colour, starts: Sequence[str], defender: str) -> int:
        return max([0, *(self.gain(colour, self.board.up[start].kind, defender) for start in starts)])

    def _prey(self, kind: str) -> tuple[dict[str, int], float]:
        """The steps from each point to something worth attacking, and the worth of a step. Fixed prey comes first."""
        if kind not in self._distances:
            prey = [
                point
                for point, piece in self.board.up.items()
                if piece.colour == self.enemy
                and point not in CAMPS
                and self.gain(self.own, kind, piece.kind) > 1
            ]
            fixed = [point for point in prey if self.board.up[point].kind in pieces.FIXED]
            queue = fixed or prey
            steps, worth = dict.fromkeys(queue, 0), WEIGHTS.march if fixed else WEIGHTS.chase
            for point in queue:
                for other in NEIGHBOURS[point]:
                    if other not in steps:
                        steps[other] = steps[point] + 1
                        if other not in self.occupied:
                            queue.append(other)
            self._distances[kind] = steps, worth
        return self._distances[kind]

    def _threats_without(self, start: str) -> dict[str, list[str]]:
        """A piece that leaves no longer blocks the railway behind it."""
        if not self.threats.get(start):
            return self.threats
        if start not in self._lifted:
            self._lifted[start] = self._attackers(self.enemy, self.occupied - {start})
        return self._lifted[start]

    def move(self, start: str, end: str) -> _Scored:
        kind, defender = self.board.up[start].kind, self.board.up.get(end)
        before = self._best(self.enemy, self.threats.get(start, ()), kind)
        attackers = [point for point in self._threats_without(start).get(end, ()) if point != end]
        after, camp = self._exposure(kind, attackers, start, end), self._camp(end) - self._camp(start)
        if defender:
            outcome = judge.clash(kind, defender.kind, self.sides[self.own], self.options)
            if outcome == "flag_taken":
                return _Scored(10 * _POINT * WORTH[defender.kind], say.REASONS["flag"])
            won = self.gain(self.own, kind, defender.kind) + before - after * (outcome == "attacker_wins")
            if outcome != "defender_wins":
                threatened = [point for point, by in self.threats.items() if end in by and point != start]
                won += self._harm(defender.kind, threatened)
            name = NAMES[defender.kind]
            return _Scored(_POINT * won + camp, say.BEST_BARGAIN(kind=name), say.ATTACKS(kind=name))
        steps, worth = self._prey(kind)
        nearer = max(-2, min(2, steps.get(start, _FAR) - steps.get(end, _FAR)))
        threat = 0 if after else self._new_threat(kind, start, end)
        why = "camp" if camp > 0 else "approach" if nearer > 0 else "wait"
        if before and not self._best(self.enemy, attackers, kind):
            why = "escape"
        elif threat:
            why = "threat"
        remark = say.REASONS["exposed" if after > before else "quiet" if why == "wait" else why]
        return _Scored(_POINT * (before - after) + worth * nearer + camp + threat, say.REASONS[why], remark)

    def _camp(self, point: str) -> float:
        if point not in CAMPS or not self.board.down:
            return 0
        return WEIGHTS.camp + WEIGHTS.camp_a_piece * len(self.board.down.intersection(NEIGHBOURS[point]))

    def _exposure(self, kind: str, attackers: Sequence[str], start: str, end: str) -> float:
        """What the enemy gains by attacking the piece at `end`, less what a recapture would win back."""
        helpers, worst = [point for point in self.support.get(end, ()) if point != start], 0.0
        for attacker in (self.board.up[point].kind for point in attackers):
            gain = self.gain(self.enemy, attacker, kind)
            back = self._best(self.own, helpers, attacker) if gain >= WORTH[kind] else 0
            worst = max(worst, gain - back * WEIGHTS.cover / _POINT)
        return worst

    def _victims(self, kind: str, reach: Iterable[str]) -> dict[str, int]:
        """What the piece would win at each of these points where it would win anything."""
        found = ((end, self.board.up.get(end)) for end in reach if end not in CAMPS)
        gains = ((end, self.gain(self.own, kind, v.kind)) for end, v in found if v and v.colour == self.enemy)
        return {end: gain for end, gain in gains if gain > 0}

    def _new_threat(self, kind: str, start: str, end: str) -> float:
        """A piece that can run is chased only for a few turns, since it may be chased to and fro for ever."""
        occupied = self.occupied - {start}
        before, after = (
            self._victims(kind, judge.ways(kind, p, occupied, self.options)) for p in (start, end)
        )
        best, chase = max(before.values(), default=0), WEIGHTS.threat * (self.quiet_turns < _LONGEST_CHASE)
        return max(
            [0.0]
            + [
                (gain - best) * (chase if self._can_run(point, kind, start, end) else WEIGHTS.trap)
                for point, gain in after.items()
                if gain > best
            ]
        )

    def _can_run(self, point: str, kind: str, start: str, end: str) -> bool:
        """Has the piece at `point` a safe place to go, once our piece has moved from `start` to `end`?"""
        victim, occupied = self.board.up[point].kind, self.occupied - {start, point} | {end}
        covered = judge.ways(kind, end, occupied, self.options)
        return any(
            other in CAMPS
            or not (
                other in covered
                or self._best(self.own, [p for p in self.support.get(other, ()) if p != start], victim)
            )
            for other in judge.ways(victim, point, occupied, self.options)
            if other not in occupied
        )

    def _harm(self, kind: str, points: Sequence[str]) -> int:
        """The most that an enemy piece gains by attacking one of these points."""
        victims = (self.board.up.get(point) for point in points if point not in CAMPS)
        return max([0, *(self.gain(self.enemy, kind, v.kind) for v in victims if v and v.colour == self.own)])

    def flip(self, point: str) -> _Scored:
        """The enemy moves next, so a loss is certain, while a piece that we could take may run."""
        threats, support = self.threats.get(point, ()), self.support.get(point, ())
        near = [p for p in judge.ways("司令", point, self.occupied, self.options) if p in self.board.up]
        total, risky = 0.0, 0
        for piece, count in self.unseen.items() if threats or support or near else ():
            if piece.colour == self.own:
                loss, chance = self._best(self.enemy, threats, piece.kind), 0
            else:
                loss, chance = self._harm(piece.kind, near), self._best(self.own, support, piece.kind)
            total += count * (-_POINT * loss or WEIGHTS.catch * chance)
            risky += count * (loss > 0)
        reason = say.BEST_FLIP(n=len(self.board.down), risky=risky)
        opens = any(other in CAMPS and other not in self.occupied for other in NEIGHBOURS[point])
        score = WEIGHTS.flip + total / len(self.board.down) - WEIGHTS.flip_to_camp * opens
        return _Scored(score, reason if risky else say.REASONS["flip"], say.RISK_OF_FLIP(**reason.values))


def _answer_offer(view: JunqiView, colour: Colour | None) -> Advice:
    def cost(piece: Piece) -> int:
        return WORTH[piece.kind] * (1 if piece.colour == colour else -1)

    if sum(map(cost, view.lost)) > WORTH["师长"]:
        return Advice(ACCEPT, say.DRAW_IS_WELCOME)
    return Advice(DECLINE, say.NOT_BEHIND)


def choices(view: JunqiView, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    colour = view.colour
    if view.offered:
        yield _answer_offer(view, colour)
    elif colour is None:
        yield Advice(generator.choice(moves), say.ANY_FLIP)
    else:
        yield from _ranked(view, _Thinker(view, colour), moves, generator)


def _ranked(view: JunqiView, thinker: _Thinker, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    def scored(move: Move) -> tuple[float, Move, _Scored]:
        start, _, end = move.items[0].partition("-")
        found = thinker.move(start, end) if end else thinker.flip(start)
        stirs = not end or end in view.board.up
        return (
            found.score + stirs * WEIGHTS.impatience * view.quiet_turns + generator.randrange(_WHIM),
            move,
            found,
        )

    for place, (_, move, found) in enumerate(sorted(map(scored, moves), key=lambda each: -each[0])):
        yield Advice(move, found.remark or found.reason if place else found.reason)


_WIN = 600  # more than a whole army


def _estimate(game: Game, seat: int) -> float:
    if game.turn is None:
        return 0 if game.winner is None else _WIN if game.winner == seat else -_WIN
    return sum(WORTH[piece.kind] * (-1 if piece.colour == game.colours[seat] else 1) for piece in game.lost)


def _worded(move: Move) -> object:
    if move.verb == "play" and "-" not in str(move):
        return say.FLIP(point=str(move))
    return worded_move(move, say.VERBS)


COACHING = Coaching(
    budget=360,
    choices=choices,
    estimate=_estimate,
    horizon=3,
    measure=Measure(say.MATERIAL),
    margin=3,
    search_gains=True,
    to_score=lambda end: [],
    worded=_worded,
)
