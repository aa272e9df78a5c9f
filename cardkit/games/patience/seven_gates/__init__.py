"""红黑七关, Seven Gates."""

from cardkit.games.patience import PatienceRules
from cardkit.games.patience.klondike import strategy
from cardkit.games.patience.klondike.strategy.solver import SOLVER
from cardkit.games.patience.options import PACK
from cardkit.games.patience.seven_gates import referee, scene
from cardkit.games.patience.seven_gates.options import RULEBOOK
from cardkit.games.patience.seven_gates.position import deal

RULES = PatienceRules(
    id="seven_gates",
    rulebook=RULEBOOK,
    deal=deal,
    end_rule="R10",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=PACK,
    setup=referee.SETUP,
    coaching=strategy.COACHING,
    solver=SOLVER,
)
