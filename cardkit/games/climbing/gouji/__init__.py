"""山东够级, with four packs."""

from cardkit.games.climbing.gouji.options import RULEBOOK
from cardkit.games.climbing.gouji_engine.assembly import assemble

RULES = assemble("gouji", RULEBOOK, (("10S 10H 10C 10D 10S", "QS QH QD"), ("KS KH", "AC 2D 大王", "4H")))
