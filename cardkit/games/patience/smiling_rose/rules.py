"""含笑的玫瑰: the options, the layout and the rulebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal

from cardkit.core.entries import Choice, Flag
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.games.patience.pairing.law import Cited, Law, Shape
from cardkit.games.patience.talon import Passes, passes_entry
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.text import Text

# Each pile's places, from the bottom up.
INNER = [range(start, start + 2) for start in range(1, 9, 2)]
OUTER = [range(start, start + 3) for start in range(9, 33, 3)]


class Options(Form):
    hand: Annotated[
        Literal["turned", "open"],
        Choice(
            Text("The hand is", "手牌的用法"),
            {"turned": Text("turned one at a time", "一张一张翻"), "open": Text("all available", "全部摊开")},
            rule="R4",
        ),
    ] = "turned"
    passes: Annotated[Passes, passes_entry("R7", 1, 2, 3, "unlimited")] = 1
    hand_waste_pair: Annotated[
        bool, Flag(Text("The hand card may pair with the waste", "手牌可与弃牌配对"), rule="R5")
    ] = True
    face_up: Annotated[
        Literal["all", "free"],
        Choice(
            Text("Covered cards lie", "被压着的牌"),
            {"all": Text("face up", "正面朝上"), "free": Text("face down", "扣着放")},
            rule="R3",
        ),
    ] = "all"


def _worth(cards: Sequence[Card]) -> Text:
    if len(cards) != 2:
        return Text("Cards leave two at a time, kings too.", "每次恰好拿两张，K 也不例外。")
    if cards[0].rank == cards[1].rank:
        return Text("{cards} are of one rank.", "{cards} 点数相同。", cards=cards)
    return Text("{cards} are not of one rank.", "{cards} 点数不同。", cards=cards)


def _covers() -> list[list[int]]:
    covers = [[pile[0] for pile in INNER]]
    for corner, pile in enumerate(INNER):
        covers += [[pile[1]], [outer[0] for outer in OUTER[2 * corner : 2 * corner + 2]]]
    return covers + [list(pile[height + 1 : height + 2]) for pile in OUTER for height in range(3)]


SHAPE = Shape(
    _covers(),
    {rank: rank for rank in RANKS},
    _worth,
    Cited(cover="R3", remove="R5", discard="R6", redeal="R7"),
)


def law_for(options: Options) -> Law:
    return Law(
        SHAPE,
        options.passes,
        options.hand_waste_pair,
        open_hand=options.hand == "open",
        face_down=options.face_up == "free",
    )


_RULES = (
    Rule(
        "R1",
        Text("The rose", "布牌"),
        Text(
            "One card is the centre. At each of its four corners lies an inner pile of two, and on each inner pile two outer piles of three. That takes 33 cards, and the other 19 are the hand (手牌).",
            "中间一张是花心；它的四个角上各有一摞内层的牌，每摞两张；每摞内层的牌外面再压两摞外层的牌，每摞三张。这样共用 33 张，其余 19 张是手牌。",
        ),
    ),
    Rule(
        "R2",
        Text("The order of dealing", "发牌顺序"),
        None,
        Text(
            "Deal the centre, then the inner piles clockwise from the top left, then the outer piles in the same order. Finish each pile before the next, with later cards on top.",
            "先发花心，再从左上角起顺时针发内层，最后按同样的顺序发外层。发完一摞再发下一摞，后发的压在上面。",
        ),
    ),
    Rule(
        "R3",
        Text("Cover", "压住"),
        None,
        Text(
            "Only the top of a pile can be free. An outer pile's always is; an inner pile's is once both its outer piles are gone; the centre is once every inner pile is gone. Gaps stay empty. Covered cards lie face up, unless it is agreed otherwise.",
            "每摞只有最上面一张可能露出来。外层的总是露着；内层的要等压着它的两摞都拿完；花心要等四摞内层都拿完。空位不补牌。除非另有约定，被压着的牌也正面朝上。",
        ),
    ),
    Rule(
        "R4",
        Text("Available cards", "能用的牌"),
        None,
        Text(
            "You may use the free cards, the top card of the hand, which is turned face up, and the top of the waste. Some tables spread the whole hand and have no waste.",
            "能用的牌有：露出来的牌、翻开的那张手牌，以及弃牌最上面的一张。也有约定把手牌全部摊开，不设弃牌堆。",
        ),
    ),
    Rule(
        "R5",
        Text("Pairs", "配对"),
        Text(
            "Remove two available cards of one rank, in any suits.",
            "两张能用的牌点数相同就可以取走，不论花色。",
        ),
        Text(
            "The hand card may pair with the top of the waste. A king needs a partner like any other card. You never have to take a pair.",
            "手牌可以与弃牌最上面的一张配对。K 同样要配对。能配也可以不配。",
        ),
    ),
    Rule(
        "R6",
        Text("Discarding", "弃牌"),
        None,
        Text(
            "At any time the hand card may be put face up on the waste.",
            "翻开的手牌随时可以正面朝上放到弃牌堆上。",
        ),
    ),
    Rule(
        "R7",
        Text("Passes", "重翻"),
        None,
        Text(
            "There is one pass through the hand. If more are agreed, turn the waste over without shuffling once the hand is empty.",
            "手牌只翻一遍。若约定可以多翻，就在手牌用完后把弃牌整叠翻过来，不洗牌。",
        ),
    ),
    Rule(
        "R8",
        Text("Winning", "成功"),
        Text("You win by removing all 52 cards.", "52 张全部取走就成功了。"),
        Text("There is no score: the result is the cards left.", "不计分，只记还剩几张。"),
    ),
    Rule(
        "R9",
        Text("The end", "结束"),
        None,
        Text(
            "The deal ends when it is won, no move is left, or you stop. Where passes are unlimited, none follows a pass in which nothing was removed.",
            "成功、无牌可走或自己停手，本局就结束。遍数不限时，若某一遍一张也没取走，就不能再翻。",
        ),
    ),
)

RULEBOOK = Rulebook(_RULES, Options, {})
