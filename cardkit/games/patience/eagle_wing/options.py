"""列排十三阵: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated

from cardkit.engine.rulebook import Rulebook, flag
from cardkit.forms.form import Form
from cardkit.games.patience.options import Passes, passes_field
from cardkit.notation.text import Text


class Options(Form):
    passes: Annotated[Passes, passes_field("R7", 1, 2, 3, "unlimited")] = 3
    last_reserve_open: bool = flag(
        "R5", Text("The last reserve card is turned up", "最后一张预备牌翻开可用"), default=True
    )
    waste_to_space: bool = flag(
        "R5", Text("The waste may fill an empty wing", "弃牌可以补到空位"), default=True
    )
    wing_building: bool = flag("R3", Text("Cards may be built on the wings", "场牌上可以接牌"))


RULEBOOK = Rulebook.read(__package__, Options, {"standard": {}})
