"""A game of 围棋 in play: the stones, then naming the dead and agreeing on them (R7, R8)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress
from typing import Literal

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, Position, View, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.games.boards.go.board import BLACK, WHITE, handicap_board, lattice_of
from cardkit.games.boards.go.entries import PASS_SPELLINGS
from cardkit.games.boards.go.line import Line, explain
from cardkit.games.boards.go.options import SIDES, Options
from cardkit.notation.errors import IllegalMove
from cardkit.notation.points import point_words
from cardkit.notation.text import Text, sentences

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
_NEWS = {
    "pass": ("{side} passed.", "{side}停一手。"),
    "resign": ("{side} resigned.", "{side}认输。"),
    "dead": ("{side} named the chain at {point} dead.", "{side}指出 {point} 这块是死棋。"),
    "seki": ("{side} named the chain at {point} as in seki.", "{side}指出 {point} 这块是双活。"),
    "alive": ("{side} took back the mark at {point}.", "{side}撤回了 {point} 的标记。"),
    "correct": ("{side} corrected the mark at {point}.", "{side}更正了 {point} 的标记。"),
    "done": ("{side} finished naming dead stones.", "{side}指认完毕。"),
    "agree": ("{side} agreed.", "{side}同意。"),
    "disagree": ("{side} disagreed, so play resumes.", "{side}不同意，继续行棋。"),
    "deadlock": (
        "{side} disagreed. That is the third time in a row, so every stone counts as alive.",
        "{side}不同意。已经连续三次谈不拢，盘上的棋全算活棋。",
    ),
    "play": ("{n}. {side} {point}", "{n}. {side} {point}"),
}

Phase = Literal["play", "naming", "agreeing"]


_STONES = {name: Move("play", (name,)) for name in lattice_of(19).point_of}


@cache
def _stones_by_bit(size: int) -> list[Move]:
    lattice = lattice_of(size)
    return [Move("play", (lattice.name_of.get(1 << bit, ""),)) for bit in range(lattice.all.bit_length())]


@dataclass(frozen=True)
class Game(Position):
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
        name_of = board.lattice.name_of
        if self.phase == "play":
            flags = f"{self.line.legal_points():b}".encode()[::-1].replace(b"0", b"\0")
            return [*compress(_stones_by_bit(board.lattice.size), flags), PASS]
        if self.phase == "agreeing":
            return [AGREE, DISAGREE]
        verbs = ("dead", "seki") if self.line.options.counting == "territory" else ("dead",)
        unmarked = board.without(self.dead | self.seki).chains()
        return [*(Move(verb, (name_of[chain & -chain],)) for chain in unmarked for verb in verbs), DONE]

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
        game = object.__new__(Game)  # quicker than Game(...), which sets every default
        fields = game.__dict__
        fields["line"], fields["turn"], fields["last"] = line, line.player, name
        fields["doubter"] = self.doubter
        return game

    def _after_words(self, move: Move) -> Game:
        if move == RESIGN:
            return changed(self, turn=None, ending="white_resigned" if self.turn else "black_resigned")
        if self.phase == "play":
            if move == PASS:
                return self._after_pass()
            raise IllegalMove(
                "R2", Text("Put one stone on an empty point, or pass.", "请在空点上下一颗子，或者停一手。")
            )
        if self.phase == "naming":
            return (
                changed(self, phase="agreeing", turn=WHITE if self.turn == BLACK else BLACK)
                if move == DONE
                else self._after_mark(move)
            )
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
        raise IllegalMove(
            "R8",
            Text(
                "The dead stones have been named: agree, or disagree.", "死子已经指出，请选择同意或不同意。"
            ),
        )

    def _after_pass(self) -> Game:
        line = self.line.then(self.line.board)
        if not self.passes:
            return changed(self, line=line, turn=line.player, last="", passes=1)
        namer = line.player if self.doubter is None else self.doubter
        return changed(self, line=line, turn=namer, phase="naming", passes=0)

    def _alternative(self, point: int) -> Text:
        lattice, legal = self.line.board.lattice, self.line.legal_points()
        if not legal:
            return Text("You could pass.", "可以停一手。")
        while not point & legal:
            point |= lattice.beside(point)
        return Text("You could play {point}.", "可以下在 {point}。", point=lattice.names(point & legal)[0])

    def _after_mark(self, move: Move) -> Game:
        """The move "alive" takes a mark back. Like "correct" it is not listed, so that listed moves always lead to the end."""
        if move.verb not in ("dead", "seki", "alive") or len(move.items) != 1:
            raise IllegalMove(
                "R8",
                Text(
                    "Play has stopped. Name a dead chain, as in “dead D4”, or say “done”.",
                    "行棋已经停止。请指出死棋（如“死 D4”），或选“完成”。",
                ),
            )
        board = self.line.board
        chain = board.chains_at(board.lattice.point(move.items[0]))
        if not chain:
            raise IllegalMove(
                "R8",
                Text(
                    "{point} is empty. Name a stone, or say “done”.",
                    "{point} 是空点。请指一颗棋子，或选“完成”。",
                    point=move.items[0],
                ),
            )
        dead, seki = self.dead & ~chain, self.seki & ~chain
        return changed(
            self, dead=dead | chain * (move.verb == "dead"), seki=seki | chain * (move.verb == "seki")
        )

    def view(self, seat: int | None) -> View:
        line, lattice = self.line, self.line.board.lattice
        return {
            "seat": seat,
            "turn": self.turn,
            "phase": self.phase,
            "board": line.board.rows(),
            "last": self.last,
            "passes": self.passes,
            "disputed": self.disagreements > 0,
            "disagreements": self.disagreements,
            "captures": list(line.captures),
            "corrected": self.corrected,
            "dead": lattice.names(self.dead),
            "seki": lattice.names(self.seki),
            "ending": self.ending,
            "options": line.options.to_json(),
        }

    def news(self, before: Game | None, move: Move | None, seat: int | None) -> Iterable[Text]:
        if before is None or move is None:
            return
        side = SIDES[before.turn or 0]
        verb = "deadlock" if self.disagreements == LAST_DISAGREEMENT else move.verb
        yield Text(*_NEWS[verb], side=side, point=move.items, n=self.line.turns)
        for taker, (now, earlier) in enumerate(zip(self.line.captures, before.line.captures, strict=True)):
            if now > earlier:
                yield Text("{side} captured {n}.", "{side}提 {n} 子。", side=SIDES[taker], n=now - earlier)

    def redealt(self, seat: int, shuffles: Shuffles) -> Game:
        return self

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


def new_game(options: Options, shuffles: Shuffles) -> Game:
    first = WHITE if options.handicap > 1 else BLACK
    return Game(Line.start(options, handicap_board(options.size, options.handicap), first), first)
