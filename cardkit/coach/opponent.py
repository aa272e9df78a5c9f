"""The computer at its three levels. Each is given only what the seat may know."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from random import Random

from cardkit.coach.hints import Hint, weigh
from cardkit.coach.playouts import Playouts, deal_of
from cardkit.coach.search import Search
from cardkit.engine.match import NEXT
from cardkit.engine.position import Advice
from cardkit.engine.state import State
from cardkit.forms.fields import Choice
from cardkit.forms.form import Context
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

Opponent = Callable[[State], Advice]

LEVEL = Choice(
    Text("The computer's level", "电脑的水平"),
    {
        "beginner": Text("Beginner", "初学"),
        "strategy": Text("Strategy", "常规"),
        "search": Text("Search", "搜索"),
    },
)
_SLIPS = 0.6  # how often a beginner takes any move that looks possible
_POSSIBLE = 8
_GUESS = Text("A beginner's guess.", "初学者凭感觉走的。")


def read_level(level: object) -> str:
    with LEVEL.named_in_errors():
        return str(LEVEL.read(level, Context()))


def advise(state: State, seed: int = 0, level: str = "strategy", effort: float = 1) -> Advice:
    """The move that the computer would make for the seat to act, and why. `effort` scales a search's budget."""
    if state.is_over:
        raise CardkitError(Text("The game is over.", "对局已经结束。"))
    moves = state.position.moves()
    if moves[0] == NEXT:
        return Advice(NEXT, Text("This deal is over.", "本局已结束。"))
    if level == "beginner" and len(moves) > 1 and (whim := Random(f"beginner {seed}")).random() < _SLIPS:
        return Advice(whim.choice(list(islice(Playouts(state, seed).choices(), _POSSIBLE))).move, _GUESS)
    own = state.variant.rules.strategy(state.position.view(state.turn), moves, Random(seed))
    if level == "search" and len(moves) > 1 and not _declines_in_secret(state, own):
        search = Search(state, [own], seed)
        search.run(effort * search.playouts.coaching.budget, to_choose=True)
        return Advice(move := search.chosen(), search.reasons[move])
    return own


def _declines_in_secret(state: State, own: Advice) -> bool:
    """A pause for thought would tell the table that the seat had a claim to make."""
    return (
        state.variant.rules.has_private_views and not own.move.items and not state.play(own.move).news(None)
    )


def hint(state: State, seed: int = 0, level: str = "search") -> Advice | Hint:
    """As `advise`, but a search shows its working."""
    if level != "search" or deal_of(state).turn is None:
        return advise(state, seed, level)
    return weigh(state, advise(state, seed), seed)


@dataclass(frozen=True)
class Computer:
    """An opponent for a table. In a numbered deal it plays the same everywhere."""

    level: str = "strategy"

    def __call__(self, state: State) -> Advice:
        return advise(state, (state.shuffles.seed if state.shuffles else 0) + state.move_count, self.level)


def play_out(state: State, seed: int = 0, level: str = "strategy") -> State:
    """Let the computer play every seat to the end."""
    while not state.is_over:
        state = state.play(advise(state, seed + state.move_count, level).move)
    return state
