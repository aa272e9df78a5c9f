"""Exact play of an ending in which both hands are known and nothing is left to draw."""

from __future__ import annotations

from functools import cache

from cardkit.games.hands import Hand
from cardkit.games.tricks.law import Law
from cardkit.notation.cards import Card

SEARCHED_CARDS = 6  # in a hand


def margins(law: Law, mine: Hand, theirs: Hand, lead: Card | None = None) -> dict[Card, int]:
    """For each card that I may play now, by how much I outscore the other when both then play their best.

    With a `lead` on the table I am replying, and it is no longer among `theirs`.
    """

    @cache
    def replies(led: Card, hand: Hand) -> list[tuple[Card, Hand]]:
        return [(card, _less(hand, card)) for card in dict.fromkeys(law.allowed(led, hand))]

    @cache
    def trick(led: Card, reply: Card) -> tuple[bool, int]:
        return law.beats(reply, led), law.worth(led) + law.worth(reply)

    def after_trick(led: Card, reply: Card, leader: Hand, second: Hand) -> int:
        beaten, worth = trick(led, reply)
        return -worth - on_lead(second, leader) if beaten else worth + on_lead(leader, second)

    def after_lead(led: Card, leader: Hand, second: Hand) -> int:
        return min([after_trick(led, reply, leader, left) for reply, left in replies(led, second)])

    @cache
    def on_lead(leader: Hand, second: Hand) -> int:
        if not leader:
            return law.last_trick_bonus
        return max([after_lead(card, _less(leader, card), second) for card in set(leader)])

    if lead:
        return {card: -after_trick(lead, card, theirs, left) for card, left in replies(lead, mine)}
    return {card: after_lead(card, _less(mine, card), theirs) for card in mine}


def best_line(law: Law, hands: tuple[Hand, ...]) -> list[tuple[int, Card, Card]]:
    """One best way to play out the hands with seat 0 on lead: each trick's leader, lead and reply."""
    line, leader, (leading, second) = [], 0, hands
    while leading:
        lead = _best(margins(law, leading, second))
        leading = _less(leading, lead)
        reply = _best(margins(law, second, leading, lead))
        second = _less(second, reply)
        line.append((leader, lead, reply))
        if law.beats(reply, lead):
            leader, leading, second = 1 - leader, second, leading
    return line


def _best(values: dict[Card, int]) -> Card:
    return max(values, key=values.__getitem__)


def _less(hand: Hand, card: Card) -> Hand:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]
