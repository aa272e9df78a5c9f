"""A game of 方块大战 in play (R3, R4). Seat 0's bid waits face down until seat 1 has bid."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, Position, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.games.bidding.gops import messages as say
from cardkit.games.bidding.gops import scoring
from cardkit.games.bidding.gops.options import PRIZE_SUIT, Options, Tie, suited, value, values
from cardkit.games.bidding.gops.position import hands
from cardkit.games.hands import Hand, reshuffled
from cardkit.games.seats import SeatView
from cardkit.notation.cards import Card, read_cards
from cardkit.notation.errors import IllegalMove
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text, Who, sentences

_SPELLINGS = {"bid": "play, 出价, 出價, 出牌, 出"}


@dataclass(frozen=True)
class GopsView(SeatView):
    tie: Tie
    hands: tuple[Hand, ...]
    my_bid: Card | None  # face down
    prize: Card | None
    stock: Hand  # sorted, since its order is secret
    prizes: Hand  # of the rounds played
    bids: tuple[Hand, ...]
    takers: tuple[int | None, ...]
    points: tuple[Number, ...]
    carried: int
    winner: int | None

    @property
    def stake(self) -> int:
        return (value(self.prize) if self.prize else 0) + self.carried


@dataclass(frozen=True)
class Auction(Position[GopsView]):
    options: Options
    diamonds: Hand  # in the order that they are turned
    unspent: tuple[hands.Unspent, hands.Unspent]  # with any face-down bid still among them
    bids: tuple[Hand, ...] = ((), ())  # those that have been shown
    secret: Card | None = None
    turn: int | None = 0

    @property
    def played(self) -> int:
        return len(self.bids[0])

    def hand(self, seat: int) -> Hand:
        """The seat's hand as everybody knows it."""
        return hands.cards_in(self.unspent[seat], seat)

    def _rounds(self) -> list[scoring.Round]:
        prizes = values(self.diamonds[: self.played])
        return scoring.rounds_of(prizes, list(map(values, self.bids)), self.options.tie)

    def moves(self) -> Sequence[Move]:
        seat = self.turn or 0
        return hands.BIDS[seat][self.unspent[seat]]

    def read_move(self, text: str) -> Move:
        return Move("bid", read_cards(split_verb(text, _SPELLINGS)[1]))

    def after(self, move: Move) -> Auction:
        seat, secret, (verb, named) = self.turn or 0, self.secret, move
        card = hands.MEANT[seat].get(named[0]) if verb == "bid" and len(named) == 1 else None
        if card is None or not hands.holds(self.unspent[seat], card):
            raise self._refusal(move, card)
        if secret is None:
            return changed(self, secret=card, turn=1)
        unspent = hands.spending(self.unspent, secret, card)
        bids = (*self.bids[0], secret), (*self.bids[1], card)
        return changed(self, unspent=unspent, bids=bids, secret=None, turn=0 if unspent[0] else None)

    def _refusal(self, move: Move, meant: Card | None) -> IllegalMove:
        seat = self.turn or 0
        if move.verb != "bid" or len(move.items) != 1:
            rule, why = "R3", say.BID_ONE
        elif meant in self.bids[seat]:
            rule, why = ("R4", say.ALREADY_BID(card=Card(move.items[0])))
        else:
            rule, why = "R7" if meant else "R1", say.NOT_YOURS(card=Card(move.items[0]))
        return IllegalMove(rule, sentences(why, say.COULD_BID(cards=self.hand(seat))))

    def view(self, seat: int | None) -> GopsView:
        rounds = self._rounds()
        standing = scoring.score(rounds, self.options.tie, self.options.cards)
        return GopsView(
            seat=seat,
            turn=self.turn,
            tie=self.options.tie,
            hands=(self.hand(0), self.hand(1)),
            my_bid=self.secret if seat == 0 else None,
            prize=None if self.turn is None else self.diamonds[self.played],
            stock=suited(sorted(values(self.diamonds[self.played + 1 :])), PRIZE_SUIT),
            prizes=self.diamonds[: self.played],
            bids=self.bids,
            takers=tuple(each.taker for each in rounds),
            points=standing.points,
            carried=standing.carried,
            winner=standing.winner,
        )

    def news(self, before: Auction | None, move: Move | None, seat: int | None) -> Iterable[Text]:
        if self.secret:
            yield say.BID_FACE_DOWN(who=Who(0))
            return
        if self.played:
            end = self._rounds()[-1].text(self.options.tie, last=self.turn is None)
            yield say.BIDS_SHOWN(a=Who(0), x=self.bids[0][-1], b=Who(1), y=self.bids[1][-1], end=end)
        if self.turn is not None:
            yield say.TURNED_UP(card=self.diamonds[self.played])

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
    diamonds = tuple(shuffles.shuffled("diamonds", suited(range(1, cards + 1), PRIZE_SUIT)))
    return Auction(options, diamonds, (hands.lowest(cards),) * 2)
