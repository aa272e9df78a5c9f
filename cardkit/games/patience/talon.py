"""The hand (手牌), the waste and the passes through them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from cardkit.engine.position import Move
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.fields import Choice
from cardkit.games.hands import Hand, reshuffled
from cardkit.notation.cards import Card
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text

Passes = int | Literal["unlimited"]

TURN, REDEAL = Move("turn"), Move("redeal")
TALON_SPELLINGS = {"turn": "draw, discard, 翻牌, 翻, 弃牌", "redeal": "重翻, 重发"}
TALON_VERBS = {"turn": Text("Turn", "翻牌"), "redeal": Text("Redeal", "重翻")}


def passes_entry(rule: str, *values: Passes) -> Choice:
    """The option `passes`."""
    words = {
        value: Text("unlimited", "不限") if value == "unlimited" else Text("{n}", "{n} 遍", n=value)
        for value in values
    }
    return Choice(Text("Passes through the hand", "手牌可翻几遍"), words, rule=rule)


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
        return IllegalMove(rule, Text("The hand is empty.", "手牌已经翻完了。"))

    def refused_redeal(self, rule: str, passes: Passes) -> IllegalMove:
        """Why not, when `may_redeal` says no."""
        if self.hand:
            why = Text(
                "The hand is not empty yet ({n} left): turn it first.",
                "手牌还剩 {n} 张，要先翻完。",
                n=len(self.hand),
            )
        elif not self.waste:
            why = Text("There is no waste to turn over.", "没有弃牌可以重翻。")
        elif passes == "unlimited":
            why = Text(
                "No pass follows {n} in a row in which nothing was played.",
                "连续 {n} 遍没有出牌，就不能再重翻。",
                n=self.idle,
            )
        else:
            why = Text("That was the last pass: {n} of {n}.", "手牌只能翻 {n} 遍，已经用完了。", n=passes)
        return IllegalMove(rule, why)

    def view(self, passes: Passes, *, shown: int = 0, shuffled: bool = False) -> dict[str, Any]:
        """`hand` has None for each card not yet seen: `shown` are face up, and a later pass is remembered."""
        known = len(self.hand) if self.pass_number > 1 and not shuffled else shown
        return {
            "hand": [*map(str, self.hand[:known]), *[None] * (len(self.hand) - known)],
            "waste": list(map(str, self.waste)),
            "pass": self.pass_number,
            "passes": passes,
            "idle": self.idle,
        }

    def redealt(
        self, face_down: Sequence[Hand], shuffles: Shuffles, *, shown: int = 0, shuffled: bool = False
    ) -> tuple[Talon, list[Hand]]:
        """This talon and the table's face-down piles, with every card that `view` hides dealt afresh."""
        if self.pass_number == 1:
            unseen, *piles = reshuffled([self.hand[shown:], *face_down], shuffles)
            return self._replace(hand=self.hand[:shown] + unseen), piles
        hand = reshuffled([self.hand], shuffles.within("hand"))[0] if shuffled else self.hand
        return self._replace(hand=hand), reshuffled(face_down, shuffles)


def pass_begun(talon: Talon) -> Text:
    return Text("Pass {n} began.", "开始翻第 {n} 遍。", n=talon.pass_number)
