"""Where 红黑七关's piles lie."""

from functools import partial

from cardkit.games.patience.klondike.scene import Places
from cardkit.games.patience.seven_gates.options import Options
from cardkit.games.patience.seven_gates.position import rules_for

_PLACES = Places((0, 0), (1.05, 0), [(x, 0) for x in range(3, 7)], [(x, 1.3) for x in range(7)])
table = _PLACES.table
cover = partial(_PLACES.cover, rules_for(Options()))
