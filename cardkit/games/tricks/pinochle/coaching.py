"""What the coach is told of Pinochle."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from cardkit.engine.coaching import Coaching, by_verb, lead
from cardkit.engine.position import Move
from cardkit.games.tricks.outlook import Playout, card_points, exact_ending, tables_of
from cardkit.games.tricks.pinochle import strategy
from cardkit.games.tricks.pinochle.holding import card_of
from cardkit.games.tricks.pinochle.melds import points_of, shapes
from cardkit.games.tricks.pinochle.options import EndgameLaw, Options
from cardkit.games.tricks.pinochle.position import Deal
from cardkit.games.tricks.pinochle.scoring import seven_up
from cardkit.games.tricks.strategy import TENTHS
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

_A_DRAW_FILLS = 0.04  # roughly the chance that a draw brings a given card
_VERBS = {
    "meld": Text("Meld", "亮"),
    "draw": Text("Draw", "摸牌"),
    "dix": Text("Show the dix", "亮主牌9"),
    "swap": Text("Swap the dix", "用主牌9 换牌"),
}


@lru_cache(maxsize=24)
def _melds(trump: str, options: Options) -> Mapping[frozenset[Card], int]:
    """The best first. The rare double pinochle is left out."""
    single = [(frozenset(cards), name) for cards, name in shapes(trump).items() if name != "double_pinochle"]
    return dict(sorted(((cards, points_of(name, options)) for cards, name in single), key=lambda m: -m[1]))


class _Melding(Playout):
    """The winner of a trick scores the best meld in hand that it has not yet scored."""

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.endgame = tables_of(EndgameLaw(deal.options, deal.trump))
        self.points = list(deal.meld_points())
        self.wanted = [dict(_melds(deal.trump, deal.options)) for _ in deal.hands]
        for seat, _, cards in deal.melded:
            self._spend(seat, frozenset(cards))
        if deal.phase == "meld":
            self.after_trick()
        elif deal.phase == "melded":
            self._draw()

    def _spend(self, seat: int, meld: frozenset[Card]) -> None:
        self.wanted[seat] = {
            cards: points for cards, points in self.wanted[seat].items() if not cards <= meld
        }

    def _ready(self, seat: int) -> frozenset[Card]:
        return next(filter(set(self.hands[seat]).issuperset, self.wanted[seat]), frozenset())

    def prize(self) -> float:
        if not self.stock:
            return 0
        ready = sum(wanted.get(self._ready(seat), 0) for seat, wanted in enumerate(self.wanted))
        return TENTHS * ready / max(len(self.stock) / 4, 1)

    def attachments(self, seat: int) -> Mapping[Card, float]:
        found: dict[Card, float] = {}
        if self.stock:
            hand, fills = set(self.hands[seat]), _A_DRAW_FILLS * (len(self.stock) / 2 - 1)
            for cards, points in self.wanted[seat].items():
                if (missing := len(cards) - len(held := cards & hand)) <= 2:
                    for card in held:
                        found[card] = found.get(card, 0) + 0.75 * TENTHS * points * fills**missing
        return found

    def after_trick(self) -> None:
        if self.stock and (meld := self._ready(self.leader)):
            self.points[self.leader] += self.wanted[self.leader][meld]
            self._spend(self.leader, meld)
        self._draw()

    def _draw(self) -> None:
        super().after_trick()
        if not self.stock:
            self.tables = self.endgame


def _estimate(deal: Deal, seat: int) -> float:
    playout, law = _Melding(deal), deal.law
    tricks = playout.finished()
    cards = card_points(law, tricks)
    cards[tricks[-1].winner] += law.last_trick_bonus
    counted = map(seven_up, cards) if deal.options.rounding == "seven_up" else cards
    return lead([sum(both) for both in zip(counted, playout.points, strict=True)], seat)


def _worded(move: Move) -> object:
    cards = [
        Text("{card} from the table", "桌上的{card}", card=card_of(token)) if "*" in token else card_of(token)
        for token in move.items
    ]
    return cards if move.verb == "play" else by_verb(_VERBS)(Move(move.verb, tuple(map(card_of, move.items))))


def under(options: Options) -> Coaching:
    return Coaching(
        budget=1000,
        choices=strategy.choices,
        estimate=_estimate,
        margin=3,
        exact=exact_ending(_estimate),
        worded=_worded,
    )
