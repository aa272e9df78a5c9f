"""What is owed after a deal of 保皇, and which cards pay it (R22 to R24)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.games.climbing.baohuang.events import Event
from cardkit.games.climbing.baohuang.finish import Finish
from cardkit.games.climbing.baohuang.options import SEATS, Options
from cardkit.games.climbing.cards import POWER, in_order
from cardkit.games.hands import Hand, without
from cardkit.notation.cards import EMPEROR_CARD, Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who


@dataclass(frozen=True)
class Debts:
    stifle: tuple[tuple[int, int], ...] = ()  # (from, to)
    gives: tuple[int, ...] = (0,) * SEATS
    takes: tuple[int, ...] = (0,) * SEATS
    take_order: tuple[int, ...] = ()


def debts_after(finish: Finish, options: Options) -> Debts:
    stifle = tuple(pair for pair in finish.stifled if finish.are_rivals(*pair))
    if finish.winner == "draw":
        return Debts(stifle)
    rebel = 2 if finish.open else 1
    if finish.alone:
        royal: tuple[int, ...] = (4 * rebel,)
    else:
        royal = (3, 3) if finish.open and options.open_tribute == "three_each" else (2 * rebel, rebel)
    shares = dict.fromkeys(finish.rebels, rebel) | dict(zip(finish.royals, royal, strict=True))
    takers = (
        finish.royals if finish.winner == "royals" else tuple(s for s in finish.order if s in finish.rebels)
    )
    gives = tuple(0 if seat in takers else shares[seat] for seat in range(SEATS))
    takes = tuple(shares[seat] if seat in takers else 0 for seat in range(SEATS))
    return Debts(stifle, gives, takes, takers)


def _best_first(cards: Sequence[Card]) -> Hand:
    return tuple(sorted(in_order(cards), key=lambda card: -POWER[card.rank]))


def ranks_of(cards: Sequence[Card]) -> Hand:
    return tuple(Card(card.rank) for card in _best_first(cards))


def pay(debts: Debts, hands: Sequence[Hand]) -> tuple[list[Hand], list[Hand], list[Event]]:
    """What each seat keeps, what each receives, and the payments as the table sees them."""
    kept = list(hands)
    received: list[Hand] = [()] * SEATS
    events = []

    def give(seat: int, count: int) -> Hand:
        cards = _best_first([card for card in kept[seat] if card != EMPEROR_CARD and card.rank != "3"])[
            :count
        ]
        if len(cards) < count:
            raise CardkitError(
                Text(
                    "The hand of {who} is too short to pay; the 皇牌 and the 3 are never paid.",
                    "{who}的牌不够进贡（皇牌和 3 不能进）。",
                    who=Who(seat),
                )
            )
        kept[seat] = without(kept[seat], cards)
        return cards

    for giver, taker in debts.stifle:
        cards = give(giver, 1)
        received[taker] += cards
        events.append(Event("stifle_tribute", giver, ranks_of(cards), taker))
    pool: Hand = ()
    for giver, count in enumerate(debts.gives):
        if cards := give(giver, count):
            pool = _best_first(pool + cards)
            events.append(Event("gives", giver, ranks_of(cards)))
    for taker in debts.take_order:
        cards, pool = pool[: debts.takes[taker]], pool[debts.takes[taker] :]
        received[taker] += cards
        events.append(Event("takes", taker, ranks_of(cards)))
    return kept, received, events
