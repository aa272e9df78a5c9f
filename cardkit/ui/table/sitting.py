"""Who sits at a table and who may see what: the computer's turns, the curtain, undo and redo."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.coach.opponent import Computer, Opponent
from cardkit.engine.match import Match
from cardkit.engine.position import Move
from cardkit.engine.state import State
from cardkit.forms.form import items_of
from cardkit.forms.names import read_names
from cardkit.forms.seats import check_seat
from cardkit.notation.text import YOU, Text, voice

_QUICK = (Computer("beginner"), Computer("strategy"))


class Sitting:
    def __init__(self, state: State, people: Sequence[int], names: Sequence[str], opponent: Opponent) -> None:
        self.state = state
        self.opponent = opponent
        self.hurrying = False  # a slow opponent is skipped ahead a move at a time, with no pauses
        self.people = sorted({check_seat(seat, state.seats) for seat in items_of(people)})
        self.given_names = read_names(names, state.seats)
        self.undone: list[State] = []
        self.holder: int | None = None  # the person who last lifted the curtain
        self.reason: Text | None = None  # for the computer's last move, where that gives nothing away
        self.failed: tuple[State, Opponent] | None = None  # who last gave no move, and where
        self._log: dict[tuple[int, int | None], tuple[State, list[str]]] = {}
        if self.people:
            self.skip()

    @property
    def names(self) -> list[str]:
        names = [*self.given_names, *[""] * self.state.seats][: self.state.seats]
        if len(self.people) == 1 and self.state.seats > 1:
            other = str(Text("Computer", "电脑")) if self.state.seats == 2 else ""
            return [name or (str(YOU) if seat in self.people else other) for seat, name in enumerate(names)]
        return names

    @property
    def between_deals(self) -> bool:
        return _is_between_deals(self.state)

    @property
    def curtained(self) -> bool:
        """Must the device change hands before the next person's cards are shown?"""
        shared = len(self.people) > 1 and self.state.variant.rules.has_private_views
        return (
            shared
            and not self.between_deals
            and self.state.turn in self.people
            and self.state.turn != self.holder
        )

    @property
    def viewer(self) -> int | None:
        if len(self.people) == 1:
            return self.people[0]
        if self.state.is_over or self.between_deals or self.curtained:
            return None
        return self.state.turn if self.state.turn in self.people else self.holder

    @property
    def is_automatic(self) -> bool:
        return self._is_automatic(self.state)

    @property
    def is_stalled(self) -> bool:
        """Has the opponent failed here? Then it is not asked again until somebody says so."""
        return self.failed is not None and self.failed[0] is self.state and self.failed[1] == self.opponent

    @property
    def may_act(self) -> bool:
        return not (self.state.is_over or self.between_deals or self.is_automatic or self.curtained)

    def _is_automatic(self, state: State) -> bool:
        if state.is_over or _is_between_deals(state):
            return False
        # In pass-and-play, skipping a person who has no choice would tell the others so.
        return state.turn not in self.people or (len(self.people) == 1 and state.position.is_formality())

    def play(self, move: Move | str) -> None:
        if self.between_deals:
            self.holder = None
        self.state = self.state.play(move)
        self.undone, self.reason, self.hurrying = [], None, False

    def step(self) -> None:
        """Play on until there is something to tell, so that no pause marks a secret choice."""
        while self.is_automatic:
            state = self.state
            self.failed = state, self.opponent
            advice = self.opponent(state)
            self.failed = None
            self.state = state.play(advice.move)
            self.reason = None if state.variant.rules.has_private_views else advice.reason
            if self.state.news(None):
                return

    def skip(self) -> None:
        self.failed = None
        self.hurrying = self.opponent not in _QUICK
        while self.is_automatic and not self.hurrying:
            self.step()

    def earlier(self) -> State | None:
        """The last state in which a person had to choose."""
        state = self.state.previous
        while state and self._is_automatic(state):
            state = state.previous
        return state

    def undo(self) -> None:
        if earlier := self.earlier():
            self.go_back_to(earlier)

    def go_back_to(self, state: State) -> None:
        """Redo then returns to where the table stands now."""
        self.undone.append(self.state)
        self.state, self.reason, self.hurrying = state, None, False

    def redo(self) -> None:
        if self.undone:
            self.state = self.undone.pop()

    def log(self) -> list[str]:
        """What the viewer has been told, as lines of HTML."""
        viewer, word, lines = self.viewer, voice(self.names, html=True).word, []
        for state in self.state.history():
            if (key := (id(state), viewer)) not in self._log:
                self._log[key] = state, [word(text) for text in state.news(viewer)]
            lines += self._log[key][1]
        return lines


def _is_between_deals(state: State) -> bool:
    return isinstance(state.position, Match) and state.position.waiting is not None
