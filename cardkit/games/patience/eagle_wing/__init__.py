"""列排十三阵, Eagle Wing."""

from cardkit.games.patience import PatienceRules
from cardkit.games.patience.eagle_wing import referee, scene, strategy
from cardkit.games.patience.eagle_wing.options import RULEBOOK
from cardkit.games.patience.eagle_wing.position import deal
from cardkit.games.patience.options import PACK

RULES = PatienceRules(
    id="eagle_wing",
    rulebook=RULEBOOK,
    deal=deal,
    end_rule="R9",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=PACK,
    setup=referee.SETUP,
    coaching=strategy.COACHING,
    solver=strategy.SOLVER,
)
