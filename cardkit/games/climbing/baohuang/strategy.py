"""A sensible 保皇 player: shed low groups whole, spare partners, and keep a sure set for last."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from random import Random

from cardkit.engine.position import Advice, Move, View
from cardkit.games.climbing.baohuang import sets
from cardkit.games.climbing.baohuang.events import cards_held, read_events
from cardkit.games.climbing.baohuang.position import GIVE_WAY, HIDE, PASS, SHOW
from cardkit.games.climbing.cards import POWER, by_rank, hangs, of_rank
from cardkit.games.hands import Hand, without
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, Who

_STRENGTHS = {"2": 1, "小王": 2, "大王": 3, "老花": 3}  # an average hand has about 7
_STRONG, _OVERWHELMING = 14, 19
_WORTH_PAYING = {"rival": 22, "unknown": 9}  # the dearest answer to each kind of seat, as `_cost` reckons


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    hand = tuple(map(Card, view["hand"]))
    strength = sum(_STRENGTHS.get(card.rank, 0) for card in hand)
    if view["phase"] == "throne":
        return _throne(hand, strength, moves)
    if view["phase"] == "guard":
        if SHOW in moves and strength >= (_OVERWHELMING if view["seat"] == view["emperor"] else _STRONG):
            return Advice(
                SHOW, Text("This hand is strong enough to play for double.", "这手牌够强，值得亮明翻倍。")
            )
        return Advice(HIDE, Text("Showing nothing keeps the others guessing.", "不亮牌，让别人猜不透。"))
    plays = {move: tuple(map(Card, move.items)) for move in moves if move != PASS}
    if not plays:
        return Advice(PASS, Text("Nothing in this hand beats that play.", "手里没有压得住的牌。"))
    cheapest = min(plays, key=lambda move: _cost(hand, plays[move]))
    return (
        _answer(view, hand, cheapest, plays[cheapest])
        if view["top"]
        else _lead(hand, cheapest, plays[cheapest])
    )


def cheapest_first(view: View, moves: Sequence[Move]) -> list[Move]:
    hand = tuple(map(Card, view["hand"]))
    return sorted(
        moves, key=lambda move: _cost(hand, tuple(map(Card, move.items))) if move.verb == "play" else -inf
    )


def _throne(hand: Hand, strength: int, moves: Sequence[Move]) -> Advice:
    for move in moves[:-1]:
        if hand.count(Card(move.items[0])) == 3:
            return Advice(
                move,
                Text(
                    "The emperor leads, and gains a guard with the fourth copy.",
                    "登基可以先出牌，第四张牌还能带来一个保子。",
                ),
            )
    if len(moves) > 1 and strength >= _OVERWHELMING:
        return Advice(moves[0], Text("This hand can take on all four.", "这手牌足以一打四。"))
    return Advice(GIVE_WAY, Text("There is no call that would bring a guard.", "没有能叫出保子的牌。"))


def _cost(hand: Hand, play: Hand) -> float:
    """How much a play gives up: high cards, jokers, a broken group, or safety from 憋."""
    body = [card for card in play if not hangs(card)]
    cost: float = sum(POWER[card.rank] - 4 for card in play if hangs(card))
    if body:
        whole = len(body) == len(of_rank(hand, body[0].rank))
        cost += (
            POWER[body[0].rank]
            + (0 if whole else 6 if POWER[body[0].rank] >= POWER["A"] else 11)
            - len(body) / 10
        )
    else:
        cost += 7
    left = without(hand, play)
    if len(left) == 1:
        return -20 if _is_hard_to_beat(play) else cost + 25
    if len(by_rank(left)) <= 4 and sets.highest(play) > sets.highest(left or play):
        cost += 9  # it spends the card that should guard the last play
    return cost


def _is_hard_to_beat(play: Hand) -> bool:
    top = sets.highest(play)
    return top >= POWER["大王"] or sets.are_identical_four(play) or top + 2 * len(play) >= POWER["A"] + 7


def _lead(hand: Hand, move: Move, play: Hand) -> Advice:
    if len(hand) == 1:
        return Advice(move, Text("Lead the 3 and go out.", "领出最后的 3，走完。"))
    if len(hand) == len(play) + 1:
        return Advice(
            move, Text("If nobody beats this, only the 3 is left to lead.", "这手没人压，就只剩领出 3 了。")
        )
    return Advice(
        move,
        Text(
            "Shed low cards while you have the lead, and keep the high ones to win it back.",
            "趁领出先走小牌，留大牌夺回出牌权。",
        ),
    )


def _answer(view: View, hand: Hand, move: Move, play: Hand) -> Advice:
    owner, seat, royals = view["owner"], view["seat"], (view["emperor"], view["guard"])
    known = view["guard"] is not None or view["emperor"] in (owner, seat)
    side = "unknown" if not known else "rival" if (owner in royals) != (seat in royals) else "partner"
    if side == "partner":
        return Advice(
            PASS,
            Text(
                "That play came from a partner, {who}: let it stand.",
                "这是同伴{who}出的牌，不压。",
                who=Who(owner),
            ),
        )
    cost, left = _cost(hand, play), cards_held(read_events(view["events"]))[owner]
    if left == 1 and side == "rival":
        return Advice(
            move,
            Text(
                "By the count, only the 3 is left with {who}: this catches them (憋).",
                "算下来{who}只剩一张 3，压住就能憋住他。",
                who=Who(owner),
            ),
        )
    if left == 1:
        return Advice(
            PASS,
            Text(
                "Beating this would catch {who}, who is probably a partner.",
                "压了就会憋住{who}，而他多半是同伴。",
                who=Who(owner),
            ),
        )
    if cost < -10:
        return Advice(
            move, Text("This is hard to beat, and leaves only the 3.", "这手很难被压，之后只剩一张 3。")
        )
    if cost <= _WORTH_PAYING[side] + (8 if side == "rival" and 0 < left < 8 else 0):
        return Advice(move, Text("This is the cheapest way to beat it.", "这是代价最小的压法。"))
    if side == "unknown":
        return Advice(
            PASS,
            Text(
                "That may be a partner's play, and beating it costs good cards.",
                "出牌的可能是同伴，压他还要花好牌。",
            ),
        )
    return Advice(
        PASS, Text("Beating it would cost cards that are needed later.", "压这手代价太大，好牌要留到后面。")
    )
