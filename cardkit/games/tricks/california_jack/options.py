"""循環往複: the pack, the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook, choice
from cardkit.forms.fields import Amount
from cardkit.forms.form import Form
from cardkit.games.hands import suited_pack
from cardkit.notation.text import Text

PACK = suited_pack()


class Options(Form):
    scoring: Literal["card_points", "all_fours"] = choice(
        "R12",
        Text("Scoring", "计分方式"),
        {
            "card_points": Text("one point a deal", "每局 1 个局分"),
            "all_fours": Text("High, Low, Jack, Game", "四项各 1 个局分"),
        },
    )
    ten_points: Literal[0, 10] = choice(
        "R9", Text("Each ten", "每张 10"), {0: Text("nothing", "不计分"), 10: Text("10 points", "10 分")}
    )
    sweep_bonus: Literal[1, 0] = choice(
        "R10",
        Text("Taking every scoring card", "包揽全部分牌"),
        {1: Text("a game point more", "加 1 个局分"), 0: Text("no bonus", "不加分")},
    )
    follow: Literal["suit", "suit_or_trump", "suit_or_trump_always"] = choice(
        "R6",
        Text("Answering", "跟牌"),
        {
            "suit": Text("follow suit", "必须跟花色"),
            "suit_or_trump": Text("follow suit, or trump instead", "有该花色时也可以出王牌"),
            "suit_or_trump_always": Text("the suit or a trump, if either is held", "有该花色或王牌就必须出"),
        },
    )
    trump_by: Literal["draw", "top_card"] = choice(
        "R3",
        Text("Trumps are fixed by", "定王牌"),
        {"draw": Text("a draw", "抽牌比大小"), "top_card": Text("the top card", "看顶牌")},
    )
    stock: Literal["face_up", "face_down"] = choice(
        "R4",
        Text("The stock", "储备牌"),
        {"face_up": Text("face up", "明放"), "face_down": Text("face down", "扣放")},
    )
    target: Annotated[int, Amount(Text("Play to", "目标局分"), least=1, usual=(3, 7, 10), rule="R11")] = 7


RULEBOOK = Rulebook.read(
    __package__,
    Options,
    {"standard": {"scoring": "all_fours", "follow": "suit_or_trump", "trump_by": "top_card", "target": 10}},
)
