"""The questions that every patience answers alike: `solve`, `outcome`, and the form of `legal`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any

from pydantic import create_model

from cardkit.draw.scene import Scene
from cardkit.engine.question import Answer, Outcome, Question, Step
from cardkit.engine.solver import BUDGET, Line, Solver, completed, solving
from cardkit.forms.cards import Cards
from cardkit.forms.claims import LEGAL, figure
from cardkit.forms.fields import Amount, Flag
from cardkit.forms.form import Context, Form
from cardkit.games.hands import Hand
from cardkit.games.patience.position import Patience
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, sentences

_MOVES_TOLD = 8
_CARDS_NAMED = 12


def check_same_cards(given: Sequence[Card], wanted: Iterable[Card]) -> None:
    """Refuse any difference but order, naming the cards."""
    have, want = Counter(given), Counter(wanted)
    faults = [
        (Text("Missing", "缺少"), list(want - have)),
        (Text("Given more than once", "重复"), [card for card in have - want if card in want]),
        (Text("Not among them", "不该有"), [card for card in have if card not in want]),
    ]
    named = [
        Text(
            "{fault}: {cards}{more}.",
            "{fault}：{cards}{more}。",
            fault=fault,
            cards=cards[:_CARDS_NAMED],
            more="…" * (len(cards) > _CARDS_NAMED),
        )
        for fault, cards in faults
        if cards
    ]
    if named:
        needed = Text("Each of the {n} cards is needed once.", "{n} 张牌必须各出现一次。", n=want.total())
        raise CardkitError(sentences(needed, *named))


@dataclass(frozen=True, eq=False)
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

    winnable: bool | None


def solve_question(
    solver: Solver,
    lay_out: Callable[[Any, Any], Patience],
    scene: Callable[[Any, Any, Any], Scene],
    rules: tuple[str, str],
    example: str,
    facts: type[Solve] = Solve,
) -> Question:
    """`lay_out(facts, options)` deals the deck. `rules` are those of the deal and of the win.

    The `example` deck should be one that is decided at once.
    """

    @lru_cache(maxsize=1)  # the desk asks again each time that it is drawn
    def work(facts: Solve, options: Form) -> Answer:
        start = lay_out(facts, options)
        found = completed(solving(solver, start, facts.budget))
        dealt = Text(
            "The {n} cards were dealt in the order given.", "{n} 张牌按所给的顺序发出。", n=len(facts.deck)
        )
        steps = [Step(rules[0], dealt), Step(rules[1], _opening(start, found.line) or found.text)]
        if found.line:
            whole = Text(
                "The whole win: {line}.", "完整的走法记录：{line}。", line=list(map(str, found.line))
            )
            steps.append(Step(rules[1], whole))
        return Answer(
            Solved(found.winnable),
            found.text,
            steps,
            [(Text("Positions tried", "搜索的局面数"), found.nodes)],
            lambda: replace(scene(start.view(0), (), ()), status=None),
        )

    answers = {"winnable": Flag(Text("Winnable", "能赢"))}
    title = Text("Can this deal be won?", "这副牌能不能赢")
    return Question(
        "solve",
        title,
        facts,
        work,
        {"deck": example},
        compares_presets=False,
        answers=answers,
        hurried={"budget": 1500},
    )


def _opening(position: Patience, line: Line) -> Text | None:
    told: list[Text] = []
    for move in line[:_MOVES_TOLD]:
        position, before = position.after(move), position
        told += position.news(before, move, 0)
    return sentences(Text("The win begins like this.", "赢法的开头如下。"), *told) if told else None


@dataclass(frozen=True)
class Finish:
    won: bool
    score: int


def outcome_question(
    rule: str, label: Text, *, most: int, goal: int, check: Callable[[int, Any], None] | None = None
) -> Question:
    """The fact `cards` is a count from 0 to `most`, which is `goal` (one or the other) in a won deal.

    The score is the number of cards dealt with. `check(cards, options)` refuses a count that cannot arise.
    """

    def work(facts: Any, options: Form) -> Answer:
        if check:
            check(facts.cards, options)
        short = abs(goal - facts.cards)
        headline = (
            Text(
                "Not won: {n} of the {most} cards remain.",
                "没有成功：{most} 张里还差 {n} 张。",
                n=short,
                most=most,
            )
            if short
            else Text("The deal is won.", "本局成功。")
        )
        step = Text(
            "{label}: {n}. A win needs {goal}.",
            "{label}：{n} 张；成功时应为 {goal} 张。",
            label=label,
            n=facts.cards,
            goal=goal,
        )
        return Answer(Finish(not short, most - short), headline, [Step(rule, step)], [(label, facts.cards)])

    return Question(
        "outcome",
        Text("Record a finished deal", "记录一局的结果"),
        create_model("Count", __base__=Form, cards=(Annotated[int, Amount(label, most=most)], ...)),
        work,
        {"cards": goal},
        outcome=lambda facts, result: Outcome((result.score,), (0,) * result.won),
        answers={"won": Flag(Text("Won", "成功")), "score": figure("Cards dealt with", "已完成的张数")},
    )


@dataclass(frozen=True)
class Legality:
    legal: bool


LEGAL_ANSWERS = {"legal": LEGAL}


def ruling(legal: bool, *steps: Step) -> Answer:
    """The answer to a question `legal`."""
    headline = (
        Text("The move is legal.", "可以这样走。")
        if legal
        else Text("The move is not legal.", "不能这样走。")
    )
    return Answer(Legality(legal), headline, steps)


def under_other_rules(
    work: Callable[[Any, Any], Answer], changes: Mapping[str, object]
) -> Callable[[Any, Form], Answer | None]:
    """The work of a slip that amounts to playing by other options."""

    def slipped(facts: Form, options: Form) -> Answer | None:
        try:
            return work(facts, options.model_copy(update=changes))
        except CardkitError:
            return None

    return slipped
