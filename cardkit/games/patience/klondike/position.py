"""A deal of Klondike in play."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, View
from cardkit.engine.shuffles import Shuffles
from cardkit.games.hands import Hand
from cardkit.games.patience.klondike import wording
from cardkit.games.patience.klondike.foundations import Foundations, foundations_of
from cardkit.games.patience.klondike.law import ONTO, PACK, SPACE, UP, Law, law_of
from cardkit.games.patience.klondike.pass_orders import PassOrders
from cardkit.games.patience.position import NEW_TRAIL, Ending, Patience, Trail
from cardkit.games.patience.talon import REDEAL, TURN, Talon
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

COLUMNS = 7
_COLUMN_NAMED = {str(column + 1): column for column in range(COLUMNS)}


@dataclass(unsafe_hash=True)  # never changed, but a frozen dataclass takes three times as long to make
class Klondike(Patience):
    """Each column is its face-down cards in `downs` and its face-up run in `runs`, both from the bottom up."""

    law: Law
    downs: tuple[Hand, ...]
    runs: tuple[Hand, ...]
    foundations: Foundations
    talon: Talon
    orders: PassOrders
    trail: Trail | None = field(default=NEW_TRAIL, compare=False, repr=False)
    turn: int | None = 0
    ending: Ending = ""

    @property
    def won(self) -> bool:
        return not self.foundations.places

    def tally(self) -> int:
        return len(self.foundations.cards)

    def lie(self) -> Hashable:
        talon = self.talon
        counted = self.law.passes != "unlimited" or self.orders.follow(talon.pass_number)
        return self.downs, self.runs, self.foundations.piles, talon if counted else talon[:2]

    def may_redeal(self) -> bool:
        return self.talon.may_redeal(self.law.passes, self.orders.most_idle)

    def goes_on(self) -> bool:
        return bool(self.talon.hand or (self.foundations.places and (self.may_redeal() or self.moves())))

    def is_plain_sailing(self) -> bool:
        return not any(self.downs)

    def moves(self) -> list[Move]:
        """Only the first empty column is listed, and a column is not moved whole to another."""
        law, runs, foundations, talon = self.law, self.runs, self.foundations, self.talon
        followers, places, loose = law.followers, foundations.places, talon.waste[-1:]
        movable = set(loose).union(*runs) if law.part_runs else {*loose, *[run[0] for run in runs if run]}
        if law.worry_back:
            movable.update(foundations.tops)
        moves = self.ways_up(loose[0]) if loose and loose[0] in places else []
        for run in runs:
            if run:
                end = run[-1]
                if end in places:
                    moves += self.ways_up(end)
                for card in followers[end]:
                    if card in movable:
                        moves.append(ONTO[card][end])
        if () in runs and (fillers := movable & law.space_fillers):
            for run, down in zip(runs, self.downs, strict=True):
                if run and not down:
                    fillers.discard(run[0])
            moves += map(SPACE.__getitem__, sorted(fillers))
        if talon.hand:
            moves.append(TURN)
        elif self.may_redeal():
            moves.append(REDEAL)
        return moves

    def ways_up(self, card: Card) -> list[Move]:
        """Which of two piles takes a card matters only if cards may come back."""
        places = self.foundations.places[card]
        if len(places) > 1 and self.law.worry_back:
            return [UP[card], ONTO[card][self.foundations.piles[places[1]][-1]]]
        return [UP[card]]

    def read_move(self, text: str) -> Move:
        return wording.read_move(text)

    def moved(self, move: Move) -> Klondike:
        verb, items = move
        if items:
            following = self._card_moved(verb, items)
        elif verb == "turn" and self.talon.hand:
            following = self.with_talon(self.talon.turned(self.law.draw))
        elif verb == "redeal" and self.may_redeal():
            following = self.with_talon(self.talon.turned_over(self.orders.after(self.talon.pass_number)))
        else:
            following = None
        if following is None:
            raise wording.refusal(self, move)
        return following

    def with_talon(self, talon: Talon) -> Klondike:
        law, runs, foundations, trail = self.law, self.runs, self.foundations, self.trail
        if trail:
            trail = (
                self._retraced(trail, runs, foundations, talon) if law.passes == "unlimited" else NEW_TRAIL
            )
        return Klondike(law, self.downs, runs, foundations, talon, self.orders, trail)

    def _retraced(
        self, trail: Trail, runs: tuple[Hand, ...], foundations: Foundations, talon: Talon
    ) -> Trail:
        """Along a trail the face-down cards stay put, and the waste fixes the hand unless it is shuffled."""
        old, shuffled = self.talon, self.law.reshuffle
        return trail.then(
            trail.lie or (self.runs, self.foundations.piles, old[:2] if shuffled else len(old.waste)),
            (runs, foundations.piles, talon[:2] if shuffled else len(talon.waste)),
        )

    def _card_moved(self, verb: str, items: tuple[Any, ...]) -> Klondike | None:
        """None if the move is illegal."""
        law, downs, foundations, talon = self.law, self.downs, self.foundations, self.talon
        card, runs = items[0], list(self.runs)
        source, may_go_up, may_go_across = -1, True, True
        for column, run in enumerate(runs):
            if card in run:
                source, start = column, run.index(card)
                cards, runs[column] = run[start:], run[:start]
                may_go_up, may_go_across = len(cards) == 1, law.part_runs or not start
                break
        else:
            if talon.waste and card == talon.waste[-1]:
                cards, talon = talon.waste[-1:], talon.played(waste=True)
            elif law.worry_back and card in foundations.tops:
                cards, foundations, may_go_up = (Card(card),), foundations.without(card), False
            else:
                return None

        if (column := self._column_for(verb, items)) >= 0 and may_go_across:
            runs[column] += cards
        elif may_go_up and (place := self._pile_for(verb, items)) >= 0:
            foundations = foundations.added(cards[0], place)
        else:
            return None

        if source >= 0 and not runs[source] and (down := downs[source]):
            runs[source] = down[-1:]
            downs = (*downs[:source], down[:-1], *downs[source + 1 :])
        laid = tuple(runs)
        trail = self.trail and (
            self._retraced(self.trail, laid, foundations, talon)
            if downs is self.downs and talon is self.talon
            else NEW_TRAIL
        )
        return Klondike(law, downs, laid, foundations, talon, self.orders, trail)

    def _column_for(self, verb: str, items: tuple[Any, ...]) -> int:
        """The column that the move names, if the card fits there; else -1."""
        if verb == "play" and len(items) == 2 and items[1] in self.law.holders[items[0]]:
            for column, run in enumerate(self.runs):
                if run and run[-1] == items[1]:
                    return column
        elif verb == "space" and items[0] in self.law.space_fillers and () in self.runs:
            column = self.runs.index(()) if len(items) == 1 else _COLUMN_NAMED.get(" ".join(items[1:]), -1)
            return -1 if self.runs[column] else column
        return -1

    def _pile_for(self, verb: str, items: tuple[Any, ...]) -> int:
        """The foundation that the move names, if the card fits there; else -1."""
        places = self.foundations.places.get(items[0])
        if places and verb == "up" and len(items) == 1:
            return places[0]
        if places and verb == "play" and len(items) == 2 and self.foundations.tops.get(items[1]) in places:
            return self.foundations.tops[items[1]]
        return -1

    def view(self, seat: int | None) -> View:
        law, talon = self.law, self.talon
        return {
            "face_down": [len(down) for down in self.downs],
            "runs": [list(map(str, run)) for run in self.runs],
            "foundations": [list(map(str, pile)) for pile in self.foundations.piles],
            **talon.view(law.passes, shuffled=law.reshuffle),
            "talon": sorted(map(str, talon.hand + talon.waste)) if talon.pass_number > 1 else None,
            "law": {name: getattr(law, name) for name in _OPTIONS},
            "ending": self.ending,
        }

    def told(self, before: Klondike | None, move: Move | None) -> Iterable[Text]:
        return wording.told(before, move, self) if before and move else ()

    def redealt(self, seat: int, shuffles: Shuffles) -> Klondike:
        talon, downs = self.talon.redealt(self.downs, shuffles, shuffled=self.law.reshuffle)
        orders = PassOrders.drawn(self.law, talon.hand + talon.waste, shuffles)
        return changed(self, downs=tuple(downs), talon=talon, orders=orders)

    def all_cards(self) -> Iterable[Card]:
        return chain(*self.downs, *self.runs, *self.foundations.piles, self.talon.hand, self.talon.waste)


_OPTIONS = ("draw", "passes", "spaces", "worry_back", "part_runs", "build", "foundations", "reshuffle")
_DEALT_TO = [column for row in range(COLUMNS) for column in range(row, COLUMNS)]
LAID_OUT = len(_DEALT_TO)
COLUMN_PLACES = [[place for place, to in enumerate(_DEALT_TO) if to == column] for column in range(COLUMNS)]


def lay_out(law: Law, deck: Sequence[Card], orders: PassOrders) -> Klondike:
    columns = [[deck[place] for place in places] for places in COLUMN_PLACES]
    downs, runs = tuple(tuple(column[:-1]) for column in columns), tuple((column[-1],) for column in columns)
    return Klondike(law, downs, runs, foundations_of(law, ((),) * 4), Talon(tuple(deck[LAID_OUT:])), orders)


def deal(law: Law, shuffles: Shuffles) -> Klondike:
    deck = shuffles.shuffled("pack", PACK)
    return lay_out(law, deck, PassOrders.drawn(law, deck[LAID_OUT:], shuffles))


def imagined(view: View) -> Klondike:
    """A position that looks like the view, with the hidden cards in an order that means nothing."""
    law = law_of(**view["law"])
    runs, piles = (tuple(tuple(map(Card, cards)) for cards in view[part]) for part in ("runs", "foundations"))
    waste = tuple(map(Card, view["waste"]))
    seen = set(waste).union(*runs, *piles)
    pool = view["talon"] or PACK
    hand = view["hand"] if all(view["hand"]) else [card for card in pool if card not in seen]
    talon = Talon(tuple(map(Card, hand[: len(view["hand"])])), waste, view["pass"], view["idle"])
    seen.update(talon.hand)
    hidden = (card for card in PACK if card not in seen)
    downs = tuple(tuple(next(hidden) for _ in range(count)) for count in view["face_down"])
    orders = PassOrders.drawn(law, talon.hand + waste, Shuffles(0))
    return Klondike(law, downs, runs, foundations_of(law, piles), talon, orders, None)
