"""百點摘冠, Gin Rummy."""

from cardkit.core.match import MatchRules
from cardkit.core.variant import Rules
from cardkit.games.melds.gin_rummy import coaching, referee, scene, setup, state, strategy
from cardkit.games.melds.gin_rummy.rules import PACK, RULEBOOK

RULES = Rules(
    id="gin_rummy",
    rulebook=RULEBOOK,
    seats=2,
    deal=state.first_deal,
    end_rule="R7",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=lambda options: PACK,
    match=MatchRules(
        "R11", state.next_deal, state.match_is_over, totals_fact="scores", next_dealer=state.next_dealer
    ),
    setup=setup.SETUP,
    coaching=coaching.under,
)
