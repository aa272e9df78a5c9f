"""The fifty pieces (R1), and their names as people type them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from cardkit.games.boards.junqi import messages as say
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError, quoted, unknown
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text
from cardkit.notation.typed import name_key, tidy

Colour = Literal["red", "black"]

COLOURS: dict[Colour, Text] = {"red": say.RED, "black": say.BLACK}
OTHER: dict[Colour, Colour] = {"red": "black", "black": "red"}
_SIGNS = {"red": "红", "black": "黑"}

ENGINEER, BOMB, MINE, FLAG = "工兵", "炸弹", "地雷", "军旗"
_KINDS = (  # name, number in an army, short name, English name
    ("司令", 1, "司", "marshal"),
    ("军长", 1, "军", "general"),
    ("师长", 2, "师", "major general"),
    ("旅长", 2, "旅", "brigadier"),
    ("团长", 2, "团", "colonel"),
    ("营长", 2, "营", "major"),
    ("连长", 3, "连", "captain"),
    ("排长", 3, "排", "lieutenant"),
    (ENGINEER, 3, "工", "engineer"),
    (BOMB, 2, "炸", "bomb"),
    (MINE, 3, "雷", "mine"),
    (FLAG, 1, "旗", "flag"),
)
ARMY = {kind: count for kind, count, _, _ in _KINDS}
SHORT = {kind: short for kind, _, short, _ in _KINDS}
NAMES = {kind: say.KIND(english=english, kind=kind) for kind, _, _, english in _KINDS}
RANK = {kind: 9 - index for index, kind in enumerate(list(ARMY)[:9])}  # 司令 is 9, and 工兵 is 1
FIXED = (MINE, FLAG)

_SIMPLIFIED = str.maketrans("軍師長團營連彈", "军师长团营连弹")
_SPELLINGS = {
    name_key(spelling): kind
    for kind, _, short, english in _KINDS
    for spelling in (kind, short, english, english + kind)
}


class Piece(NamedTuple):
    colour: Colour
    kind: str

    @property
    def code(self) -> Card:
        return Card(_SIGNS[self.colour] + self.kind)

    @property
    def name(self) -> Text:
        return say.COLOURED(en=self.colour, zh=_SIGNS[self.colour], kind=NAMES[self.kind])


SET = Counter({Piece(colour, kind): count for colour in COLOURS for kind, count in ARMY.items()})
BY_CODE: dict[str, Piece] = {piece.code: piece for piece in SET}


def joined(value: object) -> str:
    """Text, or a list of its items, tidied."""
    return tidy(" ".join(map(str, value)) if isinstance(value, list | tuple) else str(value))


def read_kind(name: object) -> str:
    key = name_key(str(name)).translate(_SIMPLIFIED)
    if key not in _SPELLINGS:
        raise CardkitError(unknown(say.PIECE, name, ARMY))
    return _SPELLINGS[key]


def read_pieces(value: object) -> tuple[Piece, ...]:
    """Pieces with their colours: "红连长 黑工兵", or "red captain, black engineer"."""
    stray, *parts = re.split(r"(红|黑|red|black)[方色]?", joined(value))
    if stray.strip(" ,;"):
        raise CardkitError(say.NO_COLOUR_GIVEN(text=quoted(stray.strip())))
    return tuple(
        Piece("red" if colour in ("red", "红") else "black", read_kind(name.strip(" ,;")))
        for colour, name in zip(parts[::2], parts[1::2], strict=True)
    )


def check_supply(pieces: Iterable[Piece]) -> None:
    for piece, count in Counter(pieces).items():
        if count > SET[piece]:
            raise CardkitError(say.TOO_MANY_OF_A_KIND(piece=piece.name, n=count, most=SET[piece]))


def lowest_rank(kinds: Iterable[str]) -> str | None:
    return min((kind for kind in kinds if kind in RANK), key=RANK.__getitem__, default=None)


def _read_codes(names: str | Iterable[str]) -> tuple[Card, ...]:
    return tuple(piece.code for piece in read_pieces(names if isinstance(names, str) else list(names)))


PACK = Pack({piece.code: count for piece, count in SET.items()}, _read_codes)
