"""红黑七关: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.core.entries import Choice
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.games.patience.klondike.law import Law, law_of
from cardkit.games.patience.klondike.options import PART_RUNS, SPACES, draw_entry, worry_back_entry
from cardkit.games.patience.klondike.rules import TURNING_UP, WINNING, ending
from cardkit.games.patience.talon import Passes, passes_entry
from cardkit.notation.text import Text


class Options(Form):
    build: Annotated[
        Literal["alternate", "any_suit"],
        Choice(
            Text("Columns are built", "列里接牌"),
            {
                "alternate": Text("in alternating colours", "红黑相间"),
                "any_suit": Text("in any suit", "不论花色"),
            },
            rule="R3",
        ),
    ] = "alternate"
    draw: Annotated[int, draw_entry("R7", 1, 2, 3)] = 2
    passes: Annotated[Passes, passes_entry("R8", 1, 3, "unlimited")] = 3
    spaces: Annotated[Literal["any", "kings"], SPACES] = "any"
    worry_back: Annotated[bool, worry_back_entry("R6")] = True
    part_runs: Annotated[bool, PART_RUNS] = True


def law_for(options: Options) -> Law:
    return law_of(
        options.draw, options.passes, options.spaces, options.worry_back, options.part_runs, options.build
    )


_RULES = (
    Rule(
        "R1",
        Text("The deal", "发牌"),
        Text(
            "Use 52 cards, which rank from ace up to king. Deal seven columns a row at a time, from left to right, starting each row one column further on. The first card of each row is face up and the rest face down. The 24 cards left over are the hand (备用牌).",
            "用 52 张牌，A 最小，K 最大。从左到右一排一排地发成七列，每一排比上一排靠右一列开始；每排第一张是明牌，其余是暗牌。剩下的 24 张是手牌（备用牌）。",
        ),
        Text("The hand is face down, with the 29th card on top.", "手牌扣着放，第 29 张在最上面。"),
    ),
    Rule(
        "R2",
        Text("Foundations", "收牌"),
        Text(
            "Each of four foundations is built up in one suit, from ace to king, a card at a time. The card must be live (活牌), that is at the end of a column, or else on top of the waste.",
            "四组台牌各收一种花色，从 A 到 K，一次一张。只能收列尾的活牌，或弃牌最上面的一张。",
        ),
    ),
    Rule(
        "R3",
        Text("Columns", "接牌"),
        Text(
            "Columns are built down in alternating colours. Any face-up card may move onto a live card that it fits, taking the cards on it along, and so may the top of the waste. Some tables ignore colour, and some never split a run.",
            "列里从大到小、红黑相间地接牌。任何一张明牌都可以带着压在它上面的牌，接到合适的活牌上；弃牌最上面的一张也可以。有的玩法不论花色，有的不许拆开连牌。",
        ),
    ),
    TURNING_UP,
    Rule(
        "R5",
        Text("Empty columns", "空列"),
        Text(
            "There are always seven columns. An empty one takes any face-up card or run from another. The usual game allows only a king there.",
            "始终保持七列。空列可以放其他列的任何一张明牌或一串连牌。通行玩法只许放 K。",
        ),
        Text(
            "It also takes the top of the waste, or a card taken back.",
            "弃牌最上面的一张和接回去的牌也可以放进空列。",
        ),
    ),
    Rule(
        "R6",
        Text("Taking back", "接回去"),
        Text(
            "The top card of a foundation may come back to a column where it fits. Several come back one by one. Many tables forbid this.",
            "台牌最上面的一张可以接回到合适的列里；要接回多张，须一张一张依次来。不少玩法不允许这样做。",
        ),
    ),
    Rule(
        "R7",
        Text("The hand", "翻手牌"),
        Text(
            "Turn two cards at a time onto the waste (three in the usual game), or fewer if fewer remain. The last one turned is on top, and only the top card may be played. Playing it uncovers the one below.",
            "手牌每次翻两张（通行玩法是三张）到弃牌上，不够就有几张翻几张。后翻的在上面，只有最上面的一张可以用；用掉以后，下面的一张就露出来。",
        ),
        Text("The hand may be turned at any time.", "随时都可以翻手牌。"),
    ),
    Rule(
        "R8",
        Text("Redeal", "重翻"),
        Text(
            "When the hand is empty the waste may be turned over, unshuffled, to be the hand again. There are three passes in all; the usual game has no limit.",
            "手牌翻完后，可以把弃牌不洗、整叠翻过来再当手牌。一共可以翻三遍；通行玩法不限遍数。",
        ),
        Text(
            "Play goes on after the last card of the last pass is turned.", "最后一遍翻完之后仍可继续走牌。"
        ),
    ),
    WINNING,
    ending(),
)

RULEBOOK = Rulebook(_RULES, Options, {"standard": {"draw": 3, "passes": "unlimited", "spaces": "kings"}})
