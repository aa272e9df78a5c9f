"""A hand kept as one bit for each card, so that its bids are looked up and not built."""

from __future__ import annotations

from cardkit.engine.position import Move
from cardkit.games.bidding.gops.options import SEAT_SUITS, suited
from cardkit.games.hands import Hand
from cardkit.notation.cards import RANKS, Card

Unspent = int

_SUITS = [suited(range(1, len(RANKS) + 1), suit) for suit in SEAT_SUITS]
_BIT = {card: 1 << place for suit in _SUITS for place, card in enumerate(suit)}


def _every_hand(suit: Hand) -> list[tuple[Move, ...]]:
    hands: list[tuple[Move, ...]] = [()]
    for card in suit:
        bid = (Move("bid", (card,)),)
        hands += [lower + bid for lower in hands]
    return hands


BIDS = [_every_hand(suit) for suit in _SUITS]  # by seat, and then for each of the 8,192 hands
MEANT = [{name: card for card in suit for name in (card, card.rank)} for suit in _SUITS]  # by seat


def lowest(cards: int) -> Unspent:
    return (1 << cards) - 1


def holds(hand: Unspent, card: Card) -> bool:
    return _BIT[card] & hand != 0


def spending(hands: tuple[Unspent, Unspent], first: Card, second: Card) -> tuple[Unspent, Unspent]:
    return hands[0] ^ _BIT[first], hands[1] ^ _BIT[second]


def cards_in(hand: Unspent, seat: int) -> Hand:
    return tuple(card for card in _SUITS[seat] if _BIT[card] & hand)
