"""Looking back on a deal, or on every deal of a match. Each decision is judged on what the seat could know, and not on how it turned out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple

from cardkit.coach import messages as say
from cardkit.coach.opponent import advise
from cardkit.coach.playouts import coaching_of, deal_of, final_outlook, measure_of
from cardkit.coach.search import Search
from cardkit.coach.spread import Spread
from cardkit.coach.wording import amount, button_words, spread_words
from cardkit.draw import html
from cardkit.draw.charts import outlook_chart
from cardkit.draw.html import Html
from cardkit.engine.match import Match
from cardkit.engine.position import Advice, Move
from cardkit.engine.state import State
from cardkit.forms.seats import check_seat
from cardkit.jobs import show_progress
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who, sentences

# In searches' budgets, for each deal: for the decisions in which the seat left the hint, and for all decisions.
_FOR_DEPARTURES, _FOR_ALL = 9, 12
_FOR_CHART = 4  # at most, for those in which it followed the hint
_SUSPECTS = 5  # in a deal; each gets one budget more
_LISTED = 3  # in a deal
_ASKING = 6  # moves' worth of work in asking for a decision's choices
_UNEXPLAINED = Text("It is the move that was played.", "这是实战的着法。")


class Decision(NamedTuple):
    number: int  # of the move in its deal, from 1
    state: State
    played: Move


class Mistake(NamedTuple):
    """In `state`, the move `better` would have gained `cost` over the one `played`."""

    number: int
    state: State
    played: Move
    better: Move
    reason: Text
    cost: Spread

    @property
    def deal(self) -> int:
        """Counted from 1."""
        position = self.state.position
        return len(position.rows) + 1 if isinstance(position, Match) else 1

    def text(self) -> Text:
        is_match = isinstance(self.state.position, Match)
        return say.BETTER_MOVE(
            when=say.IN_DEAL(deal=self.deal, n=self.number) if is_match else say.AT_MOVE(n=self.number),
            played=button_words(self.state, self.played),
            better=button_words(self.state, self.better),
            cost=spread_words(self.cost, measure_of(self.state.variant)),
        )

    def __repr__(self) -> str:
        return str(sentences(self.text(), self.reason))


@dataclass(frozen=True, repr=False)
class Review:
    """`outlook` maps the number of each move that was weighed to the outlook before it.

    The numbers run on through a match, and each deal ends on its result.
    """

    end: State
    seat: int
    decisions: int
    outlook: dict[int, Spread]
    mistakes: Sequence[Mistake]
    deals: int = 1
    engine: str = ""  # the other program that was asked, if any

    def summary(self) -> Text:
        measure = measure_of(self.end.variant)
        found = say.COSTLIEST if self.mistakes else say.NO_MISTAKE
        counts = say.WEIGHED(who=Who(self.seat), n=len(self.outlook) - self.deals, all=self.decisions)
        first, *_, last = [*self.outlook.values()] * 2
        course = say.OUTLOOK(first=amount(first.mean, measure), last=amount(last.mean, measure))
        asked = say.ENGINE_ASKED(name=self.engine) if self.engine else None
        return sentences(counts, course if self.deals == 1 else say.DEALS(n=self.deals), asked, found)

    def chart(self) -> Html:
        measure = measure_of(self.end.variant)
        scale, title = (100, f"{measure.name} (%)") if measure.is_chance else (1, str(measure.name))
        path = [
            (number, scale * mean, scale * (mean - reach), scale * (mean + reach))
            for number, (mean, reach) in self.outlook.items()
        ]
        flags = {each.state.move_count + 1: str(place) for place, each in enumerate(self.mistakes, 1)}
        across = Text("move (shaded: 95% range)", "步数（阴影为 95% 误差范围）")
        return html.block(html.image(outlook_chart(path, flags, title, str(across)), title))

    def line(self, place: int, names: Sequence[str] = ()) -> Html:
        mistake = self.mistakes[place]
        said = html.block(html.word(mistake.text(), names), style="font-weight:600")
        return html.numbered([(html.chip(place + 1), said + html.block(html.word(mistake.reason, names)))])

    def _repr_html_(self) -> str:
        summary = html.block(self.summary(), style="margin:6px 0")
        return html.panel(self.chart(), summary, *map(self.line, range(len(self.mistakes))))

    def __repr__(self) -> str:
        return "\n".join([str(self.summary()), *map(repr, self.mistakes)])


def _finished_deals(state: State, seat: int) -> list[list[State]]:
    """The states of each deal in which the seat moved."""
    if deal_of(state).turn is not None:
        raise CardkitError(Text("A deal can be reviewed once it is over.", "一局结束之后才能复盘。"))
    deals: list[list[State]] = [[]]
    for step in state.history():
        deals[-1].append(step)
        if deal_of(step).turn is None:
            deals.append([])
    return [deal for deal in deals if any(each.turn == seat for each in deal[:-1])] or [[state]]


def _comes_to(decision: Decision, move: Move) -> bool:
    position = decision.state.position
    return move == decision.played or position.after(move) == position.after(decision.played)


class Reviewer:
    """Iterating does the work, a fraction of a second at a time. `done` counts up to `total`."""

    def __init__(
        self, state: State, seat: int, seed: int = 0, effort: float = 1, *, last_only: bool = False
    ) -> None:
        self.seat, self.seed = check_seat(seat, state.seats), seed
        self.deals = _finished_deals(state, self.seat)[-1 if last_only else 0 :]
        self.coaching = coaching_of(state.variant)
        self.budget = effort * self.coaching.budget
        self.decisions = [
            [
                Decision(number, before, after.last_move)
                for number, (before, after) in enumerate(pairwise(states), 1)
                if before.turn == self.seat and after.last_move and len(before.legal_moves()) > 1
            ]
            for states in self.deals
        ]
        self.done, self.total = 0, sum(2 * len(each) + _SUSPECTS for each in self.decisions)
        engines = state.variant.rules.engines
        self._engines = [*engines.installed()] if engines else []
        self._spent, self._asked = 0, ""
        self._outlook: dict[int, Spread] = {}
        self._suspects: list[Mistake] = []
        self._mistakes: list[Mistake] = []

    def __iter__(self) -> Iterator[int]:
        with ExitStack() as running:
            for engine in self._engines:
                running.enter_context(engine)
            for decisions in self.decisions:
                for _ in self._work(decisions):
                    self.done += 1
                    yield self.done

    def _hint_seeds(self, state: State) -> list[int]:
        """The review's own, the table's, and that of `Game.hint`."""
        return [*dict.fromkeys((self.seed + state.move_count, state.move_count, self.seed, 0))]

    def _work(self, decisions: Sequence[Decision]) -> Iterator[None]:
        departures: list[tuple[Decision, Advice | None]] = []
        others: list[tuple[Decision, Advice | None]] = []
        self._spent, self._suspects = 0, []
        for decision in decisions:
            own, *more = self._hint_seeds(decision.state)
            hint = advise(decision.state, own)
            hints = chain([hint], (advise(decision.state, seed) for seed in more))
            if any(_comes_to(decision, each.move) for each in hints):
                others.append((decision, None))
            else:
                departures.append((decision, hint))
            yield
        share = max(_FOR_ALL * len(departures) / max(len(decisions), 1), _FOR_DEPARTURES)
        yield from self._scan(departures, share * self.budget)
        yield from self._scan(others, min(_FOR_ALL * self.budget - self._spent, _FOR_CHART * self.budget))
        self._suspects.sort(key=lambda suspect: suspect.cost.reach / 4 - suspect.cost.mean)
        found: list[Mistake] = []
        for place in range(_SUSPECTS):
            if len(found) < _LISTED and place < len(self._suspects):
                found += filter(None, [self._confirmed(self._suspects[place])])
            yield
        self._mistakes += sorted(found, key=lambda mistake: -mistake.cost.mean)

    def _scan(self, decisions: Sequence[tuple[Decision, Advice | None]], budget: float) -> Iterator[None]:
        """Where playouts are too long for every decision to have some, those passed over are evenly spread."""
        balance = 0.0
        for decision, hint in decisions:
            balance += budget / len(decisions)
            if balance > 0:
                spent = self._weigh(decision, hint, min(balance, self.budget)) + _ASKING
                balance, self._spent = balance - spent, self._spent + spent
            yield

    def _second_opinion(self, state: State) -> Advice | None:
        """An engine that fails is not asked again, and the review goes on with the next, or with none."""
        while self._engines:
            try:
                advice = self._engines[0](state)
            except CardkitError:
                del self._engines[0]
            else:
                self._asked = str(self._engines[0])
                return advice
        return None

    def _weigh(self, decision: Decision, hint: Advice | None, budget: float) -> int:
        """With no other `hint`, the move is beyond blame, and is played out only for the chart."""
        _, state, played = decision
        opinion = hint and self._second_opinion(state)
        rivals = [] if opinion and _comes_to(decision, opinion.move) else [*filter(None, (opinion, hint))]
        search = Search(state, [Advice(played, _UNEXPLAINED), *rivals], self.seed + state.move_count)
        search.run(budget, widely=bool(rivals))
        self._outlook[state.move_count + 1] = search.weighed()[0].outlook
        gains = {move: search.gain(move, played) for move in search.finalists}
        if better := [move for move in gains if gains[move].mean > search.margin]:
            best = max(better, key=lambda move: (bool(opinion and move == opinion.move), gains[move].mean))
            self._suspects.append(Mistake(*decision, best, search.reasons[best], gains[best]))
        return search.playouts.spent

    def _confirmed(self, suspect: Mistake) -> Mistake | None:
        """The move that did best was also the luckiest, so it must win again, beyond doubt, in fresh worlds."""
        state, played = suspect.state, suspect.played
        pair = [Advice(played, _UNEXPLAINED), Advice(suspect.better, suspect.reason)]
        search = Search(state, pair, self.seed - suspect.number)
        search.run(self.budget, widely=False)
        cost = search.gain(suspect.better, played)
        if not cost.is_above(search.margin / 2) or cost.mean <= search.margin:
            return None
        effort = self.budget / self.coaching.budget
        compared = (advise(state, seed, "search", effort).move for seed in {state.move_count, self.seed})
        return None if played in compared else suspect._replace(cost=cost)

    def result(self) -> Review:
        outlook, end = dict(self._outlook), self.deals[-1][-1]
        deal_seat = min(self.seat, end.variant.rules.seats - 1)  # two may take turns at a game for one
        for *_, last in self.deals:
            final = final_outlook(end.variant, self.coaching, deal_of(last), deal_seat)
            outlook[last.move_count + 1] = Spread(final, 0)
        count, ordered = sum(map(len, self.decisions)), dict(sorted(outlook.items()))
        return Review(end, self.seat, count, ordered, self._mistakes, len(self.deals), self._asked)


def review(state: State, seat: int, seed: int = 0) -> Review:
    reviewer = Reviewer(state, seat, seed)
    for done in reviewer:
        show_progress(done, reviewer.total)
    return reviewer.result()
