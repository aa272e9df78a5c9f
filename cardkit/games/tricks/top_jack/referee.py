"""Top Jack's referee questions, the slips that people make in them, and how a real deal is entered."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

from cardkit.engine.match import Deals
from cardkit.engine.position import Scores
from cardkit.engine.question import Answer, Step, question
from cardkit.engine.setup import Setup
from cardkit.forms.cards import Cards, seat_hands
from cardkit.forms.claims import NEW_TOTALS, SCORES, WINNER
from cardkit.forms.form import Form
from cardkit.games.dealing import TwoHands
from cardkit.games.hands import Hand, without
from cardkit.games.pairs import Pair, added, read_out
from cardkit.games.tricks import referee as common
from cardkit.games.tricks.position import Duty
from cardkit.games.tricks.referee import TAKEN, TOTALS, TrickFacts, trick_slip
from cardkit.games.tricks.scoring import ahead_at, already_won, counted, deal_answer
from cardkit.games.tricks.strategy import best_line, margins
from cardkit.games.tricks.top_jack import messages as say
from cardkit.games.tricks.top_jack.options import PACK, TOP_JACK, Options
from cardkit.games.tricks.top_jack.position import TopJackTricks
from cardkit.notation.cards import Card, cards_text
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who


class Settle(Form):
    taken: Annotated[Hand, TAKEN] = ()
    totals: Annotated[Pair, TOTALS] = (0, 0)


@dataclass(frozen=True)
class Settled:
    points: Annotated[Pair, SCORES]
    totals: Annotated[Pair, NEW_TOTALS]
    winner: Annotated[int | None, WINNER]


def _settled(rules: TopJackTricks, facts: Settle) -> Answer[Settled]:
    target = rules.options.target
    PACK.check_suited(facts.taken)
    if ahead_at(target, facts.totals) is not None:
        raise already_won(facts.totals, target)
    piles = (rules.in_order(facts.taken), rules.in_order(without(PACK, facts.taken)))
    points = tuple(map(rules.total, piles))
    totals = added(facts.totals, points)
    steps = [*counted(rules, 0, piles[0]), *counted(rules, 1, piles[1])]
    result = Settled(points, totals, ahead_at(target, totals))
    return deal_answer(result, "R9", steps, facts.totals, points, target)


@question(Text("Score a deal", "给一局算分"), {"taken": "JS JD 10H 10C AS AD KH QC QD", "totals": (70, 55)})
def settle(facts: Settle, options: Options) -> Answer[Settled]:
    return _settled(TopJackTricks(options), facts)


def _misvalued(text: Text) -> Callable[[type[TopJackTricks]], None]:
    """A decorator of the rules by which somebody who makes this slip values the cards."""
    return lambda rules: settle.add_slip("R8", text, lambda facts, options: _settled(rules(options), facts))


@_misvalued(Text("The spade jack is counted like the other jacks.", "把黑桃J 按普通的 J 算了分。"))
class _JacksAlike(TopJackTricks):
    def points(self, card: Card) -> int:
        return super().points(Card("JH") if card == TOP_JACK else card)


@_misvalued(Text("The tens are thrown in with the small cards.", "把 10 当成小牌，没有算分。"))
class _TensForgotten(TopJackTricks):
    def points(self, card: Card) -> int:
        return 0 if card.rank == "10" else super().points(card)


def _can_score(row: Scores, options: Options) -> bool:
    rules, shares = TopJackTricks(options), {0}
    for card in PACK:
        shares |= {share + rules.points(card) for share in shares}
    return row[0] in shares and sum(row) == max(shares)


class Solve(Form):
    hands: Annotated[tuple[Hand, ...], seat_hands(Text("The two hands", "两家的手牌"), say.HANDS_HINT)]


@dataclass(frozen=True)
class Solved:
    points: Annotated[Pair, SCORES]
    best_leads: Annotated[str, Cards(Text("Best leads", "最好的领出"))]


@question(
    Text("Play out an ending", "推演残局"),
    {"hands": ("JH 10C 4D", "JD AC 10D")},
    compares_presets=False,
    depends_on=("jack_follows_suit", "spade_jack_points"),
)
def solve(facts: Solve, options: Options) -> Answer[Solved]:
    rules, (mine, theirs) = TopJackTricks(options), facts.hands
    PACK.check_suited(mine + theirs)
    if len(mine) != len(theirs) or not 1 <= len(mine) <= rules.hand_size:
        raise CardkitError(say.WRONG_HAND_SIZES(a=len(mine), b=len(theirs)))
    total = rules.total(mine + theirs)
    gets = {card: (total + margin) // 2 for card, margin in margins(rules, mine, theirs).items()}
    most = max(gets.values())
    best = [card for card in mine if gets[card] == most]
    steps = [Step("R8", say.LEAD_BRINGS(card=card, n=n, total=total)) for card, n in gets.items()]
    for number, (leader, lead, reply) in enumerate(best_line(rules, facts.hands), 1):
        line = say.BEST_TRICK(
            n=number,
            leader=Who(leader),
            winner=Who(leader ^ rules.beats(reply, lead)),
            points=rules.total((lead, reply)),
        )
        steps.append(Step("R6", line, (lead, reply)))
    headline = say.BEST_LEADS(cards=best)
    result = Solved((most, total - most), cards_text(best))
    return Answer(result, headline, steps, read_out(result.points))


trick = common.trick_question(
    TrickFacts,
    lambda facts, options: TopJackTricks(options),
    {"lead": "JD", "reply": "4C", "hand": "JC 10S 8H 4C 3C"},
)


@trick_slip(
    trick,
    "R4",
    Text("A jack is played although the suit could be followed.", "明明能跟花色，却出了别的花色的 J。"),
)
class _TrumpAtWill(TopJackTricks):
    def duties(self, lead: Card) -> Sequence[Duty]:
        return [duty._replace(excused=self.is_trump) for duty in super().duties(lead)]


@trick_slip(
    trick,
    "R5",
    Text("A jack is held back when another jack calls for it.", "对方领出 J，该出的 J 却留着不出。"),
)
class _JackNeverPulled(TopJackTricks):
    def duties(self, lead: Card) -> Sequence[Duty]:
        return super().duties(lead)[:1]


@trick_slip(
    trick,
    "R2",
    Text(
        "The ten is ranked above the king and queen, since it scores more.",
        "因为 10 的分高，就以为它比 K、Q 大。",
    ),
)
class _TenAboveKing(TopJackTricks):
    ranks = ("J", "A", "10", "K", "Q", *"98765432")


QUESTIONS = (
    settle.with_outcome(lambda facts, result: common.deal_outcome(result.points)),
    trick,
    solve,
    common.race_question(
        "R9",
        Deals,
        ((70, 55), (48, 77), (90, 35)),
        _can_score,
        lambda options: options.target,
        lambda totals, facts, options: ahead_at(options.target, totals),
    ),
)


SETUP = Setup(
    TwoHands, lambda facts, options, shuffles: common.hands_and_stock(TopJackTricks, facts, shuffles), "R6"
)
