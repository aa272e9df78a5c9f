"""The showdown and its score (R7 to R11), for play and for the referee alike."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cardkit.engine.question import Answer, Step
from cardkit.games.hands import Hand, without
from cardkit.games.melds.gin_rummy import melds
from cardkit.games.melds.gin_rummy.melds import Layout
from cardkit.games.melds.gin_rummy.options import Options
from cardkit.notation.text import Text, Who, sentences, signed, sum_text

Kind = Literal["knock", "gin", "undercut", "illegal", "void"]


@dataclass(frozen=True)
class Settled:
    outcome: Kind
    counts: tuple[int, ...]
    points: tuple[int, ...]
    scores: tuple[int, ...]
    match_winner: int | None


@dataclass(frozen=True)
class Award:
    """What a knock is worth. `seat` is None when nobody scores."""

    outcome: Kind
    seat: int | None
    points: int
    step: Step


def layout_fault(hand: Hand, laid: Sequence[Hand]) -> Text | None:
    """Why the hand cannot be laid out in these melds."""
    used = [card for meld in laid for card in meld]
    for card in used:
        if card not in hand:
            return Text(
                "{card} is not among the knocker's ten cards.", "扣牌方的十张牌里没有{card}。", card=card
            )
        if used.count(card) > 1:
            return Text(
                "{card} is used twice, but a card serves in one meld only.",
                "{card}用了两次，一张牌只能用在一个牌组里。",
                card=card,
            )
    for meld in laid:
        if not melds.is_meld(meld):
            return Text(
                "{cards} is not a meld: that takes three or more of a rank, or in a row in one suit with the ace low.",
                "{cards} 不成牌组：至少要三张，同点数或者同花相连，A 只能接 2。",
                cards=meld,
            )
    return None


def as_laid(hand: Hand, laid: Sequence[Hand]) -> Layout:
    loose = without(hand, (card for meld in laid for card in meld))
    return Layout(tuple(map(melds.in_order, laid)), melds.in_order(loose))


def showdown(
    hands: Sequence[Hand], knocker: int, laid: Sequence[Hand] | None, options: Options
) -> tuple[Layout, Layout]:
    """Each seat's layout (R8, R9). `laid` is the knocker's own choice of melds, if one was made."""
    choices = melds.layouts(hands[knocker]) if laid is None else [as_laid(hands[knocker], laid)]
    lowest = choices[0].count
    may_lay_off = options.lay_off and 0 < lowest <= options.knock_max
    attack, defence = max(
        (
            (layout, melds.best_defence(hands[1 - knocker], layout.melds if may_lay_off else ()))
            for layout in choices
            if layout.count == lowest
        ),
        key=lambda pair: pair[1].count,
    )
    return (defence, attack) if knocker else (attack, defence)


def award(counts: Sequence[int], knocker: int, options: Options) -> Award:
    k, d = counts[knocker], counts[1 - knocker]
    if k > options.knock_max:
        why = Text(
            "A count of {k} is over {most}, so the knock does not stand. Nobody scores, and play goes on.",
            "{k} 点超过了 {most} 点，不能扣牌。双方都不得分，继续打。",
            k=k,
            most=options.knock_max,
        )
        return Award("illegal", None, 0, Step("R7", why))
    outcome: Kind
    if k == 0 and options.gin_bonus:
        outcome, seat, terms = "gin", knocker, [d, options.gin_bonus]
        why = Text("Gin earns the defender's count and the bonus", "零点扣牌，得对方的点数加奖分")
    elif k < d:
        outcome, seat, terms = "knock", knocker, [d, -k]
        why = Text("The knocker is lower, and earns the difference", "扣牌方点数较低，得点数差")
    elif k > d:
        outcome, seat, terms = "undercut", 1 - knocker, [k, -d, options.undercut_bonus]
        why = Text(
            "The defender is lower, and earns the difference and the bonus", "防守方点数较低，得点数差加奖分"
        )
    else:
        outcome, seat, terms = "undercut", 1 - knocker, [options.undercut_bonus]
        why = Text("The counts are equal, so the defender earns the bonus", "点数相同，防守方得奖分")
    return Award(
        outcome,
        seat,
        sum(terms),
        Step("R10", Text("{why}: {sum}.", "{why}：{sum}。", why=why, sum=_added(terms))),
    )


def _added(terms: Sequence[int]) -> str:
    terms = [term for term in terms if term] or [0]
    return sum_text(terms) + (f" = {sum(terms)}" if len(terms) > 1 else "")


def layout_steps(layout: Layout, whose: object, count_rule: str) -> list[Step]:
    """A line for each meld and each lay-off, then the loose cards added up."""
    steps = [
        Step(
            "R2",
            Text("{whose}: the set {meld}.", "{whose}：三同牌 {meld}。", whose=whose, meld=meld)
            if melds.is_set(meld)
            else Text("{whose}: the run {meld}.", "{whose}：同花连牌 {meld}。", whose=whose, meld=meld),
            meld,
        )
        for meld in layout.melds
    ]
    steps += [
        Step(
            "R9",
            Text(
                "{whose}: {cards} laid off on {meld}.",
                "{whose}：把 {cards} 贴到 {meld} 上。",
                cards=cards,
                whose=whose,
                meld=meld,
            ),
            cards,
        )
        for cards, meld in layout.laid_off
    ]
    added = _added([melds.VALUE[card.rank] for card in layout.loose])
    text = (
        Text(
            "{whose}: {loose} left loose, counting {sum}.",
            "{whose}：散牌 {loose}，共 {sum} 点。",
            loose=layout.loose,
            whose=whose,
            sum=added,
        )
        if layout.loose
        else Text("{whose}: no loose card, so the count is 0.", "{whose}：没有散牌，0 点。", whose=whose)
    )
    return [*steps, Step(count_rule, text, layout.loose)]


_HEADLINES = {
    "knock": Text("The knock succeeds", "扣牌成功"),
    "gin": Text("Gin", "零点扣牌"),
    "undercut": Text("The knock is undercut", "扣牌被反扣"),
    "illegal": Text("The knock is not allowed.", "不能扣牌。"),
    "void": Text("The deal is void.", "本局流局。"),
}
VOID = Award(
    "void",
    None,
    0,
    Step("R6", Text("Nobody knocked in time, so nobody scores.", "到最后也无人扣牌，双方都不得分。")),
)


def settled(
    layouts: Sequence[Layout], knocker: int, won: Award, before: Sequence[int], options: Options
) -> Answer:
    points = tuple(won.points if seat == won.seat else 0 for seat in range(2))
    scores = tuple(old + new for old, new in zip(before, points, strict=True))
    winner = next((seat for seat in range(2) if scores[seat] >= options.target), None)
    steps = layout_steps(layouts[knocker], Who(knocker), "R8")
    if options.lay_off and won.seat is not None and not layouts[knocker].loose:
        steps.append(
            Step("R9", Text("Nothing may be laid off against a count of 0.", "对方是 0 点，不能贴牌。"))
        )
    steps += [*layout_steps(layouts[1 - knocker], Who(1 - knocker), "R8"), won.step]
    headline = _HEADLINES[won.outcome]
    if won.seat is not None:
        headline = Text(
            "{what}: {n} to {who}.",
            "{what}：{who}得 {n} 分。",
            what=headline,
            n=won.points,
            who=Who(won.seat),
        )
    if any(before) or winner is not None:
        standing = Text(
            "The totals are now {a} and {b}; {target} wins the match.",
            "总分现在是 {a} 比 {b}，先到 {target} 分者胜。",
            a=scores[0],
            b=scores[1],
            target=options.target,
        )
        steps.append(Step("R11", standing))
    if winner is not None:
        headline = sentences(headline, Text("That wins the match.", "比赛就此获胜。"))
    counts = tuple(layout.count for layout in layouts)
    figures: list[tuple[object, object]] = [
        (Text("{who}: count", "{who}的点数", who=Who(seat)), counts[seat]) for seat in range(2)
    ]
    figures += [(Text("{who}: score", "{who}得分", who=Who(seat)), signed(points[seat])) for seat in range(2)]
    return Answer(Settled(won.outcome, counts, points, scores, winner), headline, steps, figures)
