"""列排十三阵's referee questions, the slips that people make in them, and how a real deal is entered."""

from __future__ import annotations

from itertools import pairwise
from typing import Annotated, Literal

from cardkit.engine.question import Answer, Step, question
from cardkit.forms.cards import Cards, OneCard
from cardkit.forms.fields import Amount, Choice
from cardkit.forms.form import Form, refuse_if
from cardkit.games.dealing import Seen, piles, top_first
from cardkit.games.hands import Hand
from cardkit.games.patience.eagle_wing import messages as say
from cardkit.games.patience.eagle_wing.options import Options
from cardkit.games.patience.eagle_wing.position import BASE_CARD, RESERVE, WINGS, lay_out
from cardkit.games.patience.eagle_wing.position.placing import ABOVE, TALLEST_WING, Play, Source
from cardkit.games.patience.eagle_wing.scene import table
from cardkit.games.patience.eagle_wing.strategy import SOLVER
from cardkit.games.patience.messages import CARDS_UP
from cardkit.games.patience.options import PACK
from cardkit.games.patience.referee import Legality, Solve, outcome_question, ruling, solve_question
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

_WING = Text("a wing", "场牌")


class Moved(Form):
    base: Annotated[
        str, Choice(Text("Base rank", "起点"), {rank: Text("{n}", "{n}", n=rank) for rank in RANKS})
    ]
    card: Annotated[Card, OneCard(Text("Card moved", "移动的牌"))]
    source: Annotated[
        Source,
        Choice(
            Text("From", "来自"),
            {"wing": _WING, "waste": Text("the waste", "弃牌"), "reserve": Text("the reserve", "预备牌")},
        ),
    ] = "wing"
    to: Annotated[
        Literal["foundation", "wing"],
        Choice(Text("To", "放到"), {"foundation": Text("a foundation", "台牌"), "wing": _WING}),
    ] = "foundation"
    onto: Annotated[Hand, Cards(Text("Onto", "接在"), hint=say.ONTO_HINT)] = ()
    reserve_left: Annotated[
        int, Amount(Text("Cards in the reserve", "预备牌还有几张"), most=len(RESERVE))
    ] = 0


def _check(facts: Moved, options: Options) -> None:
    onto = facts.onto
    PACK.check_suited([facts.card, *onto])
    refuse_if(facts.source == "reserve" and not facts.reserve_left, say.RESERVE_EMPTY)
    refuse_if(facts.to == "wing" and not onto and facts.reserve_left, say.NO_WING_EMPTY)
    refuse_if(len(onto) > 1 and facts.to == "foundation", say.ONLY_THE_TOP)
    runs_down = all(
        ABOVE[upper] == lower and facts.base not in (lower.rank, upper.rank)
        for lower, upper in pairwise(onto)
    )
    if len(onto) > 1 and not (options.wing_building and runs_down and len(onto) <= TALLEST_WING):
        raise CardkitError(say.NO_SUCH_WING(cards=onto))


@question(Text("May this card go there?", "这张牌能不能放到那里"), {"base": "8", "card": "AD", "onto": "KD"})
def legal(facts: Moved, options: Options) -> Answer[Legality]:
    _check(facts, options)
    play = Play(facts.base, facts.card, facts.source, facts.onto, facts.reserve_left)
    fault = play.fault_going_up(options) if facts.to == "foundation" else play.fault_on_wing(options)
    if facts.onto:
        allowed = ("R3", say.FOLLOWS(card=facts.card, top=facts.onto[-1]))
    elif facts.to == "foundation":
        allowed = "R2", say.OF_BASE_RANK(card=facts.card)
    else:
        allowed = ("R5", say.MAY_FILL)
    return ruling(not fault, Step(*fault or allowed, (*facts.onto, facts.card)))


FROM_THE_ACE = Text("The foundations are thought to run from ace to king.", "以为台牌是从 A 接到 K。")


@legal.slip("R3", FROM_THE_ACE)
def _from_the_ace(facts: Moved, options: Options) -> Answer[Legality] | None:
    return legal(facts.but(base="A"), options) if facts.to == "foundation" else None


legal.slip_of_options("R3", Text("A card is built on a wing.", "在场牌上接了牌。"), wing_building=True)


QUESTIONS = (
    legal,
    solve_question(
        SOLVER,
        Solve,
        lambda facts, options: lay_out(facts.deck, options),
        table,
        ("R1", "R8"),
        "10S 9D 6S 7S QH AC 5C 10D KH AH 5H 8S 2D JS 7C QC 2H 8D 6D 3H 7D 2C AS 8H 7H 6H 5S 4H AD 9C KC JC KD 4D 9H 4S 10C 6C JH QD 3D 5D 3C 2S 10H QS 8C KS 3S 9S JD 4C",
    ),
    outcome_question("R8", CARDS_UP, most=len(PACK), goal=len(PACK)),
)


SETUP = piles(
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
)
