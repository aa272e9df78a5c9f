"""皇家婚礼: play, and what the solver is told."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, View, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.engine.solver import Line, Solver
from cardkit.games.hands import Hand, reshuffled, without
from cardkit.games.patience.position import STOP_SPELLINGS, Ending, Patience
from cardkit.games.patience.royal_marriage.options import Options
from cardkit.games.patience.royal_marriage.row import (
    KING,
    PACK,
    QUEEN,
    SHUFFLED,
    best_removals,
    closes,
    removals,
    why,
)
from cardkit.games.patience.talon import TURN
from cardkit.notation.cards import Card
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, sentences

_SPELLINGS = {"play": "remove, 拿掉, 拿", "turn": "draw, 翻牌, 翻"} | STOP_SPELLINGS


@dataclass(frozen=True)
class Wedding(Patience):
    """A move names the one or two cards to remove."""

    row: Hand
    hand: Hand
    forced: bool
    strict: bool
    turn: int | None = 0
    ending: Ending = ""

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

    def read_move(self, text: str) -> Move:
        verb, rest = split_verb(text, _SPELLINGS)
        return Move(verb, PACK.read(rest) if rest else ())

    def moved(self, move: Move) -> Wedding:
        if move == TURN:
            self._check_turn()
            row, hand = self.row + self.hand[:1], self.hand[1:]
        else:
            row, hand = without(self.row, self.stretch(move)[1:-1]), self.hand
        return changed(self, row=(QUEEN, KING) if not hand and closes(row, self.strict) else row, hand=hand)

    def _check_turn(self) -> None:
        if not self.hand:
            raise self._refusal("R7", Text("The hand is empty.", "手牌已经翻完了。"))
        if self.forced and any(removals(self.row, self.strict)):
            raise self._refusal(
                "R2",
                Text(
                    "At this table a removal comes before the next card.",
                    "本桌有牌可拿就必须先拿，不能翻牌。",
                ),
            )

    def stretch(self, move: Move) -> Hand:
        """The cards that the move removes, between the two that match."""
        if move.verb != "play" or not move.items:
            raise self._refusal(
                "R4", Text("Name the one or two cards to remove.", "请指出要拿掉的一张或两张牌。")
            )
        if absent := [card for card in move.items if card not in self.row]:
            raise self._refusal(
                "R4", Text("{card} is not in the row.", "{card} 不在这排牌里。", card=absent[0])
            )
        places = sorted(map(self.row.index, move.items))
        if places != list(range(places[0], places[0] + len(places))):
            raise self._refusal(
                "R4", Text("{cards} are not neighbours.", "{cards} 不挨在一起。", cards=move.items)
            )
        if places[0] == 0 or places[-1] == len(self.row) - 1:
            raise self._refusal(
                "R4",
                Text(
                    "A card at the end of the row is not between two others.", "两头的牌没有被夹住，不能拿。"
                ),
            )
        stretch = self.row[places[0] - 1 : places[-1] + 2]
        if not closes(stretch, self.strict):
            raise self._refusal(*why(stretch, self.strict))
        return stretch

    def _refusal(self, rule: str, reason: Text) -> IllegalMove:
        cards = next(removals(self.row, self.strict), None)
        instead = (
            Text("You could remove {cards}.", "可以拿掉 {cards}。", cards=cards)
            if cards
            else Text("You could turn a card.", "可以翻一张牌。")
        )
        return IllegalMove(rule, sentences(reason, instead))

    def view(self, seat: int | None) -> View:
        return {
            "row": list(map(str, self.row)),
            "hand": len(self.hand),
            "strict": self.strict,
            "ending": self.ending,
        }

    def told(self, before: Wedding, move: Move | None) -> Iterable[Text]:
        if move == TURN:
            yield Text("Turned {card}.", "翻出 {card}。", card=before.hand[0])
        elif move:
            first, *cards, last = before.stretch(move)
            yield Text(
                "Removed {cards}, between {first} and {last}.",
                "拿掉夹在 {first} 和 {last} 中间的 {cards}。",
                cards=cards,
                first=first,
                last=last,
            )
        if self.won:
            yield Text("The queen and the king have met (R6).", "红桃 Q 和红桃 K 走到了一起（R6）。")

    def redealt(self, seat: int, shuffles: Shuffles) -> Wedding:
        return changed(self, hand=reshuffled([self.hand[:-1]], shuffles)[0] + self.hand[-1:])

    def all_cards(self) -> Iterable[Card]:
        return [*self.row, *self.hand, *PACK.without(self.row + self.hand)]


def lay_out(deck: Hand, options: Options) -> Wedding:
    laid = 1 if options.deal == "one_by_one" else len(deck)
    return Wedding(
        deck[:laid], deck[laid:], options.removal == "forced", options.two_between == "matching"
    ).settled()


def deal(options: Options, shuffles: Shuffles) -> Wedding:
    return lay_out((QUEEN, *shuffles.shuffled("pack", SHUFFLED), KING), options)


def _steps(position: Wedding) -> Iterator[tuple[Line, Wedding]]:
    """Where a removal may wait, the table of joins decides outright. Otherwise each choice is tried."""
    if position.forced and position.hand:
        for move in sorted(position.moves(), key=lambda move: -len(move.items)):
            line, reached = [move], position.after(move)
            while reached.hand and len(moves := reached.moves()) == 1:
                line.append(moves[0])
                reached = reached.after(moves[0])
            yield tuple(line), reached
        return
    plan, line = best_removals(position.row + position.hand, position.strict), []
    if sum(map(len, plan)) == position.tally():
        for cards in plan:
            while position.hand and cards[-1] not in position.row[:-1]:
                line.append(TURN)
                position = position.after(TURN)
            if not position.won:
                line.append(Move("play", cards))
                position = position.after(line[-1])
        yield tuple(line), position


SOLVER = Solver(_steps, budget=40_000)
