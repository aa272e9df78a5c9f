"""A board as it is put to the referee or entered as a real game, and the boards that cannot arise."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest
from typing import Annotated

from cardkit.engine.setup import FILLING, Gap, Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.fields import Amount, Choice
from cardkit.forms.form import Context, Form, refuse_if
from cardkit.games.boards.junqi import messages as say
from cardkit.games.boards.junqi.options import Options
from cardkit.games.boards.junqi.position import Game, judge, new_game, pieces
from cardkit.games.boards.junqi.position.board import CAMPS, DEALT_POINTS, Board, Placed
from cardkit.games.boards.junqi.position.judge import Side
from cardkit.games.boards.junqi.position.pieces import COLOURS, NAMES, Colour, Piece
from cardkit.games.boards.junqi.referee.fields import Army, Flips, Kind, Points
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

_ARMY_HINT = Text(
    "Like a2:工兵 c4:司令, or tap a point and then a piece.",
    "如“a2:工兵 c4:司令”；也可以先点位置，再点棋子。",
)
MINES_LEFT = Amount(
    Text("Enemy mines on the board", "对方盘上的地雷数"),
    0,
    pieces.ARMY[pieces.MINE],
    usual=(0, 1, 2, 3),
    hint=Text("Face-down mines count.", "没翻开的也算。"),
)
LOWEST = Kind(
    Text("The mover's lowest rank on the board", "走棋方盘上最小的军衔"),
    {kind: NAMES[kind] for kind in pieces.RANK},
    rare=True,
)


def check_lowest(lowest: str, shown: Iterable[str]) -> None:
    if (least := pieces.lowest_rank(shown)) and pieces.RANK[least] < pieces.RANK[lowest]:
        raise CardkitError(say.NOT_THE_LOWEST(lowest=NAMES[lowest], least=NAMES[least]))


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
            raise CardkitError(say.NAMED_TWICE(points=twice))
        if len(points) > pieces.SET.total():
            raise CardkitError(say.TOO_MANY_PIECES(n=len(points), most=pieces.SET.total()))
        pieces.check_supply(piece for _, piece in placed)
        unmoved = [*self.face_down, *(point for point, piece in placed if piece.kind in pieces.FIXED)]
        if camped := [point for point in unmoved if point in CAMPS]:
            raise CardkitError(say.CAMPS_START_EMPTY(points=camped))
        return Board(dict(placed), frozenset(self.face_down))

    def mines_shown(self) -> int:
        return sum(kind == pieces.MINE for _, kind in getattr(self, pieces.OTHER[self.turn]))

    def side(self) -> Side:
        shown, mines = self.mines_shown(), self.mines_left
        if mines is None:
            mines = pieces.ARMY[pieces.MINE] if self.face_down else shown
        elif not shown <= mines <= shown + len(self.face_down):
            raise CardkitError(say.IMPOSSIBLE_MINES(n=mines, shown=shown, down=len(self.face_down)))
        own = [kind for _, kind in getattr(self, self.turn)]
        if self.lowest:
            check_lowest(self.lowest, own)
        return Side(self.turn, mines, self.lowest or pieces.lowest_rank(own))


_SHOWN = Standing.fields()


class Begun(Form):
    """With nothing face up, it is the start of a game."""

    red_under: Annotated[Placed, Army(Text("Red, face down", "红方暗棋"), hint=say.RED_UNDER_HINT)] = ()
    black_under: Annotated[Placed, Army(Text("Black, face down", "黑方暗棋"))] = ()
    red: Annotated[Placed, _SHOWN["red"]] = ()
    black: Annotated[Placed, _SHOWN["black"]] = ()
    face_down: Annotated[
        tuple[str, ...], Points(Text("Other face-down pieces", "其余暗棋的位置"), hint=say.FACE_DOWN_HINT)
    ] = ()
    turn: Annotated[Colour, Choice(Text("Seat 1 is to move, as", "轮到1号，执"), COLOURS)] = "red"
    lost: Annotated[
        tuple[Piece, ...], Flips(Text("Known to be off the board", "已知被吃掉的棋子"), rare=True)
    ] = ()

    def hidden(self) -> dict[str, Piece]:
        return {
            point: Piece(colour, kind)
            for colour in COLOURS
            for point, kind in getattr(self, f"{colour}_under")
        }

    def board(self) -> Board:
        known = [point for point, _ in self.red_under + self.black_under]
        down = (*known, *(point for point in self.face_down if point not in known))
        board = Standing.model_construct(red=self.red, black=self.black, face_down=down).board()
        return board if board.up else Board({}, frozenset(DEALT_POINTS))

    def unplaced(self) -> Counter[Piece]:
        placed = [*self.board().up.values(), *self.hidden().values(), *self.lost]
        pieces.check_supply(placed)
        return pieces.SET - Counter(placed)


def lay(facts: Begun, options: Options, shuffles: Shuffles) -> Laid:
    board, hidden = facts.board(), facts.hidden()
    points = shuffles.shuffled("points left out", sorted(board.down - hidden.keys()))
    codes = shuffles.shuffled("left out", (piece.code for piece in facts.unplaced().elements()))
    refuse_if(len(codes) < len(points), say.OVER_FIFTY)
    # Both flags are on the board, or the game would be over.
    spare = sorted((pieces.BY_CODE[code] for code in codes), key=lambda piece: piece.kind != pieces.FLAG)
    spare = [pieces.BY_CODE[code] for code in shuffles.given.get(FILLING, ())] or spare
    hidden |= dict(zip(points, spare, strict=False))
    guessed = len(points) if len(set(spare)) > 1 else 0
    gaps = [Gap(piece.code, place=point) for piece, point in zip_longest(spare, points)] if guessed else []
    if not board.up:
        return Laid({"pieces": [hidden[point].code for point in DEALT_POINTS]}, guessed, gaps)
    texts = facts.to_texts()
    stated = {name: texts[name].split() for name in ("red", "black", "turn")}
    for colour in COLOURS:
        stated[f"{colour}_under"] = [
            f"{point}:{piece.kind}" for point, piece in sorted(hidden.items()) if piece.colour == colour
        ]
    return Laid(stated, guessed, gaps)


def first_position(options: Options, shuffles: Shuffles) -> Game:
    stated = shuffles.stated(("red", "black", "turn", "red_under", "black_under"))
    facts = Begun.read(stated, Context(), Text("fact", "项目"))
    if not (facts.red or facts.black):
        return new_game(options, shuffles)
    board, lost = facts.board(), tuple(facts.unplaced().elements())
    refuse_if(any(piece.kind == pieces.FLAG for piece in lost), say.BOTH_FLAGS)
    game = Game(options, board, facts.hidden(), 0, (facts.turn, pieces.OTHER[facts.turn]), lost=lost)
    stuck = judge.stop(board, judge.side_after(facts.turn, lost), 0, options)
    return replace(game, turn=None, ending=stuck, winner=1) if stuck else game


SETUP = Setup(Begun, lay, "R5")
