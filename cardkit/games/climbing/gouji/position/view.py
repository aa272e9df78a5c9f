"""What one seat may know of a deal of 够级."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from cardkit.engine.frozen import changed
from cardkit.engine.position import View
from cardkit.forms.form import Json
from cardkit.games.climbing.gouji.options import TableRules, are_partners
from cardkit.games.climbing.gouji.position.dealing import Debt
from cardkit.games.climbing.gouji.position.events import Event
from cardkit.games.hands import Hand

Phase = Literal["declare", "buy", "return", "revolt", "keep_head", "play", "thrown_in"]


@dataclass(frozen=True)
class GoujiView(View):
    seat: int | None
    rules: TableRules
    phase: Phase | Literal["offer", "over"]  # "offer" asks about a burn
    turn: int | None  # only the seat that is asked a secret question is told so
    next: int | None  # whose turn it is, apart from secret questions
    reason: str | None  # for that turn, as a key for `why_turn`
    hand: Hand
    picks: Hand  # chosen so far for `returning`
    returning: Debt | None
    top: Hand  # empty for a lead
    owner: int | None
    passed: tuple[int, ...]
    heads: tuple[int, ...]
    melee: bool
    out: tuple[int, ...]
    dropped: tuple[int, ...]
    revolted: int | None
    dead_left: int
    burner: int | None
    may_open: bool
    opened: tuple[int, ...]
    declared: tuple[int, ...]
    events: tuple[Event, ...]

    @property
    def is_partners_play(self) -> bool:
        return self.seat is not None and self.owner is not None and are_partners(self.seat, self.owner)

    def to_json(self) -> dict[str, Json]:
        """Users know the table's rules by the key "law"."""
        written = View.to_json(changed(self, events=())) | {
            "events": [event.to_json() for event in self.events]
        }
        return {"law" if name == "rules" else name: value for name, value in written.items()}
