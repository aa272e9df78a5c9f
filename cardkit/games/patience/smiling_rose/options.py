"""含笑的玫瑰: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook, choice, flag
from cardkit.forms.form import Form
from cardkit.games.patience.options import Passes, passes_field
from cardkit.notation.text import Text


class Options(Form):
    hand: Literal["turned", "open"] = choice(
        "R4",
        Text("The hand is", "手牌的用法"),
        {"turned": Text("turned one at a time", "一张一张翻"), "open": Text("all available", "全部摊开")},
    )
    passes: Annotated[Passes, passes_field("R7", 1, 2, 3, "unlimited")] = 1
    hand_waste_pair: bool = flag(
        "R5", Text("The hand card may pair with the waste", "手牌可与弃牌配对"), default=True
    )
    face_up: Literal["all", "free"] = choice(
        "R3",
        Text("Covered cards lie", "被压着的牌"),
        {"all": Text("face up", "正面朝上"), "free": Text("face down", "扣着放")},
    )


RULEBOOK = Rulebook.read(__package__, Options, {})
