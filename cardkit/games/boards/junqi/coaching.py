"""What the coach is told of 军棋翻翻棋: play a few moves on, and then weigh the pieces that are lost."""

from __future__ import annotations

from cardkit.engine.coaching import Coaching, Measure, by_verb
from cardkit.engine.position import Move
from cardkit.games.boards.junqi import strategy
from cardkit.games.boards.junqi.options import Options
from cardkit.games.boards.junqi.position import Game
from cardkit.notation.text import Text

_WIN = 600  # more than a whole army
_VERBS = {
    "resign": Text("Resign", "认输"),
    "draw": Text("Offer a draw", "提和"),
    "accept": Text("Accept the draw", "同意和棋"),
    "decline": Text("Decline the draw", "不同意和棋"),
}


def _estimate(game: Game, seat: int) -> float:
    if game.turn is None:
        return 0 if game.winner is None else _WIN if game.winner == seat else -_WIN
    return sum(
        strategy.WORTH[piece.kind] * (-1 if piece.colour == game.colours[seat] else 1) for piece in game.lost
    )


def _worded(move: Move) -> object:
    if move.verb == "play" and "-" not in str(move):
        return Text("Flip {point}", "翻 {point}", point=str(move))
    return by_verb(_VERBS)(move)


def under(options: Options) -> Coaching:
    name = Text("Lead in material (a 司令 is 100, a win 600)", "子力优势（司令算 100，获胜算 600）")
    return Coaching(
        budget=360,
        choices=strategy.choices,
        estimate=_estimate,
        horizon=3,
        measure=Measure(name),
        margin=3,
        to_score=lambda end: [],
        worded=_worded,
    )
