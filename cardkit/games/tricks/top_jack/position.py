"""A deal of Top Jack, in which the four jacks are the trumps (R2 to R8), and the deals of a match (R9)."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardkit.engine.position import Rows, Scores
from cardkit.engine.shuffles import Shuffles
from cardkit.games.pairs import Pair, added
from cardkit.games.tricks.messages import SUITS
from cardkit.games.tricks.position import Clues, Duty, TrickDeal, TrickRules, TrickView, dealt, taken_by
from cardkit.games.tricks.scoring import ahead_at
from cardkit.games.tricks.top_jack import messages as say
from cardkit.games.tricks.top_jack.options import PACK, TOP_JACK, Options
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

TopJackView = TrickView[Options]
_POINTS = {"J": 10, "10": 10, "A": 5, "K": 3, "Q": 2}


class TopJackTricks(TrickRules[Options]):
    pack, hand_size = PACK, 5
    lead_rule, follow_rule, win_rule, points_rule = "R3", "R4", "R6", "R8"

    def is_trump(self, card: Card) -> bool:
        return card.rank == "J"

    def points(self, card: Card) -> int:
        return self.options.spade_jack_points if card == TOP_JACK else _POINTS.get(card.rank, 0)

    def duties(self, lead: Card) -> Sequence[Duty]:
        follow = self.follow_suit(lead)
        if self.is_trump(lead):
            other_jack = say.JACK_CALLS_JACK(suit=SUITS[lead.suit])
            return [follow._replace(rule="R5"), Duty("R5", other_jack, self.is_trump)]
        if self.options.jack_follows_suit:
            return [follow]
        plain = say.JACK_HAS_NO_SUIT(suit=SUITS[lead.suit])
        return [Duty("R4", plain, lambda card: follow.wanted(card) and not self.is_trump(card))]

    def beats(self, reply: Card, lead: Card) -> bool:
        return reply == TOP_JACK or super().beats(reply, lead)

    def why_won(self, winning: Card, losing: Card) -> Text:
        if winning == TOP_JACK:
            return say.TOP_JACK_WINS
        if self.is_trump(losing):
            return say.FIRST_JACK_WINS
        return super().why_won(winning, losing)


@dataclass(frozen=True, kw_only=True)
class Deal(TrickDeal[Options, TopJackView]):
    @property
    def rules(self) -> TopJackTricks:
        return TopJackTricks(self.options)

    def view(self, seat: int | None) -> TopJackView:
        return self.trick_view(seat)

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        scoring = self.rules.in_order(filter(self.rules.points, taken_by(0, self.tricks)))
        return "settle", {"taken": scoring, "totals": self.totals}


def new_deal(options: Options, shuffles: Shuffles, dealer: int, totals: Pair = (0, 0)) -> Deal:
    hands, stock = dealt(TopJackTricks(options), shuffles.shuffled("pack", PACK), dealer)
    clues = (Clues.none(TopJackTricks.hand_size),) * 2
    return Deal(options, dealer, hands, clues, 1 - dealer, stock, totals)


def first_deal(options: Options, shuffles: Shuffles) -> Deal:
    return new_deal(options, shuffles, shuffles.seat("dealer", 2))


def match_is_over(options: Options, rows: Sequence[Scores], totals: Scores) -> bool:
    return ahead_at(options.target, totals) is not None


def next_deal(last: Deal, rows: Rows, shuffles: Shuffles) -> Deal:
    return new_deal(last.options, shuffles, 1 - last.dealer, added(*rows))
