"""What the solver can tell a player of patience. All of it looks at the hidden cards."""

from __future__ import annotations

from dataclasses import dataclass

from cardkit.coach import messages as say
from cardkit.coach.playouts import deal_of
from cardkit.engine.rules import Variant
from cardkit.engine.shuffles import Shuffles
from cardkit.engine.solver import BUDGET, Layout, Slices, Solution, Solver, solving
from cardkit.engine.state import State
from cardkit.forms.form import Context
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, sentences

MOST_DEALS_TRIED = 2000
_GLANCE = 10  # a search for a winnable deal gives each this fraction of the budget, and then moves on


def solver_of(variant: Variant) -> Solver:
    if variant.rules.solver is None:
        raise CardkitError(Text("Only a game of patience has a solver.", "只有单人牌戏（接龙）才有求解器。"))
    return variant.rules.solver


def a_state(given: object) -> State:
    if not isinstance(given, State):
        raise CardkitError(Text("Give a game, such as game.deal(7).", "请传入一局牌，例如 game.deal(7)。"))
    return given


def read_budget(variant: Variant, budget: object) -> int:
    solver = solver_of(variant)
    with BUDGET.named_in_errors():
        return solver.budget if budget is None else int(BUDGET.read(budget, Context()))


def layout_of(state: State) -> Layout:
    """In a match, that of the deal on the table."""
    layout = deal_of(state)
    assert isinstance(layout, Layout)
    return layout


def solving_state(state: State, budget: object = None) -> Slices[Solution]:
    return solving(solver_of(state.variant), layout_of(state), read_budget(state.variant, budget))


def finding_winnable_deal(variant: Variant, seed: int) -> Slices[State]:
    """The first deal, from this number on, that is quickly shown to be winnable. It yields the deals tried."""
    budget = solver_of(variant).budget // _GLANCE
    for tried in range(MOST_DEALS_TRIED):
        state = variant.start(Shuffles(seed + tried), match=False)
        if (yield from _counted_as(tried, solving_state(state, budget))).winnable:
            return state
    raise CardkitError(say.NONE_WINNABLE(n=MOST_DEALS_TRIED))


def _counted_as(done: int, search: Slices[Solution]) -> Slices[Solution]:
    while True:
        yield done
        try:
            next(search)
        except StopIteration as end:
            solution: Solution = end.value
            return solution


@dataclass(frozen=True, repr=False)
class TurningPoint:
    """`before` is the last state shown to be winnable, and `after` the first shown not to be.

    Either may be None. If they are not neighbours, the search could not decide the states between them.
    """

    before: State | None
    after: State | None
    start: State

    @property
    def text(self) -> Text:
        before, after = self.before, self.after
        if after is self.start:
            return say.NEVER_WINNABLE
        if before is None:
            return say.UNDECIDED
        if after is None and layout_of(before).won:
            return Text("No move lost it: the deal is won.", "没有哪一步走错：这一局赢了。")
        still = say.STILL_WINNABLE(n=before.move_count - self.start.move_count + 1)
        if after is None:
            return still
        number = after.move_count - self.start.move_count
        if after.previous is before:
            return sentences(
                Text("Move {n} lost it:", "输在第 {n} 步：", n=number),
                *after.news(0)[:1],
                Text("Until then it could be won.", "在这之前还能赢。"),
            )
        return sentences(still, say.LOST_BY(n=number))

    def __repr__(self) -> str:
        return str(self.text)


def deal_so_far(state: State) -> list[State]:
    """The states of the deal on the table, without a match's earlier deals."""
    states = [state]
    while (earlier := states[-1].previous) and layout_of(earlier).turn is not None:
        states.append(earlier)
    return states[::-1]


def finding_turning_point(state: State, budget: object = None) -> Slices[TurningPoint]:
    """A lost deal stays lost, so halving finds the move. It yields how many states are accounted for."""
    budget = read_budget(state.variant, budget)
    states = deal_so_far(state)
    won, lost, undecided = -1, len(states), list[int]()
    while (index := _next_to_ask(won, lost, undecided)) is not None:
        done = len(states) - (lost - won - 1)
        winnable = (yield from _counted_as(done, solving_state(states[index], budget))).winnable
        if winnable is None:
            undecided.append(index)
        else:
            won, lost = (index, lost) if winnable else (won, index)
    return TurningPoint(
        states[won] if won >= 0 else None, states[lost] if lost < len(states) else None, states[0]
    )


def _next_to_ask(won: int, lost: int, undecided: list[int]) -> int | None:
    """The middle of the wider gap beside the undecided states. Those between two of them are let be."""
    edges = [won, *sorted(index for index in undecided if won < index < lost), lost]
    low, high = max(edges[:2], edges[-2:], key=lambda gap: gap[1] - gap[0])
    return (low + high) // 2 if high - low > 1 else None
