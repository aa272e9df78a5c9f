"""四朵金花, Four Flowers."""

from cardkit.engine.rules import Rules
from cardkit.games.patience.four_flowers import referee, scene, strategy
from cardkit.games.patience.four_flowers.options import PACK, RULEBOOK
from cardkit.games.patience.four_flowers.position import deal

RULES = Rules(
    id="four_flowers",
    rulebook=RULEBOOK,
    seats=1,
    deal=deal,
    end_rule="R7",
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
