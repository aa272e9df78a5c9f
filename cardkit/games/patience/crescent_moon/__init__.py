"""月牙, Crescent Moon."""

from cardkit.games.patience import PatienceRules
from cardkit.games.patience.crescent_moon import referee, scene
from cardkit.games.patience.crescent_moon.options import RULEBOOK
from cardkit.games.patience.crescent_moon.position import deal
from cardkit.games.patience.klondike import strategy
from cardkit.games.patience.klondike.strategy.solver import SOLVER
from cardkit.games.patience.options import PACK

RULES = PatienceRules(
    id="crescent_moon",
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
