"""四朵金花: play, and what the solver is told."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, View, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.engine.solver import Line, Solver
from cardkit.games.hands import Hand, reshuffled
from cardkit.games.patience.four_flowers.groups import (
    NUMBERS,
    PACK,
    PLACES,
    court_groups,
    fifteens,
    is_group,
    numbers_in,
    splits,
    why,
)
from cardkit.games.patience.four_flowers.options import Courts, Options
from cardkit.games.patience.position import STOP_SPELLINGS, Ending, Patience
from cardkit.notation.cards import Card
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, sentences

_SPELLINGS = {"play": "remove, 拿掉, 拿"} | STOP_SPELLINGS
_FILLING_ORDER = [4 * row + column for row in range(4) for column in (3, 2, 1, 0)]


@dataclass(frozen=True)
class Flowers(Patience):
    places: tuple[Card | None, ...]
    hand: Hand
    most: int
    courts: Courts
    turn: int | None = 0
    ending: Ending = ""

    @property
    def showing(self) -> Hand:
        return tuple(filter(None, self.places))

    @property
    def won(self) -> bool:
        return not any(self.places)

    def lie(self) -> Hashable:
        return frozenset(self.places), len(self.hand)

    def tally(self) -> int:
        return len(self.showing) + len(self.hand)

    def is_plain_sailing(self) -> bool:
        """With no limit on a fifteen, whatever is left of a suit can always be split."""
        return not self.hand and self.most > 3

    def moves(self) -> Sequence[Move]:
        """Unless suits matter, any group of courts is as good as another."""
        showing = self.showing
        courts = islice(court_groups(showing, self.courts), None if self.courts == "same_suit" else 1)
        return [Move("play", cards) for cards in (*courts, *fifteens(showing, self.most))]

    def read_move(self, text: str) -> Move:
        verb, rest = split_verb(text, _SPELLINGS)
        return Move(verb, PACK.read(rest) if rest else ())

    def moved(self, move: Move) -> Flowers:
        cards = [card for card in self.showing if card in move.items]
        if move.verb != "play" or not move.items:
            raise self._refusal("R5", Text("Name the cards of one group.", "请指出要拿掉的一组牌。"))
        if len(cards) < len(move.items):
            raise self._refusal(
                "R5",
                Text(
                    "{cards}: each must be on the table, and named once.",
                    "{cards}：每张都得在桌上，且不能重复。",
                    cards=move.items,
                ),
            )
        if not is_group(cards, self.most, self.courts):
            raise self._refusal(*why(cards, self.most, self.courts))
        places, hand = list(self.places), iter(self.hand)
        for place in _FILLING_ORDER:
            if places[place] in cards:
                places[place] = next(hand, None)
        return changed(self, places=tuple(places), hand=tuple(hand))

    def _refusal(self, rule: str, reason: Text) -> IllegalMove:
        instead = Text("You could remove {cards}.", "可以拿掉 {cards}。", cards=self.moves()[0].items)
        return IllegalMove(rule, sentences(reason, instead))

    def view(self, seat: int | None) -> View:
        return {
            "table": [card and str(card) for card in self.places],
            "hand": len(self.hand),
            "removed": list(map(str, PACK.without(self.showing + self.hand))),
            "max_cards": self.most,
            "courts": self.courts,
            "ending": self.ending,
        }

    def told(self, before: Flowers, move: Move | None) -> Iterable[Text]:
        if move:
            new = before.hand[: len(move.items)]
            yield sentences(
                Text("Removed {cards}.", "拿掉 {cards}。", cards=move.items),
                Text("In came {cards}.", "补上 {cards}。", cards=new) if new else None,
            )

    def redealt(self, seat: int, shuffles: Shuffles) -> Flowers:
        return changed(self, hand=reshuffled([self.hand], shuffles)[0])

    def all_cards(self) -> Iterable[Card]:
        return [*self.showing, *self.hand, *PACK.without(self.showing + self.hand)]


def lay_out(deck: Sequence[Card], options: Options) -> Flowers:
    return Flowers(tuple(deck[:PLACES]), tuple(deck[PLACES:]), options.max_cards, options.courts).settled()


def deal(options: Options, shuffles: Shuffles) -> Flowers:
    return lay_out(shuffles.shuffled("pack", PACK), options)


def ways_left(left: Iterable[Card], fifteen: Sequence[str], most: int) -> int:
    """In how many ways the rest of its suit can still go, once this fifteen has."""
    rest = numbers_in((card for card in left if card not in fifteen), Card(fifteen[0]).suit)
    return len(list(splits(rest, most)))


def _steps(position: Flowers) -> Iterator[tuple[Line, Flowers]]:
    """A removal only brings cards forward, so one that any win must make, such as courts, is made at once."""
    moves, left = position.moves(), position.showing + position.hand

    def is_certain(move: Move) -> bool:
        card = Card(move.items[0])
        return card.rank not in NUMBERS or len(numbers_in(left, card.suit)) == len(move.items)

    certain = next(filter(is_certain, moves), None)
    for move in [certain] if certain else sorted(moves, key=lambda move: -len(move.items)):
        if certain or ways_left(left, move.items, position.most):
            yield (move,), position.after(move)


SOLVER = Solver(_steps, budget=30_000)
