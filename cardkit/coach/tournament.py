"""Two strategies on the same deals, with the seats swapped, so that the luck of the cards cancels out."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from cardkit.coach import messages as say
from cardkit.coach.entrants import Entrant, Fault, StrategyError, moved, name_of, read_entrant
from cardkit.coach.spread import Spread, spread_of
from cardkit.draw import html
from cardkit.draw.charts import settling_chart
from cardkit.engine.coaching import lead
from cardkit.engine.rules import Variant, shuffles_for
from cardkit.engine.shuffles import Shuffles
from cardkit.engine.state import State
from cardkit.games.catalogue import Listing, catalogue
from cardkit.jobs import results_of, show_progress
from cardkit.notation.text import Text, sentences
from cardkit.odds.events import whole_number

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MOST_MOVES = 20_000  # in one game
_LONG, _SLOW = 200, 5  # deals and seconds, beyond either of which progress is shown
_STEPS = 50  # of the progress bar and of the chart


class Round(NamedTuple):
    """One deal, played from every seat: the first entrant's mean lead, and each entrant's share of wins."""

    lead: float
    won: float
    rival_won: float


class _Stopped(NamedTuple):
    fault: Fault
    deal: int
    moves: list[str]


def _game(variant: Variant, seats: Sequence[Entrant], deal: int) -> State | _Stopped:
    state = variant.start(Shuffles(deal), match=False)
    while state.turn is not None:
        entrant = seats[state.turn]
        after = (
            moved(entrant, state, deal * _MOST_MOVES + state.move_count)
            if state.move_count < _MOST_MOVES
            else Fault(name_of(entrant), say.UNENDED)
        )
        if isinstance(after, Fault):
            return _Stopped(after, deal, [str(step.last_move) for step in state.history()[1:]])
        state = after
    return state


def _round(
    game: Listing, options: Mapping[str, object], entrants: tuple[Entrant, Entrant], deal: int
) -> Round | _Stopped:
    """The first entrant takes each seat in turn. A game for one is played once by each."""
    variant = game.rules().variant(options)
    count, outcomes = variant.rules.seats, []
    for own in range(max(count, 2)):
        end = _game(variant, [entrants[seat != own] for seat in range(count)], deal)
        if isinstance(end, _Stopped):
            return end
        outcomes.append(end.verdict().outcome)
    if count == 1:
        ours, theirs = outcomes
        return Round(float(ours.scores[0] - theirs.scores[0]), len(ours.winners), len(theirs.winners))
    return Round(
        fmean(lead(outcome.scores, own) for own, outcome in enumerate(outcomes)),
        fmean(own in outcome.winners for own, outcome in enumerate(outcomes)),
        fmean(len({*outcome.winners} - {own}) / (count - 1) for own, outcome in enumerate(outcomes)),
    )


def rounds(
    variant: Variant,
    entrants: tuple[Entrant, Entrant],
    deals: range,
    executor: Executor | None = None,
) -> Iterator[Round]:
    work = partial(_round, catalogue().find(variant.rules.id), variant.options.to_json(), entrants)
    for result in results_of(work, deals, executor):
        if isinstance(result, _Stopped):
            start = variant.start(Shuffles(result.deal), match=False)
            raise StrategyError(result.fault, reduce(State.play, result.moves, start))
        yield result


@dataclass(frozen=True, repr=False)
class Tournament:
    names: tuple[str, str]
    rounds: tuple[Round, ...]

    @property
    def lead(self) -> Spread:
        """The first entrant's lead in points a game."""
        return spread_of([each.lead for each in self.rounds])

    @property
    def won(self) -> tuple[float, float]:
        """The share of its games that each entrant won."""
        return fmean(each.won for each in self.rounds), fmean(each.rival_won for each in self.rounds)

    @property
    def lead_in_wins(self) -> Spread:
        return spread_of([each.won - each.rival_won for each in self.rounds])

    def _sentences(self) -> tuple[Text, Text]:
        (low, high), (ours, theirs) = self.lead.interval, self.names
        finding = (
            say.STRONGER(name=ours if low > 0 else theirs) if low > 0 or high < 0 else say.NEITHER_STRONGER
        )
        return finding, say.LEAD(
            n=len(self.rounds),
            ours=ours,
            theirs=theirs,
            lead=_signed(self.lead.mean),
            low=_signed(low),
            high=_signed(high),
            won=f"{self.won[0]:.0%}",
            lost=f"{self.won[1]:.0%}",
        )

    def _repr_html_(self) -> str:
        leads = [each.lead for each in self.rounds]
        counts = sorted({max(len(leads) * step // _STEPS, 2) for step in range(1, _STEPS + 1)})
        path = [(count, (so_far := spread_of(leads[:count])).mean, *so_far.interval) for count in counts]
        title = str(Text("Lead in points a game", "平均每局净胜分"))
        finding, figures = self._sentences()
        chart = html.block(html.image(settling_chart(path, None, title), title))
        return chart + html.block(html.bold(finding), " ", figures, style="max-width:760px")

    def __repr__(self) -> str:
        return str(sentences(*self._sentences()))


def _signed(value: float) -> str:
    return f"{value:+.2f}".replace("-", "−")


def tournament(
    variant: Variant, strategy: Entrant, against: Entrant, deals: int, seed: int, executor: Executor | None
) -> Tournament:
    """The deals are those numbered from `seed` on."""
    entrants, first = (read_entrant(strategy), read_entrant(against)), shuffles_for(seed).seed
    count = whole_number(deals, Text("The number of deals", "局数"), 2, 10_000)
    played: list[Round] = []
    start = time.process_time()
    for each in rounds(variant, entrants, range(first, first + count), executor):
        played.append(each)
        is_long = executor or count > _LONG or time.process_time() - start > _SLOW
        if is_long and len(played) * _STEPS // count > (len(played) - 1) * _STEPS // count:
            show_progress(len(played), count)
    return Tournament((name_of(entrants[0]), name_of(entrants[1])), tuple(played))
