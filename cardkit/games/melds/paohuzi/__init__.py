"""跑胡子, the 字牌 game of 邵阳."""

from cardkit.core.match import MatchRules, after_agreed_deals
from cardkit.core.variant import Rules
from cardkit.games.melds.paohuzi import coaching, payment, referee, scene, setup, state, strategy
from cardkit.games.melds.paohuzi.cards import PACK
from cardkit.games.melds.paohuzi.rules import RULEBOOK, SEATS

RULES = Rules(
    id="paohuzi",
    rulebook=RULEBOOK,
    seats=SEATS,
    deal=state.first_deal,
    end_rule="R17",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=lambda options: PACK,
    match=MatchRules("R19", state.next_deal, after_agreed_deals, next_dealer=payment.dealer_after),
    setup=setup.SETUP,
    coaching=coaching.under,
)
