"""A deal of California Jack: how trumps are fixed, and what shows of the stock (R3, R4)."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from cardkit.engine.position import Rows, View
from cardkit.engine.shuffles import Shuffles
from cardkit.games.hands import Hand
from cardkit.games.tricks.california_jack.options import PACK, CaliforniaLaw, Options, law_of
from cardkit.games.tricks.california_jack.scoring import Settled, score
from cardkit.games.tricks.clues import Clues
from cardkit.games.tricks.deal import TrickDeal, dealt, taken_by
from cardkit.games.tricks.law import ACE_HIGH, SUITS
from cardkit.games.tricks.race import Pair
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, Who


@dataclass(frozen=True, kw_only=True)
class Deal(TrickDeal):
    trump: str
    drawn: Hand  # for trumps, in pairs with the non-dealer's card first

    @property
    def law(self) -> CaliforniaLaw:
        return law_of(self.options, self.trump)

    def open_places(self) -> Collection[int]:
        if not self.stock:
            return ()
        top = self.options.stock == "face_up" or not (self.drawn or self._has_been_drawn_from())
        return [0] * top + [len(self.stock) - 1] * bool(self.drawn)

    def _has_been_drawn_from(self) -> bool:
        return len(self.stock) < len(PACK) - 2 * self.law.hand_size

    def opening_news(self) -> Iterable[Text]:
        yield from super().opening_news()
        for first, second in zip(self.drawn[::2], self.drawn[1::2], strict=True):
            yield Text(
                "Drawn for trumps: {a} by {elder}, {b} by {dealer}.",
                "抽牌定王牌：{elder}抽到 {a}，{dealer}抽到 {b}。",
                a=first,
                b=second,
                elder=Who(1 - self.dealer),
                dealer=Who(self.dealer),
            )
        if self.drawn:
            yield Text(
                "{card} went to the bottom of the stock.",
                "{card} 放到了储备牌的最底下。",
                card=self.stock[-1],
            )
        else:
            yield Text("The top card is {card}.", "顶牌是 {card}。", card=self.stock[0])
        yield Text("Trumps are {suit}.", "王牌是{suit}。", suit=SUITS[self.trump])

    def view(self, seat: int | None) -> View:
        return {**super().view(seat), "drawn": list(map(str, self.drawn))}

    def settled(self) -> Settled:
        result: Settled = score(self.law, taken_by(0, self.tricks), self.totals).result
        return result

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        scoring = self.law.in_order(filter(self.law.worth, taken_by(0, self.tricks)))
        return "settle", {"trump": self.trump, "taken": scoring, "totals": self.totals}


def draw_for_trumps(stock: Hand) -> tuple[Hand, Card]:
    """The cards drawn, and the one that decides."""
    for end in range(2, len(stock) + 1, 2):
        pair = stock[end - 2 : end]
        if pair[0].rank != pair[1].rank:
            return stock[:end], min(pair, key=lambda card: ACE_HIGH.index(card.rank))
    return stock, stock[-2]


def new_deal(options: Options, shuffles: Shuffles, dealer: int, totals: Pair = (0, 0)) -> Deal:
    hands, stock = dealt(CaliforniaLaw(options), shuffles.shuffled("pack", PACK), dealer)
    drawn, decider = draw_for_trumps(stock) if options.trump_by == "draw" else ((), stock[0])
    if drawn:
        top, *rest = shuffles.shuffled("stock", stock)
        stock = (*rest, top)
    law = law_of(options, decider.suit)
    return Deal(
        options=options,
        dealer=dealer,
        hands=tuple(map(law.in_order, hands)),
        clues=(Clues.none(law.hand_size, barred=drawn),) * 2,
        turn=1 - dealer,
        stock=stock,
        totals=totals,
        trump=law.trump,
        drawn=drawn,
    )


def first_deal(options: Options, shuffles: Shuffles) -> Deal:
    return new_deal(options, shuffles, shuffles.seat("dealer", 2))


def next_deal(last: Deal, rows: Rows, shuffles: Shuffles) -> Deal:
    return new_deal(last.options, shuffles, 1 - last.dealer, last.settled().totals)
