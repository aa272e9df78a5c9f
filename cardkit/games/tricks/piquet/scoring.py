"""Counting a deal, in the order that decides its bonuses (R9, R11 to R13), and a match (R14, R15)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardkit.games.hands import Hand
from cardkit.games.pairs import ahead
from cardkit.games.tricks.piquet.holdings import NAMES, RULE_OF
from cardkit.games.tricks.piquet.options import HAND_SIZE, HEIGHT, Options
from cardkit.games.tricks.race import Pair, added
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, Who

BLANK_POINTS, THRESHOLD, RUBICON = 10, 30, 100
PLAY = ("first lead", "second trick", "lead", "capture", "last trick")

_REASONS = {
    kind: (rule, Text("the {kind}", "“{kind}”", kind=NAMES[kind])) for kind, rule in RULE_OF.items()
} | {
    "first lead": ("R11", Text("a first lead of 9 or better", "首张领出不小于 9")),
    "second trick": ("R11", Text("the second trick", "赢第二墩")),
    "lead": ("R11", Text("leading", "领出")),
    "capture": ("R11", Text("winning the other's lead", "夺下对方领出的墩")),
    "last trick": ("R11", Text("the last trick", "赢末墩")),
    "cards": ("R12", Text("most tricks", "墩数过半")),
    "capot": ("R12", Text("all twelve tricks", "全胜")),
    "repique": ("R9", Text("a repique, 30 by declarations alone", "到达（单凭宣布满 30 分）")),
    "pique": ("R13", Text("a pique, 30 reached in the play", "获得（出牌中满 30 分）")),
}


class Score(NamedTuple):
    seat: int
    reason: str
    points: int
    cards: Hand = ()

    @property
    def rule(self) -> str:
        return _REASONS[self.reason][0]

    def text(self) -> Text:
        return Text(
            "{who}: {n} for {reason}.",
            "{who}：{reason}，计 {n} 分。",
            who=Who(self.seat),
            n=self.points,
            reason=_REASONS[self.reason][1],
        )


def points_of(scores: Sequence[Score], *reasons: str) -> Pair:
    """Each seat's points for these reasons; with none given, for all."""
    chosen = [score for score in scores if not reasons or score.reason in reasons]
    return tuple(sum(score.points for score in chosen if score.seat == seat) for seat in (0, 1))


def seat_with(scores: Sequence[Score], reason: str) -> int | None:
    return next((score.seat for score in scores if score.reason == reason), None)


def play_scores(
    elder: int, first_lead: Card | None, winners: Sequence[int], options: Options, *, led: bool = False
) -> Iterator[Score]:
    """R11 for the tricks so far. With `led`, the next trick has its first card."""
    each = options.trick_points == "each"
    if first_lead and not each and HEIGHT[first_lead.rank] >= 9:
        yield Score(elder, "first lead", 1, (first_lead,))
    leader = elder
    for number, winner in enumerate(winners, 1):
        if each:
            yield Score(leader, "lead", 1)
            if winner != leader:
                yield Score(winner, "capture", 1)
        if options.trick_points == "table_literal":
            if number == 2:
                yield Score(winner, "second trick", 2)
        elif number == HAND_SIZE:
            yield Score(winner, "last trick", 1 if each else 2)
        leader = winner
    if each and led:
        yield Score(leader, "lead", 1)


def counted(scores: Iterable[Score], winners: Sequence[int], options: Options) -> list[Score]:
    """The scores with any bonus where it falls, and then the score for tricks if all are played."""
    result, counts = [], [0, 0]
    for score in scores:
        is_open = max(counts) < THRESHOLD
        counts[score.seat] += score.points
        result.append(score)
        if is_open and max(counts) >= THRESHOLD and (options.thirty == "first" or not min(counts)):
            result.append(
                Score(score.seat, "pique", 30) if score.reason in PLAY else Score(score.seat, "repique", 60)
            )
    most = ahead([winners.count(seat) for seat in (0, 1)])
    if len(winners) == HAND_SIZE and most is not None:
        result.append(Score(most, "cards", 10) if 1 - most in winners else Score(most, "capot", 40))
    return result


@dataclass(frozen=True)
class Standing:
    totals: Pair
    over: bool
    winner: int | None
    payment: int | None


def is_over(deals: int, totals: Pair, options: Options) -> bool:
    if options.match == "over_100":
        return max(totals) > RUBICON
    return deals == 8 or (deals == 6 and ahead(totals) is not None)


def standing(deals: Sequence[Pair], options: Options) -> Standing:
    totals: Pair = (0, 0)
    for deal in deals:
        totals = added(totals, deal)
    over = is_over(len(deals), totals, options)
    if options.match == "over_100":
        return Standing(totals, over, ahead(totals) if over else None, None)
    if not over or ahead(totals) is None:
        return Standing(totals, over, None, None)
    low, high = sorted(totals)
    return Standing(totals, over, ahead(totals), RUBICON + high + (low if low < RUBICON else -low))
