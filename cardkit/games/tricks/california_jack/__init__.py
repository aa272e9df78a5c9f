"""循環往複, California Jack."""

from cardkit.engine.match import MatchRules, at_target, other_seat
from cardkit.engine.rules import Rules
from cardkit.games.tricks.california_jack import referee, scene, strategy
from cardkit.games.tricks.california_jack.options import PACK, RULEBOOK, Options
from cardkit.games.tricks.california_jack.position import Deal, first_deal, next_deal

RULES = Rules(
    id="california_jack",
    rulebook=RULEBOOK,
    seats=2,
    deal=first_deal,
    end_rule="R8",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=strategy.advise,
    cover=scene.cover,
    pack=lambda options: PACK,
    match=MatchRules[Options, Deal](
        "R11",
        next_deal,
        at_target,
        closing_facts=lambda last: {"first": last.result.winner},
        totals_fact="totals",
        next_dealer=other_seat,
    ),
    setup=referee.SETUP,
    coaching=strategy.coaching,
)
