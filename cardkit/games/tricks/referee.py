"""The question `trick`, and the lines of a verdict that add up card points."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from cardkit.engine.question import Answer, Question, Slip, Step
from cardkit.forms.cards import Cards, OneCard
from cardkit.forms.claims import LEGAL, figure
from cardkit.forms.fields import Choice
from cardkit.forms.form import Form
from cardkit.games.hands import Hand
from cardkit.games.tricks.entries import TRUMP
from cardkit.games.tricks.law import Law
from cardkit.notation.cards import Card, cards_text
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who, sentences

LawOf = Callable[[Any, Any], Law]  # from the facts and the options


class TrickFacts(Form):
    lead: Annotated[Card, OneCard(Text("Card led", "领出的牌"))]
    reply: Annotated[Card, OneCard(Text("Reply", "应的牌"))]
    hand: Annotated[
        Hand | None,
        Cards(
            Text("The second player's hand", "后出者的手牌"),
            hint=Text("Before playing, with the reply in it.", "出牌前的手牌，包括应的那一张。"),
        ),
    ] = None


class TrumpTrickFacts(TrickFacts):
    trump: Annotated[str, TRUMP]


@dataclass(frozen=True)
class Judged:
    """`winner` is 0 for the leader and 1 for the second player."""

    legal: bool
    allowed: str
    winner: int | None


@dataclass(frozen=True)
class JudgedWithPoints(Judged):
    points: int | None


def _checked_hand(law: Law, facts: TrickFacts) -> Hand:
    hand = (facts.reply,) if facts.hand is None else facts.hand
    law.pack.check_suited([facts.reply])
    law.pack.check_suited((facts.lead, *hand))
    if facts.reply not in hand:
        raise CardkitError(
            Text("The reply, {card}, is not in the hand.", "应的 {card} 不在手牌里。", card=facts.reply)
        )
    if len(hand) > law.hand_size:
        raise CardkitError(
            Text(
                "A hand holds at most {most} cards, not {n}.",
                "手牌最多 {most} 张，现在有 {n} 张。",
                most=law.hand_size,
                n=len(hand),
            )
        )
    return hand


def judge_trick(law: Law, facts: TrickFacts) -> Answer:
    lead, reply, hand = facts.lead, facts.reply, _checked_hand(law, facts)
    duty, allowed = law.binding(lead, hand), law.allowed(lead, hand)
    why = duty.text if duty else Text("Nothing binds this hand.", "这手牌不受跟牌限制。")
    steps = [
        Step(
            duty.rule if duty else law.follow_rule,
            sentences(why, Text("Allowed: {cards}.", "可以出：{cards}。", cards=allowed)),
            allowed,
        )
    ]

    def result(winner: int | None, points: int | None) -> Judged:
        fields = (winner is not None, cards_text(allowed), winner)
        return JudgedWithPoints(*fields, points) if law.points_rule else Judged(*fields)

    if reply not in allowed:
        headline = Text("{card} cannot answer {lead}.", "不能用 {card} 应 {lead}。", card=reply, lead=lead)
        return Answer(result(None, None), headline, steps)
    beaten, points = law.beats(reply, lead), law.total((lead, reply))
    steps.append(
        Step(law.win_rule, law.why_won(*((reply, lead) if beaten else (lead, reply))), (lead, reply))
    )
    figures = []
    if law.points_rule:
        each = Text(
            "Card points: {a} + {b} = {n}.",
            "牌分：{a} + {b} = {n}。",
            a=law.points(lead),
            b=law.points(reply),
            n=points,
        )
        steps.append(Step(law.points_rule, each))
        figures.append((Text("Points", "分数"), points))
    headline = (
        Text("The reply is legal, and {card} wins the trick.", "应牌合法，{card} 赢得这一墩。", card=reply)
        if beaten
        else Text(
            "The reply is legal, and the lead, {card}, wins.",
            "应牌合法，领出的 {card} 赢得这一墩。",
            card=lead,
        )
    )
    return Answer(result(int(beaten), points), headline, steps, figures)


def trick_slip(rule: str, text: Text, mistaken: LawOf) -> Slip:
    """A slip that amounts to playing under another law."""
    return Slip(rule, text, lambda facts, options: judge_trick(mistaken(facts, options), facts))


def trick_question(
    law_of: LawOf,
    example: Mapping[str, object],
    slips: Sequence[Slip] = (),
    facts: type[TrickFacts] = TrickFacts,
) -> Question:
    return Question(
        "trick",
        Text("Judge a trick", "裁定一墩牌"),
        facts,
        lambda given, options: judge_trick(law_of(given, options), given),
        example,
        slips=slips,
        tap_first="hand",
        answers={
            "legal": LEGAL,
            "winner": Choice(
                Text("The trick goes to", "赢墩的是"),
                {0: Text("the lead", "领出的牌"), 1: Text("the reply", "应的牌")},
            ),
            "allowed": Cards(Text("Cards allowed", "可以出的牌")),
            "points": figure("Card points", "牌分"),
        },
    )


def counted(law: Law, seat: int, taken: Sequence[Card]) -> list[Step]:
    """A line for each value of card that the seat took, and one for their sum."""
    steps, subtotals = [], []
    for value in sorted(set(map(law.points, taken)) - {0}, reverse=True):
        cards = [card for card in taken if law.points(card) == value]
        subtotals.append(len(cards) * value)
        line = Text(
            "{who}: {n} × {value} = {sum}",
            "{who}：{n} × {value} = {sum}",
            who=Who(seat),
            n=len(cards),
            value=value,
            sum=subtotals[-1],
        )
        steps.append(Step(law.points_rule, line, cards))
    answer = " + ".join(map(str, subtotals)) + " = " if len(subtotals) > 1 else ""
    line = Text(
        "{who}, card points in all: {answer}{n}.",
        "{who}的牌分合计：{answer}{n}。",
        who=Who(seat),
        answer=answer,
        n=sum(subtotals),
    )
    return [*steps, Step(law.points_rule, line)]
