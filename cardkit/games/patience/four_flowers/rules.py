"""四朵金花: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.core.entries import Choice
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.notation.text import Text

Courts = Literal["any_suit", "same_suit", "any_three"]
COURTS = {
    "any_suit": Text("K, Q and J of any suits", "K、Q、J 各一张，不论花色"),
    "same_suit": Text("K, Q and J of one suit", "同一花色的 K、Q、J"),
    "any_three": Text("any three courts", "任意三张人头牌"),
}


class Options(Form):
    max_cards: Annotated[
        int,
        Choice(
            Text("Cards in a fifteen", "凑十五的张数"),
            {5: Text("any number", "不限"), 3: Text("three at most", "最多三张")},
            rule="R2",
        ),
    ] = 5
    courts: Annotated[Courts, Choice(Text("A group of courts", "人头牌一组"), COURTS, rule="R3")] = "any_suit"


_RULES = (
    Rule(
        "R1",
        Text("The deal", "发牌"),
        Text(
            "Take the tens out of a pack, which leaves 48 cards. Deal four rows of four, face up, from the left and from the top. The other 32 are the hand (手牌). An ace counts 1; the courts (J, Q and K) have no number.",
            "一副牌去掉王和四张 10，剩 48 张。从上到下、从左到右摆成四排，每排四张明牌；其余 32 张是手牌。A 算 1 点，人头牌（J、Q、K）不算点。",
        ),
    ),
    Rule(
        "R2",
        Text("Fifteens", "凑十五"),
        Text(
            "Cards of one suit that add up to 15 may be removed, wherever they lie. That takes from two to five cards; some tables allow three at most.",
            "同一花色的几张牌加起来正好 15 点，不论摆在哪里都可以拿掉。这需要两到五张；也有约定最多只许三张。",
        ),
    ),
    Rule(
        "R3",
        Text("Courts", "人头牌"),
        Text(
            "A king, a queen and a jack may be removed together, whatever their suits. Some tables ask for one suit, and some take any three courts.",
            "K、Q、J 各一张可以作为一组拿掉，不论花色。也有约定必须同花色，或者任意三张人头牌都行。",
        ),
    ),
    Rule(
        "R4",
        Text("Filling the gaps", "补牌"),
        Text(
            "After each removal the gaps are filled from the hand, while it lasts, starting at the right of the top row.",
            "每拿掉一组，就用手牌把空位补上，从第一排的右边补起，补完为止。",
        ),
        Text("Each row is filled from right to left, and then the next.", "每排从右往左补，再补下一排。"),
    ),
    Rule(
        "R5",
        Text("One group at a time", "一次一组"),
        None,
        Text("A move removes one group, and you choose which.", "每一步拿掉一组，拿哪一组由自己决定。"),
    ),
    Rule(
        "R6",
        Text("Winning", "成功"),
        Text("You win by removing all 48 cards.", "48 张全部拿掉就成功了。"),
        Text("There is no score: the result is the cards left.", "不计分，只记还剩几张。"),
    ),
    Rule(
        "R7",
        Text("The end", "结束"),
        None,
        Text(
            "The deal is lost when no group can be removed, or when you stop.",
            "没有一组可拿，或者自己停手，本局就失败了。",
        ),
    ),
)

RULEBOOK = Rulebook(_RULES, Options, {"standard": {"courts": "same_suit"}})
