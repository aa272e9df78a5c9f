"""金字塔之谜: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook
from cardkit.forms.fields import Choice, Flag
from cardkit.forms.form import Form
from cardkit.games.patience.options import Passes, passes_field
from cardkit.notation.text import Text

BONUS = {1: 50, 2: 35, 3: 20}  # by the pass in which the pyramid is cleared
DEALS_EACH = 6


class Options(Form):
    passes: Annotated[Passes, passes_field("R6", 1, 2, 3, "unlimited")] = 3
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


RULEBOOK = Rulebook.read(__package__, Options, {"standard": {"passes": 1}})
