"""皇家婚礼, Royal Marriage."""

from cardkit.games.patience import PatienceRules
from cardkit.games.patience.options import PACK
from cardkit.games.patience.royal_marriage import referee, scene, strategy
from cardkit.games.patience.royal_marriage.options import RULEBOOK
from cardkit.games.patience.royal_marriage.position import deal

RULES = PatienceRules(
    id="royal_marriage",
    rulebook=RULEBOOK,
    deal=deal,
    end_rule="R7",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.COVER,
    pack=PACK,
    setup=referee.SETUP,
    coaching=strategy.coaching,
    solver=strategy.SOLVER,
)
