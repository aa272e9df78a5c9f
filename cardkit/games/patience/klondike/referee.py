"""The questions `legal` and `outcome`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Literal

from cardkit.engine.question import Answer, Question, Slip
from cardkit.forms.cards import Cards
from cardkit.forms.fields import Choice, Flag
from cardkit.forms.form import Form
from cardkit.games.hands import Hand
from cardkit.games.patience.klondike.law import PACK, Law, Source
from cardkit.games.patience.referee import LEGAL_ANSWERS, outcome_question, ruling, under_other_rules
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

Misreading = tuple[str, Text, Mapping[str, Any]]  # a rule, the slip, and the options that it amounts to

_COLUMN, _FOUNDATION = Text("a column", "列"), Text("a foundation", "台牌")

OUTCOME = outcome_question("R9", Text("Cards on the foundations", "收起的牌"), most=52, goal=52)


class Legal(Form):
    cards: Annotated[Hand, Cards(Text("The card or run moved, highest first", "移动的牌（连牌从大到小）"))]
    onto: Annotated[
        Hand,
        Cards(
            Text("The card that it lands on", "接到哪张牌上"),
            hint=Text("Empty: an empty place.", "不填表示空位。"),
        ),
    ] = ()
    to: Annotated[
        Literal["column", "foundation"],
        Choice(Text("To", "移到"), {"column": _COLUMN, "foundation": _FOUNDATION}),
    ] = "column"
    source: Annotated[
        Source,
        Choice(
            Text("From", "来自"),
            {"column": _COLUMN, "waste": Text("the waste", "弃牌"), "foundation": _FOUNDATION},
        ),
    ] = "column"
    splits_run: Annotated[bool, Flag(Text("It lies on a face-up card", "它下面还有明牌"))] = False


def _judge(facts: Legal, law: Law) -> Answer:
    cards = facts.cards
    if not cards:
        raise CardkitError(Text("Give the card that is moved.", "请填写移动的牌。"))
    if len(facts.onto) > 1:
        raise CardkitError(Text("Give only the one card that it lands on.", "“接到哪张牌上”只能填一张。"))
    PACK.check_suited(cards + facts.onto)
    if not law.is_run(cards):
        raise CardkitError(
            Text(
                "{cards} is not a run, so no column could hold it.",
                "{cards} 不是连牌，不可能在同一列里相接。",
                cards=cards,
            )
        )
    if len(cards) > 1 and facts.source != "column":
        raise CardkitError(
            Text("Only a column can give more than one card.", "只有从列里才能一次移动多张牌。")
        )
    onto = facts.onto[0] if facts.onto else None
    return ruling(
        *law.judge(cards, onto, up=facts.to == "foundation", source=facts.source, splits_run=facts.splits_run)
    )


def legal_question(
    law_for: Callable[[Any], Law],
    example: Mapping[str, object],
    slips: Sequence[Misreading],
) -> Question:
    def work(facts: Legal, options: Form) -> Answer:
        return _judge(facts, law_for(options))

    return Question(
        "legal",
        Text("Is this move legal?", "能不能这样走"),
        Legal,
        work,
        example,
        slips=[Slip(rule, text, under_other_rules(work, changes)) for rule, text, changes in slips],
        answers=LEGAL_ANSWERS,
    )
