"""A deal of California Jack: how trumps are fixed, what shows of the stock, and the tricks (R3 to R9, R12)."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from cardkit.engine.position import Rows
from cardkit.engine.shuffles import Shuffles
from cardkit.games.hands import Hand
from cardkit.games.pairs import Pair, added
from cardkit.games.tricks.california_jack import messages as say
from cardkit.games.tricks.california_jack.options import PACK, Options
from cardkit.games.tricks.messages import SUITS
from cardkit.games.tricks.position import (
    ACE_HIGH,
    Clues,
    Duty,
    TrickDeal,
    TrickRules,
    TrickView,
    dealt,
    taken_by,
)
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, Who

_POINTS = {"A": 4, "K": 3, "Q": 2, "J": 1}
_GAME_POINT_WORTH = 25  # in card points, as the strategy reckons it


class CaliforniaTricks(TrickRules[Options]):
    pack, hand_size = PACK, 6
    lead_rule, follow_rule, win_rule, points_rule = "R5", "R6", "R7", "R9"

    def is_honour(self, card: Card) -> bool:
        return self.is_trump(card) and card.rank in say.HONOURS

    def points(self, card: Card) -> int:
        if card.rank == "10":
            return self.options.ten_points
        return 10 if self.is_honour(card) else _POINTS.get(card.rank, 0)

    def duties(self, lead: Card) -> Sequence[Duty]:
        follow, suit = self.follow_suit(lead), SUITS[lead.suit]
        if self.options.follow == "suit" or self.is_trump(lead):
            return [follow]
        if self.options.follow == "suit_or_trump":
            return [Duty("R6", say.FOLLOW_OR_TRUMP(suit=suit), follow.wanted, self.is_trump)]
        text = say.SUIT_OR_TRUMP(suit=suit)
        return [Duty("R6", text, lambda card: follow.wanted(card) or self.is_trump(card))]


class AllFoursTricks(CaliforniaTricks):
    points_rule = "R12"

    def points(self, card: Card) -> int:
        return 10 if card.rank == "10" else _POINTS.get(card.rank, 0)

    def worth(self, card: Card) -> int:
        return self.points(card) + _GAME_POINT_WORTH * self.is_honour(card)


def rules_of(options: Options, trump: str) -> CaliforniaTricks:
    return (AllFoursTricks if options.scoring == "all_fours" else CaliforniaTricks)(options, trump)


@dataclass(frozen=True)
class CaliforniaView(TrickView[Options]):
    drawn: Hand


@dataclass(frozen=True, kw_only=True)
class Deal(TrickDeal[Options, CaliforniaView]):
    trump: str
    drawn: Hand  # for trumps, in pairs with the non-dealer's card first

    @property
    def rules(self) -> CaliforniaTricks:
        return rules_of(self.options, self.trump)

    def open_places(self) -> Collection[int]:
        if not self.stock:
            return ()
        is_whole = len(self.stock) == len(PACK) - 2 * self.rules.hand_size
        top = self.options.stock == "face_up" or (is_whole and not self.drawn)
        return [0] * top + [len(self.stock) - 1] * bool(self.drawn)

    def opening_news(self) -> Iterable[Text]:
        yield from super().opening_news()
        for first, second in zip(self.drawn[::2], self.drawn[1::2], strict=True):
            yield say.DRAWN_FOR_TRUMPS(a=first, b=second, elder=Who(1 - self.dealer), dealer=Who(self.dealer))
        yield say.TO_THE_BOTTOM(card=self.stock[-1]) if self.drawn else say.TOP_CARD(card=self.stock[0])
        yield say.TRUMPS(suit=SUITS[self.trump])

    def view(self, seat: int | None) -> CaliforniaView:
        return CaliforniaView(**vars(self.trick_view(seat)), drawn=self.drawn)

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        scoring = self.rules.in_order(filter(self.rules.worth, taken_by(0, self.tricks)))
        return "settle", {"trump": self.trump, "taken": scoring, "totals": self.totals}


def draw_for_trumps(stock: Hand) -> tuple[Hand, Card]:
    """The cards drawn, and the one that decides."""
    for end in range(2, len(stock) + 1, 2):
        pair = stock[end - 2 : end]
        if pair[0].rank != pair[1].rank:
            return stock[:end], min(pair, key=lambda card: ACE_HIGH.index(card.rank))
    return stock, stock[-2]


def new_deal(options: Options, shuffles: Shuffles, dealer: int, totals: Pair = (0, 0)) -> Deal:
    hands, stock = dealt(CaliforniaTricks(options), shuffles.shuffled("pack", PACK), dealer)
    drawn, decider = draw_for_trumps(stock) if options.trump_by == "draw" else ((), stock[0])
    if drawn:
        top, *rest = shuffles.shuffled("stock", stock)
        stock = (*rest, top)
    rules = rules_of(options, decider.suit)
    hands, clues = tuple(map(rules.in_order, hands)), (Clues.none(rules.hand_size, barred=drawn),) * 2
    return Deal(options, dealer, hands, clues, 1 - dealer, stock, totals, trump=rules.trump, drawn=drawn)


def first_deal(options: Options, shuffles: Shuffles) -> Deal:
    return new_deal(options, shuffles, shuffles.seat("dealer", 2))


def next_deal(last: Deal, rows: Rows, shuffles: Shuffles) -> Deal:
    return new_deal(last.options, shuffles, 1 - last.dealer, added(*rows))
