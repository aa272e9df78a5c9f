"""A sensible 够级 player: shed low groups whole, spare partners, and keep a joker for the finish."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import inf
from random import Random

from cardkit.engine.position import Advice, Move, View
from cardkit.games.climbing.cards import POWER, by_rank
from cardkit.games.climbing.gouji_engine import sets
from cardkit.games.climbing.gouji_engine.dealing import money_in
from cardkit.games.climbing.gouji_engine.events import cards_held, read_events
from cardkit.games.climbing.gouji_engine.law import FOUR, MONEY, THREE, TWO, Law, are_partners
from cardkit.games.climbing.gouji_engine.position import BUY, DECLINE, DONE, KEEP_HEAD, PASS, REVOLT, YIELD
from cardkit.games.hands import Hand, without
from cardkit.notation.cards import BIG_JOKER, SMALL_JOKER, Card
from cardkit.notation.text import Text, Who

_PRICES = {TWO: 4, SMALL_JOKER: 8, BIG_JOKER: 12}
_WORTH_PAYING, _WORTH_YIELDING = 22, 14  # for an answer, as `_cost` reckons
_NEARLY_OUT = 8  # cards


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    hand, law, phase = tuple(map(Card, view["hand"])), Law(**view["law"]), view["phase"]
    if phase == "offer":
        return _burn(view, hand, moves, law)
    if phase == "play":
        return _answer(view, hand, moves, law) if view["top"] else _lead(view, hand, law)
    if phase == "return":
        if DONE in moves:
            return Advice(DONE, Text("The cards to return are chosen.", "要还的牌选好了。"))
        counts = Counter(without(hand, map(Card, view["picks"])))
        move = min(
            moves,
            key=lambda move: (
                POWER[move.items[0]] + 3 * counts[Card(move.items[0])] + 40 * (move.items[0] in MONEY)
            ),
        )
        return Advice(move, Text("A low card from a short group is the least use.", "又小又零散的牌最没用。"))
    if BUY in moves and not set(money_in(hand)[:1]) - {TWO} and len(_pure_groups(hand, law)) > 2:
        return Advice(
            BUY,
            Text(
                "This hand has the pure 够级牌 to open with, and lacks only the 4.",
                "手里有纯够级牌可以开点，只差一张 4。",
            ),
        )
    if REVOLT in moves:
        return Advice(
            REVOLT,
            Text(
                "With no 2 or joker, a sure middle place is a good result.",
                "没有 2 和王，稳拿中间名次很划算。",
            ),
        )
    if KEEP_HEAD in moves:
        return Advice(
            KEEP_HEAD,
            Text("Three plays that nobody can answer are three leads.", "三次够死级就是三次出牌权。"),
        )
    if phase == "declare":
        return Advice(
            DECLINE, Text("Declaring raises the stake on cards not yet seen.", "还没看到牌，不必加大点贡。")
        )
    return Advice(DECLINE, Text("This hand is best left as it is.", "这手牌保持原样就好。"))


def cheapest_first(view: View, moves: Sequence[Move]) -> list[Move]:
    hand, law = tuple(map(Card, view["hand"])), Law(**view["law"])
    return sorted(
        moves, key=lambda move: _cost(hand, tuple(map(Card, move.items)), law) if move.items else -inf
    )


def _groups(hand: Hand, law: Law) -> list[Hand]:
    """The sets, lowest first, that must be shed before any last 3s."""
    groups = [cards for cards in by_rank(sets.body_of(hand)).values() if cards[0] not in law.bare_ranks]
    fours: list[Hand] = [] if law.six_packs else [(FOUR,)] * hand.count(FOUR)
    return fours + groups


def _pure_groups(hand: Hand, law: Law) -> list[Hand]:
    return [cards for cards in _groups(hand, law) if sets.is_pure(cards, law)]


def _lead(view: View, hand: Hand, law: Law) -> Advice:
    groups, money = _groups(hand, law), money_in(hand)
    burning, jokers = view["burner"] is not None, money[hand.count(TWO) :]

    def lead(cards: Hand, why: Text) -> Advice:
        return Advice(Move("play", cards), why)

    if not groups and not money:
        return lead(hand, Text("Only the 3 is left: go out.", "只剩 3 了，走科。"))
    takes_money = [cards for cards in groups if cards[0] not in law.bare_ranks]
    if len(groups) == len(takes_money) <= 1:
        return lead(
            (*groups, ())[0] + money,
            Text("This is the last set, so everything goes on it.", "这是最后一套牌，钱和花全带上。"),
        )
    if burning and jokers:
        cards = (*takes_money, ())[0] + (jokers[:1] if len(takes_money) > 1 else money)
        return lead(cards, Text("A burner must hang a joker on each lead.", "烧牌时每次领出都要挂王。"))
    if len(groups) == len(takes_money) <= hand.count(BIG_JOKER) + (not law.threes_last):
        return lead(
            (*groups[0], BIG_JOKER),
            Text(
                "There is a 大王 for each set, so the lead cannot be lost.",
                "每套牌都有大王可挂，出牌权丢不了。",
            ),
        )
    if view["may_open"] and FOUR in hand:
        return lead(groups[0], Text("A 4 led now opens the point.", "现在出 4 就开点了。"))
    pure = _pure_groups(hand, law)
    if (
        view["seat"] in set(view["heads"]) - set(view["opened"])
        and len(pure) > 2
        and (FOUR in hand or not law.threes_last)
    ):
        return lead(
            max(pure, key=len),
            Text("If this 够级牌 holds, the point can be opened.", "这手够级牌没人压，就能开点。"),
        )
    return lead(
        groups[0],
        Text(
            "Shed low cards while you have the lead, and keep the high ones to win it back.",
            "趁领出先走小牌，留大牌夺回出牌权。",
        ),
    )


def _cost(hand: Hand, play: Hand, law: Law) -> int:
    """How much an answer gives up: high cards, 2s and jokers, a broken group, or safety from 闷."""
    left, body = without(hand, play), sets.body_of(play)
    if not left or (law.threes_last and sets.only_threes(left) and BIG_JOKER in play):
        return -1
    cost = sum(_PRICES.get(card, 0) for card in play)
    if body:
        cost += POWER[body[0]] + (0 if body[0] not in left else 5 if POWER[body[0]] >= POWER["K"] else 11)
    else:
        cost += 10
    if law.threes_last and sets.only_threes(left):
        return cost + (0 if sets.is_gouji(play, law) else 15)
    if law.threes_last and BIG_JOKER in play and BIG_JOKER not in left and len(set(left) - {THREE}) > 1:
        cost += 12  # the last 大王 should guard the last set
    return cost


def _answer(view: View, hand: Hand, moves: Sequence[Move], law: Law) -> Advice:
    costs = {move: _cost(hand, tuple(map(Card, move.items)), law) for move in moves if move.items}
    if not costs:
        return Advice(PASS, Text("Nothing in this hand beats that play.", "手里没有压得住的牌。"))
    move, owner = min(costs, key=costs.__getitem__), view["owner"]
    if len(move.items) == len(hand):
        return Advice(move, Text("This play goes out.", "出完这手就走科。"))
    if are_partners(owner, view["seat"]):
        return Advice(
            PASS,
            Text(
                "That play came from a partner, {who}: let it stand.",
                "这是联邦{who}出的牌，不压。",
                who=Who(owner),
            ),
        )
    left = cards_held(read_events(view["events"]), law)[owner]
    if left == 1 and law.threes_last:
        return Advice(
            move,
            Text(
                "By the count, only the 3 is left with {who}: this catches them (闷).",
                "算下来{who}只剩一张 3，压住就能闷住他。",
                who=Who(owner),
            ),
        )
    if YIELD in moves and costs[move] > _WORTH_YIELDING:
        return Advice(
            YIELD,
            Text("Answering is dear, so see first what the others do.", "上牌代价不小，先让牌看看别人。"),
        )
    if costs[move] <= _WORTH_PAYING + 10 * (0 < left < _NEARLY_OUT):
        return Advice(move, Text("This is the cheapest way to beat it.", "这是代价最小的压法。"))
    return Advice(
        PASS, Text("Beating it would cost cards that are needed later.", "压这手代价太大，好牌要留到后面。")
    )


def _burn(view: View, hand: Hand, moves: Sequence[Move], law: Law) -> Advice:
    if are_partners(view["owner"], view["seat"]):
        return Advice(DECLINE, Text("That 够级牌 is a partner's: let it stand.", "这是联邦的够级牌，不烧。"))
    for move in moves[:-1]:
        rest = without(hand, map(Card, move.items))
        needed = sets.jokers_needed(rest, law)
        if needed is not None and needed <= sets.jokers_in(rest):
            return Advice(move, Text("There are jokers enough to finish the burn.", "手里的王足够烧到底。"))
    return Advice(DECLINE, Text("This hand could not finish a burn.", "这手牌烧不到底。"))
