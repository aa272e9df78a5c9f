"""Pinochle's referee questions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated

from cardkit.engine.match import Deals
from cardkit.engine.question import Answer, Question, Slip, Step
from cardkit.forms.cards import Cards
from cardkit.forms.fields import Amount, Flag, Lines, SeatAmounts
from cardkit.forms.form import Form
from cardkit.forms.seats import Seat
from cardkit.games.hands import Hand
from cardkit.games.tricks.entries import TAKEN, TRUMP
from cardkit.games.tricks.pinochle import answers
from cardkit.games.tricks.pinochle.entries import TableCard
from cardkit.games.tricks.pinochle.melds import (
    KINDS,
    Laid,
    most_points,
    name_of,
    no_meld,
    points_of,
    reuse_faults,
    shapes,
)
from cardkit.games.tricks.pinochle.options import MELDING_TRICKS, PACK, Options, PinochleLaw, law_while
from cardkit.games.tricks.pinochle.scoring import match_winner, score, seven_up
from cardkit.games.tricks.race import TOTALS, Pair, already_won, deal_outcome, race_question
from cardkit.games.tricks.referee import TrickFacts, trick_question, trick_slip
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who

_TRUMP = replace(TRUMP, label=Text("Trumps", "主牌花色"))
_LAST_TRICK = Seat(Text("Won the last trick", "赢最后一墩的人"))


class Trick(TrickFacts):
    trump: Annotated[str, _TRUMP]
    stock_empty: Annotated[bool, Flag(Text("The stock is gone", "储备牌已摸完"))] = False


class Meld(Form):
    trump: Annotated[str, _TRUMP]
    new: Annotated[Hand, Cards(Text("Cards fresh from the hand", "从手里新拿出的牌"))] = ()
    reused: Annotated[
        tuple[Laid, ...],
        Lines(
            Text("Cards from the table", "桌上再次使用的牌"),
            TableCard(Text("Card", "牌")),
            hint=Text(
                "A line each, with its melds so far: “Q♠: marriage, four queens”.",
                "每张一行，写明用过的组合，如“♠Q：婚配、四Q”。",
            ),
        ),
    ] = ()
    won_trick: Annotated[bool, Flag(Text("The player won the trick", "此人赢了这一墩"))] = True
    trick: Annotated[
        int, Amount(Text("Trick just played", "刚打完第几墩"), least=1, most=24, usual=(1, 12, 13))
    ] = 1


@dataclass(frozen=True)
class Melding:
    name: str | None
    legal: bool
    points: int


def _check_history(laid: Laid, trump: str) -> None:
    for old in laid.melds:
        if not any(laid.card in shape for shape, name in shapes(trump).items() if name == old):
            raise CardkitError(
                Text(
                    "{card} cannot have been in the meld “{name}”.",
                    "{card} 不可能在“{name}”里用过。",
                    card=laid.card,
                    name=KINDS[old].title,
                )
            )


def _meld_line(name: str, options: Options) -> Text:
    kind = KINDS[name]
    return Text(
        "The {name} (class {group}): {n}.",
        "{name}（{group} 类）：{n} 分。",
        name=kind.title,
        group=kind.group,
        n=points_of(name, options),
    )


def meld(facts: Meld, options: Options) -> Answer:
    cards = facts.new + tuple(laid.card for laid in facts.reused)
    PACK.check_suited(cards)
    for laid in facts.reused:
        _check_history(laid, facts.trump)
    name, cards = name_of(cards, facts.trump), PinochleLaw(options, facts.trump).in_order(cards)
    if name is None:
        headline = Text("That is not a meld.", "这不成组合。")
        return Answer(Melding(None, False, 0), headline, [Step("R8", no_meld(cards, facts.trump), cards)])
    faults = [Step("R9", fault) for fault in reuse_faults(name, facts.new, facts.reused)]
    turn_rule = "R10" if name == "dix" else "R7"
    if not facts.won_trick:
        faults.append(
            Step(turn_rule, Text("Only the winner of the trick may meld.", "只有这一墩的赢家才能亮组合。"))
        )
    if facts.trick > MELDING_TRICKS:
        faults.append(
            Step(turn_rule, Text("Melding ends with the 12th trick.", "第 12 墩之后就不能再亮组合了。"))
        )
    steps, title = [Step("R8", _meld_line(name, options), cards), *faults], KINDS[name].title
    if faults:
        headline = Text("The {name} may not be scored.", "这个{name}不能得分。", name=title)
        return Answer(Melding(name, False, 0), headline, steps, [(Text("Points", "分数"), 0)])
    if facts.reused:
        again = Text(
            "These may serve again, since the meld has a fresh card too.",
            "组合里有新牌，桌上的这些牌可以再用。",
        )
        steps.append(Step("R9", again, [laid.card for laid in facts.reused]))
    points = points_of(name, options)
    headline = Text("The {name} may be scored.", "这个{name}可以得分。", name=title)
    return Answer(Melding(name, True, points), headline, steps, [(Text("Points", "分数"), points)])


def _marriage_added(facts: Meld, options: Options) -> Answer | None:
    answer = meld(facts, options)
    if answer.result.name != "run" or not answer.result.legal:
        return None
    points = answer.result.points + points_of("royal_marriage", options)
    return replace(answer, result=Melding("run", True, points), figures=[(Text("Points", "分数"), points)])


def _history_forgotten(facts: Meld, options: Options) -> Answer:
    return meld(
        facts.model_copy(update={"reused": tuple(Laid(laid.card, ()) for laid in facts.reused)}), options
    )


def _melds_of(seat: int) -> Lines:
    return Lines(
        Text("Melds of seat {n}", "{n}号的组合", n=seat + 1),
        Cards(Text("Meld", "组合")),
        rare=True,
        hint=Text(
            "Optional: a line for each meld, to have them listed and added up.",
            "可不填：每个组合一行，由裁判逐项列出并相加。",
        ),
    )


class Settle(Form):
    taken: Annotated[
        Hand,
        replace(TAKEN, hint=Text("Ranks are enough; leave out the nines.", "只填点数即可，9 可以不填。")),
    ] = ()
    last_trick: Annotated[int, _LAST_TRICK]
    melds: Annotated[Pair, SeatAmounts(Text("Points for melds and dixes", "组合分（含主牌9）"))] = (0, 0)
    totals: Annotated[Pair, TOTALS] = (0, 0)
    trump: Annotated[str | None, replace(_TRUMP, rare=True)] = None
    first_melds: Annotated[tuple[Hand, ...], _melds_of(0)] = ()
    second_melds: Annotated[tuple[Hand, ...], _melds_of(1)] = ()


def _melded(facts: Settle, seat: int, options: Options) -> tuple[int, list[Step]]:
    """The seat's points for melds, with a line for each meld that is listed."""
    claimed, total, steps = facts.melds[seat], 0, []
    if claimed % 10:
        raise CardkitError(
            Text("Melds come in tens, so they cannot make {n}.", "组合分都是整十，不可能是 {n}。", n=claimed)
        )
    for cards in (facts.first_melds, facts.second_melds)[seat]:
        if facts.trump is None:
            raise facts.still_needed("trump")
        if (name := name_of(cards, facts.trump)) is None:
            raise CardkitError(no_meld(cards[:12], facts.trump))
        total += points_of(name, options)
        steps.append(
            Step(
                "R8",
                Text("{who}. {meld}", "{who}的{meld}", who=Who(seat), meld=_meld_line(name, options)),
                cards,
            )
        )
    if steps and claimed not in (0, total):
        raise CardkitError(
            Text(
                "The melds listed for {who} make {a}, not {b}.",
                "{who}列出的组合共 {a} 分，不是 {b} 分。",
                who=Who(seat),
                a=total,
                b=claimed,
            )
        )
    return total or claimed, steps


def _check_melds(facts: Settle, total: int, options: Options) -> None:
    if total > most_points(options):
        raise CardkitError(
            Text(
                "The melds of one deal cannot make {n}: twelve melds and two dixes never pass {most} (R7, R8).",
                "一局的组合分不可能有 {n}：十二个组合加两张主牌9，也不会超过 {most} 分（R7、R8）。",
                n=total,
                most=most_points(options),
            )
        )
    listed = Counter(tuple(sorted(cards)) for cards in facts.first_melds + facts.second_melds)
    for cards, count in listed.items():
        PACK.check(cards * count)
    if sum(count for cards, count in listed.items() if len(cards) > 1) > MELDING_TRICKS:
        raise CardkitError(Text("A deal has at most twelve melds (R7).", "一局最多有十二个组合（R7）。"))


def settle(
    facts: Settle,
    options: Options,
    law: type[PinochleLaw] = PinochleLaw,
    rounded: Callable[[int], int] = seven_up,
) -> Answer:
    PACK.check(facts.taken)
    if max(facts.totals) >= options.target:
        raise already_won(facts.totals, options.target)
    melds, steps = zip(*(_melded(facts, seat, options) for seat in (0, 1)), strict=True)
    _check_melds(facts, sum(melds), options)
    return score(law(options), facts.taken, facts.last_trick, melds, facts.totals, steps, rounded)


class Match(Deals):
    last_trick: Annotated[
        int | None,
        replace(_LAST_TRICK, hint=Text("Needed only if the totals end level.", "只有总分相同时才需要填。")),
    ] = None


def _can_score(row: Pair, options: Options) -> bool:
    law = PinochleLaw(options)
    total = law.total(tuple(PACK)) + law.last_trick_bonus
    counted = seven_up if options.rounding == "seven_up" else int
    melds = ((row[0] - counted(cards), row[1] - counted(total - cards)) for cards in range(total + 1))
    return any(min(a, b) >= 0 and a % 10 == b % 10 == 0 and a + b <= most_points(options) for a, b in melds)


def _match_winner(totals: Pair, facts: Match, options: Options) -> int | None:
    if totals[0] == totals[1] >= options.target and facts.last_trick is None:
        raise facts.still_needed("last_trick")
    return match_winner(totals, facts.last_trick, options)


class _LastTrickForgotten(PinochleLaw):
    last_trick_bonus = 0


class _KingAboveTen(PinochleLaw):
    ranks = ("A", "K", "Q", "J", "10", "9")


class _SecondTwinWins(PinochleLaw):
    def beats(self, reply: Card, lead: Card) -> bool:
        return reply == lead or super().beats(reply, lead)


QUESTIONS = (
    Question(
        "settle",
        Text("Score a deal", "给一局算分"),
        Settle,
        settle,
        {
            "taken": "A A A 10 10 10 10 K K K K K Q Q Q Q Q J J J",
            "last_trick": 0,
            "melds": (120, 160),
            "totals": (410, 385),
        },
        outcome=lambda facts, result: deal_outcome(result.points),
        slips=(
            Slip(
                "R12",
                Text("The 10 for the last trick is forgotten.", "忘了最后一墩的 10 分。"),
                lambda facts, options: settle(facts, options, _LastTrickForgotten),
            ),
            Slip(
                "R12",
                Text("A last digit of 5 or 6 is rounded up.", "按四舍五入取了整，其实是六舍七入。"),
                lambda facts, options: settle(facts, options, rounded=lambda n: (n + 5) // 10 * 10),
            ),
        ),
        answers=answers.SETTLE,
    ),
    Question(
        "meld",
        Text("Judge a meld", "裁定一个组合"),
        Meld,
        meld,
        {"trump": "H", "new": "JD", "reused": [{"card": "QS", "melds": ["marriage"]}]},
        slips=(
            Slip(
                "R8",
                Text("The marriage inside a run is scored as well.", "主牌顺里的婚配又另算了一次。"),
                _marriage_added,
            ),
            Slip(
                "R9",
                Text("A card is used twice in one class.", "同一张牌在同一类组合里用了两次。"),
                _history_forgotten,
            ),
        ),
        answers=answers.MELD,
    ),
    trick_question(
        lambda facts, options: law_while(stock_empty=facts.stock_empty)(options, facts.trump),
        {"trump": "S", "lead": "KH", "reply": "9S", "hand": "9S AH 10H QD", "stock_empty": True},
        (
            trick_slip(
                "R2",
                Text("The king is ranked above the ten.", "以为 K 比 10 大。"),
                lambda facts, options: _KingAboveTen(options, facts.trump),
            ),
            trick_slip(
                "R5",
                Text(
                    "Of two identical cards, the second is given the trick.", "两张相同的牌，判给了后出的。"
                ),
                lambda facts, options: _SecondTwinWins(options, facts.trump),
            ),
        ),
        Trick,
    ),
    race_question("R13", ((332, 232), (254, 400), (420, 184)), _can_score, _match_winner, Match),
)
