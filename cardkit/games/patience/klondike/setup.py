"""A real deal of Klondike, as it is entered."""

from __future__ import annotations

from typing import Annotated

from cardkit.engine.setup import Laid
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.form import Form
from cardkit.games.dealing import laid, lines_of, top_first
from cardkit.games.hands import Hand
from cardkit.games.patience.klondike.law import PACK
from cardkit.games.patience.klondike.position import COLUMN_PLACES, LAID_OUT
from cardkit.notation.text import Text


class Dealt(Form):
    columns: Annotated[
        tuple[Hand, ...],
        lines_of(
            Text("The columns as dealt", "发好的七列"),
            Text("A line for each column, starting from its face-up card.", "每列一行，从明牌写起。"),
        ),
    ] = ()
    hand: Annotated[Hand, top_first(Text("The hand", "手牌"))] = ()


def lay(facts: Dealt, options: Form, shuffles: Shuffles) -> Laid:
    columns = [places[::-1] for places in COLUMN_PLACES]
    return laid(PACK, facts, shuffles, {"columns": columns, "hand": range(LAID_OUT, len(PACK))})
