"""For the coach: a quick guess at how the tricks will fall, when all the cards are imagined face up."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from cardkit.engine.position import Move
from cardkit.games.tricks.deal import Trick, TrickDeal
from cardkit.games.tricks.law import Law
from cardkit.games.tricks.search import SEARCHED_CARDS, best_line, margins
from cardkit.games.tricks.strategy import TENTHS, prospects
from cardkit.notation.cards import Card

Deal = TypeVar("Deal", bound=TrickDeal)


class Tables:
    """A law's answers for every lead and reply, and what each pair gains for the leader, in tenths."""

    def __init__(self, law: Law) -> None:
        cards = tuple(law.pack.counts)
        prospect = prospects(law, cards)
        self.kept = {card: prospect(card) for card in cards}
        self.beaters = {led: frozenset(card for card in cards if law.beats(card, led)) for led in cards}
        self.duties = {
            led: [
                (frozenset(filter(duty.wanted, cards)), frozenset(filter(duty.is_met_by, cards)))
                for duty in law.duties(led)
            ]
            for led in cards
        }
        worth = {card: TENTHS * law.worth(card) for card in cards}
        self.gains = {
            led: {
                reply: (worth[led] + worth[reply]) * (-1 if reply in self.beaters[led] else 1)
                + self.kept[reply]
                - self.kept[led]
                for reply in cards
            }
            for led in cards
        }


tables_of = lru_cache(maxsize=24)(Tables)


class Playout:
    """Each trick is played for itself alone, as well as it can be. A game may add a `prize` and `attachments`."""

    def __init__(self, deal: TrickDeal) -> None:
        self.tables = tables_of(deal.law)
        self.hands = [list(hand) for hand in deal.hands]
        self.stock = list(reversed(deal.stock))
        self.tricks = list(deal.tricks)
        self.lead = deal.lead
        self.leader = (deal.turn or 0) ^ bool(deal.lead)

    def prize(self) -> float:
        """What winning this trick is worth besides its cards."""
        return 0

    def attachments(self, seat: int) -> Mapping[Card, float]:
        return {}

    def after_trick(self) -> None:
        if self.stock:
            self.hands[self.leader].append(self.stock.pop())
            self.hands[1 - self.leader].append(self.stock.pop())

    def _best_trick(self, leads: Sequence[Card], second: Sequence[Card]) -> tuple[Card, Card]:
        tables, prize = self.tables, self.prize()
        leader_keeps, second_keeps = self.attachments(self.leader), self.attachments(1 - self.leader)
        best, most = (leads[0], second[0]), -1e9
        for led in leads:
            gains, beaters, replies = tables.gains[led], tables.beaters[led], second
            for wanted, meeting in tables.duties[led]:
                if not wanted.isdisjoint(second):
                    replies = [card for card in second if card in meeting]
                    break
            answer, least, given_up = led, 1e9, leader_keeps.get(led, 0)
            for reply in replies:
                gain = gains[reply] + (-prize if reply in beaters else prize) + second_keeps.get(reply, 0)
                if gain < least:
                    answer, least = reply, gain
                    if least - given_up <= most:
                        break
            if least - given_up > most:
                best, most = (led, answer), least - given_up
        return best

    def finished(self) -> tuple[Trick, ...]:
        while second := self.hands[1 - (leader := self.leader)]:
            led, reply = self._best_trick([self.lead] if self.lead else self.hands[leader], second)
            if not self.lead:
                self.hands[leader].remove(led)
            second.remove(reply)
            self.lead, self.leader = None, leader ^ (reply in self.tables.beaters[led])
            self.tricks.append(Trick(leader, led, reply, self.leader))
            self.after_trick()
        return tuple(self.tricks)


def card_points(law: Law, tricks: Sequence[Trick]) -> list[int]:
    worth, points = _points_of(law), [0, 0]
    for _, led, reply, winner in tricks:
        points[winner] += worth[led] + worth[reply]
    return points


@lru_cache(maxsize=24)
def _points_of(law: Law) -> Mapping[Card, int]:
    return {card: law.points(card) for card in law.pack.counts}


def exact_ending(outlook: Callable[[Deal, int], float]) -> Callable[[Deal], Mapping[Move, float]]:
    """For a game in which both hands are known once the stock is gone. `outlook` is asked of finished deals."""

    def exact(deal: Deal) -> Mapping[Move, float]:
        if deal.stock or len(deal.hand) > SEARCHED_CARDS:
            return {}
        return {move: outlook(_played_best(deal.after(move)), deal.seat) for move in deal.moves()}

    return exact


def _played_best(deal: Deal) -> Deal:
    if deal.lead:
        values = margins(deal.law, deal.hand, deal.hands[1 - deal.seat], deal.lead)
        deal = deal.playing(max(values, key=values.__getitem__))
    if deal.turn is not None:
        for _, led, reply in best_line(deal.law, (deal.hand, deal.hands[1 - deal.seat])):
            deal = deal.playing(led).playing(reply)
    return deal
