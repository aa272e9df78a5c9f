"""Play: remove available cards, discard the hand card, turn the waste over."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self, TypeVar

from cardkit.engine.position import Move, View, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.games.hands import Hand
from cardkit.games.patience.pairing.law import PACK, Law, Where
from cardkit.games.patience.position import STOP_SPELLINGS, Ending, Patience
from cardkit.games.patience.talon import REDEAL, TALON_SPELLINGS, TURN, Talon, pass_begun
from cardkit.notation.cards import Card
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, sentences

_SPELLINGS = {"play": "remove, 拿掉, 取走"} | TALON_SPELLINGS | STOP_SPELLINGS


@dataclass(frozen=True)
class Pairing(Patience):
    """`laid` is the card dealt to each place, and `left` the places that still hold theirs."""

    law: Law
    laid: Hand
    left: int
    talon: Talon
    cleared_on: int | None = None  # the pass in which the layout went
    turn: int | None = 0
    ending: Ending = ""

    @property
    def won(self) -> bool:
        return not self.left and (self.law.table_only or not (self.talon.hand or self.talon.waste))

    def places(self) -> dict[Card, int]:
        return {card: place for place, card in enumerate(self.laid) if self.left >> place & 1}

    def remaining(self) -> Hand:
        return (*self.places(), *self.talon.waste, *self.talon.hand)

    def free_cards(self) -> list[Card]:
        return [self.laid[place] for place in self.law.shape.free(self.left)]

    def lie(self) -> Hashable:
        talon = self.talon
        return (
            self.left,
            talon.hand,
            talon.waste,
            talon.idle if self.law.passes == "unlimited" else talon.pass_number,
        )

    def tally(self) -> int:
        return self.left.bit_count() + len(self.talon.hand) + len(self.talon.waste)

    def is_plain_sailing(self) -> bool:
        return not (self.talon.hand or self.talon.waste) and len(self.free_cards()) == self.tally()

    def goes_on(self) -> bool:
        return bool(self.talon.hand or self.moves())

    def table_removals(self) -> Iterator[Hand]:
        shape, free = self.law.shape, self.free_cards()
        yield from ((card,) for card in free if card.rank not in shape.partners)
        yield from ((a, b) for a, b in combinations(free, 2) if shape.partners.get(a.rank) == b.rank)
        for place in self.places().values() if self.law.overlap else ():
            covers = self.left & shape.on_top[place]
            pair = self.laid[place], self.laid[covers.bit_length() - 1]
            if covers.bit_count() == 1 and pair[1] in free and shape.fit(pair):
                yield pair

    def talon_removals(self, talon: Talon, free: Sequence[Card]) -> Iterator[Hand]:
        """The removals that take the hand card, the top of the waste, or both."""
        partners, tops = self.law.shape.partners, talon.hand[:1] + talon.waste[-1:]
        for top in tops:
            if (partner := partners.get(top.rank)) is None:
                yield (top,)
            yield from ((top, card) for card in free if card.rank == partner)
        if len(tops) == 2 and self.law.hand_waste_pair and partners.get(tops[0].rank) == tops[1].rank:
            yield tops

    def moves(self) -> Sequence[Move]:
        removals = *self.table_removals(), *self.talon_removals(self.talon, self.free_cards())
        moves = [Move("play", cards) for cards in removals]
        if self.talon.hand:
            return [*moves, TURN]
        return [*moves, REDEAL] if self.talon.may_redeal(self.law.passes, 1) else moves

    def read_move(self, text: str) -> Move:
        verb, rest = split_verb(text, _SPELLINGS)
        return Move(verb, PACK.read(rest) if rest else ())

    def moved(self, move: Move) -> Self:
        talon, law, rules = self.talon, self.law, self.law.shape.rules
        if move == TURN:
            if not talon.hand:
                raise talon.refused_turn(rules.discard)
            return self._with(talon=talon.turned())
        if move == REDEAL:
            if not talon.may_redeal(law.passes, 1):
                raise talon.refused_redeal(rules.redeal, law.passes)
            return self._with(talon=talon.turned_over())
        if move.verb != "play" or not move.items or len(set(move.items)) < len(move.items):
            raise self._refusal(
                rules.remove, Text("Name each card to remove, once.", "请指出要拿掉的牌，每张写一次。")
            )
        cards = tuple(map(Card, move.items))
        if fault := law.fault(cards, [self._where(card, cards) for card in cards]):
            raise self._refusal(*fault)
        return self.without(cards, talon)

    def without(self, cards: Hand, talon: Talon) -> Self:
        """After a legal removal, made when the hand and the waste lie as in `talon`."""
        left = self.left
        for card in cards:
            if card in self.laid:
                left ^= 1 << self.laid.index(card)
        talon = talon.played(
            hand=bool(talon.hand) and talon.hand[0] in cards,
            waste=bool(talon.waste) and talon.waste[-1] in cards,
        )
        return self._with(
            left=left, talon=talon, cleared_on=self.cleared_on or (None if left else talon.pass_number)
        )

    def _where(self, card: Card, removed: Hand) -> Where:
        """A card that is gone, in the hand or face down gets the same refusal, which so gives nothing away."""
        free = self.free_cards()
        if card in free or card in self.talon.hand[:1] + self.talon.waste[-1:]:
            return "free" if card in free else "hand" if card in self.talon.hand else "waste"
        place = self.places().get(card)
        if place is None or self.law.face_down:
            raise self._refusal(
                self.law.shape.rules.cover, Text("{card} is not available.", "{card} 现在不能用。", card=card)
            )
        covers = [self.laid[cover] for cover in self.law.shape.covers[place] if self.left >> cover & 1]
        return (
            "under_partner" if len(covers) == 1 and covers[0] in removed and covers[0] in free else "covered"
        )

    def _refusal(self, rule: str, reason: Text) -> IllegalMove:
        move = self.moves()[0]
        instead = {
            TURN: Text("You could discard the hand card.", "可以把手牌弃掉。"),
            REDEAL: Text("You could turn the waste over.", "可以把弃牌翻过来重用。"),
        }.get(move) or Text("You could remove {cards}.", "可以拿掉 {cards}。", cards=move.items)
        return IllegalMove(rule, sentences(reason, instead))

    def _hidden(self) -> list[int]:
        free = self.law.shape.free(self.left)
        return [place for place in self.places().values() if place not in free] if self.law.face_down else []

    def view(self, seat: int | None) -> View:
        """In `table`, a place that is empty is "", and a card that is face down is None."""
        hidden, law, remaining = self._hidden(), self.law, set(self.remaining())
        return {
            "table": [
                None if place in hidden else str(card) if self.left >> place & 1 else ""
                for place, card in enumerate(self.laid)
            ],
            "free": list(map(str, self.free_cards())),
            "removed": [str(card) for card in PACK if card not in remaining],
            **({} if law.open_hand else self.talon.view(law.passes, shown=1)),
            "hand_waste_pair": law.hand_waste_pair,
            "overlap": law.overlap,
            "table_only": law.table_only,
            "ending": self.ending,
        }

    def told(self, before: Pairing, move: Move | None) -> Iterable[Text]:
        if move == TURN:
            yield Text("Discarded {card}.", "弃掉 {card}。", card=before.talon.hand[0])
        elif move == REDEAL:
            yield pass_begun(self.talon)
        elif move:
            yield Text("Removed {cards}.", "拿掉 {cards}。", cards=move.items)

    def redealt(self, seat: int, shuffles: Shuffles) -> Self:
        hidden = self._hidden()
        talon, (cards,) = self.talon.redealt([tuple(self.laid[place] for place in hidden)], shuffles, shown=1)
        others = dict(zip(hidden, cards, strict=True))
        return self._with(
            talon=talon, laid=tuple(others.get(place, card) for place, card in enumerate(self.laid))
        )

    def all_cards(self) -> Iterable[Card]:
        return [*self.remaining(), *PACK.without(self.remaining())]


Kind = TypeVar("Kind", bound=Pairing)


def lay_out(kind: type[Kind], law: Law, deck: Sequence[Card]) -> Kind:
    laid = len(deck) if law.open_hand else len(law.shape.covers)
    return kind(law, tuple(deck[:laid]), (1 << laid) - 1, Talon(tuple(deck[laid:]))).settled()
