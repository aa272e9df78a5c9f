"""A game of 围棋 in play: the stones, then naming the dead and agreeing on them (R7, R8)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, Position, split_verb
from cardkit.forms.form import Json
from cardkit.games.boards.go import messages as say
from cardkit.games.boards.go.options import SIDES, Options
from cardkit.games.boards.go.position.board import (
    BLACK,
    WHITE,
    Board,
    apart_from,
    handicap_board,
    lattice_of,
    stones_on,
)
from cardkit.games.boards.go.position.line import Line, explain
from cardkit.games.seats import SeatView
from cardkit.notation.errors import IllegalMove
from cardkit.notation.points import point_words
from cardkit.notation.text import Text, sentences

PASS_SPELLINGS = "停一手, 停着, 虚着, 过"
PASS, RESIGN, DONE, AGREE, DISAGREE = (Move(verb) for verb in ("pass", "resign", "done", "agree", "disagree"))
LAST_DISAGREEMENT = 3  # so many with no stone between them end the game (R8)
_SPELLINGS = {
    "play": "下",
    "pass": PASS_SPELLINGS,
    "resign": "认输",
    "dead": "死子, 死",
    "seki": "双活",
    "alive": "活棋, 活",
    "correct": "更正",
    "done": "完成",
    "agree": "同意",
    "disagree": "不同意, 继续",
}

Phase = Literal["play", "naming", "agreeing"]

_STONES = {name: Move("play", (name,)) for name in lattice_of(19).point_of}


@dataclass(frozen=True)
class GoView(SeatView):
    phase: Phase
    board: Board
    last: str
    passes: int
    disagreements: int
    captures: tuple[int, int]
    corrected: bool
    dead: int  # a set of the board's points, like `seki`
    seki: int
    ending: str
    options: Options

    def to_json(self) -> dict[str, Json]:
        return super().to_json() | {
            "board": self.board.rows(),
            "disputed": self.disagreements > 0,
            "dead": self.board.lattice.names(self.dead),
            "seki": self.board.lattice.names(self.seki),
        }


@dataclass(frozen=True)
class Game(Position[GoView]):
    line: Line
    turn: int | None
    phase: Phase = "play"
    last: str = ""  # the point last played
    passes: int = 0
    disagreements: int = 0  # since the last stone was played
    doubter: int | None = None  # who last disagreed, and so names the dead next
    corrected: bool = False  # the second player has changed the marks, which is allowed once
    dead: int = 0
    seki: int = 0
    ending: str = ""  # as in the question `outcome`; empty if the game is counted

    def moves(self) -> Sequence[Move]:
        board = self.line.board
        if self.phase == "play":
            return [*stones_on(self.line.legal_points(), board.lattice), PASS]
        if self.phase == "agreeing":
            return [AGREE, DISAGREE]
        verbs = ("dead", "seki") if self.line.options.counting == "territory" else ("dead",)
        unmarked = board.without(self.dead | self.seki).chains()
        marks = [Move(verb, (board.lattice.first_name(chain),)) for chain in unmarked for verb in verbs]
        return [*marks, DONE]

    def read_move(self, text: str) -> Move:
        if stone := _STONES.get(text):
            return stone
        verb, rest = split_verb(text, _SPELLINGS)
        names = point_words(rest)
        self.line.board.lattice.points(names)
        return Move(verb, tuple(names))

    def after(self, move: Move) -> Game:
        verb, names = move
        if verb != "play" or self.phase != "play" or len(names) != 1:
            return self._after_words(move)
        line, name = self.line, names[0]
        lattice = line.board.lattice
        point = lattice.point_of.get(name) or lattice.point(name)
        placed = line.attempt(point)
        if isinstance(placed, str):
            rule, why = explain(placed, name)
            raise IllegalMove(rule, sentences(why, self._alternative(point)))
        board, captured, lost = placed
        line = line.then(board, captured, lost)
        if line.repeats >= 2:
            return Game(line, None, last=name, ending="void")
        return changed(self, line=line, turn=line.player, last=name, passes=0, disagreements=0)

    def _after_words(self, move: Move) -> Game:
        if move == RESIGN:
            return changed(self, turn=None, ending="white_resigned" if self.turn else "black_resigned")
        if self.phase == "play":
            if move == PASS:
                return self._after_pass()
            raise IllegalMove("R2", say.STONE_OR_PASS)
        if self.phase == "naming" and move == DONE:
            return changed(self, phase="agreeing", turn=WHITE if self.turn == BLACK else BLACK)
        if self.phase == "naming":
            return self._after_mark(move)
        if move == AGREE:
            return changed(self, turn=None)
        if move == DISAGREE:
            count = self.disagreements + 1
            turn = self.line.player if count < LAST_DISAGREEMENT else None
            return Game(self.line, turn, disagreements=count, doubter=self.turn)
        if move.verb == "correct" and not self.corrected:
            marked = self.line.board.lattice.points(move.items) & (self.dead | self.seki)
            naming = changed(self, phase="naming", corrected=True)
            return naming._after_mark(Move("alive" if marked else "dead", move.items))
        raise IllegalMove("R8", say.AGREE_OR_NOT)

    def _after_pass(self) -> Game:
        line = self.line.then(self.line.board)
        if not self.passes:
            return changed(self, line=line, turn=line.player, last="", passes=1)
        namer = line.player if self.doubter is None else self.doubter
        return changed(self, line=line, turn=namer, phase="naming", passes=0)

    def _alternative(self, point: int) -> Text:
        lattice, legal = self.line.board.lattice, self.line.legal_points()
        if not legal:
            return say.COULD_PASS
        while not point & legal:
            point |= lattice.beside(point)
        return say.COULD_PLAY(point=lattice.names(point & legal)[0])

    def _after_mark(self, move: Move) -> Game:
        """The move "alive" takes a mark back. Like "correct" it is not listed, so that listed moves always lead to the end."""
        if move.verb not in ("dead", "seki", "alive") or len(move.items) != 1:
            raise IllegalMove("R8", say.NAME_THE_DEAD)
        board = self.line.board
        chain = board.chains_at(board.lattice.point(move.items[0]))
        if not chain:
            raise IllegalMove("R8", say.NO_STONE_THERE(point=move.items[0]))
        dead = apart_from(self.dead, chain) | chain * (move.verb == "dead")
        seki = apart_from(self.seki, chain) | chain * (move.verb == "seki")
        return changed(self, dead=dead, seki=seki)

    def view(self, seat: int | None) -> GoView:
        return GoView(
            seat=seat,
            turn=self.turn,
            phase=self.phase,
            board=self.line.board,
            last=self.last,
            passes=self.passes,
            disagreements=self.disagreements,
            captures=self.line.captures,
            corrected=self.corrected,
            dead=self.dead,
            seki=self.seki,
            ending=self.ending,
            options=self.line.options,
        )

    def news(self, before: Game | None, move: Move | None, seat: int | None) -> Iterable[Text]:
        if before is None or move is None:
            return
        side = SIDES[before.turn or 0]
        verb = "deadlock" if self.disagreements == LAST_DISAGREEMENT else move.verb
        yield say.NEWS[verb](side=side, point=move.items, n=self.line.turns)
        for taker, (now, earlier) in enumerate(zip(self.line.captures, before.line.captures, strict=True)):
            if now > earlier:
                yield say.CAPTURED(side=SIDES[taker], n=now - earlier)

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        if self.ending:
            return "outcome", {"ending": self.ending}
        board, (by_black, by_white) = self.line.board, self.line.captures
        return "settle", {
            "board": board.rows(),
            "dead": board.lattice.names(self.dead),
            "seki": board.lattice.names(self.seki),
            "captured_by_black": by_black,
            "captured_by_white": by_white,
        }


def from_format_1(moves: list[str]) -> list[str]:
    """In such a record, two passes after a disagreement ended the game with every stone alive."""
    return [*moves, "done", "agree"] if moves[-3:] == ["disagree", "pass", "pass"] else moves


def new_game(options: Options) -> Game:
    first = WHITE if options.handicap > 1 else BLACK
    return Game(Line.start(options, handicap_board(options.size, options.handicap), first), first)
