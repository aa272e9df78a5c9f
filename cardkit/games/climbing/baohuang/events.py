"""The public history of a deal of 保皇: all that every seat sees. The log, the views and redeals draw on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cardkit.games.climbing.baohuang.options import HAND_SIZE, SEATS
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, Who

_WORDING = {
    "dealt": ("Dealt from {who}.", "从{who}开始发牌。"),
    "redealt": ("All five gave way, so the cards were dealt again.", "五家都让位，重新发牌。"),
    "bought": ("{who} bought a 3 from {other} for a 2.", "{who}用一张 2 向{other}买了 3。"),
    "given": ("{who} had no 2, and got a 3 free from {other}.", "{who}没有 2，从{other}那里白得一张 3。"),
    "stifle_tribute": ("闷贡: {who} gave {cards} to {other}.", "闷贡：{who}把 {cards} 进给{other}。"),
    "gives": ("科贡: {who} gave {cards}.", "科贡：{who}进 {cards}。"),
    "takes": ("科贡: {who} took {cards}.", "科贡：{who}吃 {cards}。"),
    "holds": ("The 皇牌 is with {who}.", "皇牌在{who}手里。"),
    "gave_way": ("{who} gave way (让位).", "{who}让位。"),
    "added_two": ("{who} gave way, adding a 2.", "{who}贴 2 让位。"),
    "had_no_two": ("{who} gave way, with no 2 to add.", "{who}让位，没有 2 可贴。"),
    "enthroned": ("{who} took the throne and called {cards}.", "{who}登基，叫 {cards}。"),
    "took_twos": ("{who} picked up the added {cards}.", "{who}收下贴来的 {cards}。"),
    "showed": ("{who} showed the 老花: scores are doubled.", "{who}亮出老花，得分翻倍。"),
    "hidden": ("Nobody showed the 老花: the guard stays hidden.", "没有人亮老花，保子藏在暗处。"),
    "led": ("{who} led {cards}.", "{who}领出 {cards}。"),
    "played": ("{who} played {cards}.", "{who}出 {cards}。"),
    "passed": ("{who} passed.", "{who}过。"),
    "bombed": ("A bomb! Scores are doubled.", "炸弹！得分翻倍。"),
    "revealed": ("So {who} had the 老花.", "原来老花在{who}手里。"),
    "stifled": ("{who} had only the 3 left: caught (憋) by {other}.", "{who}只剩一张 3，被{other}憋住。"),
    "out": ("{who} went out.", "{who}走完了。"),
    "escaped": ("{who} ran away.", "{who}逃跑了。"),
}
_THREE, _TWO = Card("3"), Card("2")


class Event(NamedTuple):
    """Cards that change hands face down are given by rank alone."""

    kind: str
    seat: int
    cards: tuple[Card, ...] = ()
    other: int = 0

    def text(self) -> Text:
        return Text(*_WORDING[self.kind], who=Who(self.seat), other=Who(self.other), cards=self.cards)

    def to_json(self) -> list[Any]:
        return [self.kind, self.seat, " ".join(self.cards), self.other]

    def transfers(self) -> Iterator[tuple[int, Card, int]]:
        """(seat, card, +1 or −1) for each card that this event moves into or out of a hand."""
        if self.kind in ("bought", "given"):
            yield from [(self.other, _THREE, -1), (self.seat, _THREE, 1)]
        if self.kind == "bought":
            yield from [(self.seat, _TWO, -1), (self.other, _TWO, 1)]
        if self.kind in ("stifle_tribute", "gives", "gave_way", "added_two", "had_no_two", "led", "played"):
            yield from ((self.seat, card, -1) for card in self.cards)
        if self.kind in ("takes", "took_twos", "holds"):
            yield from ((self.seat, card, 1) for card in self.cards)
        if self.kind == "stifle_tribute":
            yield from ((self.other, card, 1) for card in self.cards)


def read_events(rows: Iterable[list[Any]]) -> list[Event]:
    return [Event(kind, seat, tuple(map(Card, cards.split())), other) for kind, seat, cards, other in rows]


def cards_held(events: Iterable[Event]) -> list[int]:
    """The size of each hand. Nobody announces it (R8), but an attentive player can count."""
    held = [HAND_SIZE] * SEATS
    for event in events:
        for seat, _, change in event.transfers():
            held[seat] += change
    return held
