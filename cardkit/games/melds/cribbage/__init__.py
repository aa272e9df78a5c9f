"""特别奖金, Cribbage."""

from cardkit.engine.match import MatchRules, at_target, other_seat
from cardkit.engine.rules import Rules
from cardkit.games.melds.cribbage import referee, scene, strategy
from cardkit.games.melds.cribbage.options import PACK, RULEBOOK, Options
from cardkit.games.melds.cribbage.position import Deal, first_deal, next_deal

RULES = Rules(
    id="cribbage",
    rulebook=RULEBOOK,
    seats=2,
    deal=first_deal,
    end_rule="R13",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=lambda options: PACK,
    match=MatchRules[Options, Deal](
        "R13", next_deal, at_target, totals_fact="before", next_dealer=other_seat
    ),
    setup=referee.SETUP,
    coaching=strategy.coaching,
)
