"""金字塔之谜, Pyramid."""

from cardkit.draw.scene import Face, Scene, Tableau
from cardkit.engine.rules import Rules
from cardkit.engine.shuffles import Shuffles
from cardkit.games.dealing import lines_of, piles, top_first
from cardkit.games.patience.pairing.law import PACK
from cardkit.games.patience.pairing.position import lay_out
from cardkit.games.patience.pairing.referee import legal_question
from cardkit.games.patience.pairing.shortcuts import SOLVER
from cardkit.games.patience.pairing.table import Table
from cardkit.games.patience.pyramid.options import ROWS, RULEBOOK, SHAPE, law_for
from cardkit.games.patience.pyramid.scoring import MATCH, MATCH_RULES, SETTLE, Pyramid
from cardkit.games.patience.referee import solve_question
from cardkit.notation.text import Text

TABLE = Table(
    SHAPE,
    [((6 - row) / 2 + index, row / 2) for row, index in ROWS],
    ((0, 0), (1.05, 0), (5.6, 0)),
    Text("Tap a king, or two cards that make 13.", "点一张 K，或加起来是 13 的两张牌。"),
    covered="plain",
)
_SOLVE = solve_question(
    SOLVER,
    lambda facts, options: lay_out(Pyramid, law_for(options), facts.deck),
    TABLE.scene,
    ("R1", "R7"),
    "AC 7S 5H 5D JH 2D JD 6S JS 7D QS 10C 10H 8C 9C KD 9D KS 4D AH 8D JC 3S 3C 6D AD QD 10D 9S 3D QH 10S AS 2C 6C 9H KH 8S 5S 2S 7C 7H QC 4H 4S 3H KC 2H 6H 5C 8H 4C",
)
_AS_DEALT = lines_of(
    Text("The pyramid", "金字塔"), Text("A line for each row, from the top.", "每层一行，从塔顶写起。")
)

RULES = Rules(
    id="pyramid",
    rulebook=RULEBOOK,
    seats=1,
    deal=lambda options, shuffles: lay_out(Pyramid, law_for(options), shuffles.shuffled("pack", PACK)),
    end_rule="R8",
    questions=(SETTLE, legal_question(law_for, SHAPE.rules, "6D 7H", overlaps=True), _SOLVE, MATCH),
    scene=TABLE.scene,
    strategy=TABLE.advise,
    cover=lambda: Scene(
        [Tableau(TABLE.layout(dict(enumerate(map(Face, Shuffles(1).shuffled("pack", PACK)[:15])))))]
    ),
    pack=lambda options: PACK,
    match=MATCH_RULES,
    hidden_from_all=True,
    setup=piles(
        PACK,
        pyramid=(
            _AS_DEALT,
            [[place for place, (row, _) in enumerate(ROWS) if row == each] for each in range(7)],
        ),
        hand=(top_first(Text("The hand", "手牌")), range(len(ROWS), len(PACK))),
    ),
    coaching=TABLE.coaching,
    solver=SOLVER,
)
