"""Count deals exactly, one kind of card at a time, without ever listing them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import comb, perm, prod
from random import Random

from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.pack import Pack
from cardkit.odds import messages as say
from cardkit.odds.events import Event, Tally, number_on

MOST_STEPS = 500_000  # a second or two

Values = tuple[int, ...]  # one for each tally
Groups = tuple[int, ...]
Takes = tuple[int, ...]  # cards for each stretch
_State = tuple[Values, frozenset[tuple[int, int]]]  # with (group, cards so far) for groups partly dealt


def shares(room: Sequence[int], most: int) -> Iterator[Takes]:
    """Every way to put up to `most` cards into stretches that have this much `room`."""
    if not room:
        yield ()
        return
    for taken in range(min(room[0], most) + 1):
        yield from ((taken, *rest) for rest in shares(room[1:], most - taken))


class Census:
    """A pack, sorted into classes of cards that the tallies cannot tell apart, and a deal, cut into stretches of
    places that they cannot tell apart."""

    def __init__(self, tallies: Sequence[Tally], pack: Pack, hand: int, replace: bool = False) -> None:
        self.tallies, self.pack, self.hand, self.replace = tallies, pack, hand, replace
        self.hands = max(tally.hand for tally in tallies) + 1
        if (furthest := max((tally.span or (0, 0))[1] for tally in tallies)) > hand:
            raise CardkitError(say.PAST_THE_HAND(place=furthest, n=hand))
        if self.hands * hand > len(pack) and not replace:
            raise CardkitError(say.TOO_FEW_CARDS(hands=self.hands, n=hand, all=len(pack)))
        self._spans = [[tally.hand * hand + end for end in tally.span or (0, hand)] for tally in tallies]
        cuts = list(pairwise(sorted({end for span in self._spans for end in span}))) or [(0, 0)]
        self.stretches = tuple(stop - start for start, stop in cuts)
        self._covered = [[n for n, cut in enumerate(cuts) if a <= cut[0] < b] for a, b in self._spans]
        self._groups = [(n, *group) for n, tally in enumerate(tallies) for group in tally.groups(pack)]
        groups_of: dict[Card, Groups] = dict.fromkeys(pack.counts, ())
        for group, (_, kinds, _) in enumerate(self._groups):
            for card in kinds:
                groups_of[card] += (group,)
        self._cards = [groups_of[card] for card in pack]
        # A class is named by its groups. Going rank by rank keeps few groups open at a time.
        self.classes = Counter[Groups]()
        cards = sorted(pack.counts, key=lambda card: card.rank)
        has_runs = any(tally.length for tally in tallies)
        if has_runs:  # a run is settled soonest in order, and a suit at a time
            by_suit = all(tally.suit for tally in tallies)
            cards.sort(key=lambda card: (card.suit * by_suit, number_on(card) or 0))
        for card in sorted(cards, key=lambda card: not groups_of[card]):
            self.classes[groups_of[card]] += pack.counts[card]
        last = {group: groups for groups in self.classes for group in groups}
        self._closing = {groups: {g for g in groups if last[g] == groups} for groups in self.classes}
        self._to_come: dict[Groups, Counter[int]] = {}  # for each run, the bits that later classes may add
        later = Counter[int]()
        for groups in reversed(self.classes) if has_runs else ():
            self._to_come[groups] = later.copy()
            later.update({self._groups[g][0]: self._groups[g][2] for g in self._closing[groups]})
        self.start: _State = ((0,) * len(tallies), frozenset())

    def holds(self, event: Event, values: Values) -> bool:
        return event.holds(dict(zip(self.tallies, values, strict=True)))

    def deal(self, generator: Random) -> Values:
        """The tallies of one deal at random."""
        n = self.hands * self.hand
        dealt = generator.choices(self._cards, k=n) if self.replace else generator.sample(self._cards, n)
        values = [0] * len(self.tallies)
        for span in dict.fromkeys(map(tuple, self._spans)):
            for group, count in Counter(g for groups in dealt[slice(*span)] for g in groups).items():
                index, _, adds = self._groups[group]
                if tuple(self._spans[index]) == span:
                    copies = self.tallies[index].copies
                    values[index] += adds * (count >= copies if copies else count)
        return tuple(values)

    def ways(self) -> dict[Values, int]:
        """In proportion, how many deals give each combination of the tallies' values."""
        if self.replace and {tally.by for tally in self.tallies} == {"total"}:
            return self._draw_by_draw()
        return self._in_order() if self.replace or len(self.stretches) > 1 else self._as_one_hand()

    def _draw_by_draw(self) -> dict[Values, int]:
        """A total has too many values to pair each with the number of places that are left."""
        states, steps = {self.start: 1}, 0
        for stretch in (n for n, places in enumerate(self.stretches) for _ in range(places)):
            takes = tuple(int(n == stretch) for n in range(len(self.stretches)))
            steps = _within_reach(steps + len(states) * len(self.classes))
            following: dict[_State, int] = defaultdict(int)
            for (state, ways), (groups, size) in product(states.items(), self.classes.items()):
                following[self.after(state, groups, takes)] += ways * size
            states = following
        return {values: ways for (values, _), ways in states.items()}

    def _as_one_hand(self) -> dict[Values, int]:
        """For each state we keep a polynomial whose x^k term counts the ways to hold k cards so far. It is
        packed into one integer, with x = 2^bits, so that Python multiplies polynomials in a single step.
        """
        (hand,), cards = self.stretches, len(self.pack)
        bits = comb(cards, min(hand, cards // 2)).bit_length()  # no term up to x^hand is larger
        up_to_hand = (1 << bits * (hand + 1)) - 1
        states, steps = {self.start: 1}, 0
        for groups, size in self.classes.items():
            tallies = [self.tallies[self._groups[g][0]] for g in groups]
            enough = max((tally.copies or tally.cap for tally in tallies), default=0)
            choices: dict[int, int] = defaultdict(int)  # numbers that no tally can tell apart are lumped
            for taken in range(min(size, hand) + 1):
                choices[min(taken, enough)] += comb(size, taken) << bits * taken
            steps = _within_reach(steps + len(states) * len(choices))
            following: dict[_State, int] = defaultdict(int)
            for state, polynomial in states.items():
                for taken, ways in choices.items():
                    if more := polynomial * ways & up_to_hand:
                        following[self.after(state, groups, (taken,))] += more
            states = following
        return {
            values: ways for (values, _), polynomial in states.items() if (ways := polynomial >> bits * hand)
        }

    def _in_order(self) -> dict[Values, int]:
        """Sequences of cards: each class takes some of the places that are left, and the last takes them all."""
        states, steps = {(self.start, self.stretches): 1}, 0
        for place, (groups, size) in enumerate(self.classes.items(), 1):
            following: dict[tuple[_State, Takes], int] = defaultdict(int)
            for (state, room), ways in states.items():
                most = sum(room) if self.replace else size
                for takes in [room] if place == len(self.classes) else shares(room, most):
                    steps = _within_reach(steps + 2)
                    if fillings := size ** sum(takes) if self.replace else perm(size, sum(takes)):
                        left = tuple(a - b for a, b in zip(room, takes, strict=True))
                        more = ways * fillings * prod(map(comb, room, takes))
                        following[self.after(state, groups, takes), left] += more
            states = following
        return {values: ways for ((values, _), _), ways in states.items()}

    def after(self, state: _State, groups: Groups, takes: Takes) -> _State:
        """The state once the next class has been dealt."""
        values, held = list(state[0]), dict(state[1])
        for group in groups:
            index, _, adds = self._groups[group]
            tally = self.tallies[index]
            gain = sum(map(takes.__getitem__, self._covered[index]))
            if tally.copies:
                count, closing = min(held.pop(group, 0) + gain, tally.copies), group in self._closing[groups]
                gain = closing and count == tally.copies
                if count and not closing:
                    held[group] = count
            values[index] = so_far = min(values[index] + gain * adds, tally.cap)
            if tally.length and so_far < tally.cap:  # keep only the ranks that may yet be in a run
                hoped = tally.in_runs(so_far | self._to_come[groups][index])
                values[index] = tally.cap if tally.in_runs(so_far) else so_far & hoped
        return tuple(values), frozenset(held.items())


def _within_reach(steps: int) -> int:
    if steps > MOST_STEPS:
        raise CardkitError(say.TOO_MANY_CONDITIONS)
    return steps
