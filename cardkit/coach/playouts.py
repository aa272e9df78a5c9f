"""Trying moves out in imagined worlds: deals that look, to the seat to act, like the real one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from cardkit.engine.coaching import Coaching, Measure, lead
from cardkit.engine.match import Match
from cardkit.engine.position import Advice, Move, Position
from cardkit.engine.rules import Variant
from cardkit.engine.shuffles import Shuffles
from cardkit.engine.state import State
from cardkit.notation.text import Text, sentences

_ALIKE = 12  # worlds that must be the same before it is believed that nothing is hidden
_TOLD_ALIKE = 4  # worlds in which a move must bring the same news, for that to be said of it
_SCORE = Measure(Text("Expected score", "预期得分"))
_LEAD = Measure(Text("Expected lead in points", "预期领先分数"))


def deal_of(state: State) -> Position:
    """The coach looks no further than the end of the deal."""
    return state.position.deal if isinstance(state.position, Match) else state.position


def coaching_of(variant: Variant) -> Coaching:
    coaching = variant.rules.coaching
    return coaching(variant.options) if callable(coaching) else coaching


def measure_of(variant: Variant) -> Measure:
    return coaching_of(variant).measure or (_SCORE if variant.rules.seats == 1 else _LEAD)


def final_outlook(variant: Variant, coaching: Coaching, end: Position, seat: int) -> float:
    quick = coaching.estimate(end, seat)
    return lead(variant.referee(*end.final_facts()).outcome.scores, seat) if quick is None else quick


class Playouts:
    """Every move meets the same worlds and the same luck, so that a difference is the move's own doing."""

    def __init__(self, state: State, seed: int) -> None:
        self.variant, self.coaching = state.variant, coaching_of(state.variant)
        deal = deal_of(state)
        self.seat = deal.turn or 0
        self.spent = 0  # moves simulated; a world and a final count are one each
        self._shuffles = Shuffles(seed, prefix="search/")
        self._known = deal.redealt(self.seat, self._shuffles)  # from here on, the real cards are out of reach
        self._worlds: list[Position] = []
        self._used_chance = False

    def world(self, number: int) -> Position:
        while len(self._worlds) <= number:
            shuffles = self._shuffles.within(str(len(self._worlds)))
            redealt = self._known.redealt(self.seat, shuffles)
            self._worlds.append(self.coaching.lifelike(redealt, self.seat, shuffles.generator("lifelike")))
            self.spent += 1
        return self._worlds[number]

    @cached_property
    def _hides_nothing(self) -> bool:
        return all(self.world(number) == self.world(0) for number in range(1, _ALIKE))

    @property
    def would_repeat(self) -> bool:
        """Would the playouts so far come out the same in any other world?"""
        return not self._used_chance and self._hides_nothing

    def choices(self) -> Iterator[Advice]:
        """The moves worth trying, the likeliest first."""
        moves = self._known.moves()
        if self.coaching.choices:
            yield from self.coaching.choices(
                self._known.view(self.seat), moves, self._shuffles.generator("choices")
            )
        else:
            yield from (Advice(move, self._sure_news(move)) for move in moves)

    def _sure_news(self, move: Move) -> Text:
        """What the move would bring about, whatever the hidden cards are."""
        worlds = map(self.world, range(_TOLD_ALIKE))
        first, *others = (
            {str(text): text for text in w.after(move).news(w, move, self.seat)} for w in worlds
        )
        return sentences(*(text for words, text in first.items() if all(words in other for other in others)))

    def outlook(self, move: Move, number: int) -> float:
        """How the deal turns out for the seat after this move, in one world."""
        coaching, policy = self.coaching, self.coaching.policy or self._strategy
        generator = Random(f"{self._shuffles.seed}/{number}")
        untouched = None if self._used_chance else generator.getstate()
        position, played, outlook = self.world(number).after(move), 0, None
        while position.turn is not None:
            if played >= coaching.horizon and (outlook := coaching.estimate(position, self.seat)) is not None:
                break
            moves = position.moves()
            position = position.after(moves[0] if len(moves) == 1 else policy(position, moves, generator))
            played += 1
        self.spent += played + 2
        self._used_chance = self._used_chance or generator.getstate() != untouched
        return final_outlook(self.variant, coaching, position, self.seat) if outlook is None else outlook

    def _strategy(self, position: Position, moves: Sequence[Move], generator: Random) -> Move:
        return self.variant.rules.strategy(position.view(position.turn), moves, generator).move
