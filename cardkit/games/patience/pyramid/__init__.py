"""金字塔之谜, Pyramid."""

from cardkit.engine.rules import Rules
from cardkit.games.patience.options import PACK
from cardkit.games.patience.pairing import strategy
from cardkit.games.patience.pyramid import referee, scene
from cardkit.games.patience.pyramid.options import RULEBOOK
from cardkit.games.patience.pyramid.position import MATCH, deal

RULES = Rules(
    id="pyramid",
    rulebook=RULEBOOK,
    seats=1,
    deal=deal,
    end_rule="R8",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=lambda options: PACK,
    match=MATCH,
    hidden_from_all=True,
    setup=referee.SETUP,
    coaching=strategy.coaching,
    solver=strategy.SOLVER,
)
