"""A sensible 够级 player: shed low groups whole, spare partners, and keep a joker for the finish."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from cardkit.engine.coaching import Coaching, by_verb, lead
from cardkit.engine.position import Advice, Move
from cardkit.games.climbing import messages as common
from cardkit.games.climbing.gouji import messages as say
from cardkit.games.climbing.gouji import scoring
from cardkit.games.climbing.gouji.options import (
    FOUR,
    MONEY,
    SEATS,
    THREE,
    TWO,
    Options,
    TableRules,
    are_partners,
    seats_from,
)
from cardkit.games.climbing.gouji.position import (
    BUY,
    DECLINE,
    DONE,
    KEEP_HEAD,
    PASS,
    REVOLT,
    YIELD,
    Deal,
    sets,
)
from cardkit.games.climbing.gouji.position.dealing import money_in
from cardkit.games.climbing.gouji.position.events import cards_held
from cardkit.games.climbing.gouji.position.view import GoujiView
from cardkit.games.climbing.position import POWER, by_rank, cards_named
from cardkit.games.climbing.strategy import (
    Makeup,
    chances_ahead,
    described,
    expected_values,
    is_tactical,
    shedding,
    sheds_freely,
)
from cardkit.games.hands import Hand, without
from cardkit.notation.cards import BIG_JOKER, EAGLE, SMALL_JOKER, Card
from cardkit.notation.text import Text, Who

_NEARLY_OUT = 8  # cards
_MOST_THREES = 6


class Weights(NamedTuple):
    """What an answer costs, beside the power of its rank, and the most that is paid for one."""

    two: float
    small_joker: float
    big_joker: float
    broken_low: float
    broken_high: float
    no_body: float
    exposed: float  # it leaves only the 3, and may be beaten
    unguarded: float  # it spends the 大王 that should guard the last set
    to_rival: float
    to_partner: float
    for_the_wind: float
    before_yielding: float
    more_if_short: float  # the rival is nearly out
    more_if_rich: float  # for each 2 or joker beyond one for each set
    more_a_card: float  # of the play
    more_if_gouji: float  # few others may answer it


# The first are tuned by `tests/fitting/rules_of_thumb.py`. With six packs tuning did harm, so those are set by trial.
GOUJI_WEIGHTS = Weights(5.2, 21.2, 33.5, 7, 2, 25.7, 18.1, 22.3, 27.9, 8.6, 19.5, 9.2, 14.7, 0.8, 0.3, 1.4)
GOUJI_SIX_WEIGHTS = Weights(4, 8, 12, 11, 5, 10, 15, 12, 22, 8, 18, 14, 10, 0, 0, 0)


def _weights(rules: TableRules) -> Weights:
    return GOUJI_SIX_WEIGHTS if rules.six_packs else GOUJI_WEIGHTS


def advise(view: GoujiView, moves: Sequence[Move], generator: Random) -> Advice:
    hand, rules, phase = view.hand, view.rules, view.phase
    if phase == "offer":
        return _burn(view, moves)
    if phase == "play":
        return _answer(view, moves) if view.top else _lead(view)
    if phase == "return":
        if DONE in moves:
            return Advice(DONE, say.RETURN_CHOSEN)
        counts = Counter(without(hand, view.picks))
        cards = {move: Card(move.items[0]) for move in moves}
        use = {move: POWER[card] + 3 * counts[card] + 40 * (card in MONEY) for move, card in cards.items()}
        return Advice(min(use, key=use.__getitem__), say.LEAST_USE)
    if BUY in moves and not set(money_in(hand)[:1]) - {TWO} and len(_pure_groups(hand, rules)) > 2:
        return Advice(BUY, say.LACKS_ONLY_A_FOUR)
    if REVOLT in moves:
        return Advice(REVOLT, say.MIDDLE_PLACE)
    if KEEP_HEAD in moves:
        return Advice(KEEP_HEAD, say.THREE_LEADS)
    return Advice(DECLINE, say.CARDS_UNSEEN if phase == "declare" else say.LEAVE_IT)


def _groups(hand: Hand, rules: TableRules) -> list[Hand]:
    """The sets, lowest first, that must be shed before any last 3s."""
    groups = [cards for cards in by_rank(sets.body_of(hand)).values() if cards[0] not in rules.bare_ranks]
    fours: list[Hand] = [] if rules.six_packs else [(FOUR,)] * hand.count(FOUR)
    return fours + groups


def _pure_groups(hand: Hand, rules: TableRules) -> list[Hand]:
    return [cards for cards in _groups(hand, rules) if sets.is_pure(cards, rules)]


def _lead(view: GoujiView) -> Advice:
    hand, rules = view.hand, view.rules
    groups, money = _groups(hand, rules), money_in(hand)
    burning, jokers = view.burner is not None, money[hand.count(TWO) :]

    def lead(cards: Hand, why: Text) -> Advice:
        return Advice(Move("play", cards), why)

    if not groups and not money:
        return lead(hand, say.GO_OUT)
    takes_money = [cards for cards in groups if cards[0] not in rules.bare_ranks]
    if len(groups) == len(takes_money) <= 1:
        return lead((*groups, ())[0] + money, say.LAST_SET)
    if burning and jokers:
        cards = (*takes_money, ())[0] + (jokers[:1] if len(takes_money) > 1 else money)
        return lead(cards, say.HANG_A_JOKER)
    if len(groups) == len(takes_money) <= hand.count(BIG_JOKER) + (not rules.threes_last):
        return lead((*groups[0], BIG_JOKER), say.LEAD_IS_SAFE)
    if view.may_open and FOUR in hand:
        return lead(groups[0], say.OPEN_NOW)
    pure = _pure_groups(hand, rules)
    is_unopened = view.seat in view.heads and view.seat not in view.opened
    if is_unopened and len(pure) > 2 and (FOUR in hand or not rules.threes_last):
        return lead(max(pure, key=len), say.TRY_TO_OPEN)
    return lead(groups[0], shedding(hand, groups[0]))


def _cost(hand: Hand, play: Hand, rules: TableRules) -> float:
    """How much an answer gives up: high cards, 2s and jokers, a broken group, or safety from 闷."""
    left, body, weights = without(hand, play), sets.body_of(play), _weights(rules)
    if not left or (rules.threes_last and sets.only_threes(left) and BIG_JOKER in play):
        return -inf
    cost = weights.two * play.count(TWO) + weights.small_joker * play.count(SMALL_JOKER)
    cost += weights.big_joker * (play.count(BIG_JOKER) + 1.2 * play.count(EAGLE))
    if body:
        cost += POWER[body[0]] + (
            0
            if body[0] not in left
            else weights.broken_high
            if POWER[body[0]] >= POWER["K"]
            else weights.broken_low
        )
    else:
        cost += weights.no_body
    if rules.threes_last and sets.only_threes(left):
        return cost + (0 if sets.is_gouji(play, rules) else weights.exposed)
    if rules.threes_last and BIG_JOKER in play and BIG_JOKER not in left and len(set(left) - {THREE}) > 1:
        cost += weights.unguarded
    return cost


def _answer(view: GoujiView, moves: Sequence[Move]) -> Advice:
    hand, rules, weights = view.hand, view.rules, _weights(view.rules)
    costs = {move: _cost(hand, cards_named(move), rules) for move in moves if move.items}
    if not costs:
        return Advice(PASS, common.NOTHING_BEATS)
    move, owner = min(costs, key=costs.__getitem__), view.owner
    assert owner is not None
    if len(move.items) == len(hand):
        return Advice(move, say.GOES_OUT)
    left, who, play = cards_held(view.events, rules)[owner], Who(owner), cards_named(move)
    if view.is_partners_play:
        heir = next(
            seat for seat in seats_from(owner) if seat not in (*view.out, *view.dropped, view.revolted)
        )
        if not are_partners(heir, owner) and heir != owner and costs[move] <= weights.for_the_wind:
            return Advice(move, common.TAKES_THE_WIND(who=who))
        may_be_caught = rules.threes_last and 0 < left <= (_MOST_THREES if rules.six_packs else 1)
        if costs[move] <= weights.to_partner and sheds_freely(hand, play) and not may_be_caught:
            return Advice(move, common.RIDES_ALONG(rank=play[0].rank))
        return Advice(PASS, say.PARTNERS_PLAY(who=who))
    if left == 1 and rules.threes_last:
        return Advice(move, say.CATCHES_RIVAL(who=who))
    if YIELD in moves and costs[move] > weights.before_yielding:
        return Advice(YIELD, say.WAIT_AND_SEE)
    limit = weights.to_rival + weights.more_if_short * (0 < left < _NEARLY_OUT)
    limit += weights.more_if_rich * (len(money_in(hand)) - len(_groups(hand, rules)))
    if costs[move] <= limit + weights.more_a_card * len(play) + weights.more_if_gouji * sets.is_gouji(
        play, rules
    ):
        return Advice(move, common.CHEAPEST)
    return Advice(PASS, common.TOO_DEAR)


def _burn(view: GoujiView, moves: Sequence[Move]) -> Advice:
    hand, rules = view.hand, view.rules
    if view.is_partners_play:
        return Advice(DECLINE, say.PARTNERS_GOUJI)
    for move in moves[:-1]:
        rest = without(hand, cards_named(move))
        needed = sets.jokers_needed(rest, rules)
        if needed is not None and needed <= sets.jokers_in(rest):
            return Advice(move, say.ENOUGH_JOKERS)
    return Advice(DECLINE, say.TOO_FEW_JOKERS)


# For the coach: play to the end of the round, and then guess the places from the hands

# Fitted to the strategy's games against itself.
_FOUR_PACKS = Makeup(0.31, 0.06, -0.03, -0.1, -0.21, -0.22, -0.82, -0.28, -0.03)
_SIX_PACKS = Makeup(0.5, 0.3, -0.02, -0.09, -0.28, -0.47, -0.75, -0.64, 0.59)


def _choices(view: GoujiView, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    cheapest_first = sorted(
        moves, key=lambda move: _cost(view.hand, cards_named(move), view.rules) if move.items else -inf
    )
    return described(view.hand, cheapest_first, say.REMARKS)


def _estimate(base: float, deal: Deal, seat: int) -> float | None:
    table = deal.table
    if deal.turn is None or deal.phase != "play" or table.top or table.burner is not None:
        return None
    hands = {each: table.hands[each] for each in table.seating.still_in}
    if is_tactical(hands, seat):
        return None
    chances = chances_ahead(hands, deal.turn, _SIX_PACKS if deal.rules.six_packs else _FOUR_PACKS)
    order = scoring.places(table.out, table.dropped, table.revolted, [*map(len, table.hands)])
    values = expected_values(order, chances, scoring.PLACE_VALUES)
    edge = base * (sum(values[::2]) - sum(values[1::2])) / 2
    return lead([edge, -edge] * (SEATS // 2), seat)


def coaching(options: Options) -> Coaching[Deal, GoujiView]:
    base = float(options.base)
    return Coaching(
        budget=1000 if options.rules.six_packs else 1500,
        choices=_choices,
        estimate=partial(_estimate, base),
        margin=0.25 * base,
        search_gains=not options.rules.six_packs,
        worded=by_verb(say.VERBS),
    )
