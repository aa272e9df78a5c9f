"""A deal of 皇家婚礼 in play, and what may leave the row."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move
from cardkit.engine.shuffles import Shuffles
from cardkit.games.hands import Hand, reshuffled, without
from cardkit.games.patience.messages import COULD_REMOVE, HAND_EMPTY, TURNED
from cardkit.games.patience.options import PACK
from cardkit.games.patience.position import STOP_SPELLINGS, Ending, Patience, PatienceView
from cardkit.games.patience.position.talon import TURN
from cardkit.games.patience.royal_marriage import messages as say
from cardkit.games.patience.royal_marriage.options import KING, QUEEN, SHUFFLED, Options
from cardkit.notation.cards import Card
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, sentences


def match(one: Card, other: Card) -> bool:
    return one.suit == other.suit or one.rank == other.rank


def closes(stretch: Sequence[Card], strict: bool) -> bool:
    """May all but the two ends be removed (R4)? If `strict`, two between must match each other."""
    if len(stretch) not in (3, 4) or not match(stretch[0], stretch[-1]):
        return False
    return not strict or match(stretch[1], stretch[-2])


def why(stretch: Sequence[Card], strict: bool) -> tuple[str, Text]:
    """The rule that decides `closes`, and what it says of these cards."""
    first, *between, last = stretch
    if len(between) not in (1, 2):
        return "R4", say.ONE_OR_TWO(n=len(between), first=first, last=last)
    if not match(first, last):
        return "R3", say.NO_MATCH(first=first, last=last, between=between)
    if not closes(stretch, strict):
        return "R4", say.PAIR_DOES_NOT_MATCH(between=between)
    what = say.SUIT if first.suit == last.suit else say.RANK
    return "R4", say.CAN_GO(first=first, last=last, what=what, between=between)


def removals(row: Hand, strict: bool) -> Iterator[Hand]:
    """Each card, or pair of cards, that may go now."""
    for end in range(2, len(row)):
        for start in (end - 2, end - 3):
            if start >= 0 and match(row[start], row[end]) and closes(row[start : end + 1], strict):
                yield row[start + 1 : end]


@dataclass(frozen=True, kw_only=True)
class WeddingView(PatienceView):
    row: Hand
    hand: int
    strict: bool


@dataclass(frozen=True)
class Wedding(Patience[WeddingView]):
    """A move names the one or two cards to remove."""

    row: Hand
    hand: Hand
    forced: bool
    strict: bool
    turn: int | None = 0
    ending: Ending = ""

    spellings = {"play": "remove, 拿掉, 拿", "turn": "draw, 翻牌, 翻"} | STOP_SPELLINGS

    @property
    def won(self) -> bool:
        return self.row == (QUEEN, KING)

    def lie(self) -> Hashable:
        return self.row, len(self.hand)

    def tally(self) -> int:
        return len(self.row) + len(self.hand) - 2

    def is_plain_sailing(self) -> bool:
        return not (self.hand or self.strict) and all(card.suit == QUEEN.suit for card in self.row)

    def goes_on(self) -> bool:
        return bool(self.hand) or any(removals(self.row, self.strict))

    def moves(self) -> Sequence[Move]:
        moves = [Move("play", cards) for cards in removals(self.row, self.strict)]
        return [*moves, TURN] if self.hand and not (self.forced and moves) else moves

    def moved(self, move: Move) -> Wedding:
        if move == TURN:
            self._check_turn()
            row, hand = self.row + self.hand[:1], self.hand[1:]
        else:
            row, hand = without(self.row, self.stretch(move)[1:-1]), self.hand
        return changed(self, row=(QUEEN, KING) if not hand and closes(row, self.strict) else row, hand=hand)

    def _check_turn(self) -> None:
        if not self.hand:
            raise self._refusal("R7", HAND_EMPTY)
        if self.forced and any(removals(self.row, self.strict)):
            raise self._refusal("R2", say.REMOVE_FIRST)

    def stretch(self, move: Move) -> Hand:
        """The cards that the move removes, between the two that match."""
        if move.verb != "play" or not move.items:
            raise self._refusal("R4", say.NAME_THE_CARDS)
        if absent := [card for card in move.items if card not in self.row]:
            raise self._refusal("R4", say.NOT_IN_ROW(card=absent[0]))
        places = sorted(map(self.row.index, move.items))
        if places != list(range(places[0], places[0] + len(places))):
            raise self._refusal("R4", say.NOT_NEIGHBOURS(cards=move.items))
        if places[0] == 0 or places[-1] == len(self.row) - 1:
            raise self._refusal("R4", say.AT_AN_END)
        stretch = self.row[places[0] - 1 : places[-1] + 2]
        if not closes(stretch, self.strict):
            raise self._refusal(*why(stretch, self.strict))
        return stretch

    def _refusal(self, rule: str, reason: Text) -> IllegalMove:
        cards = next(removals(self.row, self.strict), None)
        instead = COULD_REMOVE(cards=cards) if cards else say.COULD_TURN
        return IllegalMove(rule, sentences(reason, instead))

    def view(self, seat: int | None) -> WeddingView:
        return WeddingView(row=self.row, hand=len(self.hand), strict=self.strict, ending=self.ending)

    def told(self, before: Wedding, move: Move) -> Iterable[Text]:
        if move == TURN:
            yield TURNED(card=before.hand[0])
        else:
            first, *cards, last = before.stretch(move)
            yield say.REMOVED_BETWEEN(cards=cards, first=first, last=last)
        if self.won:
            yield say.WEDDING

    def redealt(self, seat: int, shuffles: Shuffles) -> Wedding:
        return changed(self, hand=reshuffled([self.hand[:-1]], shuffles)[0] + self.hand[-1:])

    def all_cards(self) -> Iterable[Card]:
        return [*self.row, *self.hand, *PACK.without(self.row + self.hand)]


def lay_out(deck: Hand, options: Options) -> Wedding:
    laid = 1 if options.deal == "one_by_one" else len(deck)
    forced, strict = options.removal == "forced", options.two_between == "matching"
    return Wedding(deck[:laid], deck[laid:], forced, strict).settled()


def deal(options: Options, shuffles: Shuffles) -> Wedding:
    return lay_out((QUEEN, *shuffles.shuffled("pack", SHUFFLED), KING), options)
