"""四朵金花, Four Flowers."""

from cardkit.engine.rules import Rules
from cardkit.games.dealing import Seen, piles, top_first
from cardkit.games.patience.four_flowers import table
from cardkit.games.patience.four_flowers.groups import PACK, PLACES
from cardkit.games.patience.four_flowers.options import RULEBOOK
from cardkit.games.patience.four_flowers.position import SOLVER, deal
from cardkit.games.patience.four_flowers.referee import QUESTIONS
from cardkit.notation.text import Text

_TABLE = Seen(
    Text("The table", "桌面的牌"), hint=Text("Row by row, from the top left.", "从左上角起，一排一排地写。")
)

RULES = Rules(
    id="four_flowers",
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
        PACK,
        table=(_TABLE, range(PLACES)),
        hand=(top_first(Text("The hand", "手牌")), range(PLACES, len(PACK))),
    ),
    coaching=lambda options: table.COACHING,
    solver=SOLVER,
)
