"""Exact chances for what lies face down, counted with the referee's own clashes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from math import comb

from cardkit.games.boards.junqi.options import RULEBOOK
from cardkit.games.boards.junqi.position.judge import clash, side_after
from cardkit.games.boards.junqi.position.pieces import (
    ARMY,
    FIXED,
    RANK,
    SET,
    Piece,
    check_supply,
    read_pieces,
)

__all__ = ["RANK", "Piece", "can_remove", "is_prey", "last_to_show", "risk_and_prey", "unseen"]

MOVABLE = Counter({kind: count for kind, count in ARMY.items() if kind not in FIXED})
_BOOK, _AT_THE_START = RULEBOOK.read_options({}), side_after("red", ())


def unseen(shown: str = "") -> Counter[Piece]:
    """The pieces still face down once those in `shown` have been turned up.

    >>> unseen("红师长 黑工兵").total()
    48
    """
    pieces = read_pieces(shown)
    check_supply(pieces)
    return SET - Counter(pieces)


def chance(hidden: Counter[Piece], wanted: Callable[[Piece], bool]) -> Fraction:
    return Fraction(sum(count for piece, count in hidden.items() if wanted(piece)), hidden.total())


def meeting(attacker: str, defender: str) -> str:
    """What comes of an attack under the printed rules, while the flag is still guarded."""
    return clash(attacker, defender, _AT_THE_START, _BOOK)


def can_remove(attacker: Piece, defender: Piece) -> bool:
    """Could the `attacker` remove the `defender`, even at the cost of itself?

    >>> can_remove(Piece("black", "炸弹"), Piece("red", "司令"))
    True
    """
    removes = meeting(attacker.kind, defender.kind) in ("attacker_wins", "both_removed")
    return removes and attacker.colour != defender.colour


def is_prey(other: Piece, piece: Piece) -> bool:
    """Could `piece` remove `other` and survive?

    >>> is_prey(Piece("black", "排长"), Piece("red", "师长"))
    True
    """
    return other.colour != piece.colour and meeting(piece.kind, other.kind) == "attacker_wins"


def risk_and_prey(piece: str, shown: str = "") -> tuple[Fraction, Fraction]:
    """The chances that a flip beside your `piece` shows an enemy that can remove it, and one that it beats,
    once those in `shown` are out.

    >>> risk_and_prey("红司令")[0]
    Fraction(3, 49)
    """
    (own,), hidden = read_pieces(piece), unseen(f"{piece} {shown}")
    return chance(hidden, lambda other: can_remove(other, own)), chance(
        hidden, lambda other: is_prey(other, own)
    )


def meetings(ours: Iterable[str], theirs: Iterable[str]) -> Counter[str]:
    """The outcomes of every pairing of one of our pieces with one of theirs."""
    defenders = list(theirs)
    return Counter(meeting(attacker, defender) for attacker in ours for defender in defenders)


def last_to_show(wanted: int, hidden: int = SET.total()) -> dict[int, int]:
    """For each flip, the ways to place `wanted` pieces among the `hidden` ones so that it shows the last of
    them.

    >>> last_to_show(2, hidden=4)
    {2: 1, 3: 2, 4: 3}
    """
    return {flip: comb(flip - 1, wanted - 1) for flip in range(wanted, hidden + 1)}
