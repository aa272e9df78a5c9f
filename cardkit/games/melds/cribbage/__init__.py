"""特别奖金, Cribbage."""

from cardkit.core.match import MatchRules, at_target, other_seat
from cardkit.core.variant import Rules
from cardkit.games.melds.cribbage import coaching, referee, scene, setup, state, strategy
from cardkit.games.melds.cribbage.rules import PACK, RULEBOOK

RULES = Rules(
    id="cribbage",
    rulebook=RULEBOOK,
    seats=2,
    deal=state.first_deal,
    end_rule="R13",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=lambda options: PACK,
    match=MatchRules("R13", state.next_deal, at_target, totals_fact="before", next_dealer=other_seat),
    setup=setup.SETUP,
    coaching=coaching.under,
)
