"""方块大战: the cards, the options and the rulebook."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal

from cardkit.core.entries import Amount, Choice
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.games.hands import Hand, suited_pack
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text

Tie = Literal["carry", "split", "discard"]

SEAT_SUITS, PRIZE_SUIT = ("S", "C"), "D"
SUIT_LENGTH = Amount(Text("Cards in a suit", "每门花色的张数"), 1, len(RANKS), usual=(3, 4, 5, 7, 13))


def pack_of(cards: int) -> Pack:
    return suited_pack(RANKS[:cards], "".join(SEAT_SUITS) + PRIZE_SUIT)


def value(card: str) -> int:
    """A prize's worth, and a bid's strength."""
    return RANKS.index(Card(card).rank) + 1


def values(cards: Iterable[str]) -> tuple[int, ...]:
    return tuple(map(value, cards))


def suited(numbers: Iterable[int], suit: str) -> Hand:
    return tuple(Card(RANKS[number - 1] + suit) for number in numbers)


class Options(Form):
    tie: Annotated[
        Tie,
        Choice(
            Text("A tied prize", "出价相同时的奖牌"),
            {
                "carry": Text("joins the next", "并入下一轮"),
                "split": Text("is halved", "各得一半"),
                "discard": Text("goes to nobody", "作废"),
            },
            rule="R5",
        ),
    ] = "carry"
    cards: Annotated[int, SUIT_LENGTH] = len(RANKS)


_RULES = (
    Rule(
        "R1",
        Text("Cards", "用牌"),
        Text(
            "Three suits are used, with no jokers. Seat 1 holds the spades and seat 2 the clubs; the diamonds lie between them in a shuffled, face-down pile.",
            "只用三门花色，不用红桃和王。1号拿黑桃，2号拿梅花；方块洗匀后扣在两人中间。",
        ),
    ),
    Rule(
        "R2",
        Text("The prizes", "奖牌"),
        Text(
            "The diamonds are the prizes. They run from 1 for the ace up to 11, 12 and 13 for J, Q and K, which makes 91 points.",
            "方块就是要争的奖牌。A 值 1 分，数字牌是几值几，J、Q、K 依次值 11、12、13 分，合计 91 分。",
        ),
    ),
    Rule(
        "R3",
        Text("Bidding", "出价"),
        Text(
            "A round begins with a diamond turned up. Each player bids for it with one card, chosen without seeing the other's, and both bids are turned over at once.",
            "每轮先翻开一张方块。两人各自暗中选一张手牌作为出价，谁也不能先看对方的，然后同时翻开。",
        ),
        Text("On one device, seat 1 chooses first.", "只能轮流选牌时，1号先选。"),
    ),
    Rule(
        "R4",
        Text("Who takes the prize", "奖牌归谁"),
        Text(
            "The higher bid does; the ace is lowest and the king highest. Neither bid can be used again. They stay face up, so both hands are always known.",
            "出价大的人得奖牌，A 最小，K 最大。出过的牌不能再用，而且一直亮着，所以双方剩什么牌彼此都清楚。",
        ),
    ),
    Rule(
        "R5",
        Text("Equal bids", "出价相同"),
        Text(
            "Both are used up all the same. By default the prize waits, and is played for together with the next diamond; any that still waits at the end is nobody's. Other tables halve a tied prize, or throw it away.",
            "两张牌照样用掉。默认把奖牌留在桌上，与下一张方块一起争；打完还留在桌上的不归任何人。也可以约定各得一半，或者直接作废。",
        ),
    ),
    Rule(
        "R6",
        Text("The winner", "胜负"),
        Text(
            "Every round is played, and the higher total wins. The result is certain as soon as a lead is more than all the points still to be won; 46 points always do it.",
            "所有的轮次都要打完，总分高者胜。领先的分数一旦超过还能争的全部分数，胜负就已确定；拿到 46 分必胜。",
        ),
        Text("Equal totals are a draw.", "总分相同为平局。"),
    ),
    Rule(
        "R7",
        Text("A shorter game", "小规模对局"),
        None,
        Text(
            "With n cards in a suit, only the ace up to n are used, and there are n rounds.",
            "约定每门花色 n 张时，只用 A 到 n 这几张，共打 n 轮。",
        ),
    ),
)

RULEBOOK = Rulebook(_RULES, Options, {"standard": {"tie": "split"}})
