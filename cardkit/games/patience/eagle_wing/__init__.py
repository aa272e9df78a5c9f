"""列排十三阵, Eagle Wing."""

from cardkit.engine.rules import Rules
from cardkit.games.dealing import Seen, piles, top_first
from cardkit.games.patience.eagle_wing import table
from cardkit.games.patience.eagle_wing.law import PACK
from cardkit.games.patience.eagle_wing.options import RULEBOOK
from cardkit.games.patience.eagle_wing.position import BASE_CARD, RESERVE, WINGS, lay_out
from cardkit.games.patience.eagle_wing.referee import QUESTIONS
from cardkit.games.patience.eagle_wing.shortcuts import SOLVER
from cardkit.notation.text import Text

RULES = Rules(
    id="eagle_wing",
    rulebook=RULEBOOK,
    seats=1,
    deal=lambda options, shuffles: lay_out(shuffles.shuffled("pack", PACK), options),
    end_rule="R9",
    questions=QUESTIONS,
    scene=table.scene,
    strategy=table.advise,
    cover=table.cover,
    pack=lambda options: PACK,
    hidden_from_all=True,
    setup=piles(
        PACK,
        wings=(
            Seen(
                Text("The wings", "场牌"),
                hint=Text("As dealt, the right wing first.", "按发牌顺序，先写右边四张。"),
            ),
            WINGS,
        ),
        first=(Seen(Text("The first foundation's card", "第一张台牌")), [BASE_CARD]),
        reserve=(top_first(Text("The reserve", "预备牌")), RESERVE[::-1]),
        hand=(top_first(Text("The hand", "手牌")), range(BASE_CARD + 1, len(PACK))),
    ),
    coaching=lambda options: table.COACHING,
    solver=SOLVER,
)
