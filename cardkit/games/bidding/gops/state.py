"""A game of 方块大战 in play (R3, R4). Seat 0's bid waits face down until seat 1 has bid."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from cardkit.core.forms import plain
from cardkit.core.frozen import changed
from cardkit.core.luck import Luck
from cardkit.core.position import Move, Position, View, split_verb
from cardkit.games.bidding.gops import scoring
from cardkit.games.bidding.gops.rules import PRIZE_SUIT, SEAT_SUITS, Options, suited, values
from cardkit.games.hands import Hand, reshuffled, without
from cardkit.notation.cards import RANKS, Card, read_cards
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, Who, sentences

_SPELLINGS = {"bid": "play, 出价, 出價, 出牌, 出"}


@dataclass(frozen=True)
class Auction(Position):
    options: Options
    diamonds: Hand  # in the order that they are turned
    bids: tuple[Hand, ...] = ((), ())  # those that have been shown
    secret: Card | None = None
    turn: int | None = 0

    @property
    def played(self) -> int:
        return len(self.bids[0])

    def unspent(self, seat: int) -> Hand:
        """The seat's hand as everybody knows it, so with any face-down bid still in it."""
        return without(suited(range(1, self.options.cards + 1), SEAT_SUITS[seat]), self.bids[seat])

    def _rounds(self) -> list[scoring.Round]:
        return scoring.rounds_of(
            values(self.diamonds[: self.played]), list(map(values, self.bids)), self.options.tie
        )

    def moves(self) -> Sequence[Move]:
        return [Move("bid", (card,)) for card in self.unspent(self.turn or 0)]

    def read_move(self, text: str) -> Move:
        return Move("bid", read_cards(split_verb(text, _SPELLINGS)[1]))

    def after(self, move: Move) -> Auction:
        card = self._card_bid(move)
        if self.secret is None:
            return changed(self, secret=card, turn=1)
        bids = ((*self.bids[0], self.secret), (*self.bids[1], card))
        return changed(self, bids=bids, secret=None, turn=None if len(bids[0]) == self.options.cards else 0)

    def _card_bid(self, move: Move) -> Card:
        seat = self.turn or 0
        hand = self.unspent(seat)
        if move.verb != "bid" or len(move.items) != 1:
            rule, why = "R3", Text("A bid is exactly one card.", "每轮只出一张牌。")
        else:
            named = Card(move.items[0])
            if found := [card for card in hand if named in (card, card.rank)]:
                return found[0]
            if any(named in (card, card.rank) for card in self.bids[seat]):
                rule, why = "R4", Text("{card} has been bid already.", "{card}已经出过了。", card=named)
            else:
                rule = "R7" if named.rank in RANKS and named.suit in ("", SEAT_SUITS[seat]) else "R1"
                why = Text("{card} is not one of your cards.", "{card}不是你的牌。", card=named)
        raise IllegalMove(
            rule,
            sentences(why, Text("You could bid one of {cards}.", "可以从 {cards} 中选一张。", cards=hand)),
        )

    def view(self, seat: int | None) -> View:
        rounds = self._rounds()
        standing = scoring.score(rounds, self.options.tie, self.options.cards)
        view: View = plain(
            {
                "seat": seat,
                "turn": self.turn,
                "tie": self.options.tie,
                "hands": [self.unspent(0), self.unspent(1)],
                "my_bid": self.secret if seat == 0 else None,
                "prize": None if self.turn is None else self.diamonds[self.played],
                "stock": suited(sorted(values(self.diamonds[self.played + 1 :])), PRIZE_SUIT),
                "prizes": self.diamonds[: self.played],
                "bids": self.bids,
                "takers": [each.taker for each in rounds],
                "points": standing.points,
                "carried": standing.carried,
                "winner": standing.winner,
            }
        )
        return view

    def news(self, before: Auction | None, move: Move | None, seat: int | None) -> Iterable[Text]:
        if self.secret:
            yield Text("{who} laid a bid face down.", "{who}扣着出了一张牌。", who=Who(0))
            return
        if self.played:
            yield Text(
                "{a} bid {x} and {b} bid {y}. {end}",
                "{a}出{x}，{b}出{y}。{end}",
                a=Who(0),
                x=self.bids[0][-1],
                b=Who(1),
                y=self.bids[1][-1],
                end=self._rounds()[-1].text(self.options.tie, last=self.turn is None),
            )
        if self.turn is not None:
            yield Text("{card} was turned up.", "翻开{card}。", card=self.diamonds[self.played])

    def redealt(self, seat: int, luck: Luck) -> Auction:
        turned = self.played + 1
        (stock,) = reshuffled([self.diamonds[turned:]], luck)
        secret = luck.shuffled("bid", self.unspent(0))[0] if self.secret and seat == 1 else self.secret
        return changed(self, diamonds=self.diamonds[:turned] + stock, secret=secret)

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        return "settle", {"prizes": self.diamonds, "bids": self.bids}

    def all_cards(self) -> Iterable[Card]:
        return [*self.diamonds, *self.bids[0], *self.bids[1], *self.unspent(0), *self.unspent(1)]


def deal(options: Options, luck: Luck) -> Auction:
    return Auction(options, tuple(luck.shuffled("diamonds", suited(range(1, options.cards + 1), PRIZE_SUIT))))
