"""The melds, and which cards may serve in them (R8, R9)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from cardkit.games.hands import Hand
from cardkit.games.tricks.law import SUITS
from cardkit.games.tricks.pinochle.options import MELDING_TRICKS, RANKS, Options
from cardkit.notation.cards import Card
from cardkit.notation.text import Text


class Kind(NamedTuple):
    title: Text
    group: str  # its class
    points: int


KINDS = {
    "run": Kind(Text("run", "主牌顺"), "A", 150),
    "royal_marriage": Kind(Text("royal marriage", "主牌婚配"), "A", 40),
    "marriage": Kind(Text("marriage", "婚配"), "A", 20),
    "dix": Kind(Text("dix", "主牌9"), "A", 10),
    "aces": Kind(Text("four aces", "四A"), "B", 100),
    "kings": Kind(Text("four kings", "四K"), "B", 80),
    "queens": Kind(Text("four queens", "四Q"), "B", 60),
    "jacks": Kind(Text("four jacks", "四J"), "B", 40),
    "pinochle": Kind(Text("pinochle", "皮纳克尔"), "C", 40),
    "double_pinochle": Kind(Text("double pinochle", "双皮纳克尔"), "C", 80),
}


class Laid(NamedTuple):
    """A card on the table, with the melds that it has been in."""

    card: Card
    melds: tuple[str, ...]

    def clash(self, name: str) -> str | None:
        """An earlier meld that keeps this card out of the meld `name`."""
        same_class = (old for old in self.melds if KINDS[old].group == KINDS[name].group)
        return next((old for old in same_class if (old, name) != ("royal_marriage", "run")), None)


def points_of(name: str, options: Options) -> int:
    return options.double_pinochle if name == "double_pinochle" else KINDS[name].points


def most_points(options: Options) -> int:
    """A bound on both seats' melds together: the best one after each trick (R7), and the two dixes."""
    copies = {"marriage": 6, "double_pinochle": 1, "dix": 0}
    every = sorted(points_of(name, options) for name in KINDS for _ in range(copies.get(name, 2)))
    return sum(every[-MELDING_TRICKS:]) + 2 * KINDS["dix"].points


@cache
def shapes(trump: str) -> Mapping[Hand, str]:
    """The cards of every possible meld, with its name."""
    codes = {" ".join(rank + trump for rank in RANKS[:5]): "run", f"9{trump}": "dix"}
    codes |= {f"K{suit} Q{suit}": "royal_marriage" if suit == trump else "marriage" for suit in SUITS}
    for rank, name in zip("AKQJ", ("aces", "kings", "queens", "jacks"), strict=True):
        codes[" ".join(rank + suit for suit in SUITS)] = name
    codes |= {"QS JD": "pinochle", "QS QS JD JD": "double_pinochle"}
    return {tuple(map(Card, cards.split())): name for cards, name in codes.items()}


def name_of(cards: Iterable[Card], trump: str) -> str | None:
    wanted = sorted(cards)
    return next((name for shape, name in shapes(trump).items() if sorted(shape) == wanted), None)


def no_meld(cards: Sequence[Card], trump: str) -> Text:
    return Text(
        "With {suit} as trumps, these cards are not a meld: {cards}.",
        "主牌是{suit}时，这些牌不成组合：{cards}。",
        suit=SUITS[trump],
        cards=cards,
    )


def reuse_faults(name: str, new: Sequence[Card], reused: Sequence[Laid]) -> list[Text]:
    """Whatever R9 has against the meld."""
    faults = [
        Text(
            "{card} has already scored in class {group} ({old}).",
            "{card} 已经在 {group} 类组合（{old}）里得过分。",
            card=laid.card,
            group=KINDS[old].group,
            old=KINDS[old].title,
        )
        for laid in reused
        if (old := laid.clash(name))
    ]
    stale = Text("At least one card must come fresh from the hand.", "至少要有一张是刚从手里拿出的牌。")
    return faults if new else [*faults, stale]
