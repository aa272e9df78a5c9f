"""四朵金花: the pack, the options and the rulebook."""

from __future__ import annotations

from typing import Literal

from cardkit.engine.rulebook import Rulebook, choice
from cardkit.forms.form import Form
from cardkit.games.hands import suited_pack
from cardkit.games.patience.options import SUITS
from cardkit.notation.text import Text

NUMBERS = {"A": 1} | {str(number): number for number in range(2, 10)}
PACK = suited_pack([*NUMBERS, "J", "Q", "K"], SUITS)
PLACES = 16

Courts = Literal["any_suit", "same_suit", "any_three"]
COURTS: dict[Courts, Text] = {
    "any_suit": Text("K, Q and J of any suits", "K、Q、J 各一张，不论花色"),
    "same_suit": Text("K, Q and J of one suit", "同一花色的 K、Q、J"),
    "any_three": Text("any three courts", "任意三张人头牌"),
}


class Options(Form):
    max_cards: int = choice(
        "R2",
        Text("Cards in a fifteen", "凑十五的张数"),
        {5: Text("any number", "不限"), 3: Text("three at most", "最多三张")},
    )
    courts: Courts = choice("R3", Text("A group of courts", "人头牌一组"), COURTS)


RULEBOOK = Rulebook.read(__package__, Options, {"standard": {"courts": "same_suit"}})
