"""The history of a deal of 够级. All of it is public, except which cards were returned as tribute."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardkit.forms.form import Json
from cardkit.games.climbing.gouji import messages as say
from cardkit.games.climbing.gouji.options import SEATS, TableRules
from cardkit.games.hands import Hand
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, Who

PLAYS = ("led", "played", "burned")


def tribute_name(kind: str, rules: TableRules) -> Text:
    return {
        "point": say.POINT_TRIBUTE,
        "stifle": say.STIFLE_TRIBUTE(name="憋贡" if rules.six_packs else "清贡"),
        "sweep": say.SWEEP_TRIBUTE,
        "burn": say.BURN_TRIBUTE,
        "place": say.PLACE_TRIBUTE(name="落贡" if rules.six_packs else "拉贡"),
    }[kind]


class Event(NamedTuple):
    """`note` is the kind of a tribute. `unseen` counts the cards that moved face down."""

    kind: str
    seat: int
    cards: Hand = ()
    other: int = 0
    note: str = ""
    unseen: int = 0

    def seen_by(self, seat: int | None) -> Event:
        if self.kind != "returned" or seat in (self.seat, self.other) or not self.cards:
            return self
        return self._replace(cards=(), unseen=len(self.cards))

    def rule(self, rules: TableRules) -> str:
        return rules.rule(say.NEWS[self.kind][0])

    def text(self, rules: TableRules) -> Text:
        _, sentence = say.NEWS[self.kind]
        return sentence(
            who=Who(self.seat),
            other=Who(self.other),
            cards=say.FACE_DOWN(n=self.unseen) if self.unseen else self.cards,
            first=self.cards[:1],
            last=self.cards[-1:],
            note=self.note and tribute_name(self.note, rules),
        )

    def to_json(self) -> list[Json]:
        return [self.kind, self.seat, " ".join(self.cards), self.other, self.note, self.unseen]

    def transfers(self) -> Iterator[tuple[int, Card, int]]:
        """(seat, card, +1 or −1) for each card seen to move into or out of a hand."""
        if self.kind in PLAYS:
            yield from ((self.seat, card, -1) for card in self.cards)
        elif self.kind in ("bought", "given", "paid", "returned"):
            for index, card in enumerate(self.cards):
                gain = 1 if self.kind in ("bought", "given") and index == 0 else -1
                yield from ((self.seat, card, gain), (self.other, card, -gain))


def cards_held(events: Iterable[Event], rules: TableRules) -> list[int]:
    """The size of each hand. Nobody announces it, but an attentive player can count."""
    held = [0] * SEATS
    for event in events:
        if event.kind == "dealt":
            held = [len(range((seat - event.seat) % SEATS, len(rules.pack), SEATS)) for seat in range(SEATS)]
        for seat, _, change in event.transfers():
            held[seat] += change
        held[event.seat] -= event.unseen
        held[event.other] += event.unseen
    return held
