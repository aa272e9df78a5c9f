"""How many ten-card hands have no meld, or a low count. Hands are counted rank by rank, never listed."""

from __future__ import annotations

from collections import Counter
from functools import cache
from itertools import product

from cardkit.games.melds.gin_rummy.options import HAND_SIZE
from cardkit.games.melds.gin_rummy.scoring.melds import VALUE, outs
from cardkit.notation.cards import RANKS

__all__ = ["hands_by_count", "hands_without_a_meld", "outs"]

Suits = tuple[int, ...]  # a number for each suit
Plans = tuple[tuple[Suits, int], ...]  # ways to meld the cards so far: (open runs, the least count with them)

_HOLDINGS = list(product((0, 1), repeat=4))  # of one rank
_NO_RUNS = (0, 0, 0, 0)


def hands_without_a_meld(size: int = HAND_SIZE) -> int:
    """How many hands of `size` cards hold no set and no run.

    >>> hands_without_a_meld(3)  # of 22,100
    22004
    """
    ways: Counter[tuple[int, Suits]] = Counter({(0, _NO_RUNS): 1})
    for _ in RANKS:
        before, ways = ways, Counter()
        for ((cards, runs), hands), held in product(before.items(), _HOLDINGS):
            longer = sorted((run + 1) * has for run, has in zip(runs, held, strict=True))
            if sum(held) < 3 and longer[-1] < 3 and cards + sum(held) <= size:
                ways[cards + sum(held), tuple(longer)] += hands
    return sum(hands for (cards, _), hands in ways.items() if cards == size)


def hands_by_count(most: int, size: int = HAND_SIZE) -> dict[int, int]:
    """The number of hands of `size` cards with each count up to `most`.

    Part-hands that leave the same plans open have the same future, so they are counted together.

    >>> hands_by_count(0, size=3)  # 52 sets and 44 runs
    {0: 96}
    """
    ways: Counter[tuple[int, Plans]] = Counter({(size, ((_NO_RUNS, 0),)): 1})
    for rank in reversed(RANKS):
        before, ways = ways, Counter()
        for ((left, plans), hands), held in product(before.items(), _HOLDINGS):
            to_come = left - sum(held)
            if to_come >= 0 and (going := _plans_after(plans, held, VALUE[rank], to_come, most)):
                ways[to_come, going] += hands
    found = Counter[int]()
    for (left, plans), hands in ways.items():
        if not left:
            found[min(count for _, count in plans)] += hands
    return dict(sorted(found.items()))


def _plans_after(plans: Plans, held: Suits, value: int, to_come: int, most: int) -> Plans:
    least: dict[Suits, int] = {}
    for runs, count in plans:
        for longer, loose, owed in _uses(runs, held):
            if owed <= to_come and count + loose * value < least.get(longer, most + 1):
                least[longer] = count + loose * value
    # Suits are interchangeable, so put them in one order.
    columns = sorted(zip(*least, strict=True), key=sorted)
    return tuple(sorted(zip(zip(*columns, strict=True), least.values(), strict=True)))


@cache
def _uses(runs: Suits, held: Suits) -> list[tuple[Suits, int, int]]:
    """Each use of one rank's cards: the runs then open (3 is complete), the cards loose, and the cards owed."""
    choices = [[min(run + 1, 3)] * has + [0] * (run in (0, 3)) for run, has in zip(runs, held, strict=True)]
    uses = []
    for longer in product(*choices):
        spare = sum(held) - sum(map(bool, longer))
        uses.append((longer, spare if spare < 3 else 0, sum(3 - run for run in longer if run)))
    return uses
