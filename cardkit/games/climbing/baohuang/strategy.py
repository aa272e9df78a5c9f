"""A sensible 保皇 player: shed low groups whole, spare partners, and keep a sure set for last."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf, prod
from random import Random
from typing import NamedTuple

from cardkit.engine.coaching import Coaching, by_verb, lead
from cardkit.engine.position import Advice, Move
from cardkit.games.climbing import messages as common
from cardkit.games.climbing.baohuang import messages as say
from cardkit.games.climbing.baohuang import scoring
from cardkit.games.climbing.baohuang.options import SEATS, Options
from cardkit.games.climbing.baohuang.position import GIVE_WAY, HIDE, PASS, Deal, sets
from cardkit.games.climbing.baohuang.position.dealing import seats_from
from cardkit.games.climbing.baohuang.position.view import BaohuangView, cards_held, raises_in
from cardkit.games.climbing.baohuang.scoring import PLACE_VALUES
from cardkit.games.climbing.position import POWER, cards_named, hangs, of_rank
from cardkit.games.climbing.scoring import finishing_order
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
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, Who

_STRENGTHS = {"2": 1, "小王": 2, "大王": 3, "老花": 3}  # an average hand has about 7
_STRONG, _OVERWHELMING = 14, 19
_GUARDED = 3  # ranks left, from which the best card is kept for the last set
_NEARLY_OUT = 8  # cards


class Weights(NamedTuple):
    """What a play costs, beside the power of its rank, and the most that is paid for an answer."""

    hung: float  # a 小王 hung on the set
    hung_step: float  # each rank above that
    broken_low: float
    broken_high: float
    a_card: float  # saved for each plain card shed
    no_body: float
    exposed: float  # it leaves only the 3, and may be beaten
    unguarded: float  # it spends the card that should guard the last set
    finishing: float  # saved when there is a joker for nearly every rank left
    to_rival: float
    to_unknown: float
    to_partner: float
    for_the_wind: float
    more_if_short: float  # the rival is nearly out
    more_a_joker: float  # for each joker in the hand
    more_a_seat: float  # for each seat that has gone
    more_if_last: float  # no partner is left to answer


# Tuned by `tests/fitting/rules_of_thumb.py`, but for the last two, which are set by trial.
WEIGHTS = Weights(28.8, 1.2, 23.3, 5.5, -1.3, 13.2, 20.7, 11.2, 4.9, 25.8, 8.3, 9.8, 6.3, 5.2, 1, 3, 12)


def advise(view: BaohuangView, moves: Sequence[Move], generator: Random) -> Advice:
    hand = view.hand
    strength = sum(_STRENGTHS.get(card.rank, 0) for card in hand)
    if view.phase == "throne":
        return _throne(hand, strength, moves)
    if view.phase != "play":
        is_bold = view.seat == view.emperor or view.phase == "grab"
        if len(moves) > 1 and strength >= (_OVERWHELMING if is_bold else _STRONG):
            return Advice(moves[0], say.WORTH_DOUBLING)
        return Advice(HIDE, say.KEEP_THEM_GUESSING if view.phase == "guard" else say.NOT_WORTH_DOUBLING)
    plays = {move: cards_named(move) for move in moves if move != PASS}
    if not plays:
        return Advice(PASS, common.NOTHING_BEATS)
    cheapest = min(plays, key=lambda move: _cost(hand, plays[move]))
    play = plays[cheapest]
    return _answer(view, hand, cheapest, play) if view.top else Advice(cheapest, _lead_reason(hand, play))


def _throne(hand: Hand, strength: int, moves: Sequence[Move]) -> Advice:
    for move in moves[:-1]:
        if move.items[0] not in hand:
            return Advice(move, say.GAINS_THE_MARKED_GUARD)
        if hand.count(Card(move.items[0])) == 3:
            return Advice(move, say.GAINS_A_GUARD)
    if len(moves) > 1 and strength >= _OVERWHELMING:
        return Advice(moves[0], say.TAKES_ON_FOUR)
    return Advice(GIVE_WAY, say.NO_GUARD_TO_CALL)


def _cost(hand: Hand, play: Hand) -> float:
    """How much a play gives up: high cards, jokers, a broken group, or safety from 憋."""
    weights, body, left = WEIGHTS, [card for card in play if not hangs(card)], without(hand, play)
    if not left or (len(left) == 1 and _has_three(left) and _is_hard_to_beat(play)):
        return -inf
    steps = [POWER[card.rank] - POWER["小王"] for card in play[len(body) :]]
    cost = weights.hung * len(steps) + weights.hung_step * sum(steps)
    if body:
        power = POWER[body[0].rank]
        cost += power - weights.a_card * len(body)
        if of_rank(left, body[0].rank):
            cost += weights.broken_high if power >= POWER["A"] else weights.broken_low
    else:
        cost += weights.no_body
    if len(left) == 1 and _has_three(left):
        return cost + weights.exposed
    plain = [card.rank for card in left if not hangs(card)]
    ranks = len(set(plain))
    if ranks <= _GUARDED and sets.highest(play) > sets.highest(left):
        cost += weights.unguarded
    return cost - weights.finishing * (ranks <= 1 + len(left) - len(plain))


def _has_three(hand: Hand) -> bool:
    """With the short packs nobody has one, and nobody is caught."""
    return hand[0].rank == "3"


def _is_hard_to_beat(play: Hand) -> bool:
    top = sets.highest(play)
    return top >= POWER["大王"] or sets.are_identical_four(play) or top + 2 * len(play) >= POWER["A"] + 7


def _lead_reason(hand: Hand, play: Hand) -> Text:
    if len(hand) == len(play):
        return say.GO_OUT if _has_three(hand) else say.LAST_CARD
    if len(hand) == len(play) + 1 and _has_three(hand):
        return say.ONLY_THREE_LEFT
    return shedding(hand, play)


def _side(view: BaohuangView, other: int) -> str:
    """The emperor, who cannot tell the guard from three rebels, takes everybody for a rival."""
    royals = view.emperor, view.guard
    if view.guard is None and view.emperor not in (other, view.seat):
        return "unknown"
    return "rival" if (other in royals) != (view.seat in royals) else "partner"


def _answer(view: BaohuangView, hand: Hand, move: Move, play: Hand) -> Advice:
    owner = view.owner
    assert owner is not None
    held, side, cost = cards_held(view.events), _side(view, owner), _cost(hand, play)
    left, who, still_in = held[owner], Who(owner), scoring.seats_in(view.out, view.stifled)
    if len(play) == len(hand):
        return Advice(move, say.LAST_CARD)
    if left == 1 and _has_three(hand):
        if side == "rival":
            return Advice(move, say.CATCHES_RIVAL(who=who))
        return Advice(PASS, say.WOULD_CATCH_PARTNER(who=who))
    if cost == -inf:
        return Advice(move, say.HARD_TO_BEAT)
    if not left and side == "partner":
        heir = next(seat for seat in seats_from(owner) if seat in still_in)
        if _side(view, heir) == "rival" and cost <= WEIGHTS.for_the_wind:
            return Advice(move, common.TAKES_THE_WIND(who=who))
    if side == "partner":
        if cost <= WEIGHTS.to_partner and sheds_freely(hand, play):
            return Advice(move, common.RIDES_ALONG(rank=play[0].rank))
        return Advice(PASS, say.PARTNERS_PLAY(who=who))
    limit = WEIGHTS.to_unknown
    if side == "rival":
        is_last = all(_side(view, seat) == "rival" for seat in still_in if seat != view.seat)
        limit = WEIGHTS.to_rival + WEIGHTS.more_if_short * (0 < left < _NEARLY_OUT)
        limit += WEIGHTS.more_a_seat * (SEATS - len(still_in)) + WEIGHTS.more_if_last * is_last
    if cost <= limit + WEIGHTS.more_a_joker * sum(map(hangs, hand)):
        return Advice(move, common.CHEAPEST)
    return Advice(PASS, say.MAYBE_PARTNER if side == "unknown" else common.TOO_DEAR)


# For the coach: play to the end of the round, and then guess the places from the hands

# Fitted to the strategy's games against itself.
_BURDENS = Makeup(0.29, 0.06, -0.07, -0.1, -0.15, -0.47, -0.46, -0.19, 0.33)


def _choices(view: BaohuangView, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    cheapest_first = sorted(
        moves, key=lambda move: _cost(view.hand, cards_named(move)) if move.verb == "play" else -inf
    )
    return described(view.hand, cheapest_first, say.REMARKS)


def _estimate(deal: Deal, seat: int) -> float | None:
    if deal.turn is None or deal.phase != "play" or deal.top:
        return None
    finish = deal.finish
    hands = {each: deal.hands[each] for each in finish.still_in}
    if is_tactical(hands, seat):
        return None
    chances = chances_ahead(hands, deal.turn, _BURDENS)
    if finish.alone:
        first = prod(chances[finish.emperor])
        rebels = scoring.ALONE_STAKE * (1 - first if finish.out else 1 - 2 * first)
        shares: dict[int, float] = {finish.emperor: 1 - SEATS}
    else:
        order = finishing_order(finish.out, finish.still_in, finish.victims, finish.cards_left)
        rebels = sum(expected_values(order, chances, PLACE_VALUES)[each] for each in finish.rebels)
        split = scoring.ROYAL_SHARES[deal.options.royal_share]
        shares = dict(zip(finish.royals, map(float, split), strict=True))
    stake = float(deal.options.base) * (1 << (deal.open + deal.bombs + raises_in(deal.events)))
    return lead([stake * rebels * shares.get(each, 1) for each in range(SEATS)], seat)


def coaching(options: Options) -> Coaching[Deal, BaohuangView]:
    margin = 0.5 * float(options.base)
    return Coaching(
        budget=1500,
        choices=_choices,
        estimate=_estimate,
        margin=margin,
        search_gains=True,
        worded=by_verb(say.VERBS),
    )
