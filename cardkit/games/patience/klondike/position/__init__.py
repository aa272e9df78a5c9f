"""A deal of Klondike in play.

A move is "7D 8C" (a card, with any on it, onto another), "up AS", "space KH" (or "space KH 3", naming the
column), "turn", "redeal" or "stop".
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import cast

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.form import Json
from cardkit.games.hands import Hand
from cardkit.games.patience.klondike import messages as say
from cardkit.games.patience.klondike.position.foundations import Foundations, foundations_of
from cardkit.games.patience.klondike.position.pass_orders import PassOrders
from cardkit.games.patience.klondike.position.placing import HEIGHT, ONTO, SPACE, UP, KlondikeRules, Source
from cardkit.games.patience.messages import PASS_BEGAN
from cardkit.games.patience.options import PACK, SUITS
from cardkit.games.patience.position import NEW_TRAIL, STOP_SPELLINGS, Ending, Patience, PatienceView, Trail
from cardkit.games.patience.position.talon import REDEAL, TALON_SPELLINGS, TURN, Talon, TalonView
from cardkit.notation.cards import Card, read_cards
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, sentences

COLUMNS = 7
_COLUMN_NAMED = {str(column + 1): column for column in range(COLUMNS)}

_SPELLINGS = {"play": "move, 移", "up": "收", "space": "空列"} | TALON_SPELLINGS | STOP_SPELLINGS


@dataclass(frozen=True, kw_only=True)
class KlondikeView(PatienceView):
    face_down: tuple[int, ...]  # how many, in each column
    runs: tuple[Hand, ...]
    foundations: tuple[Hand, ...]
    talon: TalonView
    talon_cards: Hand | None  # sorted, once a whole pass has shown them
    rules: KlondikeRules

    def to_json(self) -> dict[str, Json]:
        written = super().to_json()
        written["talon"], written["law"] = written.pop("talon_cards"), written.pop("rules")
        del written["law"]["cites"]
        return written


@dataclass(unsafe_hash=True)  # never changed, but a frozen dataclass takes three times as long to make
class Klondike(Patience[KlondikeView]):
    """Each column is its face-down cards in `downs` and its face-up run in `runs`, both from the bottom up."""

    rules: KlondikeRules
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
        counted = self.rules.passes != "unlimited" or self.orders.follow(talon.pass_number)
        return self.downs, self.runs, self.foundations.piles, talon if counted else talon[:2]

    def may_redeal(self) -> bool:
        return self.talon.may_redeal(self.rules.passes, self.orders.most_idle)

    def goes_on(self) -> bool:
        return bool(self.talon.hand or (self.foundations.places and (self.may_redeal() or self.moves())))

    def is_plain_sailing(self) -> bool:
        return not any(self.downs)

    def moves(self) -> list[Move]:
        """Only the first empty column is listed, and a column is not moved whole to another."""
        rules, runs, foundations, talon = self.rules, self.runs, self.foundations, self.talon
        followers, places, loose = rules.followers, foundations.places, talon.waste[-1:]
        movable = set(loose).union(*runs) if rules.part_runs else {*loose, *[run[0] for run in runs if run]}
        if rules.worry_back:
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
        if () in runs and (fillers := movable & rules.space_fillers):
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
        if len(places) > 1 and self.rules.worry_back:
            return [UP[card], ONTO[card][self.foundations.piles[places[1]][-1]]]
        return [UP[card]]

    def read_move(self, text: str) -> Move:
        verb, rest = split_verb(text, _SPELLINGS)
        if verb == "space" and (numbered := re.fullmatch(r"(.*[^桃心块片花\s])\s+(\d)", rest)):
            return Move(verb, (*read_cards(numbered[1]), numbered[2]))
        return Move(verb, read_cards(re.sub(r"\b(?:onto|on|to)\b|->|[→到接]", " ", rest)))

    def moved(self, move: Move) -> Klondike:
        verb, items = move
        if items:
            following = self._card_moved(verb, cast("Hand", items))
        elif verb == "turn" and self.talon.hand:
            following = self.with_talon(self.talon.turned(self.rules.draw))
        elif verb == "redeal" and self.may_redeal():
            following = self.with_talon(self.talon.turned_over(self.orders.after(self.talon.pass_number)))
        else:
            following = None
        if following is None:
            raise _refusal(self, move)
        return following

    def with_talon(self, talon: Talon) -> Klondike:
        rules, runs, foundations, trail = self.rules, self.runs, self.foundations, self.trail
        if trail:
            trail = (
                self._retraced(trail, runs, foundations, talon) if rules.passes == "unlimited" else NEW_TRAIL
            )
        return Klondike(rules, self.downs, runs, foundations, talon, self.orders, trail)

    def _retraced(
        self, trail: Trail, runs: tuple[Hand, ...], foundations: Foundations, talon: Talon
    ) -> Trail:
        """Along a trail the face-down cards stay put, and the waste fixes the hand unless it is shuffled."""
        old, shuffled = self.talon, self.rules.reshuffle
        return trail.then(
            trail.lie or (self.runs, self.foundations.piles, old[:2] if shuffled else len(old.waste)),
            (runs, foundations.piles, talon[:2] if shuffled else len(talon.waste)),
        )

    def _card_moved(self, verb: str, items: Hand) -> Klondike | None:
        """None if the move is illegal."""
        rules, downs, foundations, talon = self.rules, self.downs, self.foundations, self.talon
        card, runs = items[0], list(self.runs)
        source, may_go_up, may_go_across = -1, True, True
        for column, run in enumerate(runs):
            if card in run:
                source, start = column, run.index(card)
                cards, runs[column] = run[start:], run[:start]
                may_go_up, may_go_across = len(cards) == 1, rules.part_runs or not start
                break
        else:
            if talon.waste and card == talon.waste[-1]:
                cards, talon = talon.waste[-1:], talon.played(waste=True)
            elif rules.worry_back and card in foundations.tops:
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
        return Klondike(rules, downs, laid, foundations, talon, self.orders, trail)

    def _column_for(self, verb: str, items: Hand) -> int:
        """The column that the move names, if the card fits there; else -1."""
        if verb == "play" and len(items) == 2 and items[1] in self.rules.holders[items[0]]:
            for column, run in enumerate(self.runs):
                if run and run[-1] == items[1]:
                    return column
        elif verb == "space" and items[0] in self.rules.space_fillers and () in self.runs:
            column = self.runs.index(()) if len(items) == 1 else _COLUMN_NAMED.get(" ".join(items[1:]), -1)
            return -1 if self.runs[column] else column
        return -1

    def _pile_for(self, verb: str, items: Hand) -> int:
        """The foundation that the move names, if the card fits there; else -1."""
        places = self.foundations.places.get(items[0])
        if places and verb == "up" and len(items) == 1:
            return places[0]
        if places and verb == "play" and len(items) == 2 and self.foundations.tops.get(items[1]) in places:
            return self.foundations.tops[items[1]]
        return -1

    def view(self, seat: int | None) -> KlondikeView:
        rules, talon = self.rules, self.talon
        return KlondikeView(
            face_down=tuple(map(len, self.downs)),
            runs=self.runs,
            foundations=self.foundations.piles,
            talon=talon.view(rules.passes, shuffled=rules.reshuffle),
            talon_cards=tuple(sorted(talon.hand + talon.waste)) if talon.pass_number > 1 else None,
            rules=rules,
            ending=self.ending,
        )

    def told(self, before: Klondike, move: Move) -> Iterator[Text]:
        if move == TURN:
            yield say.TURNED_PACKET(cards=self.talon.waste[len(before.talon.waste) :])
            return
        if move == REDEAL:
            shuffled = before.orders.follow(before.talon.pass_number)
            yield sentences(say.SHUFFLED if shuffled else None, PASS_BEGAN(n=self.talon.pass_number))
            return
        card = Card(move.items[0])
        cards = (lifted(self, card) or [()])[0]
        if card in self.foundations.tops:
            went = say.WENT_UP(card=card)
        elif move.verb == "space":
            went = say.WENT_TO_SPACE(cards=cards)
        else:
            went = say.WENT_ON(cards=cards, onto=Card(move.items[1]))
        shown = [old[-1] for old, new in zip(before.downs, self.downs, strict=True) if old != new]
        yield sentences(went, say.TURNED_UP(card=shown[0]) if shown else None)

    def redealt(self, seat: int, shuffles: Shuffles) -> Klondike:
        talon, downs = self.talon.redealt(self.downs, shuffles, shuffled=self.rules.reshuffle)
        orders = PassOrders.drawn(self.rules, talon.hand + talon.waste, shuffles)
        return changed(self, downs=tuple(downs), talon=talon, orders=orders)

    def all_cards(self) -> Iterable[Card]:
        return chain(*self.downs, *self.runs, *self.foundations.piles, self.talon.hand, self.talon.waste)


def lifted(position: Klondike, card: Card) -> tuple[Hand, Source, bool] | None:
    """The cards that would move with this one, where from, and whether that splits a run."""
    for run in position.runs:
        if card in run:
            return run[run.index(card) :], "column", card != run[0]
    if card in position.talon.waste[-1:]:
        return (card,), "waste", False
    return ((card,), "foundation", False) if card in position.foundations.tops else None


def described(position: Klondike, move: Move) -> Text:
    """A legal move, as something to do."""
    if move in (TURN, REDEAL):
        return say.TO_TURN if move == TURN else say.TO_REDEAL
    card = Card(move.items[0])
    if move.verb == "space":
        return say.TO_FILL_SPACE(card=card)
    if move.verb == "up" or move.items[1] in position.foundations.tops:
        return say.TO_PUT_UP(card=card)
    return say.TO_PUT_ON(card=card, onto=Card(move.items[1]))


def _refusal(position: Klondike, move: Move) -> IllegalMove:
    """Why an illegal move is so, with a legal one: of the same card if it has any."""
    fault, moves = _fault(position, move), position.moves()
    of_the_card = [other for other in moves if other.items[:1] == move.items[:1]]
    instead = next(iter(of_the_card or moves), None)
    advice = instead and say.YOU_COULD(move=described(position, instead))
    return IllegalMove(fault.rule, sentences(fault.reason, advice))


def _fault(position: Klondike, move: Move) -> IllegalMove:
    rules, (verb, items) = position.rules, move
    if move == TURN:
        return position.talon.refused_turn(rules.cites.hand)
    if move == REDEAL:
        idle = rules.passes == "unlimited" and position.talon.waste and not position.talon.hand
        return position.talon.refused_redeal("R10" if idle else rules.cites.redeal, rules.passes)
    if (verb, len(items)) not in (("play", 2), ("up", 1), ("space", 1), ("space", 2)):
        return IllegalMove("R3", say.HOW_TO_WRITE)
    card, *others = named = [Card(item) for item in items[: 2 if verb == "play" else 1]]
    PACK.check_suited(named)
    if not (moving := lifted(position, card)):
        return _out_of_reach(position, card)
    onto, up = others[0] if others else None, verb == "up"
    if up:
        onto = _nearest_top(position, card)
    elif onto in position.foundations.tops:
        up = True
    elif onto and all(onto not in run[-1:] for run in position.runs):
        return IllegalMove("R3", say.NOT_AN_END(card=onto))
    legal, step = rules.judge(moving[0], onto, up=up, source=moving[1], splits_run=moving[2])
    if not legal:
        return IllegalMove(step.rule, step.text)
    return IllegalMove("R5", say.NOT_EMPTY if () in position.runs else say.NONE_EMPTY)


def _nearest_top(position: Klondike, card: Card) -> Card | None:
    """The top of the foundation that the card was most likely meant for."""
    piles = position.foundations.piles
    if position.rules.foundations == "suit" or card.rank == "A":
        pile = piles[SUITS.index(card.suit)]
    else:
        pile = min(piles, key=lambda pile: abs(len(pile) + 1 - HEIGHT[card]))
    return pile[-1] if pile else None


def _out_of_reach(position: Klondike, card: Card) -> IllegalMove:
    """The words are the same for a card in the hand and one face down, so they give nothing away."""
    cites = position.rules.cites
    if card in position.talon.waste:
        return IllegalMove(cites.hand, say.TOP_OF_WASTE(top=position.talon.waste[-1]))
    if card in position.foundations.cards:
        return IllegalMove(cites.taking_back, say.BURIED_ON_FOUNDATION(card=card))
    return IllegalMove("R3", say.NOT_FACE_UP(card=card))


_DEALT_TO = [column for row in range(COLUMNS) for column in range(row, COLUMNS)]
LAID_OUT = len(_DEALT_TO)
COLUMN_PLACES = [[place for place, to in enumerate(_DEALT_TO) if to == column] for column in range(COLUMNS)]


def lay_out(rules: KlondikeRules, deck: Sequence[Card], orders: PassOrders) -> Klondike:
    columns = [[deck[place] for place in places] for places in COLUMN_PLACES]
    downs, runs = tuple(tuple(column[:-1]) for column in columns), tuple((column[-1],) for column in columns)
    talon = Talon(tuple(deck[LAID_OUT:]))
    return Klondike(rules, downs, runs, foundations_of(rules, ((),) * 4), talon, orders)


def deal(rules: KlondikeRules, shuffles: Shuffles) -> Klondike:
    deck = shuffles.shuffled("pack", PACK)
    return lay_out(rules, deck, PassOrders.drawn(rules, deck[LAID_OUT:], shuffles))
