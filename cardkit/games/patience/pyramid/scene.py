"""Where 金字塔之谜's cards lie."""

from functools import partial

from cardkit.games.patience.pairing.scene import Places
from cardkit.games.patience.pyramid.position import ROWS
from cardkit.notation.text import Text

_PLACES = Places(
    [((6 - row) / 2 + index, row / 2) for row, index in ROWS],
    ((0, 0), (1.05, 0), (5.6, 0)),
    Text("Tap a king, or two cards that make 13.", "点一张 K，或加起来是 13 的两张牌。"),
    covered="plain",
)
table = _PLACES.table
cover = partial(_PLACES.cover, 15)
