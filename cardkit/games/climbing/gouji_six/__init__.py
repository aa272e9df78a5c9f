"""六副够级, in the 枣庄 and 滕州 rooms."""

from cardkit.games.climbing.gouji_engine.assembly import assemble
from cardkit.games.climbing.gouji_six.options import RULEBOOK

RULES = assemble(
    "gouji_six", RULEBOOK, (("6S 6S 6H 6H 6H 6C 6C 6D 6D 6D",), ("3S 3H 3C", "JS JH 2D 小王 大王"))
)
