"""Things that may be true of a hand. Join them with & (and), | (or) and ~ (not)."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NoReturn

from cardkit.forms.fields import Amount
from cardkit.forms.form import Context
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError, unknown
from cardkit.notation.pack import Pack, card_names
from cardkit.notation.text import Text
from cardkit.odds import messages as say

Names = str | Iterable[str]
_LIKENESS = {
    "card": Text("of one card", "同一张牌"),
    "rank": Text("of one rank", "同点数的牌"),
    "suit": Text("of one suit", "同花色的牌"),
}


def whole_number(value: object, label: Text, least: int = 0, most: int | None = None) -> int:
    amount = Amount(label, least, most)
    with amount.named_in_errors():
        return int(amount.read(value, Context()))


@dataclass(frozen=True)
class Tally:
    """A number read off a hand: how many cards it has among `of`, or how many sets of `copies` alike.

    Every value from `cap` up is the same to the event, so counting stops there.
    """

    of: tuple[str, ...] | None
    cap: int
    copies: int = 0
    by: str = "card"

    def groups(self, pack: Pack) -> list[frozenset[Card]]:
        """The groups of kinds that are counted separately."""
        kinds = frozenset(pack.counts) if self.of is None else pack.kinds(self.of)
        if not self.copies:
            return [kinds]
        groups: dict[str, set[Card]] = {}
        for card in pack.counts:
            if card in kinds and (likeness := card if self.by == "card" else getattr(card, self.by)):
                groups.setdefault(likeness, set()).add(card)
        return [frozenset(group) for group in groups.values()]


@dataclass(frozen=True, repr=False)
class Event:
    text: Text
    tallies: tuple[Tally, ...]
    holds: Callable[[Mapping[Tally, int]], bool]

    def __and__(self, other: Event) -> Event:
        text = Text("({a} and {b})", "（{a}，且{b}）", a=self.text, b=other.text)
        return Event(text, self._joined(other), lambda values: self.holds(values) and other.holds(values))

    def __or__(self, other: Event) -> Event:
        text = Text("({a} or {b})", "（{a}，或{b}）", a=self.text, b=other.text)
        return Event(text, self._joined(other), lambda values: self.holds(values) or other.holds(values))

    def __invert__(self) -> Event:
        return Event(
            Text("not {a}", "并非“{a}”", a=self.text), self.tallies, lambda values: not self.holds(values)
        )

    def __bool__(self) -> NoReturn:
        raise CardkitError(say.USE_SIGNS)

    def __repr__(self) -> str:
        return str(self.text)

    def _joined(self, other: Event) -> tuple[Tally, ...]:
        return tuple(dict.fromkeys(self.tallies + other.tallies))


def _names(of: Names) -> tuple[str, ...]:
    return tuple(
        card_names(of) if isinstance(of, str) else map(str, of if isinstance(of, Iterable) else [of])
    )


def _between(least: int, most: int | None, of: Names, en: str, zh: str) -> Event:
    tally = Tally(_names(of), cap=least if most is None else most + 1)
    text = Text(en, zh, n=least if most is None else most, of="/".join(tally.of or ()))
    return Event(
        text, (tally,), lambda values: least <= values[tally] and (most is None or values[tally] <= most)
    )


_HOW_MANY = Text("The number of cards", "张数")


def at_least(n: int, of: Names) -> Event:
    """The hand holds `n` or more of the cards, ranks or suits that `of` names: "大王", "J Q K", "AS", "黑桃 J",
    "红桃".

    >>> pack = cardkit.game("gin").pack
    >>> odds.chance(odds.at_least(1, of="A"), hand=2, pack=pack).exact
    Fraction(33, 221)
    """
    return _between(whole_number(n, _HOW_MANY), None, of, "at least {n} of {of}", "至少 {n} 张{of}")


def at_most(n: int, of: Names) -> Event:
    """The hand holds no more than `n` of the cards that `of` names.

    >>> pack = cardkit.game("gin").pack
    >>> odds.chance(odds.at_most(1, of="A"), hand=2, pack=pack).exact
    Fraction(220, 221)
    """
    return _between(0, whole_number(n, _HOW_MANY), of, "at most {n} of {of}", "至多 {n} 张{of}")


def exactly(n: int, of: Names) -> Event:
    """The hand holds just `n` of the cards that `of` names.

    >>> pack = cardkit.game("gin").pack
    >>> odds.chance(odds.exactly(2, of="A"), hand=2, pack=pack).exact
    Fraction(1, 221)
    """
    n = whole_number(n, _HOW_MANY)
    return _between(n, n, of, "exactly {n} of {of}", "恰好 {n} 张{of}")


def none(of: Names) -> Event:
    """The hand holds none of the cards that `of` names.

    >>> pack = cardkit.game("gin").pack
    >>> odds.chance(odds.none(of="A"), hand=1, pack=pack).exact
    Fraction(12, 13)
    """
    return _between(0, 0, of, "no {of}", "没有{of}")


def alike(
    n: int, of: Names | None = None, by: Literal["card", "rank", "suit"] = "rank", sets: int = 1
) -> Event:
    """Among the cards that `of` names, at least `sets` different ranks are each held `n` times or more. With
    `by`, suits or identical cards are counted in place of ranks.

    >>> pack = cardkit.game("gin").pack
    >>> odds.chance(odds.alike(2), hand=2, pack=pack).exact
    Fraction(1, 17)
    """
    if by not in _LIKENESS:
        raise CardkitError(unknown(Text("likeness", "分类方式"), by, _LIKENESS))
    n, sets = whole_number(n, _HOW_MANY, 1), whole_number(sets, Text("The number of sets", "组数"), 1)
    tally = Tally(None if of is None else _names(of), sets, n, by)
    text = Text("{n} or more {likeness}", "{likeness}有 {n} 张或更多", n=n, likeness=_LIKENESS[by])
    if sets > 1:
        text = Text("{text}, at least {sets} times", "{text}，至少 {sets} 组", text=text, sets=sets)
    if tally.of:
        text = Text("{text} among {of}", "{of} 中{text}", text=text, of="/".join(tally.of))
    return Event(text, (tally,), lambda values: values[tally] >= sets)
