"""A position as it is put to the referee, and the positions that cannot arise."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from cardkit.forms.fields import Amount, Choice
from cardkit.forms.form import Form
from cardkit.games.boards.junqi.board import CAMPS, Board
from cardkit.games.boards.junqi.entries import Army, Kind, Placed, Points
from cardkit.games.boards.junqi.judge import Side
from cardkit.games.boards.junqi.pieces import (
    ARMY,
    COLOURS,
    FIXED,
    MINE,
    NAMES,
    OTHER,
    RANK,
    SET,
    Colour,
    Piece,
    check_supply,
    lowest_rank,
)
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

_ARMY_HINT = Text(
    "Like a2:工兵 c4:司令, or tap a point and then a piece.",
    "如“a2:工兵 c4:司令”；也可以先点位置，再点棋子。",
)
MINES_LEFT = Amount(
    Text("Enemy mines on the board", "对方盘上的地雷数"),
    0,
    ARMY[MINE],
    usual=(0, 1, 2, 3),
    hint=Text("Face-down mines count.", "没翻开的也算。"),
)
LOWEST = Kind(
    Text("The mover's lowest rank on the board", "走棋方盘上最小的军衔"),
    {kind: NAMES[kind] for kind in RANK},
    rare=True,
)


def check_lowest(lowest: str, shown: Iterable[str]) -> None:
    if (least := lowest_rank(shown)) and RANK[least] < RANK[lowest]:
        raise CardkitError(
            Text(
                "The lowest rank cannot be the {lowest}: the side has a lower one, the {least}.",
                "最小的军衔不可能是{lowest}：该方还有更小的{least}。",
                lowest=NAMES[lowest],
                least=NAMES[least],
            )
        )


class Standing(Form):
    red: Annotated[Placed, Army(Text("Red, face up", "红方明棋"), hint=_ARMY_HINT)] = ()
    black: Annotated[Placed, Army(Text("Black, face up", "黑方明棋"))] = ()
    face_down: Annotated[tuple[str, ...], Points(Text("Face down", "暗棋的位置"))] = ()
    turn: Annotated[Colour, Choice(Text("To move", "轮到"), COLOURS)] = "red"
    mines_left: Annotated[int | None, MINES_LEFT] = None
    lowest: Annotated[str | None, LOWEST] = None

    def board(self) -> Board:
        placed = [(point, Piece(colour, kind)) for colour in COLOURS for point, kind in getattr(self, colour)]
        points = Counter([*(point for point, _ in placed), *self.face_down])
        if twice := [point for point, count in points.items() if count > 1]:
            raise CardkitError(Text("Named more than once: {points}.", "{points} 重复出现了。", points=twice))
        if len(points) > SET.total():
            raise CardkitError(
                Text(
                    "That makes {n} pieces, but there are only {most} (R1).",
                    "一共出现了 {n} 枚棋子，但全副只有 {most} 枚（R1）。",
                    n=len(points),
                    most=SET.total(),
                )
            )
        check_supply(piece for _, piece in placed)
        unmoved = [*self.face_down, *(point for point, piece in placed if piece.kind in FIXED)]
        if camped := [point for point in unmoved if point in CAMPS]:
            raise CardkitError(
                Text(
                    "Camps start empty (R4), so a face-down piece, a mine or a flag cannot be on {points}.",
                    "行营开局时是空的（R4），暗棋、地雷和军旗不可能在 {points}。",
                    points=camped,
                )
            )
        return Board(dict(placed), frozenset(self.face_down))

    def mines_shown(self) -> int:
        return sum(kind == MINE for _, kind in getattr(self, OTHER[self.turn]))

    def side(self) -> Side:
        shown, mines = self.mines_shown(), self.mines_left
        if mines is None:
            mines = ARMY[MINE] if self.face_down else shown
        elif not shown <= mines <= shown + len(self.face_down):
            raise CardkitError(
                Text(
                    "The enemy's mines cannot number {n}, with {shown} showing and {down} pieces face down.",
                    "对方的地雷不可能是 {n} 枚：已翻开的有 {shown} 枚，暗棋有 {down} 枚。",
                    n=mines,
                    shown=shown,
                    down=len(self.face_down),
                )
            )
        own = [kind for _, kind in getattr(self, self.turn)]
        if self.lowest:
            check_lowest(self.lowest, own)
        return Side(self.turn, mines, self.lowest or lowest_rank(own))
