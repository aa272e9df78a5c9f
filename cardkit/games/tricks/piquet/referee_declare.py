"""The question `declare`, and the lines that it shares with the verdict on a whole deal."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from cardkit.engine.question import Answer, Question, Slip, Step
from cardkit.forms.cards import Cards
from cardkit.forms.fields import Lines
from cardkit.forms.form import Form
from cardkit.forms.seats import Seat
from cardkit.games.hands import Hand
from cardkit.games.tricks.piquet import answers
from cardkit.games.tricks.piquet.holdings import (
    KINDS,
    NAMES,
    RULE_OF,
    Holding,
    holding,
    is_blank,
    value,
    winner_of,
)
from cardkit.games.tricks.piquet.options import COURTS, HAND_SIZE, PACK, Options
from cardkit.games.tricks.piquet.scoring import (
    BLANK_POINTS,
    PLAY,
    THRESHOLD,
    Score,
    counted,
    points_of,
    seat_with,
)
from cardkit.games.tricks.race import Pair
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who, sentences

BLANK = Seat(Text("Who claimed a blank", "谁宣布了无绘牌"))


def figures_of(points: Pair) -> list[tuple[object, object]]:
    return [(Who(seat), score) for seat, score in enumerate(points)]


def step_of(score: Score) -> Step:
    return Step(score.rule, score.text(), score.cards)


def no_bonus(scores: Sequence[Score]) -> Iterator[Step]:
    """Why a player with 30 got nothing for it."""
    bonus = next((score for score in scores if score.reason in ("repique", "pique")), None)
    for seat, count in enumerate(points_of(scores, *RULE_OF, *PLAY)):
        if count >= THRESHOLD and not (bonus and bonus.seat == seat):
            why = (
                Text("the other player got there first", "对方先到了")
                if bonus
                else Text("the other player had already scored", "此前对方已经得分")
            )
            rule = "R9" if points_of(scores, *RULE_OF)[seat] >= THRESHOLD else "R13"
            yield Step(
                rule,
                Text(
                    "{who} reached 30 with no bonus: {why}.",
                    "{who}满了 30 分，但没有奖励：{why}。",
                    who=Who(seat),
                    why=why,
                ),
            )


class Hands(Form):
    hands: Annotated[
        tuple[Hand, ...],
        Lines(
            Text("The two hands", "两家的牌"),
            Cards(Text("A hand", "一手牌")),
            per_seat=True,
            hint=Text(
                "A line each: the whole hand, or just what is shown.",
                "每家一行：可以填整手牌，也可以只填亮出的牌。",
            ),
        ),
    ]
    blank: Annotated[int | None, BLANK] = None


@dataclass(frozen=True)
class Declared:
    point: Pair
    sequence: Pair
    set: Pair
    repique: int | None
    points: Pair


def _check_hands(facts: Hands, options: Options) -> None:
    PACK.check_suited(facts.hands[0] + facts.hands[1])
    for seat, hand in enumerate(facts.hands):
        if len(hand) > HAND_SIZE:
            raise CardkitError(
                Text(
                    "{who}: a hand has 12 cards, not {n} (R2).",
                    "{who}：一手牌只有 12 张，现在有 {n} 张（R2）。",
                    who=Who(seat),
                    n=len(hand),
                )
            )
        if seat == facts.blank and options.blank_when == "after_exchange" and not is_blank(hand):
            courts = [card for card in hand if card.rank in COURTS]
            raise CardkitError(
                Text(
                    "A hand with {cards} is no blank (R4).",
                    "手里有 {cards}，不是无绘牌（R4）。",
                    cards=courts,
                )
            )


def _comparison(kind: str, held: Sequence[Holding | None], winner: int | None) -> Step:
    a, b = (each.call.text() if each else Text("nothing", "没有") for each in held)
    told = Text("The {kind}: {a} against {b}.", "比“{kind}”：{a} 对 {b}。", kind=NAMES[kind], a=a, b=b)
    if winner is None:
        return Step(RULE_OF[kind], sentences(told, Text("Nobody scores.", "双方都不得分。")))
    return Step(RULE_OF[kind], sentences(told, Text("It goes to {who}.", "{who}胜。", who=Who(winner))))


def _declared(facts: Hands, options: Options, scorers: Callable[[int | None], Sequence[int]]) -> Answer:
    """`scorers` gives the seats that score a contest, from its winner."""
    scores = [] if facts.blank is None else [Score(facts.blank, "blank", BLANK_POINTS)]
    steps = list(map(step_of, scores))
    for kind in KINDS:
        held = [holding(kind, hand, options) for hand in facts.hands]
        winner = winner_of([each.call if each else None for each in held])
        won = [
            Score(seat, kind, value(kind, cards, options), cards)
            for seat in scorers(winner)
            if (each := held[seat])
            for cards in each.combinations
        ]
        scores += won
        steps += [_comparison(kind, held, winner), *map(step_of, won)]
    scores = counted(scores, (), options)
    steps += [*(step_of(score) for score in scores if score.reason == "repique"), *no_bonus(scores)]
    points = points_of(scores)
    point, sequence, sets = (points_of(scores, kind) for kind in KINDS)
    return Answer(
        Declared(point, sequence, sets, seat_with(scores, "repique"), points),
        Text("Before the play it is {a} to {b}.", "打牌之前，比分是 {a} 比 {b}。", a=points[0], b=points[1]),
        steps,
        figures_of(points),
    )


def declare(facts: Hands, options: Options) -> Answer:
    _check_hands(facts, options)
    return _declared(facts, options, lambda winner: () if winner is None else (winner,))


DECLARATIONS = Question(
    "declare",
    Text("Compare the declarations", "比较两家的组合"),
    Hands,
    declare,
    {"hands": ["AS KS QS 7S AD KD JD 9D QH JH 7H 8C", "AC JC 10C 9C 7C KH 10H 8H 10S 8S QD 7D"]},
    slips=[
        Slip(
            "R5",
            Text("Letting the loser of a contest score too", "比输的一方也计了分"),
            lambda facts, options: _declared(facts, options, lambda _: (0, 1)),
        ),
        Slip(
            "R5",
            Text("Giving a tie to the non-dealer", "打平时算闲家赢"),
            lambda facts, options: _declared(facts, options, lambda winner: (winner or 0,)),
        ),
    ],
    answers=answers.DECLARE,
)
