"""金字塔之谜, Pyramid."""

from cardkit.games.patience import PatienceRules
from cardkit.games.patience.options import PACK
from cardkit.games.patience.pairing import strategy
from cardkit.games.patience.pyramid import referee, scene
from cardkit.games.patience.pyramid.options import RULEBOOK
from cardkit.games.patience.pyramid.position import MATCH, deal

RULES = PatienceRules(
    id="pyramid",
    rulebook=RULEBOOK,
    deal=deal,
    end_rule="R8",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=PACK,
    match=MATCH,
    setup=referee.SETUP,
    coaching=strategy.COACHING,
    solver=strategy.SOLVER,
)
