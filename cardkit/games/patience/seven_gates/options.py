"""红黑七关: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook, choice
from cardkit.forms.form import Form
from cardkit.games.patience.klondike.options import PART_RUNS, SPACES, draw_field, worry_back_field
from cardkit.games.patience.options import Passes, passes_field
from cardkit.notation.text import Text


class Options(Form):
    build: Literal["alternate", "any_suit"] = choice(
        "R3",
        Text("Columns are built", "列里接牌"),
        {
            "alternate": Text("in alternating colours", "红黑相间"),
            "any_suit": Text("in any suit", "不论花色"),
        },
    )
    draw: Annotated[int, draw_field("R7", 1, 2, 3)] = 2
    passes: Annotated[Passes, passes_field("R8", 1, 3, "unlimited")] = 3
    spaces: Annotated[Literal["any", "kings"], SPACES] = "any"
    worry_back: Annotated[bool, worry_back_field("R6")] = True
    part_runs: Annotated[bool, PART_RUNS] = True


RULEBOOK = Rulebook.read(
    __package__, Options, {"standard": {"draw": 3, "passes": "unlimited", "spaces": "kings"}}
)
