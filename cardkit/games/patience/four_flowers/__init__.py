"""四朵金花, Four Flowers."""

from cardkit.games.patience import PatienceRules
from cardkit.games.patience.four_flowers import referee, scene, strategy
from cardkit.games.patience.four_flowers.options import PACK, RULEBOOK
from cardkit.games.patience.four_flowers.position import deal

RULES = PatienceRules(
    id="four_flowers",
    rulebook=RULEBOOK,
    deal=deal,
    end_rule="R7",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.COVER,
    pack=PACK,
    setup=referee.SETUP,
    coaching=strategy.COACHING,
    solver=strategy.SOLVER,
)
