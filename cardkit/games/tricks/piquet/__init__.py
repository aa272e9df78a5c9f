"""緝查隊長, Piquet."""

from cardkit.core.match import MatchRules, other_seat
from cardkit.core.variant import Rules
from cardkit.games.tricks.piquet import coaching, referee, scene, setup, state, strategy
from cardkit.games.tricks.piquet.rules import PACK, RULEBOOK

RULES = Rules(
    id="piquet",
    rulebook=RULEBOOK,
    seats=2,
    deal=state.single_deal,
    end_rule="R10",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=lambda options: PACK,
    match=MatchRules(
        "R14", state.next_deal, state.match_is_over, first_deal=state.first_deal, next_dealer=other_seat
    ),
    setup=setup.SETUP,
    coaching=coaching.under,
)
