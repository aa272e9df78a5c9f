"""The hand (手牌), the waste and the passes through them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardkit.engine.position import Move
from cardkit.engine.shuffles import Shuffles
from cardkit.games.hands import Hand, reshuffled
from cardkit.games.patience import messages as say
from cardkit.games.patience.options import Passes
from cardkit.notation.cards import Card
from cardkit.notation.errors import IllegalMove

TURN, REDEAL = Move("turn"), Move("redeal")
TALON_SPELLINGS = {"turn": "draw, discard, 翻牌, 翻, 弃牌", "redeal": "重翻, 重发"}


@dataclass(frozen=True)
class TalonView:
    hand: tuple[Card | None, ...]  # None for each card not yet seen
    waste: Hand
    pass_number: int
    passes: Passes
    idle: int

    @property
    def is_last_pass(self) -> bool:
        return self.pass_number == self.passes


class Talon(NamedTuple):
    """The top of the hand is its first card, and the top of the waste its last.

    `idle` counts the passes in a row, this one included, in which nothing was played.
    """

    hand: Hand
    waste: Hand = ()
    pass_number: int = 1
    idle: int = 1

    def turned(self, count: int = 1) -> Talon:
        """Cards go onto the waste one by one; the last packet may be short."""
        hand, waste, number, idle = self
        return tuple.__new__(Talon, (hand[count:], waste + hand[:count], number, idle))  # twice as quick

    def played(self, *, hand: bool = False, waste: bool = False) -> Talon:
        """After a play, which took the top of the hand, of the waste, of both or of neither."""
        return Talon(self.hand[hand:], self.waste[:-1] if waste else self.waste, self.pass_number, 0)

    def turned_over(self, shuffle: Sequence[Card] = ()) -> Talon:
        """The next pass: the card turned first comes first again, unless a `shuffle` gives the order."""
        hand = tuple(card for card in shuffle if card in self.waste) if shuffle else self.waste
        return Talon(hand, (), self.pass_number + 1, self.idle + 1)

    def has_pass_left(self, passes: Passes, most_idle: int | None = None) -> bool:
        """Where passes are unlimited, none follows `most_idle` idle ones."""
        if passes == "unlimited":
            return most_idle is None or self.idle < most_idle
        return self.pass_number < passes

    def may_redeal(self, passes: Passes, most_idle: int | None = None) -> bool:
        return not self.hand and bool(self.waste) and self.has_pass_left(passes, most_idle)

    def refused_turn(self, rule: str) -> IllegalMove:
        return IllegalMove(rule, say.HAND_EMPTY)

    def refused_redeal(self, rule: str, passes: Passes) -> IllegalMove:
        """Why not, when `may_redeal` says no."""
        if self.hand:
            why = say.HAND_NOT_EMPTY(n=len(self.hand))
        elif not self.waste:
            why = say.NO_WASTE
        elif passes == "unlimited":
            why = say.IDLE_PASSES(n=self.idle)
        else:
            why = say.LAST_PASS(n=passes)
        return IllegalMove(rule, why)

    def view(self, passes: Passes, *, shown: int = 0, shuffled: bool = False) -> TalonView:
        """Of the hand, `shown` cards are face up, and a later pass is remembered."""
        known = len(self.hand) if self.pass_number > 1 and not shuffled else shown
        hand = (*self.hand[:known], *[None] * (len(self.hand) - known))
        return TalonView(hand, self.waste, self.pass_number, passes, self.idle)

    def redealt(
        self, face_down: Sequence[Hand], shuffles: Shuffles, *, shown: int = 0, shuffled: bool = False
    ) -> tuple[Talon, list[Hand]]:
        """This talon and the table's face-down piles, with every card that `view` hides dealt afresh."""
        if self.pass_number == 1:
            unseen, *piles = reshuffled([self.hand[shown:], *face_down], shuffles)
            return self._replace(hand=self.hand[:shown] + unseen), piles
        hand = reshuffled([self.hand], shuffles.within("hand"))[0] if shuffled else self.hand
        return self._replace(hand=hand), reshuffled(face_down, shuffles)
