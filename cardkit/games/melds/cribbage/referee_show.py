"""The question `show`: what is this hand worth?"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated

from cardkit.draw.scene import Row, Scene, fan
from cardkit.engine.question import Answer, Question, Slip, Step
from cardkit.forms.cards import Cards
from cardkit.forms.fields import Flag
from cardkit.forms.form import Form
from cardkit.games.hands import Hand
from cardkit.games.melds.cribbage import answers
from cardkit.games.melds.cribbage.entries import check_size
from cardkit.games.melds.cribbage.options import HELD, PACK, PIPS, Options
from cardkit.games.melds.cribbage.pegging import REASONS
from cardkit.games.melds.cribbage.show import PARTS, Combination, is_run, scorer
from cardkit.notation.text import Text, sentences, sum_text

STARTER = Text("Starter", "开端牌")
PART_NAMES = {
    "fifteens": Text("Fifteens", "15 点"),
    "pairs": Text("Pairs", "同点"),
    "runs": Text("Runs", "延续"),
    "flush": Text("Flush", "同花"),
    "nobs": Text("Nobs", "贵族"),
}


class Show(Form):
    hand: Annotated[Hand, Cards(Text("The four cards", "四张牌"))]
    starter: Annotated[Hand, Cards(STARTER)]
    crib: Annotated[bool, Flag(Text("It is the crib", "这是主宰"))] = False


@dataclass(frozen=True)
class ShowValue:
    fifteens: int
    pairs: int
    runs: int
    flush: int
    nobs: int
    total: int


def _name(combination: Combination) -> Text:
    cards = combination.cards
    match combination.part:
        case "fifteens":
            return Text("Fifteen ({sum})", "15 点（{sum}）", sum=sum_text(PIPS[card.rank] for card in cards))
        case "pairs":
            return (
                Text("A pair", "一对") if len(cards) == 2 else Text("{n} alike", "{n} 张同点", n=len(cards))
            )
        case "runs":
            return Text("A run of {n}", "{n} 张延续", n=len(cards))
        case "flush":
            return Text("A flush of {n}", "{n} 张同花", n=len(cards))
    return Text("Nobs, the jack of the starter's suit", "贵族，即与开端牌同花色的 J")


def _working(points: dict[str, int], steps: list[Step], facts: Show) -> Answer:
    total, what = sum(points.values()), REASONS["crib" if facts.crib else "hand"][1]
    return Answer(
        ShowValue(**points, total=total),
        Text("{n} for {what}.", "{what}得 {n} 分。", n=total, what=what),
        steps,
        [(PART_NAMES[part], value) for part, value in points.items()],
        lambda: Scene([Row([fan(facts.hand), fan(facts.starter, STARTER)])]),
    )


def _points(facts: Show, options: Options) -> dict[str, int]:
    return dict(zip(PARTS, scorer(options).points(facts.hand, facts.starter[0], facts.crib), strict=True))


def show(facts: Show, options: Options) -> Answer:
    check_size(facts.hand, HELD, REASONS["crib" if facts.crib else "hand"][1])
    check_size(facts.starter, 1, Text("the starter", "开端牌"))
    PACK.check_suited(facts.hand + facts.starter)
    points, steps, so_far = _points(facts, options), [], 0
    for each in scorer(options).itemised(facts.hand, facts.starter[0], facts.crib):
        so_far += each.points
        text = Text(
            "{name}: {n}, making {total}.",
            "{name}：{n} 分，共 {total} 分。",
            name=_name(each),
            n=each.points,
            total=so_far,
        )
        steps.append(Step("R12", text, each.cards))
    if len({card.suit for card in facts.hand}) == 1 and not points["flush"]:
        text = Text("No flush: in the crib the starter must match too.", "不算同花：主宰必须连开端牌也同花。")
        steps.append(Step("R12", text, facts.hand))
    if facts.starter[0].rank == "J":
        text = sentences(
            Text("A jack as starter is not nobs.", "开端牌是 J 不算贵族。"),
            Text("The dealer pegged 2 for it when it was turned.", "翻开时庄家已经得了 2 分。"),
        )
        steps.append(Step("R4", text, facts.starter))
    nothing = Step(
        "R12", Text("No fifteen, pair, run, flush or nobs.", "没有 15 点、同点、延续、同花或贵族。")
    )
    return _working(points, steps or [nothing], facts)


def _slip(rule: str, text: Text, part: str, miscount: Callable[[Hand, int], int]) -> Slip:
    """`miscount` takes the five cards, starter last, and the part's true value."""

    def work(facts: Show, options: Options) -> Answer:
        points = _points(facts, options)
        return _working(points | {part: miscount(facts.hand + facts.starter, points[part])}, [], facts)

    return Slip(rule, text, work)


def _longest_suit(cards: Hand) -> int:
    return max(sum(other.suit == card.suit for other in cards) for card in cards)


_SLIPS = (
    _slip(
        "R12",
        Text("Missing one fifteen", "漏数了一个 15 点"),
        "fifteens",
        lambda _, points: max(points - 2, 0),
    ),
    _slip(
        "R12",
        Text("Leaving the starter out of the fifteens", "凑 15 点时漏了开端牌"),
        "fifteens",
        lambda cards, _: sum(
            each.points for each in scorer(Options()).by_rank(cards[:-1]) if each.part == "fifteens"
        ),
    ),
    _slip(
        "R12",
        Text("Counting a longer run as its runs of three", "把长的延续拆成几条三张的来算"),
        "runs",
        lambda cards, _: 3 * sum(map(is_run, combinations(cards, 3))),
    ),
    _slip(
        "R12",
        Text("Counting a double run only once", "有重张的延续只算了一条"),
        "runs",
        lambda cards, runs: runs and max(n for n in (3, 4, 5) if any(map(is_run, combinations(cards, n)))),
    ),
    _slip(
        "R1",
        Text("Taking Q K A for a run", "把 Q K A 当成延续"),
        "runs",
        lambda cards, runs: runs or 3 * ({"Q", "K", "A"} <= {card.rank for card in cards}),
    ),
    _slip(
        "R12",
        Text("Letting the starter be the fourth card of a flush", "用开端牌凑四张同花"),
        "flush",
        lambda cards, flush: 4 if _longest_suit(cards[:-1]) == 3 < _longest_suit(cards) else flush,
    ),
    _slip(
        "R12",
        Text("Adding the flush of four to the flush of five", "四张同花和五张同花重复计分"),
        "flush",
        lambda cards, flush: 9 if flush == 5 else flush,
    ),
    _slip(
        "R12",
        Text("Taking a jack as starter for nobs", "把作开端牌的 J 当成贵族"),
        "nobs",
        lambda cards, nobs: nobs + (cards[-1].rank == "J"),
    ),
)

SHOW = Question(
    "show",
    Text("Count a hand", "算一手牌的分"),
    Show,
    show,
    {"hand": "4S 4H 4D 5C", "starter": "6S"},
    slips=_SLIPS,
    answers=answers.SHOW,
)
