"""沂源保皇, Protect the Emperor."""

from cardkit.core.match import MatchRules, after_agreed_deals
from cardkit.core.variant import Rules
from cardkit.games.climbing.baohuang import coaching, referee, scene, setup, state, strategy
from cardkit.games.climbing.baohuang.rules import PACK, RULEBOOK, SEATS

RULES = Rules(
    id="baohuang",
    rulebook=RULEBOOK,
    seats=SEATS,
    deal=state.first_deal,
    end_rule="R15",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=lambda options: PACK,
    match=MatchRules("R25", state.next_deal, after_agreed_deals, tribute_facts=referee.tribute_facts),
    setup=setup.SETUP,
    coaching=coaching.under,
)
