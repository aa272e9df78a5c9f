"""What a game implements: an immutable position, and the moves that lead on from it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from cardkit.engine.shuffles import Shuffles
from cardkit.forms.form import Json, plain
from cardkit.notation.cards import Card, read_cards
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text, Who
from cardkit.notation.typed import tidy

Scores = tuple[Number, ...]  # one for each seat
Rows = tuple[Scores, ...]  # each deal's


@dataclass(frozen=True)
class MatchSoFar:
    deal: int  # counted from 1
    rows: Rows
    totals: Scores


@dataclass(frozen=True, kw_only=True)
class View:
    """What one seat may know. Each game's view adds its own fields, and a match fills in `match`."""

    match: MatchSoFar | None = None

    def to_json(self) -> dict[str, Json]:
        written: dict[str, Json] = plain(self)
        if self.match is None:
            del written["match"]
        return written


# Shared code handles every game, so where it names no type of view it takes any.
Seen = TypeVar("Seen", bound=View, covariant=True, default=Any)


class Move(NamedTuple):
    """A verb and the cards or points that it takes. Its text leaves out the verb "play"."""

    verb: str
    items: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join(self.items if self.verb == "play" else (self.verb, *self.items))

    def __repr__(self) -> str:
        return f"<{self}>"


def worded_move(move: Move, verbs: Mapping[str, Text] | None = None) -> object:
    """A move as its verb and then its items. The verb "play" is left out unless `verbs` words it."""
    verb = (verbs or {}).get(move.verb, move.verb)
    if not move.items or verb == "play":
        return move.items or verb
    return Text("{verb} {items}", "{verb} {items}", verb=verb, items=move.items)


def split_verb(text: str, spellings: Mapping[str, str]) -> tuple[str, str]:
    """The verb that the typed move `text` starts with, or else "play", and the rest.

    `spellings` maps each verb to its other spellings, parted by commas.

    >>> split_verb("拿 7", {"take": "拿, 要"})
    ('take', '7')
    """
    text = tidy(text)
    known = [
        (word.strip(), verb) for verb, others in spellings.items() for word in (verb, *others.split(","))
    ]
    for word, verb in sorted(known, key=lambda pair: -len(pair[0])):
        if word and text.startswith(word):
            return verb, text[len(word) :].strip()
    return "play", text


class Advice(NamedTuple):
    """A strategy's move, with its reason in one sentence."""

    move: Move
    reason: Text


class Position(ABC, Generic[Seen]):
    """A frozen dataclass with everything about one moment of a deal, hidden cards included.

    `changed` makes the next one quickly.

    A secret choice, or a claim out of turn, is put to every seat that public facts do not rule out, even one
    whose only move is to decline. So `turn` gives nothing away, and everybody may see it.
    """

    turn: int | None  # None at the end

    @abstractmethod
    def moves(self) -> Sequence[Move]:
        """One of each group of equivalent moves. Resigning is accepted, but not listed."""

    def read_move(self, text: str) -> Move:
        """The move that the text names, legal or not. By default it is cards to play."""
        return Move("play", read_cards(text))

    @abstractmethod
    def after(self, move: Move) -> Position:
        """The next position, or `IllegalMove` with the rule, the cards at fault and a legal alternative."""

    @abstractmethod
    def view(self, seat: int | None) -> Seen:
        """What the seat may know. None is an onlooker."""

    def news(self, before: Any, move: Move | None, seat: int | None) -> Iterable[Text]:
        """What the seat is told when `move` leads here from `before`. Both are None for a fresh deal.

        By default it is the whole move, so a game with secret moves must say less.
        """
        return (
            [Text("{who}: {move}", "{who}：{move}", who=Who(before.turn), move=worded_move(move))]
            if move
            else []
        )

    def redealt(self, seat: int, shuffles: Shuffles) -> Position:
        """A position that looks the same to the seat, made from its view and `shuffles` alone.

        The default suits only a game with no secrets.
        """
        return self

    @abstractmethod
    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        """At the end: the referee's question that scores this deal, and its facts."""

    def all_cards(self) -> Iterable[Card]:
        """Every card of the pack, wherever it now lies."""
        return ()

    def is_formality(self) -> bool:
        """Is the only move one that a person playing the computer need not be asked for?"""
        return False
