"""How a deal of 保皇 finished: whether it is over, the places, and who won (R15 to R18)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from cardkit.games.climbing.baohuang.options import SEATS
from cardkit.games.climbing.places import finishing_order
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who, everyone

PLACE_VALUES = (4, 2, 0, -2, -4)
Winner = Literal["royals", "rebels", "draw"]


@lru_cache(maxsize=1024)
def seats_in(out: tuple[int, ...], stifled: tuple[tuple[int, int], ...]) -> tuple[int, ...]:
    gone = (*out, *(victim for victim, _ in stifled))
    return tuple(seat for seat in range(SEATS) if seat not in gone)


@dataclass(frozen=True)
class Finish:
    emperor: int
    guard: int
    open: bool
    out: tuple[int, ...]
    stifled: tuple[tuple[int, int], ...]  # (victim, by)
    cards_left: tuple[int, ...]

    @property
    def alone(self) -> bool:
        return self.emperor == self.guard

    @property
    def royals(self) -> tuple[int, ...]:
        return (self.emperor,) if self.alone else (self.emperor, self.guard)

    @property
    def rebels(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(SEATS) if seat not in self.royals)

    @property
    def victims(self) -> list[int]:
        return [victim for victim, _ in self.stifled]

    @property
    def still_in(self) -> tuple[int, ...]:
        return seats_in(self.out, self.stifled)

    def are_rivals(self, one: int, other: int) -> bool:
        return (one in self.royals) != (other in self.royals)

    @property
    def is_over(self) -> bool:
        if self.alone and len(self.out) >= (1 if self.open else 2):
            return True
        return len({seat in self.royals for seat in self.still_in}) <= 1

    def check(self) -> None:
        """Refuse a finish that cannot have happened."""
        for index, (victim, by) in enumerate(self.stifled):
            earlier = self.victims[:index]
            if victim in self.out or victim in earlier:
                raise CardkitError(
                    Text(
                        "{who} cannot leave the deal twice, by going out or by being caught.",
                        "{who}不可能两次离场（走完或被憋）。",
                        who=Who(victim),
                    )
                )
            if victim == by:
                raise CardkitError(
                    Text("{who} cannot catch (憋) their own play.", "{who}不可能憋住自己。", who=Who(by))
                )
            if by in earlier:
                raise CardkitError(
                    Text(
                        "{who} was caught earlier, so can catch nobody.",
                        "{who}此前已经被憋，不可能再憋别人。",
                        who=Who(by),
                    )
                )
        if not self.is_over:
            raise CardkitError(
                Text(
                    "The deal is not over (R15): both camps are still in ({seats}).",
                    "本局还没结束（R15）：两派都还有人在场（{seats}）。",
                    seats=everyone(self.still_in),
                )
            )

    @property
    def out_before_emperor(self) -> int:
        return self.out.index(self.emperor) if self.emperor in self.out else len(self.out)

    @cached_property
    def order(self) -> tuple[int, ...]:
        order = finishing_order(self.out, self.still_in, self.victims, self.cards_left)
        if self.alone and self.winner == "rebels":
            order.sort(key=lambda seat: seat == self.emperor)
        return tuple(order)

    @property
    def rebel_values(self) -> list[int]:
        return [
            value for seat, value in zip(self.order, PLACE_VALUES, strict=True) if seat not in self.royals
        ]

    @property
    def winner(self) -> Winner:
        if not self.alone:
            total = sum(self.rebel_values)
            return "royals" if total < 0 else "rebels" if total > 0 else "draw"
        if self.emperor in self.victims:
            return "rebels"
        if self.out_before_emperor == 0:
            return "royals"
        return "draw" if self.out_before_emperor == 1 and not self.open else "rebels"
