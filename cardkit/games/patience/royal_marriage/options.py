"""皇家婚礼: the couple, the options and the rulebook."""

from __future__ import annotations

from typing import Literal

from cardkit.engine.rulebook import Rulebook, choice
from cardkit.forms.form import Form
from cardkit.games.patience.options import PACK
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

QUEEN, KING = Card("QH"), Card("KH")
SHUFFLED = PACK.without([QUEEN, KING])


class Options(Form):
    removal: Literal["optional", "forced"] = choice(
        "R2",
        Text("A removal on offer", "有牌可拿时"),
        {"optional": Text("may wait", "可以先不拿"), "forced": Text("must be made", "必须先拿")},
    )
    two_between: Literal["any", "matching"] = choice(
        "R4",
        Text("Two cards between go", "夹着两张时"),
        {
            "any": Text("whatever they are", "是什么牌都能拿"),
            "matching": Text("only if they match each other", "这两张也要相配"),
        },
    )
    deal: Literal["one_by_one", "all_at_once"] = choice(
        "R1",
        Text("The cards are laid out", "摆牌"),
        {"one_by_one": Text("one by one", "一张一张翻"), "all_at_once": Text("all at once", "一次全部摆开")},
    )


RULEBOOK = Rulebook.read(__package__, Options, {"standard": {}})
