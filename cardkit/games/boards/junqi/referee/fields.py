"""How pieces, points and moves are given to the referee, typed or tapped."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import ClassVar

from cardkit.draw.scene import Key, Keys, Network, Scene, Target
from cardkit.forms.fields import BACK, Choice, keypad
from cardkit.forms.form import Context, Field
from cardkit.games.boards.junqi.position import pieces
from cardkit.games.boards.junqi.position.board import (
    POINTS,
    Board,
    Placed,
    read_action,
    read_placed,
    read_points,
    split_placed,
)
from cardkit.games.boards.junqi.position.pieces import ARMY, COLOURS, NAMES, SET, Piece
from cardkit.games.boards.junqi.scene import network, point_label
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text


def _written(pairs: Iterable[tuple[str, str]]) -> str:
    return " ".join(f"{point}:{name}" for point, name in pairs)


def _typed_points(text: str) -> tuple[str, ...]:
    with suppress(CardkitError):
        return read_points(text)
    return ()


def _typed_pairs(text: str) -> list[tuple[str, str]]:
    with suppress(CardkitError):
        return [(point, name) for point, name in split_placed(text)[1] if point in POINTS]
    return []


def _typed_board(context: Context, marked: Iterable[str] = ()) -> Network:
    """As much of the form's position as can be read, with every point to tap."""
    up = {}
    for colour in COLOURS:
        for point, name in _typed_pairs(context.typed.get(colour, "")):
            with suppress(CardkitError):
                up[point] = Piece(colour, pieces.read_kind(name))
    board = Board(up, frozenset(_typed_points(context.typed.get("face_down", ""))))
    targets = {point: Target(point, point_label(board, point)) for point in POINTS}
    return network(board, context.options.middle_crossing, dict.fromkeys(marked, "gold"), targets)


class Kind(Choice):
    """One of the choices among the kinds of piece, in either script."""

    def read(self, value: object, context: Context) -> str:
        if (kind := pieces.read_kind(value)) not in self.choices:
            raise CardkitError(Text("the {kind} has no rank.", "{kind}没有军衔。", kind=NAMES[kind]))
        return kind


class Army(Field):
    """One side's face-up pieces. Tap a point and then a piece; a tap on a piece takes it off."""

    roomy: ClassVar = True

    def read(self, value: object, context: Context) -> Placed:
        return read_placed(value)

    def to_json(self, value: Placed) -> str:
        return _written(value)

    def picker(self, text: str, context: Context) -> Scene:
        waiting = [point for point, name in _typed_pairs(text) if not name]
        kinds = Keys([Key(Target(kind, kind)) for kind in ARMY])
        return Scene([kinds, _typed_board(context, waiting)], felt=False)

    def tapped(self, text: str, key: str, context: Context) -> str:
        pairs = _typed_pairs(text)
        if key in ARMY:
            return _written([*pairs[:-1], (pairs[-1][0], key)]) if pairs else text
        kept = [(point, name) for point, name in pairs if name and point != key]
        return _written(kept if key in dict(pairs) else [*kept, (key, "")])


class Points(Field):
    """A tap names a point, or takes it back."""

    roomy: ClassVar = True

    def read(self, value: object, context: Context) -> tuple[str, ...]:
        return read_points(value)

    def to_json(self, value: Sequence[str]) -> str:
        return " ".join(value)

    def picker(self, text: str, context: Context) -> Scene:
        return Scene([_typed_board(context)], felt=False)

    def tapped(self, text: str, key: str, context: Context) -> str:
        points = _typed_points(text)
        return " ".join([point for point in points if point != key] if key in points else [*points, key])


class Action(Field):
    """One tap is a flip, and a second makes it a move."""

    roomy: ClassVar = True

    def read(self, value: object, context: Context) -> tuple[str, ...]:
        return read_action(value)

    def to_json(self, value: Sequence[str]) -> str:
        return "-".join(value)

    def picker(self, text: str, context: Context) -> Scene:
        return Scene([_typed_board(context, _typed_points(text))], felt=False)

    def tapped(self, text: str, key: str, context: Context) -> str:
        points = _typed_points(text)
        return f"{points[0]}-{key}" if len(points) == 1 and key not in points else key


class Flips(Field):
    """Pieces with their colours, in order."""

    def read(self, value: object, context: Context) -> tuple[Piece, ...]:
        return pieces.read_pieces(value)

    def to_json(self, value: Sequence[Piece]) -> str:
        return " ".join(piece.code for piece in value)

    def picker(self, text: str, context: Context) -> Scene:
        rows = (
            [Key(Target(piece.code, str(piece.code))) for piece in SET if piece.colour == colour]
            for colour in COLOURS
        )
        return keypad(*rows, [BACK])

    def tapped(self, text: str, key: str, context: Context) -> str:
        return " ".join(text.split()[:-1] if key == "back" else [*text.split(), key])
