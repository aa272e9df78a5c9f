"""Where 月牙's piles lie."""

from functools import partial

from cardkit.games.patience.crescent_moon.options import Options
from cardkit.games.patience.crescent_moon.position import rules_for
from cardkit.games.patience.klondike.scene import Places

# The foundations are at the left, and the columns hang from the curve of a new moon.
_PLACES = Places(
    (6, 0), (4.15, 0), [(x, 0) for x in range(4)], [(x, 1.85 - 0.06 * (x - 3) ** 2) for x in range(7)]
)
table = _PLACES.table
cover = partial(_PLACES.cover, rules_for(Options()))
