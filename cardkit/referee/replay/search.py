"""The search for a way of filling a layout's gaps under which its moves are legal.

It knows no game: it exchanges cards between gaps, replays the moves, and keeps an exchange that gets no less far.
Budgets count moves replayed, so the answer is the same on every machine.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from cardkit.engine.rules import Variant
from cardkit.engine.setup import Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.engine.state import State
from cardkit.engine.verdict import summary
from cardkit.forms.form import Form
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError, IllegalMove
from cardkit.notation.text import Text, sentences
from cardkit.referee.replay.filling import Filling, is_named
from cardkit.referee.replay.moves import Written, played, waiting

_BUDGET = 120_000
_DEALING = 15  # laying the cards out costs about as much as this many moves
_SEARCHES = 3  # from different fillings; all must stop at a move before it is called illegal
_PATIENCE = 200  # exchanges tried at one move
_FEW_GAPS = 5  # so few that the exchanges reach every filling
_PROBES = 60  # other fillings tried, to learn whether the answer depends on them


class Attempt(NamedTuple):
    filling: Filling
    state: State  # after the moves that passed
    movers: Sequence[int | None]  # of those moves
    illegal: IllegalMove | None
    reshuffled: bool  # has the play met a shuffle that the layout could not give?

    @property
    def passed(self) -> int:
        return len(self.movers)


class Found(NamedTuple):
    """If `passed` is short of the moves and none is `illegal`, the next one could not be judged."""

    state: State
    passed: int
    illegal: IllegalMove | None = None
    depends: int | None = None  # the first move, from 1, that is legal under some fillings only
    settled: bool = True  # is the result, or whose turn it is, the same under every filling tried?


class Search:
    def __init__(
        self, variant: Variant, setup: Setup, facts: Form, moves: Sequence[Written], seed: int
    ) -> None:
        self.variant, self.setup, self.facts, self.moves, self.seed = variant, setup, facts, moves, seed
        self.laid = setup.lay(facts, variant.options, Shuffles(seed))
        self.playing = variant.changed(self.laid.options)
        self.random, self.left = Random(seed), _BUDGET
        self.named = [self._cards_in(each.move) for each in moves]

    def _cards_in(self, text: str) -> list[str]:
        named: list[str] = []
        for word in re.findall(r"[^\s,，、*-]+", text):
            with suppress(CardkitError):
                named += pack.read(word) if (pack := self.variant.context.pack) else [word.lower()]
        return named

    def _attempt(self, filling: Filling) -> Attempt:
        laid = self.setup.lay(self.facts, self.variant.options, Shuffles(self.seed, filling.given()))
        shuffles = Shuffles(self.seed, laid.given)
        state, illegal = self.playing.start(shuffles, match=False), None
        dealt = set(shuffles.made) | set(laid.given)
        movers: list[int | None] = []
        try:
            for move in self.moves:
                state = played(state, move, self.setup)
                movers.append(state.previous.turn if state.previous else None)
        except IllegalMove as refusal:
            illegal = refusal
        self.left -= len(movers)
        return Attempt(filling, state, movers, illegal, not dealt.issuperset(shuffles.made))

    def _tried(self, filling: Filling) -> Attempt | None:
        """None for a filling that cannot be laid out."""
        self.left -= _DEALING
        with suppress(CardkitError):
            return self._attempt(filling)
        return None

    def run(self) -> Found:
        start = first = self._attempt(Filling.of(self.laid.gaps))
        stops: list[list[Attempt]] = []
        starts = []
        for _ in range(_SEARCHES):
            starts.append(start.passed)
            stops.append(stop := self._climb(start) if self.laid.gaps else [start])
            last = stop[0]
            if last.illegal is None:
                return self._legal(last, first)
            if self._is_nonsense(last) or not (self.laid.gaps or last.reshuffled):
                return Found(last.state, last.passed, last.illegal)
            start = self._tried(first.filling.shuffled(range(len(self.laid.gaps)), self.random)) or first
        last = max((stop[0] for stop in stops), key=lambda attempt: attempt.passed)
        attempts = [attempt for stop in stops for attempt in stop]
        if illegal := self._conviction(attempts, was_fitted=min(starts) < last.passed):
            return Found(last.state, last.passed, illegal)
        return Found(last.state, last.passed, depends=last.passed + 1)

    def _is_nonsense(self, attempt: Attempt) -> bool:
        try:
            attempt.state.position.read_move(self.moves[attempt.passed].move)
        except CardkitError as error:
            return not isinstance(error, IllegalMove)
        return False

    def _asked(self, attempt: Attempt) -> State:
        """The state in which the refused move's maker is to act."""
        states, seat = list(waiting(attempt.state, self.setup)), self.moves[attempt.passed].seat
        move = self.moves[attempt.passed].move
        usual = states[0] if self.setup.answers(states[0], move) else states[-1]
        return next((state for state in [usual, *states] if state.turn == seat), usual)

    def _in_sight(self, state: State) -> Counter[str]:
        """What only the seat to act sees, or in an open game all that shows."""
        seen = Counter(_strings(state.view(state.turn)))
        return seen - Counter(_strings(state.view(None))) if self.variant.rules.has_private_views else seen

    def _missing(self, attempt: Attempt) -> list[str]:
        """The cards that the refused move names, and that its maker does not have."""
        held, missing = self._in_sight(self._asked(attempt)), []
        for name in self.named[attempt.passed] if self.variant.context.pack else ():
            if card := next((card for card in +held if is_named(card, name)), None):
                held[card] -= 1
            else:
                missing.append(name)
        return missing

    def _shortfall(self, attempt: Attempt) -> int:
        """How far the refused move is from being made: out of turn is further than short of every card."""
        if self.moves[attempt.passed].seat not in (None, self._asked(attempt).turn):
            return len(self.named[attempt.passed]) + 1
        return len(self._missing(attempt))

    def _climb(self, attempt: Attempt) -> list[Attempt]:
        """The attempts that got furthest, the earliest first."""
        best, tries = [attempt], 0
        while attempt.illegal and tries < _PATIENCE and self.left > 0 and not self._is_nonsense(attempt):
            missing, shortfall = self._missing(attempt), self._shortfall(attempt)
            for filling in self._exchanges(attempt, missing, each_alone=not tries):
                tries += 1
                other = self._tried(filling)
                if other and other.passed >= attempt.passed:
                    gain = other.passed - attempt.passed or shortfall - self._shortfall(other)
                    if gain > 0:
                        attempt, best, tries = other, [other], 0
                        break
                    if gain == 0:
                        best.append(other)
            else:
                attempt = best[-1]
        return best

    def _spare(self, attempt: Attempt) -> list[int]:
        return attempt.filling.spare(zip(attempt.movers, self.named, strict=False))

    def _near(self, attempt: Attempt) -> list[int]:
        """The gaps whose cards the refused move's maker has in hand or in sight."""
        asked = self._asked(attempt)
        return attempt.filling.showing(self._in_sight(asked), asked.turn, self.named[attempt.passed])

    def _exchanges(self, attempt: Attempt, missing: list[str], *, each_alone: bool) -> Iterator[Filling]:
        """One round of changes that may answer the refusal, the likeliest first."""
        assert attempt.illegal
        filling, random, named = attempt.filling, self.random, self.named[attempt.passed]
        spare, seen = self._spare(attempt), self._near(attempt)
        near = [gap for gap in seen if gap in spare] or seen
        every = range(len(filling.gaps))
        unneeded = [gap for gap in near if not any(is_named(filling.cards[gap], name) for name in named)]
        for wanted in (missing, missing[:1], missing[-1:]) if missing else ():
            yield filling.bringing(wanted, unneeded, spare, random)
        if each_alone and len(near) <= 2:
            yield from filling.each_swap(near, spare)
        blamed = [*named, *_strings(_parts(attempt.illegal.reason)[0], Card)]
        yield filling.bringing(named, near, spare, random)
        yield filling.bringing(missing or named, near, every, random)
        yield filling.bringing(missing or named, random.choice([spare, every]), every, random)
        if blamed:
            yield filling.bringing([random.choice(blamed)] * random.randint(1, 4), unneeded, spare, random)
        for _ in range(2):
            yield filling.lopsided(unneeded, spare, random)
        yield filling.shuffled(random.sample(spare, random.randint(0, len(spare))), random)
        yield filling.shuffled({*random.sample(near, min(len(near), 1)), *random.choices(every, k=2)}, random)

    def _is_mismatch(self, attempt: Attempt) -> bool:
        """Is the move refused, with its cards at hand, because they do not go together?"""
        assert attempt.illegal
        blamed, named = _strings(_parts(attempt.illegal.reason)[0], Card), self.named[attempt.passed]
        return len(named) > 1 and set(blamed) == set(named) and not self._missing(attempt)

    def _conviction(self, attempts: Sequence[Attempt], *, was_fitted: bool) -> IllegalMove | None:
        """Their refusal, if no filling escapes it, less any advice that rests on a filling.

        If earlier moves were fitted, the refusal may come of where their cards were put on the board.
        In a hand a card's place makes no difference.
        """
        first = attempts[0]
        if self.left <= 0 or any(each.passed != first.passed or each.reshuffled for each in attempts):
            return None
        if not self.variant.rules.has_private_views and len(self.laid.gaps) > _FEW_GAPS:
            attempts = list(filter(self._is_mismatch, attempts)) or ([] if was_fitted else attempts)
        refusals = [each.illegal for each in attempts if each.illegal]
        said = [list(map(str, _parts(refusal.reason))) for refusal in refusals]
        complaints = {re.sub("[♠♥♦♣]", "", each[0]) for each in said}
        if not complaints or (len(complaints) > 1 and len(self._near(first)) > 1):
            return None
        complaint, *rest = _parts(refusals[0].reason)
        common = (part for part in rest if all(str(part) in each for each in said))
        return IllegalMove(refusals[0].rule, sentences(complaint, *common))

    def _legal(self, found: Attempt, first: Attempt) -> Found:
        others, spare, every = [first], self._spare(found), range(len(self.laid.gaps))
        self.left = _BUDGET // 20
        for number in range(_PROBES if self.laid.gaps and self.moves else 0):
            if self.left > 0:
                other = self._tried(found.filling.shuffled(spare if number % 2 else every, self.random))
                others += [other] if other else []
        depends = min((other.passed + 1 for other in others if other.illegal), default=None)
        ends = {_standing(other.state) for other in (found, *others) if not other.illegal}
        settled = len(ends) == 1 and not (found.state.is_over and found.reshuffled)
        return Found(found.state, found.passed, None, depends, settled)


def _standing(state: State) -> object:
    return str(summary(state.verdict().answer)) if state.is_over else state.turn


def _parts(reason: Text) -> list[Text]:
    """Its sentences, of which the first says what is wrong."""
    if re.fullmatch(r"(\{s\d+\} ?)+", reason.en):
        return [part for each in reason.values.values() if isinstance(each, Text) for part in _parts(each)]
    return [reason]


def _strings(value: object, kind: type[str] = str) -> Iterator[str]:
    if isinstance(value, kind):
        yield from value.split()
    elif isinstance(value, Text):
        yield from _strings(value.values, kind)
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(item, kind)
