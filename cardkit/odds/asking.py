"""A student's own question about a hand: the exact answer, its formula, and a simulation of it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import comb
from random import Random
from typing import TYPE_CHECKING, Any

from cardkit.draw import html
from cardkit.draw.charts import bar_chart
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.formula import read_formula
from cardkit.notation.numbers import Number
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text, number_text
from cardkit.odds import messages as say
from cardkit.odds.counting import Census
from cardkit.odds.events import Event, Names, at_least, whole_number
from cardkit.odds.simulation import MOST_TRIALS, Simulation, exact_text, simulate

if TYPE_CHECKING:
    from concurrent.futures import Executor

_HAND = Text("The size of the hand", "手牌张数")


def _hand_size(hand: object, pack: object) -> int:
    if not isinstance(pack, Pack):
        raise CardkitError(say.NOT_A_PACK)
    return whole_number(hand, _HAND, most=len(pack))


def formula(text: str) -> Any:
    """The formula `text` as an unevaluated sympy expression. Its `.doit()` works it out.

    >>> odds.formula("1 - C(48,2)/C(52,2)").doit()
    33/221
    """
    from cardkit.odds.symbolic import to_sympy  # sympy takes half a second to import

    return to_sympy(read_formula(text))


def choose(n: object, k: object) -> Any:
    """sympy's binomial coefficient of `n` and `k`, written C with indices on Chinese pages.

    >>> odds.choose(52, 2).doit()
    1326
    """
    from cardkit.odds.symbolic import Choose

    return Choose(n, k)


@dataclass(frozen=True, repr=False, eq=False)
class Chance:
    exact: Fraction
    _event: Event
    _given: Event | None
    _hand: int
    _pack: Pack
    _census: Census
    _given_chance: Fraction

    def __float__(self) -> float:
        return float(self.exact)

    @cached_property
    def _formula_text(self) -> str | None:
        whole = f"C({len(self._pack)},{self._hand})"
        if self._given is not None:
            above = self._census.short_count(self._event & self._given, self._hand, whole)
            below = self._census.short_count(self._given, self._hand, whole)
            return f"({above})/({below})" if above and below else None
        count = self._census.short_count(self._event, self._hand, whole)
        if count and count.startswith(f"{whole} - "):
            return f"1 - ({' + '.join(count.split(' - ')[1:])})/{whole}"
        return count and f"({count})/{whole}"

    @property
    def formula(self) -> Any:
        """The sympy formula, or None where there is no short one."""
        return formula(self._formula_text) if self._formula_text else None

    def simulate(
        self, trials: int = 10_000, seed: int = 0, *, executor: Executor | None = None
    ) -> Simulation:
        """Deal `trials` hands at random, from `seed`. With a condition, deals that do not meet it are dealt
        again. An `executor` shares out the work.

        >>> no_ace = odds.chance(odds.none("A"), hand=5, pack=cardkit.game("gin").pack)
        >>> low, high = no_ace.simulate(1000).interval
        >>> low < no_ace.exact < high
        True
        """
        cards, census, given = list(self._pack), self._census, self._given
        trials = whole_number(trials, Text("The number of trials", "试验次数"), 1)
        deals = int(trials / self._given_chance)
        if given is not None and deals > MOST_TRIALS:
            raise CardkitError(say.TOO_RARE(n=f"{deals:,}"))

        def trial(generator: Random) -> bool:
            while True:
                values = census.values_of(generator.sample(cards, self._hand))
                if given is None or census.holds(given, values):
                    return census.holds(self._event, values)

        return simulate(trial, trials, seed, exact=self.exact, cost=deals // trials, executor=executor)

    @property
    def question(self) -> Text:
        """What was asked, in words."""
        asked = say.ASKED(event=self._event.text, n=self._hand, all=len(self._pack))
        if self._given is None:
            return asked
        return Text("{asked} | given {given}", "{asked}｜已知{given}", asked=asked, given=self._given.text)

    def _statement(self) -> Text:
        value = exact_text(self.exact)
        if self._formula_text:
            value = Text("{a} = {b}", "{a} = {b}", a=read_formula(self._formula_text), b=value)
        return Text("P({asked}) = {value}", "P（{asked}）= {value}", asked=self.question, value=value)

    def _repr_html_(self) -> str:
        return html.block(self._statement(), style="line-height:1.5;overflow-x:auto")

    def __repr__(self) -> str:
        return str(self._statement())


def chance(event: Event, hand: int, pack: Pack, given: Event | None = None) -> Chance:
    """The chance that `hand` cards dealt from `pack` meet the `event`, given that they meet `given`.

    >>> pack = cardkit.game("gin").pack
    >>> odds.chance(odds.exactly(2, "A"), hand=2, pack=pack, given=odds.at_least(1, "A")).exact
    Fraction(1, 33)
    """
    for asked in (event, event if given is None else given):
        if not isinstance(asked, Event):
            raise CardkitError(say.NOT_AN_EVENT(what=quoted(asked)))
    hand = _hand_size(hand, pack)
    census = Census((event if given is None else event & given).tallies, pack)
    possible = {
        values: ways
        for values, ways in census.ways(hand).items()
        if given is None or census.holds(given, values)
    }
    if not possible:
        raise CardkitError(say.NEVER_MET(given=given))
    hands = sum(possible.values())
    favourable = sum(ways for values, ways in possible.items() if census.holds(event, values))
    return Chance(
        Fraction(favourable, hands), event, given, hand, pack, census, Fraction(hands, comb(len(pack), hand))
    )


def _bar_label(chance: Fraction) -> str:
    if chance.denominator < 100:
        return str(chance)
    return f"{float(chance):.3f}" if chance >= Fraction(1, 1000) else ""


class Distribution(dict[Number, Fraction]):
    """Each value with its exact chance, made from values and their weights. It shows as a chart."""

    def __init__(self, weights: Mapping[Any, Number], title: object = "") -> None:
        total = sum(weights.values())
        super().__init__({value: Fraction(weights[value], total) for value in sorted(weights)})
        self.title = title

    @property
    def mean(self) -> Fraction:
        return sum((value * chance for value, chance in self.items()), Fraction())

    def _repr_html_(self) -> str:
        bars = [(number_text(v), float(p), _bar_label(p)) for v, p in self.items()]
        mean = Text("mean {mean}", "期望 {mean}", mean=exact_text(self.mean))
        return html.image(bar_chart(bars, str(self.title), str(mean)), f"{self.title}: {mean}")

    def __repr__(self) -> str:
        return "\n".join(f"{number_text(value)}: {exact_text(chance)}" for value, chance in self.items())


def distribution(of: Names, hand: int, pack: Pack) -> Distribution:
    """How many of the cards that `of` names are among `hand` cards from `pack`: each number with its chance.

    >>> odds.distribution("A", hand=13, pack=cardkit.game("gin").pack).mean == 1
    True
    """
    hand = _hand_size(hand, pack)
    (tally,) = at_least(hand, of).tallies
    title = Text("How many {of} in {n} cards", "{n} 张牌中{of}的张数", of="/".join(tally.of or ()), n=hand)
    return Distribution({held: ways for (held,), ways in Census([tally], pack).ways(hand).items()}, title)
