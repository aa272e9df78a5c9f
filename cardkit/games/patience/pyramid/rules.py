"""金字塔之谜: the options, the layout and the rulebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal

from cardkit.core.entries import Choice, Flag
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.games.patience.pairing.law import Cited, Law, Shape
from cardkit.games.patience.talon import Passes, passes_entry
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, sum_text

VALUES = {rank: value for value, rank in enumerate(["A", *map(str, range(2, 11)), "J", "Q", "K"], 1)}
ROWS = [(row, index) for row in range(7) for index in range(row + 1)]  # of each place


class Options(Form):
    passes: Annotated[Passes, passes_entry("R6", 1, 2, 3, "unlimited")] = 3
    goal: Annotated[
        Literal["all_cards", "pyramid"],
        Choice(
            Text("A win removes", "成功要拿完"),
            {
                "all_cards": Text("all 52 cards", "全部 52 张"),
                "pyramid": Text("just the pyramid", "金字塔即可"),
            },
            rule="R7",
        ),
    ] = "all_cards"
    hand_waste_pair: Annotated[
        bool, Flag(Text("The hand card may pair with the waste", "手牌可与弃牌配对"), rule="R4")
    ] = True
    overlap: Annotated[
        bool, Flag(Text("A card may pair with its only cover", "可与唯一压着它的牌配对"), rule="R2")
    ] = False


def _worth(cards: Sequence[Card]) -> Text:
    values = [VALUES[card.rank] for card in cards]
    if len(cards) > 2:
        return Text("No more than two cards go together.", "一次最多拿两张。")
    total = f"{sum_text(values)} = {sum(values)}" if len(cards) == 2 else values[0]
    if sum(values) == 13:
        return Text("{cards}: {total}, as it must be.", "{cards}：{total}，正好。", cards=cards, total=total)
    return Text(
        "{cards}: {total}, and it must be 13.", "{cards}：{total}，不是 13。", cards=cards, total=total
    )


SHAPE = Shape(
    [[ROWS.index((row + 1, index + side)) for side in (0, 1) if row < 6] for row, index in ROWS],
    {rank: other for rank in VALUES for other in VALUES if VALUES[rank] + VALUES[other] == 13},
    _worth,
    Cited(cover="R2", remove="R4", discard="R5", redeal="R6"),
)


def law_for(options: Options) -> Law:
    return Law(SHAPE, options.passes, options.hand_waste_pair, options.overlap, options.goal == "pyramid")


_RULES = (
    Rule(
        "R1",
        Text("The deal", "发牌"),
        Text(
            "Deal 28 cards face up as a pyramid of seven rows, with one card in the first and seven in the last. The other 24 are the hand (手牌). An ace counts 1, a jack 11, a queen 12 and a king 13.",
            "用 28 张明牌摆成七层的金字塔，第一层一张，最后一层七张；其余 24 张是手牌。A 算 1 点，J、Q、K 分别算 11、12、13 点。",
        ),
        Text("Deal from the top, each row from left to right.", "从塔顶发起，每层从左到右。"),
    ),
    Rule(
        "R2",
        Text("Cover", "压住"),
        Text(
            "Each card is covered by the two below it, and is free once both are gone. So only the bottom row starts free. Some tables let a card pair with the free card that is its last cover.",
            "每张牌都被下一层的两张压着，两张都拿走后它才露出来，所以开局只有最底层能用。也有约定允许一张牌与唯一还压着它的那张配对。",
        ),
    ),
    Rule(
        "R3",
        Text("Available cards", "能用的牌"),
        Text(
            "You may use the free cards, the top card of the hand, which is turned face up, and the top of the waste (弃牌).",
            "能用的牌有：金字塔里露出来的牌、翻开的那张手牌，以及弃牌最上面的一张。",
        ),
        Text("When the hand card leaves, the next is turned at once.", "那张手牌一离开，就立即翻开下一张。"),
    ),
    Rule(
        "R4",
        Text("Removing", "拿牌"),
        Text(
            "Remove a king on its own, or two available cards that add up to 13, in any suits. The hand card may pair with the top of the waste.",
            "K 可以单独拿掉；两张能用的牌加起来是 13 点也可以拿掉，不论花色。手牌可以与弃牌最上面的一张配对。",
        ),
        Text("You never have to.", "能拿也可以不拿。"),
    ),
    Rule(
        "R5",
        Text("Discarding", "弃牌"),
        Text("The hand card may be put face up on the waste.", "翻开的手牌可以正面朝上放到弃牌堆上。"),
        Text("That is allowed at any time, even if it could pair.", "即使它能配对，也随时可以弃掉。"),
    ),
    Rule(
        "R6",
        Text("Passes", "重翻"),
        Text(
            "When the hand is empty, turn the waste over without shuffling to start the next pass. There are three passes in all.",
            "手牌用完后，把弃牌整叠翻过来，不洗牌，开始下一遍。一共可以翻三遍。",
        ),
    ),
    Rule(
        "R7",
        Text("Winning", "成功"),
        Text(
            "You win by removing all 52 cards, the waste as well as the pyramid. Some tables ask only for the pyramid.",
            "金字塔连同弃牌，52 张全部拿掉才算成功。也有约定只要求拿完金字塔。",
        ),
    ),
    Rule(
        "R8",
        Text("The end", "结束"),
        None,
        Text(
            "The deal ends when every card is gone, no move is left, or you stop. Where passes are unlimited, none follows a pass in which nothing was removed.",
            "牌全部拿完、无牌可走或自己停手，本局就结束。遍数不限时，若某一遍一张也没拿掉，就不能再翻。",
        ),
    ),
    Rule(
        "R9",
        Text("The score", "计分"),
        Text(
            "Clearing the pyramid earns 50 in the first pass, 35 in the second and 20 in the third. Take off 1 for each card left at the end, in the pyramid, the hand or the waste.",
            "第一遍就拿完金字塔得 50 分，第二遍得 35 分，第三遍得 20 分。结束时金字塔、手牌和弃牌里每剩一张扣 1 分。",
        ),
        Text(
            "A later pass earns nothing. Once the pyramid is gone you may play on to lose fewer points, and what it earned stands.",
            "更晚才拿完的不加分。金字塔拿完后可以继续玩，争取少扣分，已得的分数不变。",
        ),
    ),
    Rule(
        "R10",
        Text("A match for two", "两人比赛"),
        Text("Each player plays six deals.", "两人各玩六局。"),
        Text(
            "They take turns, each with a fresh shuffle. The higher total wins, and equal totals draw.",
            "两人轮流，每局重新洗牌。总分高的胜，相同为平局。",
        ),
    ),
)

RULEBOOK = Rulebook(_RULES, Options, {"standard": {"passes": 1}})
