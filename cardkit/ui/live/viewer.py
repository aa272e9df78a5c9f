"""One screen on a live game: whose cards it may show, in which language, and how wide."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from cardkit.notation.text import YOU, Language, Text
from cardkit.ui.live.game import LiveGame


@dataclass
class Viewer:
    """`chair` is one seat, or None for an onlooker. On a "shared" screen the people pass the device round."""

    live: LiveGame
    chair: int | Literal["shared"] | None = "shared"
    language: Language | None = None  # None follows the default
    width: int = 760
    holder: int | None = None  # the person who last lifted the curtain

    @property
    def people(self) -> list[int]:
        """Those who play at this screen."""
        everyone = self.live.people
        if self.chair == "shared":
            return [seat for seat in everyone if seat not in self.live.own_screens] or everyone
        return [seat for seat in everyone if seat == self.chair]

    @property
    def names(self) -> list[str]:
        seats = self.live.state.seats
        names = [*self.live.names, *[""] * seats][:seats]
        if len(self.people) == 1 and seats > 1:
            other = str(Text("Computer", "电脑")) if (seats, len(self.live.people)) == (2, 1) else ""
            return [name or (str(YOU) if seat in self.people else other) for seat, name in enumerate(names)]
        return names

    @property
    def curtained(self) -> bool:
        """Must the device change hands before the next person's cards are shown?"""
        state = self.live.state
        shared = len(self.people) > 1 and state.variant.rules.has_private_views
        return (
            shared and not self.live.between_deals and state.turn in self.people and state.turn != self.holder
        )

    @property
    def seat(self) -> int | None:
        """The seat whose view is on the screen now."""
        state = self.live.state
        if len(self.people) == 1:
            return self.people[0]
        if state.is_over or self.live.between_deals or self.curtained:
            return None
        return state.turn if state.turn in self.people else self.holder

    @property
    def may_act(self) -> bool:
        live = self.live
        return live.state.turn in self.people and not (
            live.between_deals or live.is_automatic or self.curtained
        )
