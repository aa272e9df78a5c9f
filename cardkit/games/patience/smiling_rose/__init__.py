"""含笑的玫瑰, Smiling Rose."""

from cardkit.engine.rules import Rules
from cardkit.games.patience.options import PACK
from cardkit.games.patience.pairing import strategy
from cardkit.games.patience.smiling_rose import referee, scene
from cardkit.games.patience.smiling_rose.options import RULEBOOK
from cardkit.games.patience.smiling_rose.position import deal

RULES = Rules(
    id="smiling_rose",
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
    coaching=strategy.coaching,
    solver=strategy.SOLVER,
)
