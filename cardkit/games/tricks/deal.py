"""A deal in play: leading, replying, taking the trick and drawing from the stock."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, Position, View, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.games.hands import Hand, moves_by_card, suited_pack, without
from cardkit.games.pairs import for_seat
from cardkit.games.tricks.clues import Clues
from cardkit.games.tricks.law import Law
from cardkit.notation.cards import Card, read_cards
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, Who, sentences

PLAY_SPELLINGS = {"play": "lead, 出牌, 出"}
_PLAY = moves_by_card("play", suited_pack())


class Trick(NamedTuple):
    leader: int
    lead: Card
    reply: Card
    winner: int

    @property
    def cards(self) -> Hand:
        return self.lead, self.reply


def taken_by(seat: int, tricks: Iterable[Trick]) -> Hand:
    return tuple(card for trick in tricks if trick.winner == seat for card in trick.cards)


def dealt(law: Law, cards: Sequence[Card], dealer: int, packet: int = 1) -> tuple[tuple[Hand, ...], Hand]:
    """The two hands, dealt `packet` cards at a time with the non-dealer first, and the stock."""
    size = 2 * law.hand_size
    hands = (
        law.in_order(card for n, card in enumerate(cards[:size]) if (n // packet + 1 + dealer) % 2 == seat)
        for seat in (0, 1)
    )
    return tuple(hands), tuple(cards[size:])


@dataclass(frozen=True, kw_only=True)
class TrickDeal(Position):
    """A game gives its `law` and `final_facts`. One with declarations extends the methods for moves."""

    options: Any
    dealer: int
    hands: tuple[Hand, ...]
    clues: tuple[Clues, ...]
    turn: int | None
    stock: Hand = ()  # to be drawn after tricks, the top card first
    totals: tuple[int, ...] = (0, 0)  # of the match, before this deal
    lead: Card | None = None
    tricks: tuple[Trick, ...] = ()

    @property
    @abstractmethod
    def law(self) -> Law:
        """The law for the trick now being played."""

    def open_places(self) -> Collection[int]:
        """The places in the stock, counted from the top, whose cards both players know."""
        return ()

    def is_draw_shown(self) -> bool:
        return 0 in self.open_places()

    def after_trick(self) -> Self:
        """What follows a trick. It is already the winner's turn."""
        return self.replenished()

    def opening_news(self) -> Iterable[Text]:
        return [Text("Dealer: {who}.", "{who}坐庄发牌。", who=Who(self.dealer))]

    @property
    def seat(self) -> int:
        assert self.turn is not None
        return self.turn

    @property
    def hand(self) -> Hand:
        return self.hands[self.seat]

    def playable(self) -> Hand:
        return tuple(dict.fromkeys(self.law.allowed(self.lead, self.hand)))

    def moves(self) -> Sequence[Move]:
        return [_PLAY[card] for card in self.playable()]

    def read_move(self, text: str) -> Move:
        verb, rest = split_verb(text, PLAY_SPELLINGS)
        return Move(verb, read_cards(rest))

    def after(self, move: Move) -> Self:
        return self.playing(self.card_in(move))

    def refusal(self, rule: str, why: Text) -> IllegalMove:
        way = Text(
            "You could play one of: {cards}.", "可以从这些牌里出一张：{cards}。", cards=self.playable()
        )
        return IllegalMove(rule, sentences(why, way))

    def card_in(self, move: Move) -> Card:
        """The card that the move plays, if that is legal."""
        law = self.law
        rule = law.follow_rule if self.lead else law.lead_rule
        if move.verb != "play" or len(move.items) != 1:
            raise self.refusal(rule, Text("Play one card.", "请出一张牌。"))
        card = Card(move.items[0])
        if card.is_bare and any(held.rank == card for held in self.hand):
            raise self.refusal(
                rule, Text("Give the suit of the {card} too.", "请写出 {card} 的花色。", card=card)
            )
        if card not in self.hand:
            raise self.refusal(rule, Text("You do not hold {card}.", "你手里没有 {card}。", card=card))
        duty = law.binding(self.lead, self.hand) if self.lead else None
        if duty and not duty.is_met_by(card):
            fault = Text(
                "{card} cannot answer {lead}.", "不能用 {card} 应 {lead}。", card=card, lead=self.lead
            )
            raise self.refusal(duty.rule, sentences(fault, duty.text))
        return card

    def holding(self, seat: int, hand: Iterable[Card], clues: Clues) -> Self:
        hands = for_seat(seat, self.law.in_order(hand), self.hands)
        return changed(self, hands=hands, clues=for_seat(seat, clues, self.clues))

    def showing(self, seat: int, cards: Iterable[Card]) -> Self:
        """The seat lets the other see that it holds all these cards."""
        return self.holding(seat, self.hands[seat], self.clues[seat].showing(cards))

    def playing(self, card: Card) -> Self:
        seat, law, clues = self.seat, self.law, self.clues[self.seat].losing(card)
        if self.lead is None:
            return changed(self.holding(seat, without(self.hand, [card]), clues), lead=card, turn=1 - seat)
        deal = self.holding(seat, without(self.hand, [card]), clues.lacking(law.denied(self.lead, card)))
        trick = Trick(1 - seat, self.lead, card, seat if law.beats(card, self.lead) else 1 - seat)
        return changed(deal, lead=None, tricks=(*self.tricks, trick), turn=trick.winner).after_trick()

    def replenished(self) -> Self:
        """The winner draws and then the loser. With nothing to draw or to play, the deal is over."""
        if self.stock:
            return self._drawing(self.seat)._drawing(1 - self.seat)
        return self if self.hand else changed(self, turn=None)

    def _drawing(self, seat: int) -> Self:
        card = self.stock[0]
        clues = self.clues[seat].gaining(card if self.is_draw_shown() else None)
        return changed(self.holding(seat, (*self.hands[seat], card), clues), stock=self.stock[1:])

    def view(self, seat: int | None) -> View:
        open_places = self.open_places()
        return {
            "seat": seat,
            "turn": self.turn,
            "options": self.options.to_json(),
            "dealer": self.dealer,
            "totals": list(self.totals),
            "trump": self.law.trump,
            "hand": [] if seat is None else list(map(str, self.hands[seat])),
            "clues": [clues.to_json() for clues in self.clues],
            "stock": [str(card) if n in open_places else None for n, card in enumerate(self.stock)],
            "lead": self.lead and str(self.lead),
            "tricks": [[t.leader, str(t.lead), str(t.reply), t.winner] for t in self.tricks],
        }

    def news(self, before: Self | None, move: Move | None, seat: int | None) -> Iterable[Text]:
        if before is None:
            yield from self.opening_news()
            return
        if self.lead and not before.lead:
            yield Text("{who} led {card}.", "{who}领出 {card}。", who=Who(before.seat), card=self.lead)
        if len(self.tricks) > len(before.tricks):
            yield self._trick_news(self.tricks[-1])
        if len(self.stock) < len(before.stock):
            yield from before._draw_news(self.seat, seat)

    def _trick_news(self, trick: Trick) -> Text:
        points = self.law.total(trick.cards)
        return Text(
            "{who} played {card}. Trick {n} went to {winner}{points}.",
            "{who}出 {card}。第 {n} 墩归{winner}{points}。",
            who=Who(1 - trick.leader),
            card=trick.reply,
            n=len(self.tricks),
            winner=Who(trick.winner),
            points=Text(" (+{n})", "（+{n}）", n=points) if points else "",
        )

    def _draw_news(self, winner: int, viewer: int | None) -> Iterator[Text]:
        for drawer, deal in ((winner, self), (1 - winner, changed(self, stock=self.stock[1:]))):
            if drawer == viewer or deal.is_draw_shown():
                yield Text("{who} drew {card}.", "{who}摸到 {card}。", who=Who(drawer), card=deal.stock[0])
        if len(self.stock) == 2:
            yield Text("The stock is gone.", "储备牌摸完了。")

    def redealt(self, seat: int, shuffles: Shuffles) -> Self:
        other, open_places = 1 - seat, self.open_places()
        unseen = [card for n, card in enumerate(self.stock) if n not in open_places]
        unseen += without(self.hands[other], self.clues[other].known)
        hand, rest = self.clues[other].imagine(unseen, shuffles.generator("redeal"))
        fresh = iter(rest)
        stock = tuple(card if n in open_places else next(fresh) for n, card in enumerate(self.stock))
        return changed(self.holding(other, hand, self.clues[other]), stock=stock)

    def all_cards(self) -> Iterable[Card]:
        played = [card for trick in self.tricks for card in trick.cards] + ([self.lead] if self.lead else [])
        return [*self.hands[0], *self.hands[1], *self.stock, *played]
