"""皇家婚礼's referee questions, the slips that people make in them, and how a real deal is entered."""

from __future__ import annotations

from typing import Annotated

from cardkit.engine.question import Answer, Step, question
from cardkit.forms.cards import Cards
from cardkit.forms.form import Form, refuse_if
from cardkit.games.dealing import piles, top_first
from cardkit.games.hands import Hand
from cardkit.games.patience.options import PACK
from cardkit.games.patience.referee import Legality, Solve, outcome_question, ruling, solve_question
from cardkit.games.patience.royal_marriage import messages as say
from cardkit.games.patience.royal_marriage.options import KING, QUEEN, SHUFFLED, Options
from cardkit.games.patience.royal_marriage.position import Wedding, closes, lay_out, why
from cardkit.games.patience.royal_marriage.scene import table
from cardkit.games.patience.royal_marriage.strategy import SOLVER
from cardkit.notation.text import Text


class Stretch(Form):
    cards: Annotated[Hand, Cards(Text("Neighbouring cards", "挨在一起的牌"), hint=say.CARDS_HINT)]


@question(Text("May the cards between be removed?", "中间的牌能不能拿掉"), {"cards": "7C 2H KD 7S"})
def legal(facts: Stretch, options: Options) -> Answer[Legality]:
    cards, strict = facts.cards, options.two_between == "matching"
    PACK.check_suited(cards)
    refuse_if(len(cards) < 2, say.GIVE_BOTH_ENDS)
    refuse_if(QUEEN in cards[1:] or KING in cards[:-1], say.THE_COUPLE)
    return ruling(closes(cards, strict), Step(*why(cards, strict), cards))


def _dealt(facts: Solve, options: Options) -> Wedding:
    refuse_if((facts.deck[0], facts.deck[-1]) != (QUEEN, KING), say.THE_COUPLE)
    return lay_out(facts.deck, options)


ONLY_SUITS = Text("Two cards of one rank are not seen as a match.", "没把点数相同的两张当作相配。")
PAIR_MUST_MATCH = Text(
    "Two cards between are thought to need a match of their own.", "以为夹着的两张也必须相配。"
)


@legal.slip("R3", ONLY_SUITS)
def _only_suits(facts: Stretch, options: Options) -> Answer[Legality] | None:
    return ruling(False) if facts.cards[0].suit != facts.cards[-1].suit else None


legal.slip_of_options("R4", PAIR_MUST_MATCH, two_between="matching")


QUESTIONS = (
    legal,
    solve_question(
        SOLVER,
        Solve,
        _dealt,
        table,
        ("R1", "R6"),
        "QH JS 6D 6S 9H 9C 2C 5D 7D JH 4H AC KD KS 9D 2D 10C QD QS 8C 8D 6C 3C 4D JD 7S 10D 9S 3D 10H 10S AS 7C 4S 8H AD 8S 5S 2S JC 6H QC 3H 3S 2H 4C AH 5H KC 7H 5C KH",
    ),
    outcome_question(
        "R6",
        Text("Cards left between the queen and the king", "Q 和 K 之间剩下的牌"),
        most=len(SHUFFLED),
        goal=0,
    ),
)


SETUP = piles(
    SHUFFLED, hand=(top_first(Text("The hand, without K♥", "手牌（不含 ♥K）")), range(len(SHUFFLED)))
)
