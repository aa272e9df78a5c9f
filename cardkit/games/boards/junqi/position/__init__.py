"""A game of 军棋翻翻棋 in play. Only `hidden` knows what lies face down."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.form import Json
from cardkit.games.boards.junqi import messages as say
from cardkit.games.boards.junqi.options import Options
from cardkit.games.boards.junqi.position import judge
from cardkit.games.boards.junqi.position.board import DEALT_POINTS, Board, read_action
from cardkit.games.boards.junqi.position.judge import explain
from cardkit.games.boards.junqi.position.pieces import BY_CODE, COLOURS, OTHER, PACK, SET, Colour, Piece
from cardkit.games.seats import Seated, SeatView
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError, IllegalMove
from cardkit.notation.text import Text, Who, sentences

RESIGN, OFFER, ACCEPT, DECLINE = (Move(verb) for verb in ("resign", "draw", "accept", "decline"))
_SPELLINGS = {
    "play": "flip, move, 翻, 走",
    "pass": "过, 停一手",
    "resign": "认输",
    "draw": "offer a draw, 提和, 求和",
    "accept": "同意",
    "decline": "不同意, 拒绝, 拒絕",
}


_side_after = lru_cache(maxsize=64)(judge.side_after)  # most moves take nothing


@cache
def move_of(action: tuple[str, ...]) -> Move:
    return Move("play", ("-".join(action),))


@dataclass(frozen=True)
class JunqiView(SeatView):
    """Both players see the same."""

    options: Options
    board: Board
    colours: tuple[Colour, ...]
    lost: tuple[Piece, ...]
    quiet_turns: int
    last: tuple[str, ...]
    offered: bool
    ending: str

    @property
    def colour(self) -> Colour | None:
        """Of the seat to act."""
        return self.colours[self.turn] if self.colours and self.turn is not None else None

    @property
    def unseen(self) -> Counter[Piece]:
        """What must still be face down: anybody can count it, and nobody knows where."""
        return SET - Counter([*self.board.up.values(), *self.lost])

    def to_json(self) -> dict[str, Json]:
        return {name: value for name, value in super().to_json().items() if name != "board"} | {
            "face_up": {point: str(piece.code) for point, piece in sorted(self.board.up.items())},
            "face_down": sorted(self.board.down),
            "lost": [str(piece.code) for piece in self.lost],
        }


@dataclass(frozen=True)
class Game(Seated[JunqiView]):
    options: Options
    board: Board
    hidden: Mapping[str, Piece]
    turn: int | None = 0
    colours: tuple[Colour, ...] = ()  # by seat, once decided
    opening: tuple[Piece, ...] = ()  # the flips until then
    lost: tuple[Piece, ...] = ()
    quiet: int = 0
    last: tuple[str, ...] = ()
    offered: bool = False  # `turn` is answering an offer of a draw
    ending: str = ""  # as in the question `outcome`
    winner: int | None = None

    @property
    def _side(self) -> judge.Side:
        """Until colours are decided there are only flips, which are the same for either colour."""
        return _side_after(self.colours[self.seat] if self.colours else "red", self.lost)

    def moves(self) -> Sequence[Move]:
        if self.offered:
            return [ACCEPT, DECLINE]
        if not self.colours:
            return [move_of(flip) for flip in judge.flips(self.board)]
        return [move_of(action) for action in judge.actions(self.board, self._side, self.options)]

    def read_move(self, text: str) -> Move:
        verb, rest = split_verb(text, _SPELLINGS)
        return move_of(_action(rest)) if verb == "play" else Move(verb, tuple(rest.split()))

    def after(self, move: Move) -> Game:
        other = 1 - self.seat
        if move == RESIGN:
            return changed(self, turn=None, offered=False, ending="resigned", winner=other)
        if self.offered:
            if move == ACCEPT:
                return changed(self, turn=None, offered=False, ending="agreed")
            if move == DECLINE:
                return changed(self, turn=other, offered=False)
            raise IllegalMove("R14", say.DRAW_ON_OFFER)
        if move == OFFER:
            return changed(self, turn=other, offered=True)
        if move.verb != "play":
            raise self._refusal("R5", say.FLIP_OR_MOVE)
        action = _action(move.items)
        if len(action) == 2 and not self.colours:
            raise self._refusal("R6", say.ONLY_FLIPS_YET)
        side = self._side
        judgement = judge.judge(self.board, action, side, self.options)
        if judgement not in judge.OUTCOMES:
            step = explain(judgement, self.board, action, side, self.options)[-1]
            raise self._refusal(step.rule, step.text, action[0])
        played = self._flipped(action[0]) if judgement == "flip" else self._moved(action, judgement)
        if judgement == "flag_taken":
            return changed(played, turn=None, ending="flag_taken", winner=self.turn)
        if ending := judge.stop(played.board, played._side, played.quiet, self.options):
            winner = self.turn if ending == "no_move" else None
            return changed(played, turn=None, ending=ending, winner=winner)
        return played

    def _refusal(self, rule: str, why: Text, start: str = "") -> IllegalMove:
        legal = [str(move) for move in self.moves()]
        instead = next((move for move in legal if move.startswith(f"{start}-")), legal[0])
        advice = say.COULD_PLAY(move=instead) if "-" in instead else say.COULD_FLIP(move=instead)
        return IllegalMove(rule, sentences(why, advice))

    def _flipped(self, point: str) -> Game:
        hidden, colours, opening = dict(self.hidden), self.colours, self.opening
        piece = hidden.pop(point)
        if not colours:
            opening += (piece,)
            if decided := judge.decide_colours(opening, self.options):
                colours = (decided[1], OTHER[decided[1]])
        board = Board({**self.board.up, point: piece}, frozenset(hidden))
        return Game(self.options, board, hidden, 1 - self.seat, colours, opening, self.lost, last=(point,))

    def _moved(self, action: tuple[str, ...], outcome: str) -> Game:
        start, end = action
        up = dict(self.board.up)
        piece = up.pop(start)
        fallen = [] if outcome in ("move", "defender_wins") else [up.pop(end)]
        if outcome in ("defender_wins", "both_removed"):
            fallen.append(piece)
        else:
            up[end] = piece
        board, lost = Board(up, self.board.down), (*self.lost, *fallen)
        quiet = 0 if fallen else self.quiet + 1
        return changed(self, board=board, turn=1 - self.seat, lost=lost, quiet=quiet, last=action)

    def view(self, seat: int | None) -> JunqiView:
        return JunqiView(
            seat,
            self.turn,
            self.options,
            self.board,
            self.colours,
            self.lost,
            self.quiet,
            self.last,
            self.offered,
            self.ending,
        )

    def news(self, before: Game | None, move: Move | None, seat: int | None) -> Iterable[Text]:
        if before is None or move is None:
            return
        who = Who(before.seat)
        if move.verb != "play":
            yield say.NEWS[move.verb](who=who)
            return
        lost = [piece.name for piece in self.lost[len(before.lost) :]]
        kind = "flip" if len(self.last) == 1 else "attack" if lost else "move"
        piece = (self if kind == "flip" else before).board.up[self.last[0]]
        yield say.NEWS[kind](who=who, move="-".join(self.last), piece=piece.name, lost=lost)
        if self.colours != before.colours:
            yield say.TOOK_SIDE(who=who, side=COLOURS[piece.colour])

    def redealt(self, seat: int, shuffles: Shuffles) -> Game:
        codes = shuffles.shuffled("redeal", sorted(piece.code for piece in self.hidden.values()))
        return changed(self, hidden=_laid(sorted(self.hidden), codes))

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        return "outcome", {"ending": self.ending, "winner": self.winner}

    def all_cards(self) -> Iterable[Card]:
        return [piece.code for piece in (*self.board.up.values(), *self.hidden.values(), *self.lost)]


def _action(text: object) -> tuple[str, ...]:
    try:
        return read_action(text)
    except CardkitError as error:
        raise IllegalMove("R2", error.text) from None


def _laid(points: Iterable[str], codes: Iterable[str]) -> dict[str, Piece]:
    return {point: BY_CODE[code] for point, code in zip(points, codes, strict=True)}


def new_game(options: Options, shuffles: Shuffles) -> Game:
    hidden = _laid(DEALT_POINTS, shuffles.shuffled("pieces", PACK))
    return Game(options, Board({}, frozenset(DEALT_POINTS)), hidden)
