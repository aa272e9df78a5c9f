"""A real 军棋 board, as it is entered."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from itertools import zip_longest
from typing import Annotated

from cardkit.engine.setup import FILLING, Gap, Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.fields import Choice
from cardkit.forms.form import Context, Form
from cardkit.games.boards.junqi import judge
from cardkit.games.boards.junqi.board import DEALT_POINTS, Board
from cardkit.games.boards.junqi.entries import Army, Flips, Placed, Points
from cardkit.games.boards.junqi.facts import Standing
from cardkit.games.boards.junqi.options import Options
from cardkit.games.boards.junqi.pieces import BY_CODE, COLOURS, FLAG, OTHER, SET, Colour, Piece, check_supply
from cardkit.games.boards.junqi.position import Game, new_game
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

_SHOWN = Standing.fields()


class Begun(Form):
    """With nothing face up, it is the start of a game."""

    red_under: Annotated[
        Placed,
        Army(
            Text("Red, face down", "红方暗棋"),
            hint=Text("Those that are known, like a2:工兵 c6:司令.", "知道多少填多少，如“a2:工兵 c6:司令”。"),
        ),
    ] = ()
    black_under: Annotated[Placed, Army(Text("Black, face down", "黑方暗棋"))] = ()
    red: Annotated[Placed, _SHOWN["red"]] = ()
    black: Annotated[Placed, _SHOWN["black"]] = ()
    face_down: Annotated[
        tuple[str, ...],
        Points(
            Text("Other face-down pieces", "其余暗棋的位置"),
            hint=Text("Needed once a piece is face up.", "有明棋时才需要填。"),
        ),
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
        check_supply(placed)
        return SET - Counter(placed)


def lay(facts: Begun, options: Options, shuffles: Shuffles) -> Laid:
    board, hidden = facts.board(), facts.hidden()
    points = shuffles.shuffled("points left out", sorted(board.down - hidden.keys()))
    codes = shuffles.shuffled("left out", (piece.code for piece in facts.unplaced().elements()))
    if len(codes) < len(points):
        raise CardkitError(
            Text(
                "With those off the board, that is over 50 pieces (R1).",
                "加上被吃掉的，棋子超过了 50 枚（R1）。",
            )
        )
    # Both flags are on the board, or the game would be over.
    spare = sorted((BY_CODE[code] for code in codes), key=lambda piece: piece.kind != FLAG)
    spare = [BY_CODE[code] for code in shuffles.given.get(FILLING, ())] or spare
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
    if any(piece.kind == FLAG for piece in lost):
        raise CardkitError(
            Text(
                "Both flags must be on the board, face up or down (R13).",
                "双方的军旗都必须在盘上，明暗均可（R13）。",
            )
        )
    game = Game(options, board, facts.hidden(), 0, (facts.turn, OTHER[facts.turn]), lost=lost)
    stuck = judge.stop(board, judge.side_after(facts.turn, lost), 0, options)
    return replace(game, turn=None, ending=stuck, winner=1) if stuck else game


SETUP = Setup(Begun, lay, "R5")
