"""Where 含笑的玫瑰's cards lie."""

from functools import partial

from cardkit.games.patience.options import PACK
from cardkit.games.patience.pairing.scene import Places
from cardkit.notation.text import Text

# Where each pile starts, clockwise. Its cards are fanned, and no pile hides the corner of another's card.
_INNER_SPOTS = [(1.9, 1), (3.6, 1), (3.6, 2.8), (1.9, 2.8)]
_OUTER_SPOTS = [(0, 1.1), (1.4, 0), (3.7, 0), (5.1, 1.1), (5.1, 2.7), (3.7, 3.8), (1.4, 3.8), (0, 2.7)]
_FANNED = 0.4

_PLACES = Places(
    [
        (2.95, 1.9),
        *((x + _FANNED * card, y) for x, y in _INNER_SPOTS for card in range(2)),
        *((x + _FANNED * card, y) for x, y in _OUTER_SPOTS for card in range(3)),
    ],
    ((1.6, 5), (2.65, 5), (4.3, 5)),
    Text("Tap two cards of one rank.", "点两张点数相同的牌。"),
    covered="dim",
)
table = _PLACES.table
cover = partial(_PLACES.cover, len(PACK))
