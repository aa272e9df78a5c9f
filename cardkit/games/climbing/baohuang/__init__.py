"""沂源保皇, Protect the Emperor."""

from cardkit.engine.match import MatchRules, after_agreed_deals
from cardkit.engine.rules import Rules
from cardkit.games.climbing.baohuang import coaching, referee, scene, setup, strategy
from cardkit.games.climbing.baohuang.options import PACK, RULEBOOK, SEATS
from cardkit.games.climbing.baohuang.position import first_deal, next_deal

RULES = Rules(
    id="baohuang",
    rulebook=RULEBOOK,
    seats=SEATS,
    deal=first_deal,
    end_rule="R15",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=lambda options: PACK,
    match=MatchRules("R25", next_deal, after_agreed_deals, tribute_facts=referee.tribute_facts),
    setup=setup.SETUP,
    coaching=coaching.under,
)
