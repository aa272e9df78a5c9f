"""循環往複, California Jack."""

from cardkit.engine.match import MatchRules, at_target, other_seat
from cardkit.engine.rules import Rules
from cardkit.games.tricks.california_jack import coaching, referee, setup, table
from cardkit.games.tricks.california_jack.options import PACK, RULEBOOK
from cardkit.games.tricks.california_jack.position import first_deal, next_deal

RULES = Rules(
    id="california_jack",
    rulebook=RULEBOOK,
    seats=2,
    deal=first_deal,
    end_rule="R8",
    questions=referee.QUESTIONS,
    scene=table.scene,
    strategy=table.advise,
    cover=table.cover,
    pack=lambda options: PACK,
    match=MatchRules(
        "R11",
        next_deal,
        at_target,
        closing_facts=lambda last: {"first": last.result.winner},
        totals_fact="totals",
        next_dealer=other_seat,
    ),
    setup=setup.SETUP,
    coaching=coaching.under,
)
