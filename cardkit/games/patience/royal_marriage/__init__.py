"""皇家婚礼, Royal Marriage."""

from cardkit.engine.rules import Rules
from cardkit.games.dealing import piles, top_first
from cardkit.games.patience.royal_marriage import table
from cardkit.games.patience.royal_marriage.options import RULEBOOK
from cardkit.games.patience.royal_marriage.position import SOLVER, deal
from cardkit.games.patience.royal_marriage.referee import QUESTIONS
from cardkit.games.patience.royal_marriage.row import PACK, SHUFFLED
from cardkit.notation.text import Text

RULES = Rules(
    id="royal_marriage",
    rulebook=RULEBOOK,
    seats=1,
    deal=deal,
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
    solver=SOLVER,
)
