"""循環往複, California Jack."""

from cardkit.core.match import MatchRules, at_target, other_seat
from cardkit.core.variant import Rules
from cardkit.games.tricks.california_jack import coaching, referee, setup, state, table
from cardkit.games.tricks.california_jack.rules import PACK, RULEBOOK

RULES = Rules(
    id="california_jack",
    rulebook=RULEBOOK,
    seats=2,
    deal=state.first_deal,
    end_rule="R8",
    questions=referee.QUESTIONS,
    scene=table.scene,
    strategy=table.advise,
    cover=table.cover,
    pack=lambda options: PACK,
    match=MatchRules(
        "R11",
        state.next_deal,
        at_target,
        closing_facts=lambda last: {"first": last.result.winner},
        totals_fact="totals",
        next_dealer=other_seat,
    ),
    setup=setup.SETUP,
    coaching=coaching.under,
)
