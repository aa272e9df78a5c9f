"""最大的牌, also printed as 獨占鼇頭: Top Jack."""

from cardkit.core.match import MatchRules, other_seat
from cardkit.core.variant import Rules
from cardkit.games.tricks.top_jack import coaching, referee, setup, state, table
from cardkit.games.tricks.top_jack.rules import PACK, RULEBOOK

RULES = Rules(
    id="top_jack",
    rulebook=RULEBOOK,
    seats=2,
    deal=state.first_deal,
    end_rule="R7",
    questions=referee.QUESTIONS,
    scene=table.scene,
    strategy=table.advise,
    cover=table.cover,
    pack=lambda options: PACK,
    match=MatchRules(
        "R9", state.next_deal, state.match_is_over, totals_fact="totals", next_dealer=other_seat
    ),
    setup=setup.SETUP,
    coaching=coaching.under,
)
