"""Choosing a card: look one trick ahead against hands that fit the play so far, and search the ending exactly."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple, TypeVar

from cardkit.engine.position import Advice, Move
from cardkit.games.hands import Hand
from cardkit.games.tricks import messages as say
from cardkit.games.tricks.position import Clues, Trick, TrickDeal, TrickRules, TrickView
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, sentences

SEARCHED_CARDS = 6  # in a hand
TENTHS = 10  # estimates are whole tenths of a point
_IMAGINED_HANDS = 24
_LATE = 14  # cards in the stock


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
    """What winning this trick brings besides its cards, in tenths, and why. It may be a thing to avoid.

    The reason does not hold for the cards that `spoil` it.
    """

    value: float = 0
    reason: Text | None = None
    spoil: Container[Card] = ()


class Weights(NamedTuple):
    """What it is worth to keep a card, and to have the lead, in tenths. `tests/fitting/rules_of_thumb.py` tunes them.

    A card's height is the share of the live cards of its suit that it beats.
    """

    home: float = 8  # for each of its own points, times its height
    trump_home: float = 8
    burden: float = 0  # against each of its own points
    catch: float = 40  # times the mean of the points that it would take from a live card
    trump_catch: float = 40
    height: float = 0
    trump: float = 0
    master: float = 0  # no live card of its suit is higher
    guard: float = 0  # for each point of the only other card of its suit, if that could be caught
    void: float = 0  # against keeping the last of a suit
    lead: float = 0
    late_lead: float = 0  # more, as the stock runs out
    late_trump: float = 0
    prize: float = 10  # tenths of the game's own prize
    attachment: float = 10  # tenths of the game's own attachments


def keeping(view: TrickView, live: Hand, weights: Weights) -> Callable[[Card], float]:
    """What a card is likely to earn if it is kept, while the `live` cards are still against it."""
    tables, late = tables_of(view.rules), _lateness(view)

    @cache
    def kept(card: Card) -> float:
        beaters, beaten, worth = tables.beaters[card], tables.beaten[card], tables.worth[card]
        peers = [*filter(tables.peers[card].__contains__, live)]
        above = sum(map(beaters.__contains__, peers))
        height = 1 - above / (len(peers) + 1)
        caught = sum(map(tables.worth.__getitem__, filter(beaten.__contains__, live))) / (len(live) or 1)
        value = weights.height * height + weights.master * (not above) - weights.burden * worth
        if view.rules.is_trump(card):
            value += weights.trump + weights.late_trump * late
            return value + weights.trump_home * worth * height + weights.trump_catch * caught
        return value + weights.home * worth * height + weights.catch * caught

    return kept


def _lateness(view: TrickView) -> float:
    return max(1 - len(view.stock) / _LATE, 0)


def ranked_cards(
    view: TrickView,
    generator: Random,
    weights: Weights,
    prize: Prize = Prize(),  # noqa: B008
    attachment: Callable[[Card], float] = lambda card: 0,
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
        cards.sort(key=lambda card: (-values[card], _cost(rules, card)))
        why = say.WORKED_OUT
    else:
        cards, why = _one_trick_ahead(view, cards, unseen, generator, weights, prize, attachment)
    yield _play(cards[0], why)
    yield from (_play(card, _remark(view, card, unseen)) for card in cards[1:])


def _one_trick_ahead(
    view: TrickView,
    cards: list[Card],
    unseen: Hand,
    generator: Random,
    weights: Weights,
    prize: Prize,
    attachment: Callable[[Card], float],
) -> tuple[list[Card], Text]:
    tables, lead, live = tables_of(view.rules), view.lead, view.rival.known + unseen
    kept = keeping(view, live, weights)
    bonus = weights.lead + weights.late_lead * _lateness(view) + prize.value * weights.prize / TENTHS

    def leader_gain(led: Card, reply: Card) -> float:
        stake = TENTHS * (tables.worth[led] + tables.worth[reply]) + bonus
        return (-stake if reply in tables.beaters[led] else stake) - kept(led) + kept(reply)

    def in_hand(card: Card) -> float:
        """What the card does for the rest of the hand."""
        value = attachment(card) * weights.attachment / TENTHS
        match _less(tuple(filter(tables.peers[card].__contains__, view.hand)), card):
            case ():
                return value - weights.void
            case (other,) if not (tables.beaters[other] & tables.peers[other]).isdisjoint(live):
                return value + weights.guard * tables.worth[other]
        return value

    if lead:
        cards = sorted(cards, key=lambda card: leader_gain(lead, card) + in_hand(card))
        return cards, _reply_reason(view.rules, lead, cards[0], cards, prize)

    hands = [_imagined(view.rival, unseen, generator) for _ in range(_IMAGINED_HANDS)]
    replies = {card: [tables.allowed(card, hand) for hand in hands] for card in cards}

    def merit(card: Card) -> float:
        gains = {reply: leader_gain(card, reply) for reply in live}
        return sum(min(map(gains.__getitem__, each)) for each in replies[card]) / len(hands) - in_hand(card)

    cards = sorted(cards, key=merit, reverse=True)
    return cards, _lead_reason(view, cards[0], replies[cards[0]], unseen, prize)


def _imagined(rival: Clues, unseen: Hand, generator: Random) -> Hand:
    if any(rival.barred):
        return rival.imagine(unseen, generator)[0]
    return (*rival.known, *generator.sample(unseen, len(rival.barred)))


def _remark(view: TrickView, card: Card, unseen: Hand) -> Text:
    rules, lead = view.rules, view.lead
    if lead is None:
        live = view.rival.known + unseen
        above = sum(rules.beats(other, card) for other in live)
        return say.COULD_BE_BEATEN(n=len(live), k=above) if above else say.CANNOT_BE_BEATEN
    points = rules.total((lead, card))
    stake = say.WORTH(n=points) if points else ""
    return say.IT_WINS(stake=stake) if rules.beats(card, lead) else say.IT_GIVES_UP(stake=stake)


def _cost(rules: TrickRules, card: Card) -> tuple[int, int]:
    return rules.points(card), -rules.ranks.index(card.rank)


def _play(card: Card, reason: Text) -> Advice:
    return Advice(Move("play", (card,)), reason)


def _reply_reason(rules: TrickRules, lead: Card, card: Card, cards: list[Card], prize: Prize) -> Text:
    wins, points = rules.beats(card, lead), rules.total((lead, card))
    if not any(rules.beats(other, lead) for other in cards):
        return say.CANNOT_WIN
    if prize.reason and wins == (prize.value > 0) and card not in prize.spoil:
        return prize.reason
    if not wins:
        return say.NOT_WORTH_IT
    return say.WINS_POINTS(n=points) if points else say.WINS_THE_LEAD


def _lead_reason(
    view: TrickView, card: Card, replies: list[Sequence[Card]], unseen: Hand, prize: Prize
) -> Text:
    """`replies` are those that each imagined hand would be allowed."""
    rules, beaters = view.rules, tables_of(view.rules).beaters[card]
    at_risk = sum(not beaters.isdisjoint(each) for each in replies) / len(replies)
    if beaters.isdisjoint(view.rival.known + unseen):
        chances = say.CANNOT_BE_BEATEN
    elif at_risk < 1 / 4:
        chances = say.LIKELY_TO_WIN
    elif rules.is_trump(card):
        return sentences(_remark(view, card, unseen), say.DRAWS_A_TRUMP)
    elif _cost(rules, card) == min(costs := [_cost(rules, each) for each in view.hand]) < max(costs):
        return say.RISKS_LITTLE
    else:
        return _remark(view, card, unseen)
    return sentences(chances, prize.reason if prize.value > 0 and card not in prize.spoil else None)


# For the coach: a quick guess at how the tricks will fall, when all the cards are imagined face up

Deal = TypeVar("Deal", bound=TrickDeal)
_PLAIN = Weights()


class Tables:
    """The rules' answers for every lead and reply, and what each pair gains for the leader, in tenths."""

    def __init__(self, rules: TrickRules) -> None:
        cards = tuple(rules.pack.counts)
        self.worth = {card: rules.worth(card) for card in cards}
        self.beaters = {led: frozenset(card for card in cards if rules.beats(card, led)) for led in cards}
        self.beaten = {card: frozenset(led for led in cards if card in self.beaters[led]) for card in cards}
        suits = {card: "" if rules.is_trump(card) else card.suit for card in cards}
        self.peers = {card: frozenset(each for each in cards if suits[each] == suits[card]) for card in cards}
        self.kept = {card: self._prospect(card) for card in cards}
        self.duties = {
            led: [
                (frozenset(filter(duty.wanted, cards)), frozenset(filter(duty.is_met_by, cards)))
                for duty in rules.duties(led)
            ]
            for led in cards
        }

        def gain(led: Card, reply: Card) -> float:
            stake = TENTHS * (self.worth[led] + self.worth[reply])
            return (-stake if reply in self.beaters[led] else stake) + self.kept[reply] - self.kept[led]

        self.gains = {led: {reply: gain(led, reply) for reply in cards} for led in cards}

    def _prospect(self, card: Card) -> float:
        """What it is worth to keep the card while the whole pack is live."""
        height = 1 - len(self.peers[card] & self.beaters[card]) / (len(self.peers[card]) + 1)
        caught = sum(self.worth[led] for led in self.beaten[card]) / len(self.worth)
        return _PLAIN.home * self.worth[card] * height + _PLAIN.catch * caught

    def allowed(self, led: Card, hand: Sequence[Card]) -> Sequence[Card]:
        for wanted, meeting in self.duties[led]:
            if not wanted.isdisjoint(hand):
                return [card for card in hand if card in meeting]
        return hand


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
            gains, beaters, replies = tables.gains[led], tables.beaters[led], tables.allowed(led, second)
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
