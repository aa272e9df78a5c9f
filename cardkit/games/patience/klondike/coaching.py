"""What the coach is told of Klondike: the moves that gain something, and a quick player for playouts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from cardkit.engine.coaching import Coaching, Measure
from cardkit.engine.position import Advice, Move, View
from cardkit.engine.solver import STOP
from cardkit.forms.form import Form
from cardkit.games.patience.klondike.position import Klondike, imagined
from cardkit.games.patience.klondike.wording import worded
from cardkit.games.patience.position import GIVE_UP
from cardkit.games.patience.talon import REDEAL, TURN
from cardkit.notation.text import Text

# What a move is for, the most urgent first. None of them undoes another, so a playout cannot shuttle.
_SAFE, _REVEALS, _FROM_WASTE, _UP, _EMPTIES, _FREES, _ONWARD, _IDLE = range(8)
_REASONS = {
    _SAFE: Text("No column will need it.", "各列都用不着它了。"),
    _REVEALS: Text("It turns up a face-down card.", "可以翻开一张暗牌。"),
    _FROM_WASTE: Text("It brings a card of the hand into play.", "可以用上一张手牌。"),
    _UP: Text("It adds a card to the foundations.", "可以多收一张牌。"),
    _EMPTIES: Text("It empties a column.", "可以腾出一个空列。"),
    _FREES: Text("It frees a card that can go up.", "可以露出一张能收的牌。"),
    _ONWARD: Text("It leaves the table as it is, and brings up other cards.", "桌面不动，先看别的手牌。"),
}
_IDLE_SHUFFLES = 3  # passes without a play, after which a playout gives up


def _aim(position: Klondike, move: Move) -> int:
    if not move.items:
        most_idle = _IDLE_SHUFFLES if position.law.reshuffle else 1
        return _ONWARD if move == TURN or (move == REDEAL and position.talon.idle < most_idle) else _IDLE
    card, up, foundations = move.items[0], move.verb == "up", position.foundations
    if up and card in foundations.safe:
        return _SAFE
    for run, down in zip(position.runs, position.downs, strict=True):
        if card in run:
            if card == run[0] and down:
                return _REVEALS
            if up or card == run[0]:
                return _UP if up else _EMPTIES
            return _FREES if run[run.index(card) - 1] in foundations.places else _IDLE
    return _IDLE if card in foundations.tops else _FROM_WASTE


def _policy(position: Klondike, moves: Sequence[Move], generator: Random) -> Move:
    aims = [_aim(position, move) for move in moves]
    best = min(aims)
    return STOP if best == _IDLE else moves[aims.index(best)]


def _choices(view: View, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    position = imagined(view)
    aims = sorted((_aim(position, move), move) for move in moves)
    useful = [Advice(move, _REASONS[aim]) for aim, move in aims if aim != _IDLE]
    return iter(useful or [GIVE_UP])


def _estimate(position: Klondike, seat: int) -> float | None:
    """With every card face up in the columns, the lowest can always go up."""
    if position.turn is None:
        return position.won
    return None if position.talon.hand or position.talon.waste or any(position.downs) else 1


def under(options: Form) -> Coaching:
    return Coaching(
        budget=8000,
        choices=_choices,
        policy=_policy,
        estimate=_estimate,
        measure=Measure(Text("Chance of winning", "成功的机会"), is_chance=True),
        worded=worded,
    )
