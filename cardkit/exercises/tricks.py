"""What the trick games' exercises share."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.engine.shuffles import Shuffles
from cardkit.games.hands import Hand
from cardkit.games.tricks.position import TrickRules
from cardkit.notation.cards import Card


def some_cards(rules: TrickRules, cards: Sequence[Card], count: int, seed: int) -> Hand:
    return rules.in_order(Shuffles(seed).shuffled("exercise", cards)[:count])
