"""A real 围棋 board, as it is entered."""

from __future__ import annotations

from typing import Annotated

from cardkit.engine.setup import Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.fields import Amount, Choice
from cardkit.forms.form import Context, Form
from cardkit.games.boards.go.board import BLACK, WHITE, Board
from cardkit.games.boards.go.entries import Position
from cardkit.games.boards.go.line import Line
from cardkit.games.boards.go.options import COLOURS, HANDICAP, SIZE, Options
from cardkit.games.boards.go.position import Game, new_game
from cardkit.notation.text import Text


class Begun(Form):
    size: Annotated[int, SIZE] = 19
    handicap: Annotated[int, HANDICAP] = 0
    board: Annotated[
        Board | None,
        Position(Text("The board", "盘面"), hint=Text("Empty: from the first move.", "不填则从第一手开始。")),
    ] = None
    turn: Annotated[str, Choice(Text("To move on that board", "该盘面轮到"), COLOURS)] = "black"
    captured_by_black: Annotated[int, Amount(Text("Stones captured by Black", "黑方提子数"), rare=True)] = 0
    captured_by_white: Annotated[int, Amount(Text("Stones captured by White", "白方提子数"), rare=True)] = 0


def lay(facts: Begun, options: Options, shuffles: Shuffles) -> Laid:
    if facts.board is None:
        return Laid({}, options={"size": facts.size, "handicap": facts.handicap})
    stated = {name: text.split() for name, text in facts.to_texts().items() if name in _STATED}
    return Laid(stated, options={"size": facts.board.lattice.size, "handicap": facts.handicap})


_STATED = ("board", "turn", "captured_by_black", "captured_by_white")


def first_position(options: Options, shuffles: Shuffles) -> Game:
    facts = Begun.read(shuffles.stated(_STATED, between="/"), Context(), Text("fact", "项目"))
    if facts.board is None:
        return new_game(options, shuffles)
    first = WHITE if facts.turn == "white" else BLACK
    line = Line.start(options, facts.board, first)
    return Game(line._replace(captures=(facts.captured_by_black, facts.captured_by_white)), first)


SETUP = Setup(Begun, lay, "R2", one_word=r"[a-z]\d+|pass|停一手")
