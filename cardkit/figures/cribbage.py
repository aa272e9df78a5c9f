"""Exact figures for shows: the tally of them all, and what each way to lay the crib is worth."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from cardkit.games.hands import Hand, without
from cardkit.games.melds.cribbage.options import DEALT, HEIGHT, HELD, PACK, RULEBOOK, in_order
from cardkit.games.melds.cribbage.scoring.show import mean_show, scorer
from cardkit.notation.cards import SUIT_SIGNS, read_cards
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

__all__ = ["keeps", "tally"]


class Keep(NamedTuple):
    """Four cards kept and two laid, with the mean shows of the hand and of the crib."""

    kept: Hand
    laid: Hand
    hand: Fraction
    crib: Fraction


def tally(options: Mapping[str, object], *, crib: bool = False) -> Counter[int]:
    """How many of the 12,994,800 pairs of a hand and a starter show each score, under a game's `options`, as
    a hand or as the `crib`.

    Renaming the suits changes no score, so one hand is scored for each of the 16,432 shapes.

    >>> tally(cardkit.game("cribbage", preset="standard").options)[29]
    4
    """
    total = scorer(RULEBOOK.read_options(options)).total
    shapes: dict[tuple[int, ...], Hand] = {}
    hands_like = Counter[Hand]()
    for hand in combinations(PACK, HELD):
        suits = dict.fromkeys(SUIT_SIGNS, 0)
        for card in hand:
            suits[card.suit] |= 1 << HEIGHT[card.rank]
        hands_like[shapes.setdefault(tuple(sorted(suits.values())), hand)] += 1
    scores = Counter[int]()
    for hand, count in hands_like.items():
        for starter in without(PACK, hand):
            scores[total(hand, starter, crib)] += count
    return scores


def keeps(dealt: str, options: Mapping[str, object]) -> list[Keep]:
    """The 15 ways to keep four of the six cards `dealt`, under a game's `options`, best hand first. The
    crib's other two cards are taken as random.

    >>> keeps("5S 5H 5D JC 2S 9H", cardkit.game("cribbage").options)[0].laid
    ('2S', '9H')
    """
    cards = read_cards(dealt)
    PACK.check(cards)
    if len(cards) != DEALT or any(card.is_bare for card in cards):
        raise CardkitError(Text("Give six cards, with their suits.", "请给出六张牌，并写明花色。"))
    scoring, unseen = scorer(RULEBOOK.read_options(options)), without(PACK, cards)
    others = {pair: without(unseen, pair) for pair in combinations(unseen, 2)}
    found = []
    for laid in combinations(in_order(cards), DEALT - HELD):
        kept = without(in_order(cards), laid)
        cribs = (mean_show(laid + pair, starters, scoring, crib=True) for pair, starters in others.items())
        found.append(Keep(kept, laid, mean_show(kept, unseen, scoring), sum(cribs, Fraction()) / len(others)))
    return sorted(found, key=lambda keep: -keep.hand)
