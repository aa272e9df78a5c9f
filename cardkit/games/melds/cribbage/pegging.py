"""One count, from 0 towards 31, and what is pegged in it (R6 to R10)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardkit.engine.frozen import changed
from cardkit.games.hands import Hand
from cardkit.games.melds.cribbage.options import LIMIT, PIPS, Options
from cardkit.games.melds.cribbage.show import HEIGHT_BIT, RUN_LENGTH
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who

GO = Card("go")  # stands among the cards of a count, in the turn of a seat that cannot play

_ALIKE = {2: ("pair", 2), 3: ("triple", 6), 4: ("quad", 12)}
REASONS = {
    "heels": ("R4", Text("a jack as starter", "开端牌是 J")),
    "fifteen": ("R9", Text("fifteen", "凑成 15")),
    "pair": ("R9", Text("a pair", "一对")),
    "triple": ("R9", Text("three alike", "三张同点")),
    "quad": ("R9", Text("four alike", "四张同点")),
    "run": ("R9", Text("a run", "延续")),
    "thirty_one": ("R8", Text("thirty-one", "凑成 31")),
    "go": ("R7", Text("the go", "对方罢手")),
    "last": ("R10", Text("the last card", "最后一张")),
    "hand": ("R12", Text("the hand", "手牌")),
    "crib": ("R12", Text("the crib", "主宰")),
}


class Award(NamedTuple):
    """Points for one reason, with the cards that earned them."""

    seat: int
    reason: str
    points: int
    cards: Hand = ()

    @property
    def rule(self) -> str:
        return REASONS[self.reason][0]

    def text(self) -> Text:
        return Text(
            "{who}: {n} for {reason}.",
            "{who}：{reason}，得 {n} 分。",
            who=Who(self.seat),
            n=self.points,
            reason=REASONS[self.reason][1],
        )


def pips(cards: Sequence[Card]) -> int:
    total = 0
    for card in cards:
        total += PIPS[card.rank]
    return total


def card_awards(seat: int, cards: Hand, options: Options) -> list[Award]:
    """What the last of a count's cards scores for the seat that played it."""
    awards, total = [], pips(cards)
    if total == 15:
        awards.append(Award(seat, "fifteen", 2, cards))
    if total == LIMIT:
        awards.append(Award(seat, "thirty_one", options.thirty_one, cards))
    alike = run = heights = 0
    for size, card in enumerate(reversed(cards), 1):
        heights |= HEIGHT_BIT[card.rank]
        if heights.bit_count() == 1:
            alike = size
        elif RUN_LENGTH.get(heights) == size:
            run = size
    if alike in _ALIKE:
        awards.append(Award(seat, *_ALIKE[alike], cards[-alike:]))
    if run:
        awards.append(Award(seat, "run", run, cards[-run:]))
    return awards


@dataclass(frozen=True)
class Count:
    """`calls` are its cards and gos in order, and `seats` says who made each."""

    turn: int
    calls: Hand = ()
    seats: tuple[int, ...] = ()
    cards: Hand = ()
    total: int = 0
    gos: int = 0
    last_player: int = 0  # of a card

    @property
    def is_closed(self) -> bool:
        return self.total == LIMIT or self.gos == 2

    def played_by(self, seat: int) -> Hand:
        return tuple(
            call for call, by in zip(self.calls, self.seats, strict=True) if by == seat and call != GO
        )

    def fits(self, card: Card) -> bool:
        return self.total + PIPS[card.rank] <= LIMIT

    def after(self, call: Card) -> Count:
        seat = self.turn
        turn, calls, seats = seat if self.gos else 1 - seat, (*self.calls, call), (*self.seats, seat)
        if call == GO:
            return changed(self, turn=turn, calls=calls, seats=seats, gos=self.gos + 1)
        cards, total = (*self.cards, call), self.total + PIPS[call.rank]
        return changed(self, turn=turn, calls=calls, seats=seats, cards=cards, total=total, last_player=seat)

    def closing_awards(self, options: Options, *, ends_play: bool) -> list[Award]:
        """The point for the go or for the last card, if this count has one."""
        if self.total == LIMIT and options.thirty_one == 2:
            return []
        if self.gos:
            return [Award(self.last_player, "go", 1)]
        if ends_play and not options.refill and self.total != LIMIT:
            return [Award(self.last_player, "last", 1, self.cards[-1:])]
        return []

    def check(self, call: Card, options: Options) -> None:
        """Refuse a call that cannot come next, whatever the hands hold."""
        if self.is_closed:
            raise CardkitError(
                Text(
                    "Nothing follows 31 or a second go: {call} belongs to a new count (R7).",
                    "到了 31 或双方都已罢手，这一轮就结束了：{call} 应属于下一轮（R7）。",
                    call=call,
                )
            )
        if call != GO and not self.fits(call):
            raise CardkitError(self.too_high(call))
        if call == GO and not self.calls:
            raise CardkitError(
                Text("A count starts with a card, not a go (R7).", "每轮要先出牌，不能一上来就罢手（R7）。")
            )
        if call == GO and options.refill and self.total + max(PIPS.values()) <= LIMIT:
            raise CardkitError(
                Text(
                    "Any card fits at {n}, and hands are refilled, so nobody can say go (R6).",
                    "累计 {n} 点时什么牌都能出，手牌又随出随补，不可能罢手（R6）。",
                    n=self.total,
                )
            )

    def too_high(self, card: Card) -> Text:
        return Text(
            "{card} takes the count from {now} to {then}, past 31.",
            "出 {card} 会使累计点数从 {now} 变成 {then}，超过了 31。",
            card=card,
            now=self.total,
            then=self.total + PIPS[card.rank],
        )
