"""Top Jack's referee questions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from cardkit.engine.question import Answer, Question, Slip, Step
from cardkit.forms.cards import Cards
from cardkit.forms.claims import NEW_TOTALS, SCORES, WINNER
from cardkit.forms.fields import Lines
from cardkit.forms.form import Form
from cardkit.games.hands import Hand, without
from cardkit.games.tricks.entries import TAKEN
from cardkit.games.tricks.law import Duty, Law
from cardkit.games.tricks.race import (
    TOTALS,
    Pair,
    added,
    ahead_at,
    already_won,
    deal_outcome,
    deal_working,
    race_question,
)
from cardkit.games.tricks.referee import counted, trick_question, trick_slip
from cardkit.games.tricks.search import best_line, margins
from cardkit.games.tricks.top_jack.options import PACK, TOP_JACK, JackLaw, Options
from cardkit.notation.cards import Card, cards_text
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who


class Settle(Form):
    taken: Annotated[Hand, TAKEN] = ()
    totals: Annotated[Pair, TOTALS] = (0, 0)


@dataclass(frozen=True)
class Settled:
    points: Pair
    totals: Pair
    winner: int | None


def _settled(law: Law, facts: Settle) -> Answer:
    target = law.options.target
    PACK.check_suited(facts.taken)
    if ahead_at(target, facts.totals) is not None:
        raise already_won(facts.totals, target)
    piles = (law.in_order(facts.taken), law.in_order(without(PACK, facts.taken)))
    points = tuple(map(law.total, piles))
    totals = added(facts.totals, points)
    steps = [*counted(law, 0, piles[0]), *counted(law, 1, piles[1])]
    result = Settled(points, totals, ahead_at(target, totals))
    return deal_working(result, "R9", steps, facts.totals, points, target)


def _can_score(row: Pair, options: Options) -> bool:
    law, shares = JackLaw(options), {0}
    for card in PACK:
        shares |= {share + law.points(card) for share in shares}
    return row[0] in shares and sum(row) == max(shares)


class Solve(Form):
    hands: Annotated[
        tuple[Hand, ...],
        Lines(
            Text("The two hands", "两家的手牌"),
            Cards(Text("Hand", "手牌")),
            per_seat=True,
            hint=Text("A line each. The first is on lead.", "每家一行，第一行的先出牌。"),
        ),
    ]


@dataclass(frozen=True)
class Solved:
    points: Pair
    best_leads: str


def solve(facts: Solve, options: Options) -> Answer:
    law, (mine, theirs) = JackLaw(options), facts.hands
    PACK.check_suited(mine + theirs)
    if len(mine) != len(theirs) or not 1 <= len(mine) <= law.hand_size:
        raise CardkitError(
            Text(
                "The hands must be of one size, from 1 to 5 cards; these have {a} and {b}.",
                "两家手牌的张数必须相同，且在 1 到 5 张之间；现在是 {a} 张和 {b} 张。",
                a=len(mine),
                b=len(theirs),
            )
        )
    total = law.total(mine + theirs)
    gets = {card: (total + margin) // 2 for card, margin in margins(law, mine, theirs).items()}
    most = max(gets.values())
    best = [card for card in mine if gets[card] == most]
    steps = [
        Step(
            "R8",
            Text(
                "Leading {card} brings {n} of the {total} points.",
                "先出 {card}，能得到 {total} 分中的 {n} 分。",
                card=card,
                n=n,
                total=total,
            ),
        )
        for card, n in gets.items()
    ]
    for number, (leader, lead, reply) in enumerate(best_line(law, facts.hands), 1):
        line = Text(
            "Best play, trick {n}: led by {leader}, won by {winner} (+{points}).",
            "最佳打法第 {n} 墩：{leader}领出，{winner}赢（+{points}）。",
            n=number,
            leader=Who(leader),
            winner=Who(leader ^ law.beats(reply, lead)),
            points=law.total((lead, reply)),
        )
        steps.append(Step("R6", line, (lead, reply)))
    headline = Text("The best first lead: {cards}.", "最佳的首张：{cards}。", cards=best)
    result = Solved((most, total - most), cards_text(best))
    return Answer(result, headline, steps, [(Who(seat), n) for seat, n in enumerate(result.points)])


class _JacksAlike(JackLaw):
    def points(self, card: Card) -> int:
        return super().points(Card("JH") if card == TOP_JACK else card)


class _TensForgotten(JackLaw):
    def points(self, card: Card) -> int:
        return 0 if card.rank == "10" else super().points(card)


class _TrumpAtWill(JackLaw):
    def duties(self, lead: Card) -> Sequence[Duty]:
        return [duty._replace(excused=self.is_trump) for duty in super().duties(lead)]


class _JackNeverPulled(JackLaw):
    def duties(self, lead: Card) -> Sequence[Duty]:
        return super().duties(lead)[:1]


class _TenAboveKing(JackLaw):
    ranks = ("J", "A", "10", "K", "Q", *"98765432")


QUESTIONS = (
    Question(
        "settle",
        Text("Score a deal", "给一局算分"),
        Settle,
        lambda facts, options: _settled(JackLaw(options), facts),
        {"taken": "JS JD 10H 10C AS AD KH QC QD", "totals": (70, 55)},
        outcome=lambda facts, result: deal_outcome(result.points),
        slips=(
            Slip(
                "R8",
                Text("The spade jack is counted like the other jacks.", "把黑桃J 按普通的 J 算了分。"),
                lambda facts, options: _settled(_JacksAlike(options), facts),
            ),
            Slip(
                "R8",
                Text("The tens are thrown in with the small cards.", "把 10 当成小牌，没有算分。"),
                lambda facts, options: _settled(_TensForgotten(options), facts),
            ),
        ),
        answers={"points": SCORES, "totals": NEW_TOTALS, "winner": WINNER},
    ),
    trick_question(
        lambda facts, options: JackLaw(options),
        {"lead": "JD", "reply": "4C", "hand": "JC 10S 8H 4C 3C"},
        (
            trick_slip(
                "R4",
                Text(
                    "A jack is played although the suit could be followed.",
                    "明明能跟花色，却出了别的花色的 J。",
                ),
                lambda facts, options: _TrumpAtWill(options),
            ),
            trick_slip(
                "R5",
                Text(
                    "A jack is held back when another jack calls for it.", "对方领出 J，该出的 J 却留着不出。"
                ),
                lambda facts, options: _JackNeverPulled(options),
            ),
            trick_slip(
                "R2",
                Text(
                    "The ten is ranked above the king and queen, since it scores more.",
                    "因为 10 的分高，就以为它比 K、Q 大。",
                ),
                lambda facts, options: _TenAboveKing(options),
            ),
        ),
    ),
    Question(
        "solve",
        Text("Play out an ending", "推演残局"),
        Solve,
        solve,
        {"hands": ("JH 10C 4D", "JD AC 10D")},
        compares_presets=False,
        answers={"points": SCORES, "best_leads": Cards(Text("Best leads", "最好的领出"))},
    ),
    race_question(
        "R9",
        ((70, 55), (48, 77), (90, 35)),
        _can_score,
        lambda totals, facts, options: ahead_at(options.target, totals),
    ),
)
