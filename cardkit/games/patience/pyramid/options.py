"""金字塔之谜: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook, choice, flag
from cardkit.forms.form import Form
from cardkit.games.patience.options import Passes, passes_field
from cardkit.notation.text import Text

BONUS = {1: 50, 2: 35, 3: 20}  # by the pass in which the pyramid is cleared
DEALS_EACH = 6


class Options(Form):
    passes: Annotated[Passes, passes_field("R6", 1, 2, 3, "unlimited")] = 3
    goal: Literal["all_cards", "pyramid"] = choice(
        "R7",
        Text("A win removes", "成功要拿完"),
        {"all_cards": Text("all 52 cards", "全部 52 张"), "pyramid": Text("just the pyramid", "金字塔即可")},
    )
    hand_waste_pair: bool = flag(
        "R4", Text("The hand card may pair with the waste", "手牌可与弃牌配对"), default=True
    )
    overlap: bool = flag("R2", Text("A card may pair with its only cover", "可与唯一压着它的牌配对"))


RULEBOOK = Rulebook.read(__package__, Options, {"standard": {"passes": 1}})
