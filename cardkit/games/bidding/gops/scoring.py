"""Who has won what (R4 to R6), for play and for the referee alike."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, NamedTuple

from cardkit.forms.claims import OVER, SCORES, WINNER, figure
from cardkit.games.bidding.gops import messages as say
from cardkit.games.bidding.gops.options import Tie
from cardkit.notation.numbers import Number, exact
from cardkit.notation.text import Text, Who


class Round(NamedTuple):
    """`stake` is the prize with whatever was carried. `taker` is None for a tie."""

    stake: int
    taker: int | None

    def text(self, tie: Tie, *, last: bool) -> Text:
        if self.taker is not None:
            return say.PRIZE_TO(n=self.stake, who=Who(self.taker))
        if tie == "split":
            return say.TIE_SPLIT(n=Fraction(self.stake, 2))
        if tie == "carry" and not last:
            return say.TIE_CARRIED(n=self.stake)
        return say.TIE_UNWON(n=self.stake)


@dataclass(frozen=True)
class Settled:
    points: Annotated[tuple[Number, ...], SCORES]
    carried: Annotated[int, figure("Carried over", "留到下一轮的分")]
    unwon: Annotated[int, figure("Won by nobody", "无人得到的分")]
    over: Annotated[bool, OVER]
    winner: Annotated[int | None, WINNER]


def rounds_of(prizes: Sequence[int], bids: Sequence[Sequence[int]], tie: Tie) -> list[Round]:
    rounds, carried = [], 0
    for prize, first, second in zip(prizes, *bids, strict=True):
        rounds.append(Round(prize + carried, None if first == second else int(second > first)))
        carried = rounds[-1].stake if first == second and tie == "carry" else 0
    return rounds


def still_to_win(points: Sequence[Number], unwon: int, cards: int) -> Number:
    return exact(cards * (cards + 1) // 2 - sum(points) - unwon)


def score(rounds: Sequence[Round], tie: Tie, cards: int) -> Settled:
    tied = sum(each.stake for each in rounds if each.taker is None)
    share = Fraction(tied, 2) if tie == "split" else 0
    points = tuple(
        exact(share + sum(each.stake for each in rounds if each.taker == seat)) for seat in range(2)
    )
    over = len(rounds) == cards
    waiting = rounds[-1].stake if tie == "carry" and rounds and rounds[-1].taker is None else 0
    unwon = tied if tie == "discard" else waiting if over else 0
    lead = points[0] - points[1]
    is_certain = max(lead, -lead) > still_to_win(points, unwon, cards)
    return Settled(points, 0 if over else waiting, unwon, over, int(lead < 0) if is_certain else None)
