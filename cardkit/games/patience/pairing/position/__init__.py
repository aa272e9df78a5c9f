"""Play: remove available cards, discard the hand card, turn the waste over."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, Self, TypeVar

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.form import Json
from cardkit.games.hands import Hand
from cardkit.games.patience.messages import COULD_REMOVE, NOT_AVAILABLE, PASS_BEGAN, REMOVED
from cardkit.games.patience.options import PACK
from cardkit.games.patience.pairing import messages as say
from cardkit.games.patience.pairing.position.shape import (
    PairingRules,
    Where,
    cards_in,
    emptied,
    first_places,
    how_many,
)
from cardkit.games.patience.position import STOP_SPELLINGS, Ending, Patience, PatienceView
from cardkit.games.patience.position.talon import REDEAL, TALON_SPELLINGS, TURN, Talon
from cardkit.notation.cards import Card
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, sentences


@dataclass(frozen=True, kw_only=True)
class PairingView(PatienceView):
    table: tuple[Card | Literal[""] | None, ...]  # "" for an empty place, and None for a card face down
    free: Hand
    removed: Hand
    rules: PairingRules

    def to_json(self) -> dict[str, Json]:
        written = super().to_json()
        del written["rules"]
        shown = ("hand_waste_pair", "overlap", "table_only")
        return written | {name: getattr(self.rules, name) for name in shown}


@dataclass(frozen=True)
class Pairing(Patience[PairingView]):
    """`laid` is the card dealt to each place, and `left` the places that still hold theirs."""

    rules: PairingRules
    laid: Hand
    left: int
    talon: Talon
    cleared_on: int | None = None  # the pass in which the layout went
    turn: int | None = 0
    ending: Ending = ""

    spellings = {"play": "remove, 拿掉, 取走"} | TALON_SPELLINGS | STOP_SPELLINGS

    @property
    def won(self) -> bool:
        return not self.left and (self.rules.table_only or not (self.talon.hand or self.talon.waste))

    def places(self) -> dict[Card, int]:
        return cards_in(self.left, self.laid)

    def remaining(self) -> Hand:
        return (*self.places(), *self.talon.waste, *self.talon.hand)

    def free_cards(self) -> list[Card]:
        return [self.laid[place] for place in self.rules.shape.free(self.left)]

    def lie(self) -> Hashable:
        hand, waste, number, idle = self.talon
        return self.left, hand, waste, idle if self.rules.passes == "unlimited" else number

    def tally(self) -> int:
        return how_many(self.left) + len(self.talon.hand) + len(self.talon.waste)

    def is_plain_sailing(self) -> bool:
        return not (self.talon.hand or self.talon.waste) and len(self.free_cards()) == self.tally()

    def goes_on(self) -> bool:
        return bool(self.talon.hand or self.moves())

    def table_removals(self) -> Iterator[Hand]:
        shape, free = self.rules.shape, self.free_cards()
        yield from ((card,) for card in free if card.rank not in shape.partners)
        yield from ((a, b) for a, b in combinations(free, 2) if shape.partners.get(a.rank) == b.rank)
        for card, place in self.places().items() if self.rules.overlap else ():
            if (cover := self._free_last_cover(place, free)) and shape.fit((card, cover)):
                yield card, cover

    def _free_last_cover(self, place: int, free: Sequence[Card]) -> Card | None:
        cover = self.rules.shape.last_cover(place, self.left)
        return self.laid[cover] if cover is not None and self.laid[cover] in free else None

    def talon_removals(self, talon: Talon, free: Sequence[Card]) -> Iterator[Hand]:
        """The removals that take the hand card, the top of the waste, or both."""
        partners, tops = self.rules.shape.partners, talon.hand[:1] + talon.waste[-1:]
        for top in tops:
            if (partner := partners.get(top.rank)) is None:
                yield (top,)
            yield from ((top, card) for card in free if card.rank == partner)
        if len(tops) == 2 and self.rules.hand_waste_pair and partners.get(tops[0].rank) == tops[1].rank:
            yield tops

    def moves(self) -> Sequence[Move]:
        removals = *self.table_removals(), *self.talon_removals(self.talon, self.free_cards())
        moves = [Move("play", cards) for cards in removals]
        if self.talon.hand:
            return [*moves, TURN]
        return [*moves, REDEAL] if self.talon.may_redeal(self.rules.passes, 1) else moves

    def moved(self, move: Move) -> Self:
        talon, rules, cites = self.talon, self.rules, self.rules.shape.cites
        if move == TURN:
            if not talon.hand:
                raise talon.refused_turn(cites.discard)
            return changed(self, talon=talon.turned())
        if move == REDEAL:
            if not talon.may_redeal(rules.passes, 1):
                raise talon.refused_redeal(cites.redeal, rules.passes)
            return changed(self, talon=talon.turned_over())
        if move.verb != "play" or not move.items or len(set(move.items)) < len(move.items):
            raise self._refusal(cites.remove, say.NAME_EACH_ONCE)
        cards = tuple(map(Card, move.items))
        if fault := rules.fault(cards, [self._where(card, cards) for card in cards]):
            raise self._refusal(*fault)
        return self.without(cards, talon)

    def without(self, cards: Hand, talon: Talon) -> Self:
        """After a legal removal, made when the hand and the waste lie as in `talon`."""
        left = emptied(self.left, self.laid, cards)
        talon = talon.played(
            hand=bool(talon.hand) and talon.hand[0] in cards,
            waste=bool(talon.waste) and talon.waste[-1] in cards,
        )
        cleared_on = self.cleared_on or (None if left else talon.pass_number)
        return changed(self, left=left, talon=talon, cleared_on=cleared_on)

    def _where(self, card: Card, removed: Hand) -> Where:
        """A card that is gone, in the hand or face down gets the same refusal, which so gives nothing away."""
        free = self.free_cards()
        if card in free or card in self.talon.hand[:1] + self.talon.waste[-1:]:
            return "free" if card in free else "hand" if card in self.talon.hand else "waste"
        place = self.places().get(card)
        if place is None or self.rules.face_down:
            raise self._refusal(self.rules.shape.cites.cover, NOT_AVAILABLE(card=card))
        return "under_partner" if self._free_last_cover(place, free) in removed else "covered"

    def _refusal(self, rule: str, reason: Text) -> IllegalMove:
        move = self.moves()[0]
        turning = {TURN: say.COULD_DISCARD, REDEAL: say.COULD_REDEAL}
        instead = turning.get(move) or COULD_REMOVE(cards=move.items)
        return IllegalMove(rule, sentences(reason, instead))

    def _hidden(self) -> list[int]:
        free = self.rules.shape.free(self.left)
        return (
            [place for place in self.places().values() if place not in free] if self.rules.face_down else []
        )

    def view(self, seat: int | None) -> PairingView:
        hidden, rules, remaining = self._hidden(), self.rules, set(self.remaining())
        return PairingView(
            table=tuple(
                None if place in hidden else card if card in remaining else ""
                for place, card in enumerate(self.laid)
            ),
            free=tuple(self.free_cards()),
            removed=tuple(card for card in PACK if card not in remaining),
            talon=None if rules.open_hand else self.talon.view(rules.passes, shown=1),
            rules=rules,
            ending=self.ending,
        )

    def told(self, before: Pairing, move: Move) -> Iterable[Text]:
        if move == TURN:
            yield say.DISCARDED(card=before.talon.hand[0])
        elif move == REDEAL:
            yield PASS_BEGAN(n=self.talon.pass_number)
        else:
            yield REMOVED(cards=move.items)

    def redealt(self, seat: int, shuffles: Shuffles) -> Self:
        hidden = self._hidden()
        talon, (cards,) = self.talon.redealt([tuple(self.laid[place] for place in hidden)], shuffles, shown=1)
        others = dict(zip(hidden, cards, strict=True))
        laid = tuple(others.get(place, card) for place, card in enumerate(self.laid))
        return changed(self, talon=talon, laid=laid)

    def all_cards(self) -> Iterable[Card]:
        return [*self.remaining(), *PACK.without(self.remaining())]


Kind = TypeVar("Kind", bound=Pairing)


def lay_out(kind: type[Kind], rules: PairingRules, deck: Sequence[Card]) -> Kind:
    laid = len(deck) if rules.open_hand else len(rules.shape.covers)
    return kind(rules, tuple(deck[:laid]), first_places(laid), Talon(tuple(deck[laid:]))).settled()
