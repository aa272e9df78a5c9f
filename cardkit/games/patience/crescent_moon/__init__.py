"""月牙, Crescent Moon."""

from collections.abc import Sequence

from cardkit.engine.rules import Rules
from cardkit.games.patience.crescent_moon import referee, setup
from cardkit.games.patience.crescent_moon.options import RULEBOOK, Options, law_for
from cardkit.games.patience.klondike import coaching, strategy
from cardkit.games.patience.klondike.law import PACK
from cardkit.games.patience.klondike.position import deal
from cardkit.games.patience.klondike.referee import OUTCOME, Misreading, legal_question
from cardkit.games.patience.klondike.scene import Places
from cardkit.games.patience.klondike.shortcuts import SOLVER
from cardkit.games.patience.referee import solve_question
from cardkit.notation.text import Text

# The foundations are at the left, and the columns hang from the curve of a new moon.
_PLACES = Places(
    (6, 0), (4.15, 0), [(x, 0) for x in range(4)], [(x, 1.85 - 0.06 * (x - 3) ** 2) for x in range(7)]
)

_SLIPS: Sequence[Misreading] = [
    (
        "R2",
        Text("The foundations are built in suit, as in Klondike.", "按通行玩法，把台牌当成同花色接了。"),
        {"foundations": "suit"},
    ),
    (
        "R2",
        Text("A card is taken back from a foundation.", "把收起的牌又拿了回来。"),
        {"worry_back": True},
    ),
    ("R5", Text("Any card is let into an empty column.", "以为空列什么牌都能放。"), {"spaces": "any"}),
]
_LEGAL = legal_question(law_for, {"cards": "2C", "onto": "AH", "to": "foundation"}, _SLIPS)
_SOLVE = solve_question(
    SOLVER,
    referee.lay_out,
    _PLACES.scene,
    ("R1", "R9"),
    "8H 6D 9D 10C 5C 9S AC 2D 4H KH 7C JS 6S JD 9C 3S QH 10D 6H 6C 4S 8C 8S AD JC 2C 7D 3H QS QD 7S 7H KD 4D 3C 5H 2H 9H 5D 10S 8D 10H KC JH QC AH 5S KS AS 4C 3D 2S",
    referee.SolveShuffled,
)

RULES = Rules(
    id="crescent_moon",
    rulebook=RULEBOOK,
    seats=1,
    deal=lambda options, shuffles: deal(law_for(options), shuffles),
    end_rule="R10",
    questions=(_LEGAL, _SOLVE, OUTCOME),
    scene=_PLACES.scene,
    strategy=strategy.advise,
    cover=lambda: _PLACES.cover(law_for(Options())),
    pack=lambda options: PACK,
    hidden_from_all=True,
    setup=setup.SETUP,
    coaching=coaching.under,
    solver=SOLVER,
)
