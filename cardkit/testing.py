"""The test that every game must pass, ours and yours."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from random import Random

from cardkit.api import Game
from cardkit.coach.opponent import advise
from cardkit.draw.render import render
from cardkit.engine.position import Move
from cardkit.engine.record import Record, record_of
from cardkit.engine.state import State
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Voice

__all__ = ["check_game"]

Legal = Callable[[State], Iterable[str]]

_MOST_MOVES = 20_000
_STATES_CHECKED = 12  # in each deal, besides the first and the last
_NONSENSE: tuple[Move | str, ...] = ("", "juggle", Move("juggle"), Move("play", ("ZZ",)))


def check_game(game: Game, *, deals: int = 2, seed: int = 0, legal: Legal | None = None) -> None:
    """Play `deals` deals of `game` from `seed`, at random and by the strategy in turn. A fault raises `AssertionError`.

    No card may be lost, no view may show a hidden card, every refusal must name a rule, and a saved game must
    replay. That cannot show that the rules are the right ones. For that, give `legal`: a second, plainer
    statement of the rules, as a function from a state to the text of each move that it should list.

    >>> cardkit.testing.check_game(cardkit.game("gops"))
    """
    for question in game._variant.rules.questions:
        _require(question.claims, f"the result of {question.name!r} has a field that a player can claim")
    for number in range(seed, seed + deals):
        with _noting(f"{game.id}, deal {number}"):
            _check_deal(game, played_out(game.deal(number), number, skill=0.9 * (number % 2)), legal)


def played_out(state: State, seed: int, skill: float = 0) -> State:
    """The end of a game in which each move is the strategy's with chance `skill`, and else random."""
    generator = Random(seed)
    while not state.is_over:
        _require(state.move_count < _MOST_MOVES, "a game ends")
        moves = state.legal_moves()
        _require(moves, "the seat to act has a move")
        state = state.play(
            advise(state, seed).move if generator.random() < skill else generator.choice(moves)
        )
    return state


def _require(holds: object, what: str) -> None:
    if not holds:
        raise AssertionError(f"It should hold that {what}.")


@contextmanager
def _noting(where: str) -> Iterator[None]:
    try:
        yield
    except IllegalMove as refusal:
        raise AssertionError(f"In {where}, a listed or advised move was refused. {refusal}") from refusal
    except Exception as error:
        error.add_note(f"In {where}.")
        raise


def _check_deal(game: Game, end: State, legal: Legal | None) -> None:
    history, generator = end.history(), Random(end.move_count)
    pack = Counter(end.variant.context.pack or ())
    for state in history:
        with _noting(f"the position after {state.move_count} moves"):
            _require(Counter(state.position.all_cards()) == pack, "all_cards() gives the whole pack")
            if legal and not state.is_over:
                listed, stated = set(map(str, state.legal_moves())), set(legal(state))
                _require(
                    listed == stated,
                    f"the moves are as stated, but they differ in {sorted(listed ^ stated)[:9]}",
                )
    made = [state.last_move for state in history if state.last_move]
    for state in [*history[:-1][:1], *generator.sample(history[:-1], min(_STATES_CHECKED, end.move_count))]:
        with _noting(f"the position after {state.move_count} moves"):
            _check_moves(state, generator)
            _check_refusals(state, generator.choices(made, k=3))
            for seat in {state.turn or 0, generator.randrange(state.seats)}:
                _check_secrets(state, seat)
            _require(render(state.scene(state.turn, acting=True), 390), "the table can be drawn")
            _require(all(text.worded(Voice("zh")) for text in state.news(None)), "the news has words")
    _check_end(game, end)


def _check_moves(state: State, generator: Random) -> None:
    moves = list(state.legal_moves())
    _require(len(set(moves)) == len(moves), "no move is listed twice")
    for move in generator.sample(moves, min(len(moves), 6)):
        _require(state.play(str(move)) == state.play(move), f"the text of {move!r} plays that move")


def _check_refusals(state: State, strangers: list[Move]) -> None:
    """A move from elsewhere in the game is played, or else refused with a rule. Nonsense is refused."""
    numbers = [rule.number for rule in state.variant.rules.rulebook.rules]
    tried: list[Move | str] = [*strangers, *map(str, strangers), *_NONSENSE]
    for move in tried:
        try:
            state.play(move)
        except IllegalMove as refusal:
            _require(refusal.rule in numbers and str(refusal), f"the refusal of {move!r} names a rule")
        else:
            _require(move not in _NONSENSE, f"{move!r} is refused")


def _check_secrets(state: State, seat: int) -> None:
    """Whatever the hidden cards are, the seat sees the same, and a redeal learns nothing from them."""
    other, view = state.redeal(seat, 1), state.view(seat)
    _require(view == json.loads(json.dumps(view)), "a view is plain JSON")
    _require(
        Counter(other.position.all_cards()) == Counter(state.position.all_cards()), "a redeal keeps the pack"
    )
    _require(other.view(seat) == view and other.view(None) == state.view(None), "a view shows no hidden card")
    _require(other.redeal(seat, 2) == state.redeal(seat, 2), "a redeal does not depend on the hidden cards")
    _require(
        state.turn != seat or [*other.legal_moves()] == [*state.legal_moves()],
        "the moves show no hidden card",
    )


def _check_end(game: Game, end: State) -> None:
    _require(len(end.scores) == end.seats, "each seat has a score")
    _require(set(end.winners) <= set(range(end.seats)), "the winners are seats")
    _require(render(end.scene(0), 390), "the last table can be drawn")
    _require(end.verdict().html(), "the verdict can be shown")
    written = end.verdict().to_dict()
    again = game.referee(written["question"], **written["facts"]).to_dict()
    _require(again == written, "the final facts, written down, give the same verdict")
    replayed = Record.read(record_of(end).text().encode()).replay(end.variant.rules)
    _require(replayed == end, "a saved game replays")
