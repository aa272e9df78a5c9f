"""含笑的玫瑰, Smiling Rose."""

from cardkit.draw.scene import Face, Scene, Tableau
from cardkit.engine.rules import Rules
from cardkit.engine.shuffles import Shuffles
from cardkit.games.dealing import Seen, lines_of, piles, top_first
from cardkit.games.patience.pairing.law import PACK
from cardkit.games.patience.pairing.position import Pairing, lay_out
from cardkit.games.patience.pairing.referee import legal_question
from cardkit.games.patience.pairing.shortcuts import SOLVER
from cardkit.games.patience.pairing.table import Table
from cardkit.games.patience.referee import outcome_question, solve_question
from cardkit.games.patience.smiling_rose.options import INNER, OUTER, RULEBOOK, SHAPE, law_for
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

# Where each pile starts, clockwise. Its cards are fanned, and no pile hides the corner of another's card.
_INNER_SPOTS = [(1.9, 1), (3.6, 1), (3.6, 2.8), (1.9, 2.8)]
_OUTER_SPOTS = [(0, 1.1), (1.4, 0), (3.7, 0), (5.1, 1.1), (5.1, 2.7), (3.7, 3.8), (1.4, 3.8), (0, 2.7)]
_FANNED = 0.4

TABLE = Table(
    SHAPE,
    [
        (2.95, 1.9),
        *((x + _FANNED * card, y) for x, y in _INNER_SPOTS for card in range(2)),
        *((x + _FANNED * card, y) for x, y in _OUTER_SPOTS for card in range(3)),
    ],
    ((1.6, 5), (2.65, 5), (4.3, 5)),
    Text("Tap two cards of one rank.", "点两张点数相同的牌。"),
    covered="dim",
)
_SOLVE = solve_question(
    SOLVER,
    lambda facts, options: lay_out(Pairing, law_for(options), facts.deck),
    TABLE.scene,
    ("R2", "R8"),
    "2H 3S 6D 3H AD 5D AH KD 5C KS 7S QH 8C 10S KH 2S 7C JS 10H 4S JH QC AS 6H AC 9H 3C 6C QD JC 8H 3D 5H 4C 4D 2C 9D 8D 8S 6S 4H KC 5S 2D QS JD 10C 10D 7H 9C 7D 9S",
)
_CLOCKWISE = Text(
    "A line for each pile, clockwise from the top left, top card first.",
    "每摞一行，从左上角起顺时针；每行从最上面一张写起。",
)


def _check_even(cards: int, options: object) -> None:
    if cards % 2:
        raise CardkitError(
            Text("Cards leave in pairs, so an even number is left.", "牌是成对取走的，剩下的一定是偶数张。")
        )


RULES = Rules(
    id="smiling_rose",
    rulebook=RULEBOOK,
    seats=1,
    deal=lambda options, shuffles: lay_out(Pairing, law_for(options), shuffles.shuffled("pack", PACK)),
    end_rule="R9",
    questions=(
        legal_question(law_for, SHAPE.rules, "9S 9H", overlaps=False),
        _SOLVE,
        outcome_question("R8", Text("Cards left", "剩下的牌"), most=len(PACK), goal=0, check=_check_even),
    ),
    scene=TABLE.scene,
    strategy=TABLE.advise,
    cover=lambda: Scene(
        [Tableau(TABLE.layout(dict(enumerate(map(Face, Shuffles(1).shuffled("pack", PACK))))))]
    ),
    pack=lambda options: PACK,
    hidden_from_all=True,
    setup=piles(
        PACK,
        centre=(Seen(Text("The centre", "花心")), [0]),
        inner=(lines_of(Text("The inner piles", "内层"), _CLOCKWISE), [pile[::-1] for pile in INNER]),
        outer=(lines_of(Text("The outer piles", "外层"), _CLOCKWISE), [pile[::-1] for pile in OUTER]),
        hand=(top_first(Text("The hand", "手牌")), range(len(SHAPE.covers), len(PACK))),
    ),
    coaching=TABLE.coaching,
    solver=SOLVER,
)
