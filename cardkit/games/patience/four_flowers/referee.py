"""四朵金花's referee questions, the slips that people make in them, and how a real deal is entered."""

from __future__ import annotations

from typing import Annotated

from cardkit.engine.question import Answer, Step, question
from cardkit.forms.cards import Cards
from cardkit.forms.form import Form, refuse_if
from cardkit.games.dealing import Seen, piles, top_first
from cardkit.games.hands import Hand
from cardkit.games.patience import messages as say
from cardkit.games.patience.four_flowers.options import NUMBERS, PACK, PLACES, Options
from cardkit.games.patience.four_flowers.position import is_group, lay_out, why
from cardkit.games.patience.four_flowers.scene import table
from cardkit.games.patience.four_flowers.strategy import SOLVER
from cardkit.games.patience.referee import Legality, Solve, outcome_question, ruling, solve_question
from cardkit.notation.text import Text


class Group(Form):
    cards: Annotated[Hand, Cards(Text("Cards to remove", "要拿掉的牌"))]


@question(Text("May these cards be removed?", "这几张能不能一起拿掉"), {"cards": "KS QH JD"})
def legal(facts: Group, options: Options) -> Answer[Legality]:
    PACK.check_suited(facts.cards)
    refuse_if(not facts.cards, say.GIVE_A_CARD)
    judged = facts.cards, options.max_cards, options.courts
    return ruling(is_group(*judged), Step(*why(*judged), facts.cards))


AT_MOST_THREE = Text("A fifteen is thought to have three cards at most.", "以为凑十五最多只能用三张。")
ONE_SUIT = Text("The courts are thought to need one suit.", "以为人头牌也必须同花色。")


@legal.slip("R2", Text("The suits are not checked.", "没有检查花色。"))
def _suits_ignored(facts: Group, options: Options) -> Answer[Legality] | None:
    numbers = [NUMBERS[card.rank] for card in facts.cards if card.rank in NUMBERS]
    return (
        ruling(True) if sum(numbers) == 15 and len(numbers) == len(facts.cards) <= options.max_cards else None
    )


legal.slip_of_options("R2", AT_MOST_THREE, max_cards=3)
legal.slip_of_options("R3", ONE_SUIT, courts="same_suit")


QUESTIONS = (
    legal,
    solve_question(
        SOLVER,
        Solve,
        lambda facts, options: lay_out(facts.deck, options),
        table,
        ("R1", "R6"),
        "6H 2S KC 9H 5S QD 8S JS 7C 4D 8C AH 3D KH 8D 3S 7H QS 4C 9S JD 2H 6D 5H AS KS 9C 7S 9D QH 2C 4H JC 6S AD 3H 5C KD 4S 7D 8H QC 3C 2D JH 6C 5D AC",
    ),
    outcome_question("R6", say.CARDS_LEFT, most=len(PACK), goal=0),
)


_TABLE = Seen(
    Text("The table", "桌面的牌"), hint=Text("Row by row, from the top left.", "从左上角起，一排一排地写。")
)
SETUP = piles(
    PACK, table=(_TABLE, range(PLACES)), hand=(top_first(Text("The hand", "手牌")), range(PLACES, len(PACK)))
)
