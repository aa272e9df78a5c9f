"""方块大战, the Game of Pure Strategy."""

from cardkit.core.variant import Rules
from cardkit.games.bidding.gops import coaching, referee, scene, setup, state, strategy
from cardkit.games.bidding.gops.rules import RULEBOOK, pack_of

RULES = Rules(
    id="gops",
    rulebook=RULEBOOK,
    seats=2,
    deal=state.deal,
    end_rule="R6",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=lambda options: pack_of(options.cards),
    setup=setup.SETUP,
    coaching=coaching.under,
)
