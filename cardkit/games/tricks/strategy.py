"""Choosing a card: look one trick ahead against hands that fit the play so far, and search the ending exactly."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple, TypeVar

from cardkit.engine.position import Advice, Move
from cardkit.games.hands import Hand
from cardkit.games.tricks import messages as say
from cardkit.games.tricks.position import Trick, TrickDeal, TrickRules, TrickView
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

SEARCHED_CARDS = 6  # in a hand
TENTHS = 10  # estimates are whole tenths of a point
_IMAGINED_HANDS = 16
_BEST_SHARE = 8  # tenths of its own worth that the top card of a suit is counted on to bring home
_CHANCES = 4  # leads that a kept card may get to answer


def margins(rules: TrickRules, mine: Hand, theirs: Hand, lead: Card | None = None) -> dict[Card, int]:
    """For each card that I may play now, by how much I outscore the other when both then play their best.

    Nothing is left to draw. With a `lead` on the table I am replying, and it has left `theirs`.
    """

    @cache
    def replies(led: Card, hand: Hand) -> list[tuple[Card, Hand]]:
        return [(card, _less(hand, card)) for card in dict.fromkeys(rules.allowed(led, hand))]

    @cache
    def trick(led: Card, reply: Card) -> tuple[bool, int]:
        return rules.beats(reply, led), rules.worth(led) + rules.worth(reply)

    def after_trick(led: Card, reply: Card, leader: Hand, second: Hand) -> int:
        beaten, worth = trick(led, reply)
        return -worth - on_lead(second, leader) if beaten else worth + on_lead(leader, second)

    def after_lead(led: Card, leader: Hand, second: Hand) -> int:
        return min([after_trick(led, reply, leader, left) for reply, left in replies(led, second)])

    @cache
    def on_lead(leader: Hand, second: Hand) -> int:
        if not leader:
            return rules.last_trick_bonus
        return max([after_lead(card, _less(leader, card), second) for card in set(leader)])

    if lead:
        return {card: -after_trick(lead, card, theirs, left) for card, left in replies(lead, mine)}
    return {card: after_lead(card, _less(mine, card), theirs) for card in mine}


def best_line(rules: TrickRules, hands: tuple[Hand, ...]) -> list[tuple[int, Card, Card]]:
    """One best way to play out the hands with seat 0 on lead: each trick's leader, lead and reply."""
    line, leader, (leading, second) = [], 0, hands
    while leading:
        lead = _best(margins(rules, leading, second))
        leading = _less(leading, lead)
        reply = _best(margins(rules, second, leading, lead))
        second = _less(second, reply)
        line.append((leader, lead, reply))
        if rules.beats(reply, lead):
            leader, leading, second = 1 - leader, second, leading
    return line


def _best(values: dict[Card, int]) -> Card:
    return max(values, key=values.__getitem__)


def _less(hand: Hand, card: Card) -> Hand:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


class Prize(NamedTuple):
    """What winning this trick brings besides its cards, in tenths, and why. It may be a thing to avoid."""

    value: int = 0
    reason: Text | None = None


def prospects(rules: TrickRules, live: Hand) -> Callable[[Card], int]:
    """What a card is likely to earn if it is kept, in tenths, while the `live` cards are still against it."""

    @cache
    def prospect(card: Card) -> int:
        trump = rules.is_trump(card)
        peers = [c for c in live if rules.is_trump(c) == trump and (trump or c.suit == card.suit)]
        below = sum(not rules.beats(peer, card) for peer in peers)
        comes_home = rules.worth(card) * (_BEST_SHARE * (below + 1) // (len(peers) + 1))
        caught = sum(rules.worth(other) for other in live if rules.beats(card, other))
        return comes_home + _CHANCES * TENTHS * caught // max(len(live), 1)

    return prospect


def ranked_cards(
    view: TrickView,
    generator: Random,
    prize: Prize = Prize(),  # noqa: B008
    attachment: Callable[[Card], int] = lambda card: 0,
    aside: Iterable[Card] = (),
) -> Iterator[Advice]:
    """The cards that may be played, the best first.

    `attachment` is any further reason to keep a card, in tenths. `aside` is as for `TrickView.unseen`.
    """
    rules, lead, unseen = view.rules, view.lead, view.unseen(aside)
    cards = list(dict.fromkeys(rules.allowed(lead, view.hand)))
    if len(cards) == 1:
        why = say.ONLY_CARD
    elif not view.stock and len(unseen) == len(view.rival.barred) and len(view.hand) <= SEARCHED_CARDS:
        values = margins(rules, view.hand, view.rival.known + unseen, lead)
        cards.sort(key=lambda card: -values[card])
        why = say.WORKED_OUT
    else:
        cards, why = _one_trick_ahead(view, cards, unseen, generator, prize, attachment)
    yield _play(cards[0], why)
    yield from (_play(card, _remark(view, card, unseen)) for card in cards[1:])


def _one_trick_ahead(
    view: TrickView,
    cards: list[Card],
    unseen: Hand,
    generator: Random,
    prize: Prize,
    attachment: Callable[[Card], int],
) -> tuple[list[Card], Text]:
    rules, lead = view.rules, view.lead
    prospect = prospects(rules, view.rival.known + unseen)

    @cache
    def leader_gain(led: Card, reply: Card) -> int:
        stake = TENTHS * (rules.worth(led) + rules.worth(reply)) + prize.value
        return (-stake if rules.beats(reply, led) else stake) - prospect(led) + prospect(reply)

    if lead:
        cards = sorted(cards, key=lambda card: leader_gain(lead, card) + attachment(card))
        return cards, _reply_reason(rules, lead, cards[0], cards, prize)

    hands = [view.rival.imagine(unseen, generator)[0] for _ in range(_IMAGINED_HANDS)]
    answers = {
        card: [min(rules.allowed(card, hand), key=lambda reply: leader_gain(card, reply)) for hand in hands]
        for card in cards
    }
    cards = sorted(cards, key=lambda c: -sum(leader_gain(c, reply) - attachment(c) for reply in answers[c]))
    return cards, _lead_reason(rules, cards[0], answers[cards[0]], prize)


def _remark(view: TrickView, card: Card, unseen: Hand) -> Text:
    rules, lead = view.rules, view.lead
    if lead is None:
        live = view.rival.known + unseen
        return say.COULD_BE_BEATEN(n=len(live), k=sum(rules.beats(other, card) for other in live))
    points = rules.total((lead, card))
    stake = say.WORTH(n=points) if points else ""
    return say.IT_WINS(stake=stake) if rules.beats(card, lead) else say.IT_GIVES_UP(stake=stake)


def _play(card: Card, reason: Text) -> Advice:
    return Advice(Move("play", (card,)), reason)


def _reply_reason(rules: TrickRules, lead: Card, card: Card, cards: list[Card], prize: Prize) -> Text:
    wins, points = rules.beats(card, lead), rules.total((lead, card))
    if not any(rules.beats(other, lead) for other in cards):
        return say.CANNOT_WIN
    if prize.reason and wins == (prize.value > 0):
        return prize.reason
    if not wins:
        return say.NOT_WORTH_IT
    return say.WINS_POINTS(n=points) if points else say.WINS_THE_LEAD


def _lead_reason(rules: TrickRules, card: Card, answers: list[Card], prize: Prize) -> Text:
    wins = 2 * sum(rules.beats(reply, card) for reply in answers) < len(answers)
    if prize.reason and wins == (prize.value > 0):
        return prize.reason
    if wins and all(rules.points(reply) and not rules.beats(reply, card) for reply in answers):
        return say.FORCES_OUT
    return say.LIKELY_TO_WIN if wins else say.RISKS_LITTLE


# For the coach: a quick guess at how the tricks will fall, when all the cards are imagined face up

Deal = TypeVar("Deal", bound=TrickDeal)


class Tables:
    """The rules' answers for every lead and reply, and what each pair gains for the leader, in tenths."""

    def __init__(self, rules: TrickRules) -> None:
        cards = tuple(rules.pack.counts)
        prospect = prospects(rules, cards)
        self.kept = {card: prospect(card) for card in cards}
        self.beaters = {led: frozenset(card for card in cards if rules.beats(card, led)) for led in cards}
        self.duties = {
            led: [
                (frozenset(filter(duty.wanted, cards)), frozenset(filter(duty.is_met_by, cards)))
                for duty in rules.duties(led)
            ]
            for led in cards
        }
        worth = {card: TENTHS * rules.worth(card) for card in cards}

        def gain(led: Card, reply: Card) -> int:
            stake = worth[led] + worth[reply]
            return (-stake if reply in self.beaters[led] else stake) + self.kept[reply] - self.kept[led]

        self.gains = {led: {reply: gain(led, reply) for reply in cards} for led in cards}


tables_of = lru_cache(maxsize=24)(Tables)


class Playout:
    """Each trick is played for itself alone, as well as it can be. A game may add a `prize` and `attachments`."""

    def __init__(self, deal: TrickDeal) -> None:
        self.tables = tables_of(deal.rules)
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


def card_points(rules: TrickRules, tricks: Sequence[Trick]) -> list[int]:
    worth, points = _points_of(rules), [0, 0]
    for _, led, reply, winner in tricks:
        points[winner] += worth[led] + worth[reply]
    return points


@lru_cache(maxsize=24)
def _points_of(rules: TrickRules) -> Mapping[Card, int]:
    return {card: rules.points(card) for card in rules.pack.counts}


def exact_ending(outlook: Callable[[Deal, int], float]) -> Callable[[Deal], Mapping[Move, float]]:
    """For a game in which both hands are known once the stock is gone. `outlook` is asked of finished deals."""

    def exact(deal: Deal) -> Mapping[Move, float]:
        if deal.stock or len(deal.hand) > SEARCHED_CARDS:
            return {}
        return {move: outlook(_played_best(deal.after(move)), deal.seat) for move in deal.moves()}

    return exact


def _played_best(deal: Deal) -> Deal:
    if deal.lead:
        deal = deal.playing(_best(margins(deal.rules, deal.hand, deal.hands[1 - deal.seat], deal.lead)))
    if deal.turn is not None:
        for _, led, reply in best_line(deal.rules, (deal.hand, deal.hands[1 - deal.seat])):
            deal = deal.playing(led).playing(reply)
    return deal
