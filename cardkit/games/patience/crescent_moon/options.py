"""月牙: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook, choice, flag
from cardkit.forms.form import Form
from cardkit.games.patience.klondike.options import PART_RUNS, SPACES, draw_field, worry_back_field
from cardkit.games.patience.options import Passes, passes_field
from cardkit.notation.text import Text


class Options(Form):
    foundations: Literal["alternate", "suit"] = choice(
        "R2",
        Text("Foundations are built", "台牌的接法"),
        {"alternate": Text("in alternating colours", "红黑相间"), "suit": Text("in suit", "同一花色")},
    )
    draw: Annotated[int, draw_field("R6", 1, 3)] = 3
    passes: Annotated[Passes, passes_field("R7", 1, 3, 4, "unlimited")] = 3
    reshuffle: bool = flag("R7", Text("The waste is shuffled", "重翻前洗牌"), default=True)
    spaces: Annotated[Literal["kings", "any"], SPACES] = "kings"
    worry_back: Annotated[bool, worry_back_field("R2")] = False
    part_runs: Annotated[bool, PART_RUNS] = True


RULEBOOK = Rulebook.read(
    __package__,
    Options,
    {"standard": {"foundations": "suit", "passes": "unlimited", "reshuffle": False, "worry_back": True}},
)
