"""The question `peg`: who scores what in this count?"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

from cardkit.engine.question import Answer, Step, question
from cardkit.forms.cards import Cards
from cardkit.forms.claims import SCORES, AsWritten, SeatOrNobody, figure
from cardkit.forms.fields import Flag
from cardkit.forms.form import Context, Form, items_of, refuse_if
from cardkit.forms.seats import Seat
from cardkit.games.hands import Hand
from cardkit.games.melds.cribbage import messages as say
from cardkit.games.melds.cribbage.options import HEIGHT, HELD, LIMIT, PACK, Options
from cardkit.games.melds.cribbage.scoring import GO, Count, card_awards, step_of
from cardkit.games.pairs import Award, Pair, points_of, read_out
from cardkit.notation.cards import Card, read_cards
from cardkit.notation.text import Text, Who
from cardkit.notation.typed import tidy

_GO = re.compile("go|罢手|罷手")


@dataclass(frozen=True, eq=False)
class Calls(Cards):
    """The cards of a count, with "go" among them."""

    extra: Sequence[Card] = (GO,)

    def read(self, value: object, context: Context) -> Hand:
        text = value if isinstance(value, str) else " ".join(map(str, items_of(value)))
        return tuple(call for part in _GO.split(tidy(text)) for call in (GO, *read_cards(part)))[1:]


CardRule = Callable[[int, Hand, Options], list[Award]]


class Peg(Form):
    plays: Annotated[Hand, Calls(Text("The cards of one count", "这一轮出的牌"), hint=say.PLAYS_HINT)]
    leader: Annotated[int, Seat(Text("Who led", "谁先出"))] = 0
    last_card: Annotated[bool, Flag(Text("The last card ended the play", "最后一张是全局的末张"))] = False


@dataclass(frozen=True)
class Pegged:
    count: Annotated[int, figure("The count", "累计点数")]
    card_points: Annotated[tuple[int, ...], AsWritten(Text("Points for each card", "每张牌的得分"))]
    go_point: Annotated[int | None, SeatOrNobody(Text("The point for go", "罢手分归谁"))]
    points: Annotated[Pair, SCORES]


def check_four_at_most(played: Sequence[Hand]) -> None:
    for seat, cards in enumerate(played):
        refuse_if(len(cards) > HELD, say.ONLY_FOUR_CARDS(who=Who(seat), cards=cards))


def _pegged(
    facts: Peg, options: Options, card_rule: CardRule = card_awards, extra_go: int | None = None
) -> Answer[Pegged]:
    count, steps, awards, card_points = Count(facts.leader), [], [], []
    for call in facts.plays:
        count.check(call, options)
        seat, count = count.turn, count.after(call)
        if call == GO:
            steps.append(Step("R7", say.SAID_GO(who=Who(seat))))
            continue
        text = say.PLAYED(who=Who(seat), card=call, n=count.total)
        earned = card_rule(seat, count.cards, options)
        steps += [Step("R6", text), *map(step_of, earned)]
        card_points.append(sum(award.points for award in earned))
        awards += earned
    if not options.refill:
        check_four_at_most([count.played_by(seat) for seat in (0, 1)])
    closing = count.closing_awards(options, ends_play=facts.last_card)
    if GO in count.calls and not closing:
        steps.append(Step("R8", say.GO_IS_INCLUDED))
    if extra_go is not None:
        closing.append(Award(extra_go, "go", 1))
    steps += map(step_of, closing)
    points = points_of(awards + closing)
    return Answer(
        Pegged(count.total, tuple(card_points), closing[0].seat if closing else None, points),
        say.COUNT_STANDS(n=count.total),
        steps,
        read_out(points),
    )


@question(
    Text("Peg a count", "算一轮出牌的分"),
    {"plays": "4 6 5 K go 6"},
    claimed_first="points",
    depends_on=("refill", "thirty_one"),
)
def peg(facts: Peg, options: Options) -> Answer[Pegged]:
    refuse_if(not facts.plays, say.NO_CARDS)
    PACK.check(call for call in facts.plays if call != GO)
    return _pegged(facts, options)


def _runs_in_order_only(seat: int, cards: Hand, options: Options) -> list[Award]:
    def is_sorted(run: Hand) -> bool:
        heights = [HEIGHT[card.rank] for card in run]
        return sorted(heights) in (heights, heights[::-1])

    return [
        award
        for award in card_awards(seat, cards, options)
        if award.reason != "run" or is_sorted(award.cards)
    ]


def _pairs_at_a_distance(seat: int, cards: Hand, options: Options) -> list[Award]:
    *earlier, last = (card.rank for card in cards)
    apart = last in earlier and last != earlier[-1]
    return card_awards(seat, cards, options) + [Award(seat, "pair", 2)] * apart


def _stuck_first(facts: Peg) -> int:
    return (facts.leader + facts.plays.index(GO)) % 2


peg.add_slip(
    "R9",
    Text("Missing a run that was played out of order", "漏算了不按顺序打出的延续"),
    lambda facts, options: _pegged(facts, options, _runs_in_order_only),
)
peg.add_slip(
    "R9",
    Text("Pairing cards with another between them", "把隔着别的牌的两张算成一对"),
    lambda facts, options: _pegged(facts, options, _pairs_at_a_distance),
)


@peg.slip("R7", Text("Paying a go to each player", "双方各算一个罢手分"))
def _both_gos(facts: Peg, options: Options) -> Answer[Pegged] | None:
    return _pegged(facts, options, extra_go=_stuck_first(facts)) if facts.plays.count(GO) == 2 else None


@peg.slip("R8", Text("Adding the go to the 2 for 31", "凑成 31 得 2 分后又加罢手分"))
def _go_on_top(facts: Peg, options: Options) -> Answer[Pegged] | None:
    if GO in facts.plays and options.thirty_one == 2 and peg(facts, options).result.count == LIMIT:
        return _pegged(facts, options, extra_go=1 - _stuck_first(facts))
    return None


peg.slip_of_facts(
    "R10", Text("Forgetting the point for the last card", "忘了最后一张的 1 分"), last_card=False
)
