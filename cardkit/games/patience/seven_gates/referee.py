"""红黑七关's referee questions, the slips that people make in them, and how a real deal is entered."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.engine.setup import Setup
from cardkit.games.patience import messages as say
from cardkit.games.patience.klondike.position import Klondike, lay_out
from cardkit.games.patience.klondike.position.pass_orders import UNSHUFFLED
from cardkit.games.patience.klondike.referee import Dealt, Misreading, lay, legal_question
from cardkit.games.patience.klondike.strategy.solver import SOLVER
from cardkit.games.patience.options import PACK
from cardkit.games.patience.referee import Solve, outcome_question, solve_question
from cardkit.games.patience.seven_gates.options import Options
from cardkit.games.patience.seven_gates.position import rules_for
from cardkit.games.patience.seven_gates.scene import table
from cardkit.notation.text import Text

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


def _dealt(facts: Solve, options: Options) -> Klondike:
    return lay_out(rules_for(options), facts.deck, UNSHUFFLED)


QUESTIONS = (
    legal_question(rules_for, {"cards": "9D 8S 7H", "onto": "10C"}, SLIPS),
    solve_question(
        SOLVER,
        Solve,
        _dealt,
        table,
        ("R1", "R9"),
        "KS 3C KD AH JS 4C 2C 8C 10S AD JD 2S 6D QH KH 4S 7S 8H 8D 6C 5H AS AC QS 6S 9S 8S JH 4H 5D 4D KC 5C 3D 7D 9H QD 2H 6H 7C JC 10C 10H QC 7H 3H 2D 3S 5S 10D 9D 9C",
    ),
    outcome_question("R9", say.CARDS_UP, most=len(PACK), goal=len(PACK)),
)

SETUP: Setup[Dealt, Options] = Setup(Dealt, lay)
