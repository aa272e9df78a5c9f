"""月牙: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.core.entries import Choice, Flag
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.games.patience.klondike.law import Citations, Law, law_of
from cardkit.games.patience.klondike.options import PART_RUNS, SPACES, draw_entry, worry_back_entry
from cardkit.games.patience.klondike.rules import TURNING_UP, WINNING, ending
from cardkit.games.patience.talon import Passes, passes_entry
from cardkit.notation.text import Text


class Options(Form):
    foundations: Annotated[
        Literal["alternate", "suit"],
        Choice(
            Text("Foundations are built", "台牌的接法"),
            {"alternate": Text("in alternating colours", "红黑相间"), "suit": Text("in suit", "同一花色")},
            rule="R2",
        ),
    ] = "alternate"
    draw: Annotated[int, draw_entry("R6", 1, 3)] = 3
    passes: Annotated[Passes, passes_entry("R7", 1, 3, 4, "unlimited")] = 3
    reshuffle: Annotated[bool, Flag(Text("The waste is shuffled", "重翻前洗牌"), rule="R7")] = True
    spaces: Annotated[Literal["kings", "any"], SPACES] = "kings"
    worry_back: Annotated[bool, worry_back_entry("R2")] = False
    part_runs: Annotated[bool, PART_RUNS] = True


def law_for(options: Options) -> Law:
    return law_of(**dict(options), cites=Citations(taking_back="R2", hand="R6", redeal="R7"))


_RULES = (
    Rule(
        "R1",
        Text("The deal", "发牌"),
        Text(
            "Use 52 cards, which rank from ace up to king. Deal seven rows (段) of 7, 6, … 1 cards, each starting one column further right, with only its first card face up. The 24 cards left over are the hand (手牌).",
            "用 52 张牌，A 最小，K 最大。发成七段，依次是 7、6、……、1 张，每段比上一段靠右一列开始，只翻开第一张。剩下的 24 张是手牌。",
        ),
        Text("The hand is face down, with the 29th card on top.", "手牌扣着放，第 29 张在最上面。"),
    ),
    Rule(
        "R2",
        Text("Foundations", "台牌"),
        Text(
            "Each ace starts a foundation (台牌) at the left, which is built up in alternating colours, whatever the suit: A♥, 2♣, 3♦. The usual game builds in suit.",
            "每张 A 放到左侧，作为一组台牌的开头，然后不论花色、红黑相间地往上接，例如♥A、♣2、♦3。通行玩法按同一花色接。",
        ),
        Text(
            "Cards go up one at a time, from the end of a column or the top of the waste, and never come back; the usual game lets the top one return to a column.",
            "一次收一张，只能收列尾的牌或弃牌最上面的一张，收起后不能再拿回来；通行玩法允许把最上面的一张接回列里。",
        ),
    ),
    Rule(
        "R3",
        Text("Columns", "场牌"),
        Text(
            "Columns are built down in alternating colours: 9♠, 8♥, 7♣. Any face-up card may move to another column, taking the cards on it along, and so may the top of the waste. Some tables never split a run.",
            "各列从大到小、红黑相间地接，例如♠9、♥8、♣7。任何一张明牌都可以带着压在它上面的牌移到另一列；弃牌最上面的一张也可以。有的玩法不许拆开连牌。",
        ),
    ),
    TURNING_UP,
    Rule(
        "R5",
        Text("Empty columns", "空列"),
        Text(
            "An empty column takes only a king, or a run headed by one. Some tables allow any card.",
            "空列只能放 K，或以 K 打头的连牌。有的玩法什么牌都可以放。",
        ),
    ),
    Rule(
        "R6",
        Text("The hand", "翻手牌"),
        Text(
            "Turn three cards at a time onto the waste (舍牌), or the last one or two. The last one turned is on top, and only the top card may be played. Playing it uncovers the one below.",
            "手牌每次翻三张到弃牌（舍牌）上，最后不足三张就全翻。后翻的在上面，只有最上面的一张可以用；用掉以后，下面的一张就露出来。",
        ),
        Text("The hand may be turned at any time.", "随时都可以翻手牌。"),
    ),
    Rule(
        "R7",
        Text("Redeal", "重翻"),
        Text(
            "When the hand is empty the waste may be shuffled to be the new hand. There are three passes in all. The usual game turns the waste over unshuffled, as often as you like.",
            "手牌翻完后，可以把弃牌洗过，当作新的手牌。一共可以翻三遍。通行玩法不洗牌，整叠翻过来再用，遍数不限。",
        ),
    ),
    Rule(
        "R8",
        Text("The shuffles", "洗牌的顺序"),
        None,
        Text(
            "The deal fixes a random order of the 24 hand cards for each redeal, and the waste comes back in that order. That is a fair shuffle, and undoing a redeal cannot change it. Without a shuffle, the card turned first comes first again.",
            "发牌时就为每次重翻定好 24 张手牌的一个随机顺序，弃牌按这个顺序排成新的手牌。这样洗牌是公平的，撤销重来也不会变。不洗牌时，先翻出的牌仍然先翻。",
        ),
    ),
    WINNING,
    ending(
        Text(
            "With unlimited shuffled passes, no redeal follows twenty passes in a row without a play from the waste.",
            "既洗牌又不限遍数时，若连续二十遍没有用上一张弃牌，就不能再重翻。",
        )
    ),
)

RULEBOOK = Rulebook(
    _RULES,
    Options,
    {"standard": {"foundations": "suit", "passes": "unlimited", "reshuffle": False, "worry_back": True}},
)
