"""红黑七关, Seven Gates."""

from collections.abc import Sequence

from cardkit.engine.rules import Rules
from cardkit.engine.setup import Setup
from cardkit.games.patience.klondike import coaching, setup, strategy
from cardkit.games.patience.klondike.law import PACK
from cardkit.games.patience.klondike.pass_orders import UNSHUFFLED
from cardkit.games.patience.klondike.position import deal, lay_out
from cardkit.games.patience.klondike.referee import OUTCOME, Misreading, legal_question
from cardkit.games.patience.klondike.scene import Places
from cardkit.games.patience.klondike.shortcuts import SOLVER
from cardkit.games.patience.referee import solve_question
from cardkit.games.patience.seven_gates.options import RULEBOOK, Options, law_for
from cardkit.notation.text import Text

_PLACES = Places((0, 0), (1.05, 0), [(x, 0) for x in range(3, 7)], [(x, 1.3) for x in range(7)])

SLIPS: Sequence[Misreading] = [
    ("R3", Text("The colours are not checked.", "没有检查是否红黑相间。"), {"build": "any_suit"}),
    ("R3", Text("A run is thought to move only whole.", "以为连牌只能整串移动。"), {"part_runs": False}),
    ("R5", Text("An empty column is kept for a king.", "以为空列只能放 K。"), {"spaces": "kings"}),
    (
        "R6",
        Text("A card put up is thought to be gone for good.", "以为收起的牌不能再接回去。"),
        {"worry_back": False},
    ),
]
_LEGAL = legal_question(law_for, {"cards": "9D 8S 7H", "onto": "10C"}, SLIPS)
_SOLVE = solve_question(
    SOLVER,
    lambda facts, options: lay_out(law_for(options), facts.deck, UNSHUFFLED),
    _PLACES.scene,
    ("R1", "R9"),
    "KS 3C KD AH JS 4C 2C 8C 10S AD JD 2S 6D QH KH 4S 7S 8H 8D 6C 5H AS AC QS 6S 9S 8S JH 4H 5D 4D KC 5C 3D 7D 9H QD 2H 6H 7C JC 10C 10H QC 7H 3H 2D 3S 5S 10D 9D 9C",
)

RULES = Rules(
    id="seven_gates",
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
    setup=Setup(setup.Dealt, setup.lay),
    coaching=coaching.under,
    solver=SOLVER,
)
