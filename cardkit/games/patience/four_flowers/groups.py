"""四朵金花: the groups that may be removed."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations

from cardkit.games.hands import Hand, suited_pack
from cardkit.games.patience.four_flowers.options import COURTS, Courts
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, sum_text

SUITS = "SHDC"
NUMBERS = {"A": 1} | {str(number): number for number in range(2, 10)}
PACK = suited_pack([*NUMBERS, "J", "Q", "K"], SUITS)
PLACES = 16

Numbers = tuple[int, ...]


@cache
def sums(numbers: Numbers, total: int = 15, most: int = 5) -> list[Numbers]:
    """Each choice of at most `most` of the numbers that adds up to the total, shortest first."""
    return [each for size in range(1, most + 1) for each in combinations(numbers, size) if sum(each) == total]


def splits(numbers: Numbers, most: int = 5) -> Iterator[tuple[Numbers, ...]]:
    """Each way to part the numbers, which are in order, into fifteens."""
    if not numbers:
        yield ()
    for first in sums(numbers, 15, most):
        if first[0] == numbers[0]:
            rest = tuple(number for number in numbers if number not in first)
            yield from ((first, *others) for others in splits(rest, most))


def numbers_in(cards: Iterable[Card], suit: str) -> Numbers:
    return tuple(sorted(NUMBERS[card.rank] for card in cards if card.suit == suit and card.rank in NUMBERS))


def cards_of(numbers: Iterable[int], suit: str) -> Hand:
    return tuple(Card(f"{'A' if number == 1 else number}{suit}") for number in numbers)


def fifteens(cards: Collection[Card], most: int) -> list[Hand]:
    return [cards_of(each, suit) for suit in SUITS for each in sums(numbers_in(cards, suit), 15, most)]


def _are_courts(cards: Sequence[Card], courts: Courts) -> bool:
    if courts == "any_three":
        return len(cards) == 3
    one_of_each = sorted(card.rank for card in cards) == ["J", "K", "Q"]
    return one_of_each and (courts == "any_suit" or len({card.suit for card in cards}) == 1)


def court_groups(cards: Iterable[Card], courts: Courts) -> Iterator[Hand]:
    showing = sorted(card for card in cards if card.rank not in NUMBERS)
    return (three for three in combinations(showing, 3) if _are_courts(three, courts))


def is_group(cards: Sequence[Card], most: int, courts: Courts) -> bool:
    if all(card.rank not in NUMBERS for card in cards):
        return _are_courts(cards, courts)
    numbers = numbers_in(cards, cards[0].suit)
    return len(numbers) == len(cards) <= most and sum(numbers) == 15


def why(cards: Sequence[Card], most: int, courts: Courts) -> tuple[str, Text]:
    """The rule that decides `is_group`, and what it says of these cards."""
    numbers = [NUMBERS[card.rank] for card in cards if card.rank in NUMBERS]
    if not numbers:
        return "R3", Text(
            "A group of courts is {group}, and {cards} {fits}.",
            "人头牌一组应是{group}，{cards} {fits}。",
            group=COURTS[courts],
            cards=cards,
            fits=Text("is such a group", "符合") if _are_courts(cards, courts) else Text("is not", "不符合"),
        )
    if len(numbers) < len(cards):
        return "R2", Text(
            "A court has no number, so it is never part of a fifteen.", "人头牌不算点，不能用来凑十五。"
        )
    if len({card.suit for card in cards}) > 1:
        return "R2", Text("{cards} are not all of one suit.", "{cards} 不是同一花色。", cards=cards)
    if sum(numbers) != 15:
        return "R2", Text("That makes {sum}, not 15.", "加起来是 {sum}，不是 15。", sum=sum(numbers))
    if len(cards) > most:
        return "R2", Text(
            "At this table a fifteen has at most {n} cards.", "本桌凑十五最多用 {n} 张。", n=most
        )
    return "R2", Text("{sum} = 15, all in one suit.", "{sum} = 15，而且同一花色。", sum=sum_text(numbers))
