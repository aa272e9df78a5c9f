"""Seeded simulation of a chance or a mean, with a 95% interval and a chart of how it settles."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import partial
from math import sqrt
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from cardkit.draw import html
from cardkit.draw.charts import settling_chart
from cardkit.draw.html import Html
from cardkit.jobs import results_of, show_progress
from cardkit.notation.formula import read_formula
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text
from cardkit.odds import messages as say
from cardkit.odds.events import whole_number

if TYPE_CHECKING:
    from concurrent.futures import Executor

Trial = Callable[[Random], bool | Number | float]

MOST_TRIALS = 10_000_000
_LONG = 50_000  # trials, beyond which progress is shown
_SLOW = 5  # seconds, after which it is shown however few the trials
_BATCHES = 100  # each has a generator of its own, so they could run in any order
_Z = 1.959964


def exact_text(value: Number) -> Text:
    """A fraction with its decimal: 5/16 = 0.3125, 72/19 ≈ 3.789. A very long fraction is left out."""
    decimal = format(Decimal(f"{float(value):.4g}"), "f")  # four figures, and never 2.9e-05
    if value.denominator == 1:
        return Text("{n}", "{n}", n=value)
    if value.denominator > 10**15:
        return Text("{decimal}…", "{decimal}…", decimal=decimal)
    sign = "=" if Fraction(decimal) == value else "≈"
    return Text(
        "{a} {sign} {b}", "{a} {sign} {b}", a=read_formula(str(value)), sign=sign, b=decimal.replace("-", "−")
    )


def wilson_interval(successes: float, trials: int) -> tuple[float, float]:
    """A 95% interval for a chance, which stays sound when it is near 0 or 1."""
    centre = (successes + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    return max(centre - reach, 0), min(centre + reach, 1)


def mean_interval(total: float, squares: float, trials: int) -> tuple[float, float]:
    """A 95% interval for a mean, from the sum of the values and of their squares."""
    mean = total / trials
    reach = _Z * sqrt(max(squares - total * mean, 0) / max(trials - 1, 1) / trials)
    return mean - reach, mean + reach


@dataclass(frozen=True, repr=False)
class Simulation:
    trials: int
    estimate: float
    interval: tuple[float, float]
    exact: Number | None
    path: tuple[tuple[int, float, float, float], ...]  # (trials so far, estimate, lower, upper)

    def _sentence(self) -> Text:
        low, high = self.interval
        return say.SIMULATED(
            n=f"{self.trials:,}", estimate=f"{self.estimate:.4g}", low=f"{low:.4g}", high=f"{high:.4g}"
        )

    def _repr_html_(self) -> Html:
        exact = None if self.exact is None else float(self.exact)
        chart = settling_chart(self.path, exact, str(Text("Simulation", "模拟")))
        return html.block(html.image(chart, repr(self))) + html.block(self._sentence())

    def __repr__(self) -> str:
        return str(self._sentence())


class _Batch(NamedTuple):
    total: float
    squares: float
    yes_or_no: bool


def _run_batch(trial: Trial, job: tuple[str, int]) -> _Batch:
    seed, size = job
    generator = Random(seed)
    values = [trial(generator) for _ in range(size)]
    return _Batch(
        sum(map(float, values)),
        sum(float(value) ** 2 for value in values),
        all(isinstance(value, bool) for value in values),
    )


def simulate(
    trial: Trial,
    trials: int = 10_000,
    seed: int = 0,
    *,
    exact: Number | None = None,
    cost: int = 1,
    executor: Executor | None = None,
) -> Simulation:
    """Call `trial` with a random generator `trials` times, from `seed`. If it gives True or False this
    estimates a chance, and otherwise a mean.

    `exact` is drawn on the chart. A run shows its progress when `trials` times `cost` is over 50,000, or
    if it is slow. An `executor` shares out the work and leaves the result as it is.

    >>> low, high = odds.simulate(lambda generator: generator.random() < 0.5).interval
    >>> low < 0.5 < high
    True
    """
    trials = whole_number(trials, Text("The number of trials", "试验次数"), 1, MOST_TRIALS)
    count = min(_BATCHES, trials)
    ends = [trials * batch // count for batch in range(count + 1)]
    jobs = [(f"{seed}/{batch}", ends[batch] - ends[batch - 1]) for batch in range(1, count + 1)]
    clock = time.process_time if executor is None else time.monotonic
    total, squares, yes_or_no = 0.0, 0.0, True
    path, start = [], clock()
    for done, batch in zip(ends[1:], results_of(partial(_run_batch, trial), jobs, executor), strict=True):
        yes_or_no = yes_or_no and batch.yes_or_no
        total += batch.total
        squares += batch.squares
        interval = wilson_interval(total, done) if yes_or_no else mean_interval(total, squares, done)
        path.append((done, total / done, *interval))
        if trials * cost > _LONG or clock() - start > _SLOW:
            show_progress(done, trials)
    return Simulation(trials, total / trials, interval, exact, tuple(path))
