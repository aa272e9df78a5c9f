"""军棋翻翻棋, flip army chess. The seats have no colours until the flips decide them."""

from cardkit.engine.coaching import first_of
from cardkit.engine.rules import Rules
from cardkit.games.boards.junqi import referee, scene, strategy
from cardkit.games.boards.junqi.options import RULEBOOK
from cardkit.games.boards.junqi.position.pieces import PACK
from cardkit.games.boards.junqi.referee import layout

RULES = Rules(
    id="junqi",
    rulebook=RULEBOOK,
    seats=2,
    deal=layout.first_position,
    end_rule="R14",
    questions=referee.QUESTIONS,
    scene=scene.table,
    strategy=first_of(strategy.choices),
    cover=scene.cover,
    pack=PACK,
    hidden_from_all=True,
    setup=layout.SETUP,
    coaching=strategy.COACHING,
)
