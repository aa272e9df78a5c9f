"""What the patiences' strategies share."""

from __future__ import annotations

from cardkit.engine.coaching import Measure
from cardkit.engine.position import Advice
from cardkit.engine.solver import STOP
from cardkit.games.patience import messages as say
from cardkit.notation.text import Text

CHANCE_OF_WINNING = Measure(Text("Chance of winning", "成功的机会"), is_chance=True)
GIVE_UP = Advice(STOP, say.NO_USEFUL_MOVE)
