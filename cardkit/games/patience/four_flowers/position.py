"""A deal of 四朵金花 in play, and the groups that may be removed."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, islice

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move
from cardkit.engine.shuffles import Shuffles
from cardkit.games.hands import Hand, reshuffled
from cardkit.games.patience.four_flowers import messages as say
from cardkit.games.patience.four_flowers.options import COURTS, NUMBERS, PACK, PLACES, Courts, Options
from cardkit.games.patience.messages import COULD_REMOVE, REMOVED
from cardkit.games.patience.options import SUITS
from cardkit.games.patience.position import STOP_SPELLINGS, Ending, Patience, PatienceView
from cardkit.notation.cards import Card
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, sentences, sum_text

Numbers = tuple[int, ...]


@cache
def sums(numbers: Numbers, total: int = 15, most: int = 5) -> list[Numbers]:
    """Each choice of at most `most` of the numbers that adds up to the total, shortest first."""
    return [each for size in range(1, most + 1) for each in combinations(numbers, size) if sum(each) == total]


def numbers_in(cards: Iterable[Card], suit: str) -> Numbers:
    return tuple(sorted(NUMBERS[card.rank] for card in cards if card.suit == suit and card.rank in NUMBERS))


def cards_of(numbers: Iterable[int], suit: str) -> Hand:
    return tuple(Card(f"{'A' if number == 1 else number}{suit}") for number in numbers)


def fifteens(cards: Collection[Card], most: int) -> list[Hand]:
    return [cards_of(each, suit) for suit in SUITS for each in sums(numbers_in(cards, suit), 15, most)]


def _are_courts(cards: Sequence[Card], courts: Courts) -> bool:
    if courts == "any_three":
        return len(cards) == 3
    one_of_each = sorted(card.rank for card in cards) == ["J", "K", "Q"]
    return one_of_each and (courts == "any_suit" or len({card.suit for card in cards}) == 1)


def court_groups(cards: Iterable[Card], courts: Courts) -> Iterator[Hand]:
    showing = sorted(card for card in cards if card.rank not in NUMBERS)
    return (three for three in combinations(showing, 3) if _are_courts(three, courts))


def is_group(cards: Sequence[Card], most: int, courts: Courts) -> bool:
    if all(card.rank not in NUMBERS for card in cards):
        return _are_courts(cards, courts)
    numbers = numbers_in(cards, cards[0].suit)
    return len(numbers) == len(cards) <= most and sum(numbers) == 15


def why(cards: Sequence[Card], most: int, courts: Courts) -> tuple[str, Text]:
    """The rule that decides `is_group`, and what it says of these cards."""
    numbers = [NUMBERS[card.rank] for card in cards if card.rank in NUMBERS]
    if not numbers:
        fits = say.IS_ONE if _are_courts(cards, courts) else say.IS_NOT
        return "R3", say.COURT_GROUP(group=COURTS[courts], cards=cards, fits=fits)
    if len(numbers) < len(cards):
        return "R2", say.COURT_HAS_NO_NUMBER
    if len({card.suit for card in cards}) > 1:
        return "R2", say.NOT_ONE_SUIT(cards=cards)
    if sum(numbers) != 15:
        return "R2", say.NOT_FIFTEEN(sum=sum(numbers))
    if len(cards) > most:
        return "R2", say.TOO_MANY(n=most)
    return "R2", say.FIFTEEN(sum=sum_text(numbers))


_FILLING_ORDER = [4 * row + column for row in range(4) for column in (3, 2, 1, 0)]


@dataclass(frozen=True, kw_only=True)
class FlowersView(PatienceView):
    table: tuple[Card | None, ...]
    hand: int
    removed: Hand
    max_cards: int
    courts: Courts


@dataclass(frozen=True)
class Flowers(Patience[FlowersView]):
    places: tuple[Card | None, ...]
    hand: Hand
    most: int
    courts: Courts
    turn: int | None = 0
    ending: Ending = ""

    spellings = {"play": "remove, 拿掉, 拿"} | STOP_SPELLINGS
    pack = PACK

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

    def moved(self, move: Move) -> Flowers:
        cards = [card for card in self.showing if card in move.items]
        if move.verb != "play" or not move.items:
            raise self._refusal("R5", say.NAME_A_GROUP)
        if len(cards) < len(move.items):
            raise self._refusal("R5", say.NOT_ON_TABLE(cards=move.items))
        if not is_group(cards, self.most, self.courts):
            raise self._refusal(*why(cards, self.most, self.courts))
        places, hand = list(self.places), iter(self.hand)
        for place in _FILLING_ORDER:
            if places[place] in cards:
                places[place] = next(hand, None)
        return changed(self, places=tuple(places), hand=tuple(hand))

    def _refusal(self, rule: str, reason: Text) -> IllegalMove:
        return IllegalMove(rule, sentences(reason, COULD_REMOVE(cards=self.moves()[0].items)))

    def view(self, seat: int | None) -> FlowersView:
        return FlowersView(
            table=self.places,
            hand=len(self.hand),
            removed=tuple(PACK.without(self.showing + self.hand)),
            max_cards=self.most,
            courts=self.courts,
            ending=self.ending,
        )

    def told(self, before: Flowers, move: Move) -> Iterable[Text]:
        new = before.hand[: len(move.items)]
        yield sentences(REMOVED(cards=move.items), say.CAME_IN(cards=new) if new else None)

    def redealt(self, seat: int, shuffles: Shuffles) -> Flowers:
        return changed(self, hand=reshuffled([self.hand], shuffles)[0])

    def all_cards(self) -> Iterable[Card]:
        return [*self.showing, *self.hand, *PACK.without(self.showing + self.hand)]


def lay_out(deck: Sequence[Card], options: Options) -> Flowers:
    return Flowers(tuple(deck[:PLACES]), tuple(deck[PLACES:]), options.max_cards, options.courts).settled()


def deal(options: Options, shuffles: Shuffles) -> Flowers:
    return lay_out(shuffles.shuffled("pack", PACK), options)
