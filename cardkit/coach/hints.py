"""A hint with reasons: the best few moves, what each is worth, and how sure that is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.coach.playouts import measure_of
from cardkit.coach.search import Search, Weighed
from cardkit.coach.wording import move_words, spread_words
from cardkit.draw import html
from cardkit.draw.html import Html
from cardkit.engine.position import Advice, Move
from cardkit.engine.state import State
from cardkit.notation.text import Text, sentences

_SHOWN = 4


@dataclass(frozen=True, repr=False)
class Hint:
    """`choices` are the best few moves, the advised one first. They were played out in `worlds` imagined deals."""

    state: State
    choices: Sequence[Weighed]
    worlds: int
    is_exact: bool
    margin: float  # a gap that may be only the estimate's own error

    @property
    def move(self) -> Move:
        return self.choices[0].move

    @property
    def reason(self) -> Text:
        return self.choices[0].reason

    @property
    def level_with(self) -> list[Move]:
        """The moves that cannot be told apart from the advised one."""
        return [choice.move for choice in self.choices[1:] if not choice.behind.is_above(self.margin)]

    def _finding(self) -> Text:
        best, level = move_words(self.state, self.move), self.level_with
        if len(self.choices) == 1:
            return Text(
                "Hint: {move}. There is nothing else to weigh.", "提示：{move}。没有别的值得比较。", move=best
            )
        if not level:
            return Text(
                "Hint: {move}. It is clearly the best of these.",
                "提示：{move}。在这几种里它明显最好。",
                move=best,
            )
        if self.is_exact:
            return Text(
                "Hint: {move}. The moves marked ≈ are just as good.",
                "提示：{move}。标有 ≈ 的几种一样好。",
                move=best,
            )
        return Text(
            "Hint: {move}. But the moves marked ≈ cannot be told apart.",
            "提示：{move}。不过标有 ≈ 的几种分不出高下。",
            move=best,
        )

    def _method(self) -> Text:
        name = measure_of(self.state.variant).name
        if self.is_exact:
            return Text(
                "{name}, worked out exactly for best play.",
                "数字是{name}，按双方最佳应对精确算出。",
                name=name,
            )
        if self.worlds == 1:
            return Text(
                "{name}, from playing each move out once.",
                "数字是{name}，由每种着法各推演一次得出。",
                name=name,
            )
        return Text(
            "{name}, with its 95% range, from up to {n} trials a move. Each gap is measured in the same trials, so it is surer.",
            "数字是{name}及其 95% 误差范围，每种着法最多模拟 {n} 次。差距是在同样的模拟里比出来的，所以更可靠。",
            name=name,
            n=self.worlds,
        )

    def _rows(self) -> list[tuple[Text, str, Text | None, Text]]:
        measure, level = measure_of(self.state.variant), self.level_with
        marked = [self.move, *level] if level else []
        return [
            (
                Text(
                    "{mark}{move}",
                    "{mark}{move}",
                    mark="≈ " * (move in marked),
                    move=move_words(self.state, move),
                ),
                spread_words(outlook, measure),
                None
                if move == self.move
                else Text(
                    "gap {gap}",
                    "差距 {gap}",
                    gap=spread_words(behind._replace(mean=-behind.mean), measure),
                ),
                reason,
            )
            for move, reason, outlook, behind in self.choices
        ]

    def html(self, names: Sequence[str] = ()) -> Html:
        return html.fill("hint", names, finding=self._finding(), rows=self._rows(), method=self._method())

    def _repr_html_(self) -> str:
        return html.panel(self.html())

    def __repr__(self) -> str:
        lines = (" | ".join(str(cell) for cell in row if cell) for row in self._rows())
        return "\n".join([*lines, str(sentences(self._finding(), self._method()))])


def weigh(state: State, own: Advice, seed: int, effort: float = 1) -> Hint:
    """Weigh the strategy's `own` move against others, on `effort` times the game's budget."""
    search = Search(state, [own], seed)
    search.run(effort * search.playouts.coaching.budget)
    return Hint(state, search.weighed()[:_SHOWN], search.worlds, search.is_exact, search.margin)
