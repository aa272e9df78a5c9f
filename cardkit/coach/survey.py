"""A survey of numbered deals: how many can be won, and how many the plain strategy wins."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardkit.coach.opponent import play_out
from cardkit.coach.patience import layout_of, read_budget, solving_state
from cardkit.draw import html
from cardkit.draw.shares import Share, share_chart
from cardkit.engine.rulebook import preset_label
from cardkit.engine.rules import Variant, shuffles_for
from cardkit.engine.shuffles import Shuffles
from cardkit.engine.solver import completed
from cardkit.games.catalogue import Listing, catalogue
from cardkit.jobs import results_of, show_progress
from cardkit.notation.text import Text
from cardkit.odds.events import whole_number
from cardkit.odds.simulation import wilson_interval

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_DEALS = 1_000_000
_BATCHES = 50  # for each set of rules, unless that would make them longer than `_LONGEST_BATCH` deals
_LONGEST_BATCH = 200
_HEADER = [
    Text("Rules", "规则"),
    Text("Winnable", "能赢"),
    Text("Unwinnable", "赢不了"),
    Text("Undecided", "未判定"),
    Text("Winnable share (95%)", "能赢的比例（95%）"),
    Text("The strategy won", "普通策略赢了"),
]
_KINDS = [Text("won by the strategy", "普通策略赢了"), Text("winnable", "能赢"), Text("undecided", "未判定")]


class Tally(NamedTuple):
    """The deals under one set of rules. `strategy_wins` are among the `winnable`."""

    options: Mapping[str, object]
    winnable: int
    unwinnable: int
    undecided: int
    strategy_wins: int

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.undecided

    @property
    def interval(self) -> tuple[float, float]:
        """95% for the winnable share: its low end counts the undecided deals as lost, and its high end as won."""
        return (
            wilson_interval(self.winnable, self.deals)[0],
            wilson_interval(self.winnable + self.undecided, self.deals)[1],
        )


@dataclass(frozen=True, repr=False)
class Survey:
    """A tally for each set of rules, all on the same deals. It shows as a chart and a table."""

    tallies: tuple[Tally, ...]
    labels: tuple[Text, ...]

    @property
    def interval(self) -> tuple[float, float]:
        """That of the first set of rules."""
        return self.tallies[0].interval

    def _table(self) -> html.Shown:
        rows = [
            [label, *tally[1:4], "{:.1%}–{:.1%}".format(*tally.interval), tally.strategy_wins]
            for label, tally in zip(self.labels, self.tallies, strict=True)
        ]
        return html.show_table([_HEADER, *rows])

    def _repr_html_(self) -> str:
        shares = []
        for label, each in zip(self.labels, self.tallies, strict=True):
            counts = each.strategy_wins, each.winnable - each.strategy_wins, each.undecided
            shares.append(Share(str(label), counts, each.interval))
        deals = self.tallies[0].deals
        title = str(Text("Deals that can be won, out of {n}", "{n} 副牌里能赢的比例", n=f"{deals:,}"))
        chart = share_chart(shares, deals, title, list(map(str, _KINDS)))
        return html.block(html.image(chart, title)) + self._table().html

    def __repr__(self) -> str:
        return repr(self._table())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Survey) and self.tallies == other.tallies


def _surveyed(game: Listing, budget: int, job: tuple[Mapping[str, object], range]) -> list[int]:
    """The counts of a `Tally`. A deal that the strategy wins needs no search."""
    variant, counts = game.rules().variant(job[0]), [0, 0, 0, 0]
    for seed in job[1]:
        state = variant.start(Shuffles(seed), match=False)
        won = layout_of(play_out(state)).won
        counts[(True, False, None).index(won or completed(solving_state(state, budget)).winnable)] += 1
        counts[3] += won
    return counts


def survey(
    variant: Variant, deals: object, seed: object, compare: object, budget: object, executor: Executor | None
) -> Survey:
    budget = read_budget(variant, budget)
    deals = whole_number(deals, Text("The number of deals", "牌局数"), 1, MOST_DEALS)
    first = shuffles_for(seed).seed
    variants = list(dict.fromkeys([variant, *map(variant.changed, _changes(variant, compare))]))
    size = min(-(-deals // _BATCHES), _LONGEST_BATCH)
    batches = [range(first, first + deals)[start : start + size] for start in range(0, deals, size)]
    jobs = [(each.options.to_json(), seeds) for each in variants for seeds in batches]
    counts, done = [], 0
    work = partial(_surveyed, catalogue().find(variant.rules.id), budget)
    for index, result in enumerate(results_of(work, jobs, executor)):
        counts.append(result)
        done += len(jobs[index][1])
        show_progress(done, deals * len(variants))
    tallies = (
        Tally(
            each.options.to_json(), *map(sum, zip(*counts[row * len(batches) :][: len(batches)], strict=True))
        )
        for row, each in enumerate(variants)
    )
    return Survey(tuple(tallies), tuple(_label(each, variant) for each in variants))


def _changes(variant: Variant, compare: object) -> list[Mapping[str, object]]:
    """An option's name stands for each of its values, and "preset" for each preset."""
    rulebook, changes = variant.rules.rulebook, list[Mapping[str, object]]()
    for each in compare if isinstance(compare, list | tuple) else [compare]:
        if isinstance(each, Mapping):
            changes.append({str(name): value for name, value in each.items()})
        else:
            values = rulebook.preset_names if each == "preset" else rulebook.values_of(str(each))
            changes += [{str(each): value} for value in values]
    return changes


def _label(variant: Variant, base: Variant) -> Text:
    """A preset by its name, and any other rules by how they differ from the first set, or from the book."""
    if variant.preset:
        return Text("Preset “{name}”", "预设“{name}”", name=preset_label(variant.preset))
    other = dict((base.changed({"preset": "book"}) if variant == base else base).options)
    return variant.options.listed({name: value for name, value in variant.options if value != other[name]})
