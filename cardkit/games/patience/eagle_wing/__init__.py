"""列排十三阵, Eagle Wing."""

from cardkit.engine.rules import Rules
from cardkit.games.patience.eagle_wing import referee, scene, strategy
from cardkit.games.patience.eagle_wing.options import RULEBOOK
from cardkit.games.patience.eagle_wing.position import deal
from cardkit.games.patience.options import PACK

RULES = Rules(
    id="eagle_wing",
    rulebook=RULEBOOK,
    seats=1,
    deal=deal,
    end_rule="R9",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=lambda options: PACK,
    hidden_from_all=True,
    setup=referee.SETUP,
    coaching=lambda options: strategy.COACHING,
    solver=strategy.SOLVER,
)
