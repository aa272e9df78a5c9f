"""California Jack's referee questions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated

from cardkit.engine.match import Deals
from cardkit.engine.question import Answer, Question, Slip
from cardkit.forms.claims import NEW_TOTALS, SCORES, WINNER, figures
from cardkit.forms.form import Form
from cardkit.forms.seats import Seat
from cardkit.games.hands import Hand
from cardkit.games.tricks.california_jack.options import PACK, CaliforniaLaw, Options, law_of
from cardkit.games.tricks.california_jack.scoring import score
from cardkit.games.tricks.entries import TAKEN, TRUMP
from cardkit.games.tricks.race import TOTALS, Pair, ahead_at, already_won, deal_outcome, race_question
from cardkit.games.tricks.referee import TrumpTrickFacts, trick_question, trick_slip
from cardkit.notation.cards import Card
from cardkit.notation.text import Text


class Settle(Form):
    trump: Annotated[str, TRUMP]
    taken: Annotated[Hand, TAKEN] = ()
    totals: Annotated[Pair, TOTALS] = (0, 0)


def settle(facts: Settle, options: Options) -> Answer:
    PACK.check_suited(facts.taken)
    if max(facts.totals) >= options.target:
        raise already_won(facts.totals, options.target)
    return score(law_of(options, facts.trump), facts.taken, facts.totals)


class Match(Deals):
    first: Annotated[
        int | None,
        Seat(
            Text("First to the target", "先到目标分的人"),
            hint=Text(
                "Needed only if both reached it in the last deal.",
                "只有两人在最后一局都达到目标分时才需要填。",
            ),
        ),
    ] = None


def _can_score(row: Pair, options: Options) -> bool:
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


class _TwoForgotten(CaliforniaLaw):
    def points(self, card: Card) -> int:
        return 0 if card.rank == "2" else super().points(card)


class _EveryTwoCounts(CaliforniaLaw):
    def points(self, card: Card) -> int:
        return 10 if card.rank == "2" else super().points(card)


class _NoBigTrumps(CaliforniaLaw):
    def is_honour(self, card: Card) -> bool:
        return super().is_honour(card) and card.rank == "2"


def _valued_by(law: type[CaliforniaLaw]) -> Callable[[Settle, Options], Answer | None]:
    def work(facts: Settle, options: Options) -> Answer | None:
        if options.scoring == "all_fours":
            return None
        return score(law(options, facts.trump), facts.taken, facts.totals)

    return work


QUESTIONS = (
    Question(
        "settle",
        Text("Score a deal", "给一局算分"),
        Settle,
        settle,
        {"trump": "S", "taken": "AS 2S QS AH KH 10H QD JD 10D JC", "totals": (4, 5)},
        outcome=lambda facts, result: deal_outcome(result.game_points),
        slips=(
            Slip(
                "R9",
                Text("The trump 2 is thrown in with the small cards.", "把王牌2 当成小牌，没有算分。"),
                _valued_by(_TwoForgotten),
            ),
            Slip(
                "R9",
                Text(
                    "Every 2 is counted as 10, and not just the trump.",
                    "把每张 2 都算成了 10 分，其实只有王牌2 才算。",
                ),
                _valued_by(_EveryTwoCounts),
            ),
            Slip(
                "R9",
                Text(
                    "The trump ace and jack are counted like plain ones.", "把王牌的 A 和 J 按普通牌算了分。"
                ),
                _valued_by(_NoBigTrumps),
            ),
        ),
        answers={
            "game_points": SCORES,
            "card_points": figures("Card points", "牌分"),
            "totals": NEW_TOTALS,
            "winner": WINNER,
        },
    ),
    trick_question(
        lambda facts, options: law_of(options, facts.trump),
        {"trump": "S", "lead": "AH", "reply": "2S", "hand": "2S 3H QC 9C 8D KD"},
        (
            trick_slip(
                "R6",
                Text("A trump is played although the suit could be followed.", "明明能跟花色，却出了王牌。"),
                lambda facts, options: law_of(
                    options.model_copy(update={"follow": "suit_or_trump"}), facts.trump
                ),
            ),
        ),
        TrumpTrickFacts,
    ),
    race_question("R11", ((1, 0), (0, 2), (1, 0), (0, 1)), _can_score, _match_winner, Match),
)
