"""The questions that every patience answers alike: `solve`, `outcome`, and the form of `legal`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, TypeVar

from pydantic import create_model

from cardkit.draw.scene import Scene
from cardkit.engine.position import Move
from cardkit.engine.question import Answer, Options, Outcome, Question, Step, question
from cardkit.engine.solver import BUDGET, Line, Solver, completed, solving
from cardkit.forms.cards import Cards
from cardkit.forms.claims import LEGAL, figure
from cardkit.forms.fields import Amount, Flag
from cardkit.forms.form import Context, Form
from cardkit.games.hands import Hand
from cardkit.games.patience import messages as say
from cardkit.games.patience.position import Patience, PatienceView, Shown
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, sentences

_MOVES_TOLD = 8
_CARDS_NAMED = 12
WON = Flag(Text("Won", "成功"))


def check_same_cards(given: Sequence[Card], wanted: Iterable[Card]) -> None:
    """Refuse any difference but order, naming the cards."""
    have, want = Counter(given), Counter(wanted)
    faults = [
        (say.MISSING, list(want - have)),
        (say.REPEATED, [card for card in have - want if card in want]),
        (say.NOT_AMONG_THEM, [card for card in have if card not in want]),
    ]
    named = [
        say.FAULTY_CARDS(fault=fault, cards=cards[:_CARDS_NAMED], more="…" * (len(cards) > _CARDS_NAMED))
        for fault, cards in faults
        if cards
    ]
    if named:
        needed = say.EACH_CARD_ONCE(n=want.total())
        raise CardkitError(sentences(needed, *named))


class Deck(Cards):
    """The whole pack, in some order."""

    def read(self, value: object, context: Context) -> Hand:
        cards = super().read(value, context)
        check_same_cards(cards, context.pack or ())
        return cards

    def picker(self, text: str, context: Context) -> Scene:
        return Cards(self.label).picker(text, context)

    def tapped(self, text: str, key: str, context: Context) -> str:
        return Cards(self.label).tapped(text, key, context)


class Solve(Form):
    deck: Annotated[Hand, Deck(Text("The pack, in dealing order", "整副牌（按发牌顺序）"))]
    budget: Annotated[int | None, BUDGET] = None


@dataclass(frozen=True)
class Solved:
    """`winnable` is None if the search ran out of budget."""

    winnable: Annotated[bool | None, Flag(Text("Winnable", "能赢"))]


Given = TypeVar("Given", bound=Solve)


def solve_question(
    solver: Solver,
    facts: type[Given],
    lay_out: Callable[[Given, Options], Patience[Shown]],
    scene: Callable[[Shown, Sequence[Move], tuple[str, ...]], Scene],
    rules: tuple[str, str],
    example: str,
) -> Question[Given, Options, Solved]:
    """`lay_out(facts, options)` deals the deck. `rules` are those of the deal and of the win.

    The `example` deck should be one that is decided at once.
    """

    @lru_cache(maxsize=1)  # the desk asks again each time that it is drawn
    def work(facts: Given, options: Options) -> Answer[Solved]:
        start = lay_out(facts, options)
        found = completed(solving(solver, start, facts.budget))
        dealt = say.DEALT_AS_GIVEN(n=len(facts.deck))
        steps = [Step(rules[0], dealt), Step(rules[1], _opening(start, found.line) or found.text)]
        if found.line:
            steps.append(Step(rules[1], say.WHOLE_WIN(line=list(map(str, found.line)))))
        return Answer(
            Solved(found.winnable),
            found.text,
            steps,
            [(say.POSITIONS_TRIED, found.nodes)],
            lambda: replace(scene(start.view(0), (), ()), status=None),
        )

    title = Text("Can this deal be won?", "这副牌能不能赢")
    return Question(
        "solve",
        title,
        facts,
        work,
        {"deck": example},
        compares_presets=False,
        result=Solved,
        hurried={"budget": 1500},
    )


def _opening(position: Patience[PatienceView], line: Line) -> Text | None:
    told: list[Text] = []
    for move in line[:_MOVES_TOLD]:
        position, before = position.after(move), position
        told += position.news(before, move, 0)
    return sentences(say.WIN_BEGINS, *told) if told else None


@dataclass(frozen=True)
class Finish:
    won: Annotated[bool, WON]
    score: Annotated[int, figure("Cards dealt with", "已完成的张数")]


class Count(Form):
    """Each game gives the field its own label and limit."""

    cards: Annotated[int, Amount(say.CARDS_LEFT)]


def outcome_question(
    rule: str, label: Text, *, most: int, goal: int, check: Callable[[int], None] | None = None
) -> Question[Count, Options, Finish]:
    """The fact `cards` is a count from 0 to `most`, which is `goal` (one or the other) in a won deal.

    The score is the number of cards dealt with. `check(cards)` refuses a count that cannot arise.
    """

    @question(Text("Record a finished deal", "记录一局的结果"), {"cards": goal}, depends_on=())
    def outcome(facts: Count, options: Options) -> Answer[Finish]:
        if check:
            check(facts.cards)
        short = abs(goal - facts.cards)
        headline = say.NOT_WON(n=short, most=most) if short else say.DEAL_WON
        step = say.WIN_NEEDS(label=label, n=facts.cards, goal=goal)
        return Answer(Finish(not short, most - short), headline, [Step(rule, step)], [(label, facts.cards)])

    count = create_model("Count", __base__=Count, cards=(Annotated[int, Amount(label, most=most)], ...))
    return replace(outcome, facts=count, outcome=lambda _, end: Outcome((end.score,), (0,) * end.won))


@dataclass(frozen=True)
class Legality:
    legal: Annotated[bool, LEGAL]


def ruling(legal: bool, *steps: Step) -> Answer[Legality]:
    """The answer to a question `legal`."""
    headline = say.LEGAL if legal else say.ILLEGAL
    return Answer(Legality(legal), headline, steps)
