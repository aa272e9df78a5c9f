"""最大的牌: the pack, the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook, choice, flag
from cardkit.forms.fields import Amount
from cardkit.forms.form import Form
from cardkit.games.hands import suited_pack
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

PACK = suited_pack()
TOP_JACK = Card("JS")


class Options(Form):
    jack_follows_suit: bool = flag(
        "R4", Text("A jack belongs to its printed suit", "J 算作牌面花色"), default=True
    )
    spade_jack_points: Literal[15, 25] = choice(
        "R8",
        Text("The spade jack", "黑桃J"),
        {15: Text("15 points", "15 分"), 25: Text("25 points", "25 分")},
    )
    target: Annotated[int, Amount(Text("Play to", "目标分"), least=1, usual=(100, 200, 300), rule="R9")] = 200


RULEBOOK = Rulebook.read(__package__, Options, {})
