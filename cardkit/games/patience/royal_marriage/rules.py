"""皇家婚礼: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.core.entries import Choice
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.notation.text import Text


class Options(Form):
    removal: Annotated[
        Literal["optional", "forced"],
        Choice(
            Text("A removal on offer", "有牌可拿时"),
            {"optional": Text("may wait", "可以先不拿"), "forced": Text("must be made", "必须先拿")},
            rule="R2",
        ),
    ] = "optional"
    two_between: Annotated[
        Literal["any", "matching"],
        Choice(
            Text("Two cards between go", "夹着两张时"),
            {
                "any": Text("whatever they are", "是什么牌都能拿"),
                "matching": Text("only if they match each other", "这两张也要相配"),
            },
            rule="R4",
        ),
    ] = "any"
    deal: Annotated[
        Literal["one_by_one", "all_at_once"],
        Choice(
            Text("The cards are laid out", "摆牌"),
            {
                "one_by_one": Text("one by one", "一张一张翻"),
                "all_at_once": Text("all at once", "一次全部摆开"),
            },
            rule="R1",
        ),
    ] = "one_by_one"


_RULES = (
    Rule(
        "R1",
        Text("The deal", "发牌"),
        Text(
            "Lay the queen of hearts face up at the left. Shuffle the other 50 cards to make the hand (手牌), and put the king of hearts underneath it. Some players lay the whole row out before they start.",
            "红桃 Q 正面朝上放在最左边。其余 50 张洗匀作手牌，再把红桃 K 垫在手牌底下。也有人先把整排牌全部摆开再玩。",
        ),
    ),
    Rule(
        "R2",
        Text("Turning", "翻牌"),
        Text(
            "Turn the top card of the hand onto the right end of the row.",
            "翻开手牌最上面的一张，接在这排牌的右端。",
        ),
        Text(
            "You may do so at any time, unless it is agreed that every removal on offer comes first.",
            "随时都可以翻，除非约定了有牌可拿就必须先拿。",
        ),
    ),
    Rule(
        "R3",
        Text("A match", "相配"),
        Text(
            "Two cards match if they share a suit (同绘牌) or a rank (同分牌).",
            "两张牌花色相同（同绘牌）或点数相同（同分牌），就算相配。",
        ),
    ),
    Rule(
        "R4",
        Text("Removing", "拿牌"),
        Text(
            "Wherever just one or two cards lie between two that match, those between may be removed. Two go together, never one without the other. The matching cards stay, and the row closes up. Some tables also ask that the two removed match each other.",
            "不论在哪里，只要两张相配的牌中间恰好夹着一张或两张，夹着的牌就可以拿掉；两张要一起拿。相配的两张留下，整排牌随即靠拢。也有约定要求拿掉的两张彼此也相配。",
        ),
    ),
    Rule(
        "R5",
        Text("Three of a suit", "三张同花"),
        Text(
            "Of three neighbours in one suit, the middle one goes. This is only a case of R4.",
            "三张同花色的牌挨在一起，可以拿掉中间那张。这只是 R4 的一种情形。",
        ),
    ),
    Rule(
        "R6",
        Text("The wedding", "成功"),
        Text(
            "You win when the hand is empty and only one or two cards part the queen from the king. Both are hearts, so R4 takes those too, and that last move is made for you.",
            "手牌翻完后，红桃 Q 和红桃 K 之间只剩一两张牌，就成功了。两张都是红桃，按 R4 中间的牌也能拿掉，这最后一步会自动完成。",
        ),
        Text(
            "There is no score: the result is the cards left between them.",
            "不计分，只记两张牌之间还剩几张。",
        ),
    ),
    Rule(
        "R7",
        Text("The end", "结束"),
        None,
        Text(
            "The deal is lost when the hand is empty and nothing can be removed, or when you stop. There is no second pass.",
            "手牌翻完又无牌可拿，或者自己停手，本局就失败了。手牌只翻一遍。",
        ),
    ),
)

RULEBOOK = Rulebook(_RULES, Options, {"standard": {}})
