"""Sets, runs and the lowest count of a hand (R2), and laying off (R9).

A hand is held as bits, a lane of 15 for each suit. Once its sets are chosen, every card that can be in a run
should be, so a search need only try the few ways to take sets.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from cardkit.games.hands import Hand
from cardkit.notation.cards import RANKS, SUIT_SIGNS, Card

BIT = {
    Card(rank + suit): 1 << (15 * lane + place)
    for place, rank in enumerate(RANKS)
    for lane, suit in enumerate(SUIT_SIGNS)
}
VALUE = {rank: min(place + 1, 10) for place, rank in enumerate(RANKS)}
_bit_of = BIT.__getitem__
_CARD = {bit: card for card, bit in BIT.items()}
_PLACE = {card: place for place, card in enumerate(BIT)}
_LANE = (1 << 15) - 1
_SHIFTS = (0, 15, 30, 45)
_ACES = sum(1 << shift for shift in _SHIFTS)


@dataclass(frozen=True)
class Layout:
    """A hand, sorted. `laid_off` pairs some of its cards with the other hand's meld that they go on."""

    melds: tuple[Hand, ...]
    loose: Hand
    laid_off: tuple[tuple[Hand, Hand], ...] = ()

    @property
    def count(self) -> int:
        return total(self.loose)


def total(cards: Iterable[Card]) -> int:
    return sum(VALUE[card.rank] for card in cards)


def bits_of(cards: Iterable[Card]) -> int:
    return sum(map(_bit_of, cards))


def cards_of(bits: int) -> Hand:
    cards = []
    while bits:
        lowest = bits & -bits
        cards.append(_CARD[lowest])
        bits ^= lowest
    return in_order(cards)


def in_order(cards: Iterable[Card]) -> Hand:
    """By rank from A to K, then by suit ♠ ♥ ♦ ♣."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def is_set(cards: Sequence[Card]) -> bool:
    return len(cards) >= 3 and len({card.rank for card in cards}) == 1


def is_meld(cards: Sequence[Card]) -> bool:
    return is_set(cards) or list(_runs(bits_of(cards))) == [bits_of(cards)]


def _in_runs(bits: int) -> int:
    starts = bits & bits >> 1 & bits >> 2
    return starts | starts << 1 | starts << 2


def _runs(bits: int) -> Iterator[int]:
    bits = _in_runs(bits)
    while bits:
        run = bits & ~(bits + (bits & -bits))
        yield run
        bits ^= run


_SUIT_RUNS = [_in_runs(lane) for lane in range(1 << len(RANKS))]


def _suit_counts() -> list[int]:
    """The count of every holding in one suit."""
    totals = [0]
    for value in VALUE.values():
        totals += [lower + value for lower in totals]
    return [totals[lane & ~in_runs] for lane, in_runs in enumerate(_SUIT_RUNS)]


_SUIT_COUNTS = _suit_counts()


def _set_ranks(bits: int) -> int:
    spades, hearts, diamonds, clubs = bits & _LANE, bits >> 15 & _LANE, bits >> 30 & _LANE, bits >> 45
    return spades & hearts & (diamonds | clubs) | diamonds & clubs & (spades | hearts)


def _set_choices(bits: int, ranks: int) -> list[int]:
    """Each way to take sets of these ranks, as the cards taken. Fuller sets come first."""
    choices = [0]
    while ranks:
        rank = ranks & -ranks
        ranks ^= rank
        held = bits & rank * _ACES
        threes = [held ^ rank << shift for shift in _SHIFTS] if held.bit_count() == 4 else []
        choices = [taken | more for taken in choices for more in (held, *threes, 0)]
    return choices


def count_bits(bits: int, may_take_sets: bool = True) -> int:
    spades, hearts, diamonds, clubs = bits & _LANE, bits >> 15 & _LANE, bits >> 30 & _LANE, bits >> 45
    # `_set_ranks`, inlined
    ranks = spades & hearts & (diamonds | clubs) | diamonds & clubs & (spades | hearts)
    if ranks and may_take_sets:
        in_runs = _SUIT_RUNS[spades] | _SUIT_RUNS[hearts] | _SUIT_RUNS[diamonds] | _SUIT_RUNS[clubs]
        if ranks & in_runs:  # a set and a run may want the same card
            return _best_sets(bits, ranks)[0]
        rest = ~ranks
        spades, hearts, diamonds, clubs = spades & rest, hearts & rest, diamonds & rest, clubs & rest
    return _SUIT_COUNTS[spades] + _SUIT_COUNTS[hearts] + _SUIT_COUNTS[diamonds] + _SUIT_COUNTS[clubs]


def _best_sets(bits: int, ranks: int) -> tuple[int, int]:
    """The lowest count over every way to take sets of these ranks, and the cards that it leaves for runs."""
    return min([(count_bits(bits ^ taken, False), bits ^ taken) for taken in _set_choices(bits, ranks)])


def loose_bits(bits: int) -> int:
    """The cards that a best layout leaves loose."""
    ranks = _set_ranks(bits)
    sets, runs = ranks * _ACES, _in_runs(bits)
    if not sets & runs:
        return bits & ~(sets | runs)
    rest = _best_sets(bits, ranks)[1]
    return rest & ~_in_runs(rest)


def melding_with(bits: int) -> int:
    """A mask for the cards that make a meld with two of these."""
    spades, hearts, diamonds, clubs = bits & _LANE, bits >> 15 & _LANE, bits >> 30 & _LANE, bits >> 45
    paired = (spades | hearts) & (diamonds | clubs) | spades & hearts | diamonds & clubs
    return paired * _ACES | bits << 1 & bits << 2 | bits << 1 & bits >> 1 | bits >> 1 & bits >> 2


def count(hand: Iterable[Card]) -> int:
    """The lowest count of these cards."""
    return count_bits(sum(map(_bit_of, hand)))


def layouts(hand: Iterable[Card]) -> list[Layout]:
    """A layout for each choice of sets, lowest count first."""
    bits, found = bits_of(hand), []
    for sets in _set_choices(bits, _set_ranks(bits)):
        rest = bits ^ sets
        groups = [*filter(None, (sets & _ACES << place for place in range(len(RANKS)))), *_runs(rest)]
        found.append(Layout(tuple(map(cards_of, groups)), cards_of(rest & ~_in_runs(rest))))
    return sorted(found, key=lambda layout: layout.count)


def best_layout(hand: Iterable[Card]) -> Layout:
    return layouts(hand)[0]


def counts_after_discard(hand: Iterable[Card], kept: Card | None = None) -> dict[Card, int]:
    """The count that each discard leaves, in order. The card `kept` may not be discarded."""
    bits = bits_of(hand)
    return {card: count_bits(bits ^ BIT[card]) for card in cards_of(bits) if card != kept}


def discards_within(hand: Hand, most: int, kept: Card | None) -> list[Card]:
    """The discards that leave a count of `most` or less, lowest count first."""
    if count(hand) - VALUE["K"] > most:  # no discard saves more than that
        return []
    counts = counts_after_discard(hand, kept)
    return sorted((card for card in counts if counts[card] <= most), key=counts.__getitem__)


def outs(hand: Iterable[Card], unseen: Iterable[Card]) -> Hand:
    """The `unseen` cards that would meld with loose cards of the `hand`, and so lower its count.

    >>> pack = cardkit.game("gin").pack
    >>> outs(pack.read("7S 7H 8H"), unseen=pack.read("6H 7C 8S"))
    ('6H', '7C')
    """
    bits = bits_of(hand)
    return tuple(card for card in in_order(unseen) if count_bits(bits | BIT[card]) < count_bits(bits))


def _additions(meld: Hand, held: int) -> list[int]:
    """Each group of the held cards that could go on the meld, none first."""
    bits = bits_of(meld)
    if is_set(meld):
        fourth = held & bits_of(card for card in BIT if card.rank == meld[0].rank)
        return [0, fourth] if fourth else [0]
    below, above = [0], [0]
    while card := (bits | below[-1]) >> 1 & held & ~below[-1]:
        below.append(below[-1] | card)
    while card := (bits | above[-1]) << 1 & held & ~above[-1]:
        above.append(above[-1] | card)
    return [low | high for low in below for high in above]


def best_defence(hand: Iterable[Card], onto: Sequence[Hand]) -> Layout:
    """The lowest count from melds and lay-offs together, with as few cards laid off as that needs."""
    bits = bits_of(hand)
    plans = (
        plan
        for plan in product(*(_additions(meld, bits) for meld in onto))
        if sum(plan).bit_count() == sum(map(int.bit_count, plan))  # no card goes on two melds
    )
    best = min(plans, key=lambda plan: (count_bits(bits ^ sum(plan)), sum(plan).bit_count()))
    laid_off = tuple((cards_of(added), meld) for added, meld in zip(best, onto, strict=True) if added)
    return replace(best_layout(cards_of(bits ^ sum(best))), laid_off=laid_off)
