"""What the solver offers at a table of patience. Each search goes a slice a tick, and can be stopped."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardkit.coach import patience
from cardkit.engine.rules import Rules, shuffles_for
from cardkit.engine.solver import Slices, Solution
from cardkit.engine.state import State
from cardkit.notation.text import Text
from cardkit.ui import messages as say
from cardkit.ui.parts import Part, button, markup, row, timer
from cardkit.ui.presenter import progress
from cardkit.ui.table.play import Tool

_PEEKS = Text("This looks at the hidden cards. A hint does not.", "这个判断看了没翻开的牌；“提示”则不会看。")
_DEALS_EXPECTED = 20  # for the progress bar, which then creeps on without reaching its end


class _Search(NamedTuple):
    slices: Slices[Any]
    title: Text
    total: int | None
    then: Callable[[Any], None]
    done: int = 0


class _PutAside(NamedTuple):
    """An unfinished game, and the deal that replaced it."""

    state: State
    people: Sequence[int]
    names: Sequence[str]
    replaced_by: State


class Solving(Tool):
    name = "solver"
    helps_play = True
    search: _Search | None = None
    solution: Solution | None = None  # of the position on the table
    way_back: State | None = None
    put_aside: _PutAside | None = None

    @staticmethod
    def suits(rules: Rules) -> bool:
        return rules.solver is not None

    def moved(self) -> None:
        self.search = self.solution = self.way_back = None

    def buttons(self) -> list[Part]:
        layout, idle = patience.layout_of(self.table.state), self.search is None
        may_act, winnable = self.table.viewer.may_act, self.solution and self.solution.winnable
        offers = []
        if layout.turn is not None and not layout.won:
            offers.append(
                button(Text("Can I still win?", "还能赢吗？"), "ask", "small", enabled=idle and may_act)
            )
        if may_act and (winnable or layout.is_plain_sailing()):
            offers.append(button(Text("Finish", "自动完成"), "finish", "small", enabled=idle))
        if not layout.won and (layout.turn is None or winnable is False):
            offers.append(button(Text("Which move lost it?", "输在哪一步？"), "blame", "small", enabled=idle))
        return [*offers, button(Text("A winnable deal", "来一副能赢的"), "deal", "small", enabled=idle)]

    def parts(self) -> list[Part]:
        if search := self.search:
            bar = progress(search.done, search.total or search.done + _DEALS_EXPECTED, search.title)
            stop = button(Text("Stop", "停止"), "cancel", "small")
            return [row("search", markup("progress", bar), stop), timer(20, "tick")]
        if self.way_back:
            return [row("back", button(Text("Go back and try again", "退回去重走"), "back", "main"))]
        if self.put_aside and self.put_aside.replaced_by is self.table.state:
            return [row("back", button(Text("Back to the game before", "回到刚才那一局"), "resume", "small"))]
        return []

    def on_tick(self) -> None:
        """The search is off the table while it runs, so that an interrupt leaves nothing half done."""
        search, self.search = self.search, None
        if search:
            try:
                self.search = search._replace(done=next(search.slices))
            except StopIteration as end:
                search.then(end.value)

    def on_cancel(self) -> None:
        self.search = None

    def _solve(self, then: Callable[[Solution], None]) -> None:
        state = self.table.state
        title, budget = Text("Searching…", "正在搜索……"), patience.solver_of(state.variant).budget
        self.search = _Search(patience.solving_state(state), title, budget, then)
        self.on_tick()

    def on_ask(self) -> None:
        self._solve(self._answer)

    def _answer(self, solution: Solution) -> None:
        self.solution = solution
        self.say(solution.text, "good" if solution.winnable else "info", _PEEKS)

    def on_finish(self) -> None:
        if self.solution:
            self._finish(self.solution)
        elif self.table.viewer.may_act:
            self._solve(self._finish)

    def _finish(self, solution: Solution) -> None:
        if not solution.winnable:
            self._answer(solution)
        for move in solution.line:
            self.table.live.play(move)

    def on_blame(self) -> None:
        state = self.table.state
        title = Text("Going back over the moves…", "正在复查每一步……")
        total = len(patience.deal_so_far(state))
        self.search = _Search(patience.finding_turning_point(state), title, total, self._blame)

    def _blame(self, point: patience.TurningPoint) -> None:
        self.way_back = point.before if point.before and point.before.turn in self.table.live.people else None
        self.say(point.text, "info", _PEEKS)

    def on_back(self) -> None:
        """By undoing, so that Redo leads on again."""
        live = self.table.live
        while self.way_back and live.state.move_count > self.way_back.move_count:
            live.undo()

    def on_deal(self) -> None:
        slices = patience.finding_winnable_deal(self.table.options.variant(), shuffles_for(None).seed)
        self.search = _Search(slices, say.SEEKING_DEAL, None, self._deal)

    def _deal(self, state: State) -> None:
        live = self.table.live
        unfinished = live.state.move_count and not live.state.is_over
        self.put_aside = _PutAside(live.state, live.people, live.names, state) if unfinished else None
        live.begin(state, [0], live.names[:1])
        self.say(Text("This deal can be won.", "这副牌一定有赢法。"), "good")

    def on_resume(self) -> None:
        if self.put_aside:
            self.table.live.begin(*self.put_aside[:3])
            self.put_aside = None
