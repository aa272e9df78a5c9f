"""The orders in which a shuffled waste comes back. They are fixed with the deal, so undo cannot change them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from cardkit.engine.shuffles import Shuffles
from cardkit.games.hands import Hand
from cardkit.games.patience.klondike.position.placing import KlondikeRules
from cardkit.notation.cards import Card

_MOST_IDLE_PASSES = 20


@dataclass(frozen=True)
class PassOrders:
    """After those `listed`, the waste is just turned over, unless there is `shuffles` to shuffle `cards` for ever."""

    listed: tuple[Hand, ...] = ()
    cards: Hand = ()
    shuffles: Shuffles | None = None
    most_idle: int | None = None

    @staticmethod
    def drawn(rules: KlondikeRules, hand: Iterable[Card], shuffles: Shuffles) -> PassOrders:
        if not rules.reshuffle:
            return UNSHUFFLED
        endless = PassOrders((), tuple(sorted(hand)), shuffles, _MOST_IDLE_PASSES)
        if rules.passes == "unlimited":
            return endless
        return PassOrders(tuple(endless.after(number) for number in range(1, rules.passes)))

    def follow(self, pass_number: int) -> bool:
        """Is the waste of this pass to be shuffled?"""
        return pass_number <= len(self.listed) or self.shuffles is not None

    def after(self, pass_number: int) -> Hand:
        if self.shuffles:
            return tuple(self.shuffles.shuffled(f"shuffle {pass_number}", self.cards))
        return self.listed[pass_number - 1] if self.follow(pass_number) else ()


UNSHUFFLED = PassOrders()
