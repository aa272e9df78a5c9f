"""The referee's question `legal`: after these moves, may this stone be played?"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from cardkit.draw.scene import Key, Keys, Scene, Target
from cardkit.engine.question import Answer, Step, question
from cardkit.forms.claims import LEGAL, REASON, figure
from cardkit.forms.fields import BACK, Choice
from cardkit.forms.form import Context, Form, refuse_if
from cardkit.games.boards.go import messages as say
from cardkit.games.boards.go.options import COLOURS, HANDICAP, SIDES, SIZE, Options
from cardkit.games.boards.go.position.board import BLACK, WHITE, Board, handicap_board, lattice_of
from cardkit.games.boards.go.position.line import Fault, Line, explain
from cardkit.games.boards.go.referee.fields import Diagram, Points
from cardkit.games.boards.go.scene import STONE_COLOURS, grid
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text


@dataclass(frozen=True, eq=False)
class Moves(Points):
    """Moves tapped on the board as the form's moves so far leave it."""

    several: bool = True

    def picker(self, text: str, context: Context) -> Scene:
        board = Board(lattice_of(context.options.size))
        with suppress(CardkitError):
            typed = {name: text for name, text in context.typed.items() if text.strip()} | {"move": "pass"}
            board = _replay(Legal.read(typed, context, self.label), context.options).board
        keys = Keys([Key(Target("pass", Text("Pass", "停一手"))), BACK])
        return Scene([grid(board, tap=lambda name: ""), keys], felt=False)

    def tapped(self, text: str, key: str, context: Context) -> str:
        earlier = text.split() if self.several else []
        return " ".join(earlier[:-1] if key == "back" else [*earlier, key])


class Legal(Form):
    moves: Annotated[tuple[str, ...], Moves(Text("Moves so far", "此前的着法"))] = ()
    move: Annotated[tuple[str, ...], Moves(Text("The move in question", "要判定的一手"), several=False)]
    size: Annotated[int, SIZE] = 19
    handicap: Annotated[int, HANDICAP] = 0
    board: Annotated[
        Board | None, Diagram(Text("Starting board", "起始局面"), rare=True, hint=say.LEGAL_BOARD_HINT)
    ] = None
    first: Annotated[str | None, Choice(Text("Who moved first", "先下的一方"), COLOURS, rare=True)] = None


@dataclass(frozen=True)
class Legality:
    legal: Annotated[bool, LEGAL]
    player: Annotated[str, Choice(Text("Whose move it is", "该谁下"), COLOURS)]
    captured: Annotated[int, figure("Stones captured", "提子数")]
    reason: Annotated[Fault | None, REASON]


def _replay(facts: Legal, options: Options) -> Line:
    refuse_if(facts.board and facts.handicap, say.BOARD_OR_HANDICAP)
    board = facts.board or handicap_board(facts.size, facts.handicap)
    white_first = facts.first == "white" if facts.first else facts.handicap > 1
    line = Line.start(options, board, WHITE if white_first else BLACK)
    for number, name in enumerate(facts.moves, 1):
        placed = (line.board, 0, 0) if name == "pass" else line.attempt(board.lattice.point(name))
        if isinstance(placed, str):
            rule, why = explain(placed, name)
            raise CardkitError(say.ALREADY_ILLEGAL(n=number, rule=rule, why=why))
        line = line.then(*placed)
    return line


@question(
    Text("Is this move legal?", "这手棋能下吗？"),
    {"size": 9, "moves": "C5 D5 B4 E4 C3 D3 G7 C4 D4", "move": "C4"},
    tap_first="move",
    depends_on=("ko", "suicide"),
)
def legal(facts: Legal, options: Options) -> Answer[Legality]:
    line = _replay(facts, options)
    refuse_if(len(facts.move) != 1, say.ASK_ONE_MOVE)
    (name,), side, player = facts.move, SIDES[line.player], STONE_COLOURS[line.player]
    steps = [Step("R2", say.TO_MOVE(side=side))]
    placed = None if name == "pass" else line.attempt(line.board.lattice.point(name))
    if isinstance(placed, str):
        result = Legality(False, player, 0, placed)
        steps.append(Step(*explain(placed, name)))
    else:
        result = Legality(True, player, placed[1].bit_count() if placed else 0, None)
        steps.append(_why_legal(name, placed))
    headline = say.LEGAL if result.legal else say.ILLEGAL
    marks = {} if placed is None else {name: "✓" if result.legal else "✕"}
    return Answer(result, headline, steps, scene=lambda: Scene([grid(line.board, marks=marks)], felt=False))


def _why_legal(name: str, placed: tuple[Board, int, int] | None) -> Step:
    if placed is None:
        return Step("R7", say.MAY_PASS)
    board, captured, lost = placed
    if captured:
        return Step("R4", say.CAPTURES(point=name, stones=board.lattice.names(captured)))
    if lost:
        return Step("R5", say.KILLS_ITSELF(point=name, n=lost.bit_count()))
    liberties = board.lattice.names(board.liberties(board.chains_at(board.lattice.point(name))))
    return Step("R3", say.HAS_LIBERTIES(point=name, liberties=liberties))
