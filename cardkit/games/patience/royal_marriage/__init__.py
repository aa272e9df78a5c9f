"""皇家婚礼, Royal Marriage."""

from cardkit.core.variant import Rules
from cardkit.games.dealing import piles, top_first
from cardkit.games.patience.royal_marriage import state, table
from cardkit.games.patience.royal_marriage.referee import QUESTIONS
from cardkit.games.patience.royal_marriage.row import PACK, SHUFFLED
from cardkit.games.patience.royal_marriage.rules import RULEBOOK
from cardkit.notation.text import Text

RULES = Rules(
    id="royal_marriage",
    rulebook=RULEBOOK,
    seats=1,
    deal=state.deal,
    end_rule="R7",
    questions=QUESTIONS,
    scene=table.scene,
    strategy=table.advise,
    cover=table.cover,
    pack=lambda options: PACK,
    hidden_from_all=True,
    setup=piles(
        SHUFFLED, hand=(top_first(Text("The hand, without K♥", "手牌（不含 ♥K）")), range(len(SHUFFLED)))
    ),
    coaching=table.coaching,
    solver=state.SOLVER,
)
