"""A pack: how many there are of each kind of card."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any

from cardkit.notation.cards import RANKS, SUIT_SIGNS, Card, read_cards, read_sort, read_suit, sorts_of
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text
from cardkit.notation.typed import tidy, words

Reader = Callable[[str | Iterable[str]], tuple[Card, ...]]
_SPACE_BEFORE_JOKER = re.compile(r"(?:(?<=big)|(?<=small)|(?<=little))\s+(?=joker)")
_PLURAL = re.compile(r"\b(ace|king|queen|jack)s\b")
_QUALIFIER = re.compile("([红黑]色)(?!牌)的?|(人[头頭]牌?)")


class Pack:
    """Iterating gives every card, copies included. A game with cards of its own brings its own `read`, and
    the `sorts` that each card is of."""

    def __init__(
        self,
        counts: Mapping[Any, int],
        read: Reader = read_cards,
        sorts: Callable[[Card], set[str]] = sorts_of,
    ) -> None:
        self.counts: Mapping[Card, int] = {Card(code): count for code, count in counts.items() if count}
        self.read, self.sorts = read, sorts
        self._cards = tuple(Counter(self.counts).elements())
        self._ranks = Counter(card.rank for card in self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __repr__(self) -> str:
        return str(Text("{n} cards of {k} kinds", "{n} 张牌，共 {k} 种", n=len(self), k=len(self.counts)))

    def kinds(self, names: str | Iterable[str]) -> frozenset[Card]:
        """The kinds of card that some cards, ranks, suits or sorts stand for: "AS", "J Q K", "红桃", "red court"."""
        found: set[Card] = set()
        for name in (
            each for text in ([names] if isinstance(names, str) else names) for each in card_names(text)
        ):
            named = set.intersection(*map(self._named, name.split()))
            check_supply(Card(name), 0, len(named))
            found |= named
        return frozenset(found)

    @cached_property
    def _sorts_by_card(self) -> list[tuple[Card, set[str]]]:
        return [(card, self.sorts(card)) for card in self.counts]

    def _named(self, word: str) -> set[Card]:
        sort = read_suit(word) or read_sort(word) or word.lower()
        found = {card for card, sorts in self._sorts_by_card if sort in sorts}
        if found or read_suit(word) or read_sort(word):
            check_supply(Card(SUIT_SIGNS.get(sort, word)), 0, len(found))
            return found
        for named in self.read(word):
            self.check([named])
            found.update(card for card in self.counts if named in (card, card.rank))
        return found

    def without(self, cards: str | Iterable[str]) -> Pack:
        """What is left once these `cards` are seen. A bare rank takes out any one card of that rank.

        >>> len(cardkit.game("gin").pack.without("AS KH"))
        50
        """
        seen = self.read(cards)
        self.check(seen)
        left = Counter(self.counts)
        for card in sorted(seen, key=lambda card: card.is_bare):
            left[card if left[card] else next(c for c in +left if c.rank == card)] -= 1
        return type(self)(left, self.read, self.sorts)

    def check(self, cards: Iterable[Card]) -> None:
        """Refuse cards that this pack cannot supply all at once."""
        cards = list(cards)
        for card, count in Counter(card for card in cards if not card.is_bare).items():
            check_supply(card, count, self.counts.get(card, 0))
        for rank, count in Counter(card.rank for card in cards).items():
            check_supply(Card(rank), count, self._ranks[rank])

    def check_suited(self, cards: Iterable[Card]) -> None:
        """The same, where suits matter: a bare rank is refused too."""
        cards = list(cards)
        self.check(cards)
        if bare := [card for card in cards if card.is_bare]:
            raise CardkitError(
                Text("Give the suit of the {card} too.", "请写出 {card} 的花色。", card=bare[0])
            )


def _is_rank(word: str) -> bool:
    try:
        return all(card in RANKS for card in read_cards(word))
    except CardkitError:
        return False


@lru_cache(maxsize=64)
def card_names(text: str) -> tuple[str, ...]:
    """Each card, rank or suit in a list. A suit beside ranks is theirs: 黑桃 J Q, J ♠, jack of spades.

    A comma keeps them apart. So does a rank before a suit's Chinese name, which is only ever written first.
    """
    names: list[str] = []
    text = _PLURAL.sub(r"\1", _SPACE_BEFORE_JOKER.sub("", tidy(text)))
    for phrase in re.split("[,;/]", _QUALIFIER.sub(r" \1\2 ", text)):
        items = [word for word in words(phrase) if word not in ("of", "card", "cards")]
        held, takes_a_suit, start = "", False, len(names)
        for word, following in zip(items, [*items[1:], ""], strict=False):
            if _is_rank(word):
                names += [rank + held for rank in read_cards(word)]
                takes_a_suit = not held
                continue
            suit, held = read_suit(word), ""
            if suit and takes_a_suit and not re.match("[一-鿿]", word):
                names[-1] += suit
            elif suit and following and _is_rank(following):
                held = suit
            else:
                names.append(word.upper() if len(word) <= len("10S") and not read_sort(word) else word)
            takes_a_suit = False
        names[start:] = _qualified(names[start:])
    return tuple(names)


def _qualified(names: list[str]) -> list[str]:
    """A colour narrows the names beside it, and so does a suit beside "court": red J Q, 黑桃人头牌."""
    narrowing = [name for name in names if read_sort(name) in ("red", "black")]
    if not narrowing and "court" in map(read_sort, names):
        narrowing = [name for name in names if read_suit(name)]
    return [f"{first} {name}" for first in narrowing for name in names if name not in narrowing] or names


def check_supply(card: Card, count: int, most: int) -> None:
    if not most:
        raise CardkitError(Text("This pack has no {card}.", "这副牌里没有{card}。", card=card))
    if count > most:
        raise CardkitError(
            Text(
                "That makes {count} of {card}, but the pack holds only {most}.",
                "一共出现了 {count} 张{card}，但整副牌里只有 {most} 张。",
                count=count,
                card=card,
                most=most,
            )
        )
