"""What a game implements: an immutable position, and the moves that lead on from it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from cardkit.engine.shuffles import Shuffles
from cardkit.notation.cards import Card
from cardkit.notation.text import Text
from cardkit.notation.typed import tidy

View = Mapping[str, Any]


class Move(NamedTuple):
    """A verb and the cards or points that it takes. Its text leaves out the verb "play"."""

    verb: str
    items: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join(self.items if self.verb == "play" else (self.verb, *self.items))

    def __repr__(self) -> str:
        return f"<{self}>"


def split_verb(text: str, spellings: Mapping[str, str]) -> tuple[str, str]:
    """The verb that a typed move starts with (else "play"), and the rest.

    `spellings` maps each verb to its other spellings, parted by commas.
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


class Position(ABC):
    """A frozen dataclass with everything about one moment of a deal, hidden cards included.

    `core.frozen.changed` makes the next one quickly.

    A secret choice, or a claim out of turn, is put to every seat that public facts do not rule out, even one
    whose only move is to decline. So `turn` gives nothing away, and everybody may see it.
    """

    turn: int | None  # None at the end

    @abstractmethod
    def moves(self) -> Sequence[Move]:
        """One of each group of equivalent moves. Resigning is accepted, but not listed."""

    @abstractmethod
    def read_move(self, text: str) -> Move:
        """The move that the text names, legal or not."""

    @abstractmethod
    def after(self, move: Move) -> Position:
        """The next position, or `IllegalMove` with the rule, the cards at fault and a legal alternative."""

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """What the seat may know, ready for JSON. None is an onlooker."""

    @abstractmethod
    def news(self, before: Any, move: Move | None, seat: int | None) -> Iterable[Text]:
        """What the seat is told when `move` leads here from `before`. Both are None for a fresh deal."""

    @abstractmethod
    def redealt(self, seat: int, shuffles: Shuffles) -> Position:
        """A position that looks the same to the seat, made from its view and `shuffles` alone."""

    @abstractmethod
    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        """At the end: the referee's question that scores this deal, and its facts."""

    def all_cards(self) -> Iterable[Card]:
        """Every card of the pack, wherever it now lies."""
        return ()

    def is_formality(self) -> bool:
        """Is the only move one that a person playing the computer need not be asked for?"""
        return False
