"""California Jack's referee questions, the slips that people make in them, and how a real deal is entered."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import permutations
from typing import Annotated

from cardkit.engine.match import Deals
from cardkit.engine.position import Scores
from cardkit.engine.question import Answer, question
from cardkit.engine.setup import Gap, Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.form import Form, refuse_if
from cardkit.forms.seats import Seat
from cardkit.games.dealing import TwoHands
from cardkit.games.hands import Hand
from cardkit.games.pairs import Pair
from cardkit.games.tricks import referee as common
from cardkit.games.tricks.california_jack import messages as say
from cardkit.games.tricks.california_jack.options import PACK, Options
from cardkit.games.tricks.california_jack.position import CaliforniaTricks, draw_for_trumps, rules_of
from cardkit.games.tricks.california_jack.scoring import Settled, score
from cardkit.games.tricks.referee import TAKEN, TOTALS, TRUMP, TrumpTrickFacts
from cardkit.games.tricks.scoring import ahead_at, already_won
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text


class Settle(Form):
    trump: Annotated[str, TRUMP]
    taken: Annotated[Hand, TAKEN] = ()
    totals: Annotated[Pair, TOTALS] = (0, 0)


@question(
    Text("Score a deal", "给一局算分"),
    {"trump": "S", "taken": "AS 2S QS AH KH 10H QD JD 10D JC", "totals": (4, 5)},
    claimed_first="game_points",
    depends_on=("scoring", "ten_points", "sweep_bonus", "target"),
)
def settle(facts: Settle, options: Options) -> Answer[Settled]:
    PACK.check_suited(facts.taken)
    if max(facts.totals) >= options.target:
        raise already_won(facts.totals, options.target)
    return score(rules_of(options, facts.trump), facts.taken, facts.totals)


def _misvalued(text: Text) -> Callable[[type[CaliforniaTricks]], None]:
    """A decorator of the rules by which somebody who makes this slip values the cards."""

    def add(rules: type[CaliforniaTricks]) -> None:
        @settle.slip("R9", text)
        def work(facts: Settle, options: Options) -> Answer[Settled] | None:
            if options.scoring == "all_fours":
                return None
            return score(rules(options, facts.trump), facts.taken, facts.totals)

    return add


@_misvalued(Text("The trump 2 is thrown in with the small cards.", "把王牌2 当成小牌，没有算分。"))
class _TwoForgotten(CaliforniaTricks):
    def points(self, card: Card) -> int:
        return 0 if card.rank == "2" else super().points(card)


@_misvalued(
    Text("Every 2 is counted as 10, and not just the trump.", "把每张 2 都算成了 10 分，其实只有王牌2 才算。")
)
class _EveryTwoCounts(CaliforniaTricks):
    def points(self, card: Card) -> int:
        return 10 if card.rank == "2" else super().points(card)


@_misvalued(Text("The trump ace and jack are counted like plain ones.", "把王牌的 A 和 J 按普通牌算了分。"))
class _NoBigTrumps(CaliforniaTricks):
    def is_honour(self, card: Card) -> bool:
        return super().is_honour(card) and card.rank == "2"


class Match(Deals):
    first: Annotated[int | None, Seat(Text("First to the target", "先到目标分的人"), hint=say.FIRST_HINT)] = (
        None
    )


def _can_score(row: Scores, options: Options) -> bool:
    """Level card points give their game point to nobody."""
    if options.scoring == "all_fours":
        return sum(row) in (3, 4)
    return min(row) == 0 and max(row) <= 1 + options.sweep_bonus


def _match_winner(totals: Pair, facts: Match, options: Options) -> int | None:
    if min(totals) < options.target:
        return ahead_at(options.target, totals)
    if facts.first is None:
        raise facts.still_needed("first")
    return facts.first


trick = common.trick_question(
    TrumpTrickFacts,
    lambda facts, options: rules_of(options, facts.trump),
    {"trump": "S", "lead": "AH", "reply": "2S", "hand": "2S 3H QC 9C 8D KD"},
    depends_on=("scoring", "ten_points", "follow"),
)
trick.slip_of_options(
    "R6",
    Text("A trump is played although the suit could be followed.", "明明能跟花色，却出了王牌。"),
    follow="suit_or_trump",
)

QUESTIONS = (
    settle.with_outcome(lambda facts, result: common.deal_outcome(result.game_points)),
    trick,
    common.race_question(
        "R11",
        Match,
        ((1, 0), (0, 2), (1, 0), (0, 1)),
        _can_score,
        lambda options: options.target,
        _match_winner,
        depends_on=("scoring", "sweep_bonus", "target"),
    ),
)


class Dealt(TwoHands):
    trump: Annotated[str | None, TRUMP] = None


def lay(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    """The stock is given as it lies when play begins."""
    deal, dealt = common.hands_and_stock(CaliforniaTricks, facts, shuffles), 2 * CaliforniaTricks.hand_size
    hands, stock = deal.given["pack"][:dealt], tuple(map(Card, deal.given["pack"][dealt:]))
    if options.trump_by != "draw":
        refuse_if(facts.trump and not (facts.stock and stock[0].suit == facts.trump), say.TOP_CARD_NEEDED)
        return deal
    pairs = (pair for pair in permutations(stock, 2) if pair[0].rank != pair[1].rank)
    # Trumps that were not given are the suit of the first of these.
    aces = shuffles.given.get("trumps", ())
    trump = facts.trump or next((Card(ace).suit for ace in aces), None)
    drawn = next((pair for pair in pairs if trump in (None, draw_for_trumps(pair)[1].suit)), None)
    if drawn is None:
        raise CardkitError(say.NO_SUCH_DRAW)
    if not facts.trump:
        suits = dict.fromkeys([draw_for_trumps(drawn)[1].suit, *"SHDC"])
        deal = replace(deal, gaps=[*deal.gaps, *(Gap(f"A{suit}", pool="trumps") for suit in suits)])
    before_the_draw = [*hands, *drawn, *(card for card in stock if card not in drawn)]
    return replace(deal, given={**deal.given, "pack": before_the_draw, "stock": [stock[-1], *stock[:-1]]})


SETUP = Setup(Dealt, lay, "R5")
