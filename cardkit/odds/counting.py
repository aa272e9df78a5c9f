"""Count hands exactly, one kind of card at a time, without ever listing them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import comb, prod

from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.pack import Pack
from cardkit.odds import messages as say
from cardkit.odds.events import Event, Tally

MOST_STEPS = 500_000  # a second or two
_MOST_TERMS = 4  # in a formula that is still worth reading

Values = tuple[int, ...]  # one for each tally
_Open = frozenset[tuple[int, int]]  # (group, cards held so far) for the groups that are partly dealt


class Census:
    """A pack, sorted into classes of cards that the tallies cannot tell apart."""

    def __init__(self, tallies: Sequence[Tally], pack: Pack) -> None:
        self.tallies = tallies
        self.size = len(pack)
        groups = [(index, group) for index, tally in enumerate(tallies) for group in tally.groups(pack)]
        self.tally_of = [index for index, _ in groups]
        self.groups_of = {
            card: tuple(g for g, (_, group) in enumerate(groups) if card in group) for card in pack.counts
        }
        # A class is named by its groups. Going rank by rank keeps few groups open at a time.
        self.classes = Counter[tuple[int, ...]]()
        for card in sorted(pack.counts, key=lambda card: card.rank):
            self.classes[self.groups_of[card]] += pack.counts[card]

    def holds(self, event: Event, values: Values) -> bool:
        return event.holds(dict(zip(self.tallies, values, strict=True)))

    def values_of(self, hand: Iterable[Card]) -> Values:
        return self._values(Counter(group for card in hand for group in self.groups_of[card]))

    def _values(self, held: Counter[int]) -> Values:
        values = [0] * len(self.tallies)
        for group, count in held.items():
            copies = self.tallies[self.tally_of[group]].copies
            values[self.tally_of[group]] += count >= copies if copies else count
        return tuple(values)

    def ways(self, hand: int) -> dict[Values, int]:
        """How many hands of that size give each combination of the tallies' values.

        For each state we keep a polynomial whose x^k term counts the ways to hold k cards so far. It is
        packed into one integer, with x = 2^bits, so that Python multiplies polynomials in a single step.
        """
        bits = self.size + 1
        up_to_hand = (1 << bits * (hand + 1)) - 1
        last_class = {group: groups for groups in self.classes for group in groups}
        states: dict[tuple[Values, _Open], int] = {((0,) * len(self.tallies), frozenset()): 1}
        steps = 0
        for groups, size in self.classes.items():
            closing = {group for group in groups if last_class[group] == groups}
            choices = self._choices(groups, size, hand, bits)
            steps += len(states) * len(choices)
            if steps > MOST_STEPS:
                raise CardkitError(say.TOO_MANY_CONDITIONS)
            following: dict[tuple[Values, _Open], int] = defaultdict(int)
            for state, polynomial in states.items():
                for taken, ways in choices.items():
                    if more := polynomial * ways & up_to_hand:
                        following[self._after(state, groups, closing, taken)] += more
            states = following
        return {
            values: ways for (values, _), polynomial in states.items() if (ways := polynomial >> bits * hand)
        }

    def _choices(self, groups: tuple[int, ...], size: int, hand: int, bits: int) -> dict[int, int]:
        """The ways to take cards from one class, lumping together numbers that no tally can tell apart."""
        enough = max(
            (self.tallies[self.tally_of[g]].copies or self.tallies[self.tally_of[g]].cap for g in groups),
            default=0,
        )
        choices: dict[int, int] = defaultdict(int)
        for taken in range(min(size, hand) + 1):
            choices[min(taken, enough)] += comb(size, taken) << bits * taken
        return choices

    def _after(
        self, state: tuple[Values, _Open], groups: tuple[int, ...], closing: set[int], taken: int
    ) -> tuple[Values, _Open]:
        values, held = list(state[0]), dict(state[1])
        for group in groups:
            index = self.tally_of[group]
            tally = self.tallies[index]
            gain = taken
            if tally.copies:
                count = min(held.pop(group, 0) + taken, tally.copies)
                gain = group in closing and count == tally.copies
                if count and group not in closing:
                    held[group] = count
            values[index] = min(values[index] + gain, tally.cap)
        return tuple(values), frozenset(held.items())

    def short_count(self, event: Event, hand: int, whole: str) -> str | None:
        """The number of hands in the event as a short formula, directly or as `whole` less the rest."""
        sizes = [size for groups, size in self.classes.items() if groups]
        if prod(size + 1 for size in sizes) > 2000:
            return None
        terms: dict[bool, list[str]] = {True: [], False: []}
        for values, term in self._terms(hand):
            terms[self.holds(event, values)].append(term)
        if not terms[True] or not terms[False]:
            return whole if terms[True] else "0"
        if len(terms[True]) <= min(len(terms[False]), _MOST_TERMS):
            return " + ".join(terms[True])
        return " - ".join([whole, *terms[False]]) if len(terms[False]) <= _MOST_TERMS else None

    def _terms(self, hand: int) -> Iterator[tuple[Values, str]]:
        named = {groups: size for groups, size in self.classes.items() if groups}
        others = self.classes[()]
        for takes in product(*(range(size + 1) for size in named.values())):
            if 0 <= (rest := hand - sum(takes)) <= others:
                held = Counter(
                    group for groups, taken in zip(named, takes, strict=True) for group in groups * taken
                )
                factors = [*zip(named.values(), takes, strict=True), (others, rest)]
                yield self._values(held), "*".join(f"C({n},{k})" for n, k in factors if k) or "1"
