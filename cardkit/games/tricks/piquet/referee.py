"""Piquet's referee questions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated

from cardkit.engine.match import each_deal
from cardkit.engine.question import Answer, Outcome, Question, Slip, Step
from cardkit.forms.cards import Cards, OneCard
from cardkit.forms.fields import Lines, SeatAmounts
from cardkit.forms.form import Form
from cardkit.forms.seats import Seat, Seats
from cardkit.games.hands import Hand
from cardkit.games.pairs import ahead
from cardkit.games.tricks.law import Duty
from cardkit.games.tricks.piquet import answers
from cardkit.games.tricks.piquet.holdings import (
    KINDS,
    NAMES,
    RULE_OF,
    possible_values,
)
from cardkit.games.tricks.piquet.options import HAND_SIZE, PACK, RANKS, Options, PiquetLaw
from cardkit.games.tricks.piquet.referee_declare import BLANK, DECLARATIONS, figures_of, no_bonus, step_of
from cardkit.games.tricks.piquet.scoring import (
    BLANK_POINTS,
    PLAY,
    RUBICON,
    THRESHOLD,
    Score,
    Standing,
    counted,
    play_scores,
    points_of,
    seat_with,
    standing,
)
from cardkit.games.tricks.race import Pair, deal_outcome
from cardkit.games.tricks.referee import trick_question, trick_slip
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who, sentences, sum_text


def _scored(kind: str) -> SeatAmounts:
    return SeatAmounts(
        Text("Scored for the {kind}", "“{kind}”一项的分数", kind=NAMES[kind]),
        most=len(RANKS) if kind == "point" else None,
    )


def _shown(kind: str) -> Cards:
    return Cards(Text("Cards shown for the {kind}", "“{kind}”亮出的牌", kind=NAMES[kind]), rare=True)


_POINT, _SEQUENCE, _SET = map(_scored, KINDS)
_BLANK_CARDS, _POINT_CARDS, _SEQUENCE_CARDS, _SET_CARDS = map(_shown, RULE_OF)


class Finished(Form):
    """The cards shown only illustrate the verdict."""

    point: Annotated[Pair, _POINT] = (0, 0)
    sequence: Annotated[Pair, _SEQUENCE] = (0, 0)
    set: Annotated[Pair, _SET] = (0, 0)
    blank: Annotated[int | None, BLANK] = None
    first_lead: Annotated[Card, OneCard(Text("First card led", "首张领出的牌"))] = Card("A")
    tricks: Annotated[tuple[int, ...], Seats(Text("Who won each trick", "各墩的赢家"), repeats=True)]
    dealer: Annotated[int, Seat(Text("Dealer", "庄家"))] = 1
    blank_cards: Annotated[Hand, _BLANK_CARDS] = ()
    point_cards: Annotated[Hand, _POINT_CARDS] = ()
    sequence_cards: Annotated[Hand, _SEQUENCE_CARDS] = ()
    set_cards: Annotated[Hand, _SET_CARDS] = ()


@dataclass(frozen=True)
class Settled:
    play: Pair
    cards: Pair
    repique: int | None
    pique: int | None
    points: Pair


def _declarations(facts: Finished) -> Iterator[Score]:
    if facts.blank is not None:
        yield Score(facts.blank, "blank", BLANK_POINTS, facts.blank_cards)
    for kind in KINDS:
        pair, cards = getattr(facts, kind), getattr(facts, f"{kind}_cards")
        if all(pair):
            raise CardkitError(
                Text(
                    "Only one side can score for the {kind} (R5).",
                    "“{kind}”一项只能有一方得分（R5）。",
                    kind=NAMES[kind],
                )
            )
        yield from (Score(seat, kind, points, cards) for seat, points in enumerate(pair) if points)


def _merged(scores: Sequence[Score]) -> Iterator[Score]:
    """A run of leads by one seat is one line."""
    for _, group in groupby(scores, key=lambda score: (score.seat, score.reason)):
        first, *rest = group
        yield first._replace(points=first.points + sum(score.points for score in rest))


def _settled(scores: Sequence[Score], tricks: Sequence[int]) -> Answer:
    points, leader = points_of(scores), ahead(points_of(scores))
    steps = [*map(step_of, _merged(scores)), *no_bonus(scores)]
    taken = Text("The tricks fell {a} to {b}.", "墩数是 {a} 比 {b}。", a=tricks.count(0), b=tricks.count(1))
    result = Settled(
        points_of(scores, *PLAY),
        points_of(scores, "cards", "capot"),
        seat_with(scores, "repique"),
        seat_with(scores, "pique"),
        points,
    )
    headline = (
        Text("The deal is level.", "本局打平。")
        if leader is None
        else Text("The deal goes to {who}.", "本局{who}领先。", who=Who(leader))
    )
    return Answer(result, headline, [*steps, Step("R12", taken)], figures_of(points))


def _scores(facts: Finished, options: Options) -> list[Score]:
    play = play_scores(1 - facts.dealer, facts.first_lead, facts.tricks, options)
    return counted((*_declarations(facts), *play), facts.tricks, options)


def settle(facts: Finished, options: Options) -> Answer:
    for cards in ((facts.first_lead,), *(getattr(facts, f"{kind}_cards") for kind in RULE_OF)):
        PACK.check(cards)
    for kind in KINDS:
        if (points := max(getattr(facts, kind))) and points not in possible_values(kind, options):
            raise CardkitError(
                Text(
                    "The {kind} cannot score {n}. It scores one of: {values} ({rule}).",
                    "“{kind}”一项不可能得 {n} 分，只能是 {values} 分（{rule}）。",
                    kind=NAMES[kind],
                    n=points,
                    values=sorted(possible_values(kind, options)),
                    rule=RULE_OF[kind],
                )
            )
    if len(facts.tricks) != HAND_SIZE:
        raise CardkitError(
            Text(
                "A deal has 12 tricks, not {n} (R10).",
                "一局有 12 墩，现在填了 {n} 墩（R10）。",
                n=len(facts.tricks),
            )
        )
    return _settled(_scores(facts, options), facts.tricks)


def _ten_as_well(facts: Finished, options: Options) -> Answer:
    scores = _scores(facts, options)
    return _settled(
        scores + [Score(score.seat, "cards", 10) for score in scores if score.reason == "capot"], facts.tricks
    )


def _tricks_towards_pique(facts: Finished, options: Options) -> Answer | None:
    scores = _scores(facts, options)
    seat = next((seat for seat, points in enumerate(points_of(scores)) if points >= THRESHOLD), None)
    if seat is None or max(points_of(scores, *RULE_OF, *PLAY)) >= THRESHOLD:
        return None
    return _settled([*scores, Score(seat, "pique", 30)], facts.tricks)


def _pique_as_well(facts: Finished, options: Options) -> Answer:
    scores = _scores(facts, options)
    return _settled(
        scores + [Score(score.seat, "pique", 30) for score in scores if score.reason == "repique"],
        facts.tricks,
    )


class Sheet(Form):
    deals: Annotated[
        tuple[Pair, ...],
        Lines(
            Text("Each deal's scores", "各局得分"),
            SeatAmounts(Text("Scores", "得分")),
            hint=Text(
                "A line for each deal, in the same order whoever dealt.",
                "每局一行；不论谁坐庄，两人的先后不变。",
            ),
        ),
    ]


def _can_score(row: Pair, options: Options) -> bool:
    """Between the least that the play gives, and the most with every declaration, a repique and all the tricks."""
    least, most = (HAND_SIZE + 1, 2 * HAND_SIZE + 1) if options.trick_points == "each" else (2, 3)
    declared = BLANK_POINTS + sum(max(possible_values(kind, options)) for kind in KINDS)
    return least <= sum(row) <= most + declared + 60 + 40


def _payment(now: Standing) -> Step:
    low, high = sorted(now.totals)
    why = (
        Text("The loser is short of 100, so the totals are added.", "输家不满 100 分，两人总分相加。")
        if low < RUBICON
        else Text("The loser has 100, so the difference is paid.", "输家满了 100 分，只算分差。")
    )
    terms = sum_text((RUBICON, high, low if low < RUBICON else -low))
    return Step("R15", sentences(why, Text("{sum} = {n}.", "{sum} = {n}。", sum=terms, n=now.payment)))


def match(facts: Sheet, options: Options) -> Answer:
    rule, now, steps = "R14" if options.match == "over_100" else "R15", standing((), options), []
    for number in range(1, len(facts.deals) + 1):
        if now.over:
            raise CardkitError(
                Text(
                    "The match was over before deal {n} ({rule}).",
                    "第 {n} 局之前比赛就已结束（{rule}）。",
                    n=number,
                    rule=rule,
                )
            )
        now = standing(facts.deals[:number], options)
        steps.append(
            Step(
                rule,
                Text(
                    "After deal {n}: {a} to {b}.",
                    "第 {n} 局后：{a} 比 {b}。",
                    n=number,
                    a=now.totals[0],
                    b=now.totals[1],
                ),
            )
        )
    if now.winner is not None:
        headline = Text("The match goes to {who}.", "{who}赢得比赛。", who=Who(now.winner))
    else:
        headline = (
            Text("The match is drawn.", "比赛打和。")
            if now.over
            else Text("The match goes on.", "比赛还要继续。")
        )
    steps.append(Step(rule, headline) if now.payment is None else _payment(now))
    return Answer(now, headline, steps, figures_of(now.totals))


class _NoDuty(PiquetLaw):
    def duties(self, lead: Card) -> Sequence[Duty]:
        return ()


class _AnySuitWins(PiquetLaw):
    def beats(self, reply: Card, lead: Card) -> bool:
        return RANKS.index(reply.rank) < RANKS.index(lead.rank)


def _match_outcome(facts: Sheet, result: Standing) -> Outcome:
    return Outcome(result.totals, () if result.winner is None else (result.winner,))


QUESTIONS = (
    DECLARATIONS,
    Question(
        "settle",
        Text("Score a deal", "算一局的分"),
        Finished,
        settle,
        {
            "point": [0, 5],
            "sequence": [13, 0],
            "set": [0, 13],
            "first_lead": "AS",
            "tricks": [0] * 7 + [1] * 5,
        },
        lambda facts, result: deal_outcome(result.points),
        [
            Slip(
                "R12",
                Text("Adding the 10 for most tricks to the 40 for all", "全胜的 40 分之外又加了 10 分"),
                _ten_as_well,
            ),
            Slip(
                "R13",
                Text("Counting the score for tricks towards a pique", "把墩数的得分算进了“获得”的 30 分"),
                _tricks_towards_pique,
            ),
            Slip("R13", Text("Taking a pique after a repique", "“到达”之后又算“获得”"), _pique_as_well),
        ],
        tap_first="tricks",
        answers=answers.SETTLE,
    ),
    trick_question(
        lambda facts, options: PiquetLaw(options),
        {"lead": "10H", "reply": "AS", "hand": "AS 8H KD"},
        [
            trick_slip(
                "R10",
                Text("Not following suit", "有同花色的牌却不跟"),
                lambda facts, options: _NoDuty(options),
            ),
            trick_slip(
                "R10",
                Text("Letting a high card of another suit win", "以为别的花色的大牌也能赢"),
                lambda facts, options: _AnySuitWins(options),
            ),
        ],
    ),
    Question(
        "match",
        Text("Add up a match", "合计整场比赛"),
        Sheet,
        match,
        {"deals": [[60, 90], [45, 30]]},
        _match_outcome,
        answers=answers.MATCH,
        check=each_deal(_can_score),
    ),
)
