"""皇家婚礼, Royal Marriage."""

from cardkit.engine.rules import Rules
from cardkit.games.patience.options import PACK
from cardkit.games.patience.royal_marriage import referee, scene, strategy
from cardkit.games.patience.royal_marriage.options import RULEBOOK
from cardkit.games.patience.royal_marriage.position import deal

RULES = Rules(
    id="royal_marriage",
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
    coaching=strategy.coaching,
    solver=strategy.SOLVER,
)
