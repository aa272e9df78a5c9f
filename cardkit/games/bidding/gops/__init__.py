"""方块大战, the Game of Pure Strategy."""

from cardkit.engine.rules import Rules
from cardkit.games.bidding.gops import referee, scene, strategy
from cardkit.games.bidding.gops.options import RULEBOOK, pack_of
from cardkit.games.bidding.gops.position import deal

RULES = Rules(
    id="gops",
    rulebook=RULEBOOK,
    seats=2,
    deal=deal,
    end_rule="R6",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=lambda options: pack_of(options.cards),
    setup=referee.SETUP,
    coaching=strategy.COACHING,
)
