"""A game of 方块大战 in play (R3, R4). Seat 0's bid waits face down until seat 1 has bid."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, Position, View, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.form import plain
from cardkit.games.bidding.gops import scoring
from cardkit.games.bidding.gops.options import PRIZE_SUIT, SEAT_SUITS, Options, suited, values
from cardkit.games.hands import Hand, reshuffled
from cardkit.notation.cards import RANKS, Card, read_cards
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, Who, sentences

_SPELLINGS = {"bid": "play, 出价, 出價, 出牌, 出"}
_SUITS = {suit: suited(range(1, len(RANKS) + 1), suit) for suit in (*SEAT_SUITS, PRIZE_SUIT)}
_MEANT = [{name: card for card in _SUITS[suit] for name in (card, card.rank)} for suit in SEAT_SUITS]
_BIT = {card: 1 << place for suit in SEAT_SUITS for place, card in enumerate(_SUITS[suit])}


def _every_hand(suit: str) -> list[tuple[Move, ...]]:
    """The bids of each of the 8,192 hands, by its bits."""
    hands: list[tuple[Move, ...]] = [()]
    for card in _SUITS[suit]:
        bid = (Move("bid", (card,)),)
        hands += [lower + bid for lower in hands]
    return hands


_BIDS = [_every_hand(suit) for suit in SEAT_SUITS]


@dataclass(frozen=True)
class Auction(Position):
    options: Options
    diamonds: Hand  # in the order that they are turned
    unspent: tuple[int, int]  # each hand as bits, with any face-down bid still in it
    bids: tuple[Hand, ...] = ((), ())  # those that have been shown
    secret: Card | None = None
    turn: int | None = 0

    @property
    def played(self) -> int:
        return len(self.bids[0])

    def hand(self, seat: int) -> Hand:
        """The seat's hand as everybody knows it."""
        return tuple(card for card in _SUITS[SEAT_SUITS[seat]] if _BIT[card] & self.unspent[seat])

    def _rounds(self) -> list[scoring.Round]:
        return scoring.rounds_of(
            values(self.diamonds[: self.played]), list(map(values, self.bids)), self.options.tie
        )

    def moves(self) -> Sequence[Move]:
        seat = self.turn or 0
        return _BIDS[seat][self.unspent[seat]]

    def read_move(self, text: str) -> Move:
        return Move("bid", read_cards(split_verb(text, _SPELLINGS)[1]))

    def after(self, move: Move) -> Auction:
        seat, secret, (verb, named) = self.turn or 0, self.secret, move
        card = _MEANT[seat].get(named[0]) if verb == "bid" and len(named) == 1 else None
        if card is None or not _BIT[card] & self.unspent[seat]:
            raise self._refusal(move, card)
        if secret is None:
            return changed(self, secret=card, turn=1)
        unspent = self.unspent[0] ^ _BIT[secret], self.unspent[1] ^ _BIT[card]
        bids = (*self.bids[0], secret), (*self.bids[1], card)
        return changed(self, unspent=unspent, bids=bids, secret=None, turn=0 if unspent[0] else None)

    def _refusal(self, move: Move, meant: Card | None) -> IllegalMove:
        seat = self.turn or 0
        if move.verb != "bid" or len(move.items) != 1:
            rule, why = "R3", Text("A bid is exactly one card.", "每轮只出一张牌。")
        elif meant in self.bids[seat]:
            rule, why = (
                "R4",
                Text("{card} has been bid already.", "{card}已经出过了。", card=Card(move.items[0])),
            )
        else:
            rule = "R7" if meant else "R1"
            why = Text("{card} is not one of your cards.", "{card}不是你的牌。", card=Card(move.items[0]))
        way = Text("You could bid one of {cards}.", "可以从 {cards} 中选一张。", cards=self.hand(seat))
        return IllegalMove(rule, sentences(why, way))

    def view(self, seat: int | None) -> View:
        rounds = self._rounds()
        standing = scoring.score(rounds, self.options.tie, self.options.cards)
        view: View = plain(
            {
                "seat": seat,
                "turn": self.turn,
                "tie": self.options.tie,
                "hands": [self.hand(0), self.hand(1)],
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

    def redealt(self, seat: int, shuffles: Shuffles) -> Auction:
        turned = self.played + 1
        (stock,) = reshuffled([self.diamonds[turned:]], shuffles)
        secret = shuffles.shuffled("bid", self.hand(0))[0] if self.secret and seat == 1 else self.secret
        return changed(self, diamonds=self.diamonds[:turned] + stock, secret=secret)

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        return "settle", {"prizes": self.diamonds, "bids": self.bids}

    def all_cards(self) -> Iterable[Card]:
        return [*self.diamonds, *self.bids[0], *self.bids[1], *self.hand(0), *self.hand(1)]


def deal(options: Options, shuffles: Shuffles) -> Auction:
    cards = options.cards
    diamonds = tuple(shuffles.shuffled("diamonds", _SUITS[PRIZE_SUIT][:cards]))
    return Auction(options, diamonds, ((1 << cards) - 1,) * 2)
