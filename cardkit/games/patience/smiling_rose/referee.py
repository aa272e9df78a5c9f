"""含笑的玫瑰's referee questions, and how a real deal is entered."""

from __future__ import annotations

from cardkit.forms.form import refuse_if
from cardkit.games.dealing import Seen, lines_of, piles, top_first
from cardkit.games.patience.messages import CARDS_LEFT
from cardkit.games.patience.options import PACK
from cardkit.games.patience.pairing.position import Pairing, lay_out
from cardkit.games.patience.pairing.referee import legal_question
from cardkit.games.patience.pairing.strategy import SOLVER
from cardkit.games.patience.referee import Solve, outcome_question, solve_question
from cardkit.games.patience.smiling_rose import messages as say
from cardkit.games.patience.smiling_rose.position import INNER, OUTER, SHAPE, rules_for
from cardkit.games.patience.smiling_rose.scene import table
from cardkit.notation.text import Text


def _check_even(cards: int) -> None:
    refuse_if(cards % 2, say.EVEN_NUMBER_LEFT)


QUESTIONS = (
    legal_question(rules_for, SHAPE.cites, "9S 9H", overlaps=False),
    solve_question(
        SOLVER,
        Solve,
        lambda facts, options: lay_out(Pairing, rules_for(options), facts.deck),
        table,
        ("R2", "R8"),
        "2H 3S 6D 3H AD 5D AH KD 5C KS 7S QH 8C 10S KH 2S 7C JS 10H 4S JH QC AS 6H AC 9H 3C 6C QD JC 8H 3D 5H 4C 4D 2C 9D 8D 8S 6S 4H KC 5S 2D QS JD 10C 10D 7H 9C 7D 9S",
    ),
    outcome_question("R8", CARDS_LEFT, most=len(PACK), goal=0, check=_check_even),
)

_CLOCKWISE = Text(
    "A line for each pile, clockwise from the top left, top card first.",
    "每摞一行，从左上角起顺时针；每行从最上面一张写起。",
)
SETUP = piles(
    PACK,
    centre=(Seen(Text("The centre", "花心")), [0]),
    inner=(lines_of(Text("The inner piles", "内层"), _CLOCKWISE), [pile[::-1] for pile in INNER]),
    outer=(lines_of(Text("The outer piles", "外层"), _CLOCKWISE), [pile[::-1] for pile in OUTER]),
    hand=(top_first(Text("The hand", "手牌")), range(len(SHAPE.covers), len(PACK))),
)
