"""What one seat may know of a deal of 保皇."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from cardkit.engine.frozen import changed
from cardkit.engine.position import View
from cardkit.forms.form import Json
from cardkit.games.climbing.baohuang.position.events import Event
from cardkit.games.hands import Hand
from cardkit.games.seats import SeatView
from cardkit.notation.cards import Card

Phase = Literal["throne", "guard", "play"]


@dataclass(frozen=True)
class BaohuangView(SeatView):
    phase: Phase
    hand: Hand
    emperor: int | None
    called: Card | None
    guard: int | None  # None while it is a secret from this seat
    open: bool
    top: Hand  # empty for a lead
    owner: int | None
    out: tuple[int, ...]
    stifled: tuple[tuple[int, int], ...]  # (victim, by)
    bombs: int
    events: tuple[Event, ...]

    def to_json(self) -> dict[str, Json]:
        return View.to_json(changed(self, events=())) | {"events": [event.to_json() for event in self.events]}
