"""All the chance in a game. A seed gives the same shuffles on every machine and in every release."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import floor
from random import Random
from typing import TypeVar

from cardkit.engine.frozen import changed
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

Item = TypeVar("Item", bound=str)


@dataclass(frozen=True)
class Shuffles:
    """Each shuffle has a name, and depends only on that name and the seed, so undo cannot change it.

    A shuffle in `given` is used as it stands: that is how a record replays. `made` collects those asked for.
    """

    seed: int
    given: Mapping[str, Sequence[str]] = field(default_factory=dict, compare=False)
    made: dict[str, Sequence[str]] = field(default_factory=dict, compare=False)
    prefix: str = ""

    def within(self, name: str) -> Shuffles:
        """Separate shuffles for one part of the game, such as one deal of a match."""
        return changed(self, prefix=f"{self.prefix}{name}/")

    def generator(self, name: str) -> Random:
        """For choices that are not part of the game's record, such as an opponent's."""
        return Random(f"{self.seed}/{self.prefix}{name}")

    def shuffled(self, name: str, items: Iterable[Item]) -> list[Item]:
        order, key = list(items), self.prefix + name
        if key in self.given:
            order = _as_given(self.given[key], order)
        else:
            # Python promises that random() never changes; it makes no such promise for shuffle().
            random = self.generator(name).random
            for last in range(len(order) - 1, 0, -1):
                other = floor(random() * (last + 1))
                order[last], order[other] = order[other], order[last]
        self.made[key] = tuple(order)
        return order

    def stated(self, names: Iterable[str], between: str = " ") -> dict[str, str]:
        """Those of these that are `given`, as text. They are no shuffles, but a board that was set up by hand."""
        found = {name: self.given[self.prefix + name] for name in names if self.prefix + name in self.given}
        self.made.update({self.prefix + name: items for name, items in found.items()})
        return {name: between.join(items) for name, items in found.items()}

    def seat(self, name: str, seats: int) -> int:
        return int(self.shuffled(name, map(str, range(seats)))[0])


def _as_given(given: Sequence[str], items: list[Item]) -> list[Item]:
    missing, extra = Counter[str](items) - Counter(given), Counter(given) - Counter[str](items)
    if missing or extra:
        raise CardkitError(
            Text(
                "the cards dealt are not the pack (missing: {missing}; extra: {extra}).",
                "发的牌与整副牌不符（缺少：{missing}；多出：{extra}）。",
                missing=list(missing)[:10],
                extra=[code[:10] for code in extra][:10],
            )
        )
    by_code: dict[str, Item] = {item: item for item in items}
    return [by_code[code] for code in given]
