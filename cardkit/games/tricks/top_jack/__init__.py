"""最大的牌, also printed as 獨占鼇頭: Top Jack."""

from cardkit.engine.coaching import first_of
from cardkit.engine.match import MatchRules, other_seat
from cardkit.engine.rules import Rules
from cardkit.games.tricks.top_jack import referee, scene, strategy
from cardkit.games.tricks.top_jack.options import PACK, RULEBOOK
from cardkit.games.tricks.top_jack.position import first_deal, match_is_over, next_deal

RULES = Rules(
    id="top_jack",
    rulebook=RULEBOOK,
    seats=2,
    deal=first_deal,
    end_rule="R7",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=first_of(strategy.choices),
    cover=scene.COVER,
    pack=PACK,
    match=MatchRules("R9", next_deal, match_is_over, totals_fact="totals", next_dealer=other_seat),
    setup=referee.SETUP,
    coaching=strategy.COACHING,
)
