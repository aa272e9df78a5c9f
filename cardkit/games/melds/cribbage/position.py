"""A deal of cribbage in play: who holds which cards, and which moves they allow."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, Rows, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.form import Json
from cardkit.games.hands import Hand, moves_by_card, reshuffled, without
from cardkit.games.melds.cribbage import messages as say
from cardkit.games.melds.cribbage.options import DEALT, HEIGHT, HELD, LIMIT, PACK, PIPS, Options, in_order
from cardkit.games.melds.cribbage.scoring import GO, Board, Count, step_of
from cardkit.games.pairs import Award, for_seat
from cardkit.games.seats import Seated, SeatView
from cardkit.notation.cards import Card, cards_text, read_cards
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, Who, sentences

SAY_GO = Move("go")
_PLAY = moves_by_card("play", PACK)
_LAY = {pair: Move("lay", pair) for pair in combinations(in_order(PACK), DEALT - HELD)}
_SPELLINGS = {"play": "出牌, 出", "lay": "discard, crib, 扣牌, 扣", "go": "pass, 罢手, 罷手, 过"}


@dataclass(frozen=True)
class Clues:
    """What the play has told of a hand: the cards `seen` in a show, and the fewest pips that each other can have."""

    seen: Hand = ()
    floors: tuple[int, ...] = (1,) * HELD

    def after_go(self, total: int) -> Clues:
        return Clues(self.seen, tuple(max(floor, LIMIT + 1 - total) for floor in self.floors))

    def after_play(self, card: Card, *, draws: bool) -> Clues:
        floors = list(self.floors)
        if card not in self.seen:  # it may have been the one about which most was known
            floors.remove(max(floor for floor in floors if floor <= PIPS[card.rank]))
        return Clues(tuple(other for other in self.seen if other != card), (*floors, *[1] * draws))


@dataclass(frozen=True)
class CribbageView(SeatView):
    options: Options
    dealer: int
    hand: Hand
    held: tuple[int, ...]  # how many cards each seat has
    seen: tuple[Hand, ...]  # shown, and still held
    crib: Hand  # as much of it as the seat knows
    crib_size: int
    starter: Card | None
    stock: int
    counts: tuple[Count, ...]
    awards: tuple[Award, ...]
    totals: tuple[int, ...]

    def to_json(self) -> dict[str, Json]:
        written = super().to_json()
        counts = [{key: count[key] for key in ("turn", "calls", "seats")} for count in written["counts"]]
        awards = [dict(zip(Award._fields, award, strict=True)) for award in written["awards"]]
        return written | {"counts": counts, "awards": awards}


@dataclass(frozen=True)
class Deal(Seated[CribbageView]):
    board: Board
    hands: tuple[Hand, ...]
    stock: Hand
    turn: int | None
    cuts: Hand = ()  # for the first deal: the cards that the seats cut
    laid: tuple[Hand, ...] = ((), ())

    @property
    def crib(self) -> Hand:
        return in_order(self.laid[0] + self.laid[1])

    @property
    def crib_is_shown(self) -> bool:
        return self.turn is None or bool(self.board.shown)

    def clues(self, seat: int) -> Clues:
        board, clues = self.board, Clues()
        if board.shown:
            clues = Clues(board.shown[-1 if seat == board.dealer else -2] if board.options.refill else (), ())
        for count in board.counts[board.shown_after :]:
            total = 0
            for call, by in zip(count.calls, count.seats, strict=True):
                if by == seat and call == GO:
                    clues = clues.after_go(total)
                elif by == seat:
                    clues = clues.after_play(call, draws=board.options.refill)
                total += PIPS.get(call.rank, 0)
        return clues

    def moves(self) -> Sequence[Move]:
        hand, board = self.hands[self.seat], self.board
        if not board.starter:
            return [_LAY[pair] for pair in combinations(hand, DEALT - HELD)]
        room = LIMIT - board.count.total
        return [_PLAY[card] for card in hand if PIPS[card.rank] <= room] or [SAY_GO]

    def is_formality(self) -> bool:
        return self.moves() == [SAY_GO]

    def read_move(self, text: str) -> Move:
        verb, rest = split_verb(text, _SPELLINGS)
        cards = read_cards(rest)
        return Move("lay" if verb == "play" and len(cards) == 2 and not self.board.starter else verb, cards)

    def after(self, move: Move) -> Deal:
        board, (verb, named) = self.board, move
        if not board.starter:
            if verb != "lay" or len(named) != DEALT - HELD:
                raise self._refusal("R3", say.LAY_FIRST)
            return self._after_laying(named)
        if verb == "play" and len(named) == 1:
            return self._after_playing(named[0])
        if move != SAY_GO:
            raise self._refusal("R6", say.PLAY_ONE)
        if not self.is_formality():
            raise self._refusal("R6", say.MUST_PLAY(n=board.count.total))
        return self._at(board.after_call(GO), self.hands, self.stock)

    def _refusal(self, rule: str, why: Text) -> IllegalMove:
        move = self.moves()[0]
        way = {"lay": say.COULD_LAY(cards=move.items), "play": say.COULD_PLAY(cards=move.items)}
        return IllegalMove(rule, sentences(why, way.get(move.verb, say.COULD_SAY_GO)))

    def _taken(self, hand: Hand, named: str, rule: str) -> tuple[Card, Hand]:
        """The very card meant, and the rest of the hand. A bare rank takes any card of that rank."""
        names: Sequence[str] = hand if named in _PLAY else [card.rank for card in hand]
        try:
            place = names.index(named)
        except ValueError:
            raise self._refusal(rule, say.SHORT_OF(card=Card(named))) from None
        return hand[place], hand[:place] + hand[place + 1 :]

    def _after_laying(self, named: Sequence[str]) -> Deal:
        seat, board, stock = self.seat, self.board, self.stock
        one, other = named if named[0] in _PLAY else named[::-1]  # a bare rank chooses last
        first, left = self._taken(self.hands[seat], one, "R3")
        second, left = self._taken(left, other, "R3")
        hands, laid = for_seat(seat, left, self.hands), for_seat(seat, in_order((first, second)), self.laid)
        if seat != board.dealer:
            return changed(self, hands=hands, laid=laid, turn=1 - seat)
        cut = len(stock) // 2
        board = board.after_cut(stock[cut])
        return changed(self, laid=laid)._at(board, hands, stock[:cut] + stock[cut + 1 :])

    def _after_playing(self, named: str) -> Deal:
        seat, board, stock = self.seat, self.board, self.stock
        card, left = self._taken(self.hands[seat], named, "R6")
        if not board.count.fits(card):
            raise self._refusal("R6", board.count.too_high(card))
        if board.options.refill:
            left, stock = in_order(left + stock[:1]), stock[1:]
        return self._at(board.after_call(card), for_seat(seat, left, self.hands), stock)

    def _at(self, board: Board, hands: tuple[Hand, ...], stock: Hand) -> Deal:
        if board.show_due:
            board = board.after_show([hands[1 - board.dealer], hands[board.dealer]], self.crib)
        turn = None if board.is_over else board.count.turn
        return changed(self, board=board, hands=hands, stock=stock, turn=turn)

    def view(self, seat: int | None) -> CribbageView:
        board = self.board
        return CribbageView(
            seat=seat,
            turn=self.turn,
            options=board.options,
            dealer=board.dealer,
            hand=() if seat is None else self.hands[seat],
            held=tuple(map(len, self.hands)),
            seen=(self.clues(0).seen, self.clues(1).seen),
            crib=self.crib if self.crib_is_shown else () if seat is None else self.laid[seat],
            crib_size=len(self.crib),
            starter=board.starter,
            stock=len(self.stock),
            counts=board.counts,
            awards=board.awards,
            totals=board.totals,
        )

    def news(self, before: Deal | None, move: Move | None, seat: int | None) -> Iterator[Text]:
        board = self.board
        if before is None:
            if self.cuts:
                yield say.CUT(cards=self.cuts)
            yield say.DEALT(who=Who(board.dealer))
            return
        who = Who(before.seat)
        if not before.board.starter:
            yield say.LAID(who=who)
            if board.starter:
                yield say.STARTER_IS(card=board.starter)
        elif (count := board.counts[len(before.board.counts) - 1]).calls[-1] == GO:
            yield say.SAID_GO(who=who)
        else:
            yield say.PLAYED(who=who, card=count.calls[-1], n=count.total)
        yield from map(_told, board.awards[len(before.board.awards) :])
        if board.is_won:
            yield say.REACHED(n=board.options.target)

    def redealt(self, seat: int, shuffles: Shuffles) -> Deal:
        other = 1 - seat
        clues, laid = self.clues(other), () if self.crib_is_shown else self.laid[other]
        hidden = without(self.hands[other], clues.seen)
        (pool,) = reshuffled([hidden + laid + self.stock], shuffles)
        hand = clues.seen
        for floor in sorted((*clues.floors, *[1] * (len(hidden) - len(clues.floors))), reverse=True):
            card = next(card for card in pool if PIPS[card.rank] >= floor)
            hand, pool = (*hand, card), without(pool, [card])
        laid, stock = reshuffled([pool[: len(laid)], pool[len(laid) :]], shuffles.within("rest"))
        hands = for_seat(other, in_order(hand), self.hands)
        crib = for_seat(other, in_order(laid or self.laid[other]), self.laid)
        return changed(self, hands=hands, laid=crib, stock=stock)

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        board = self.board
        return "outcome", {
            "dealer": board.dealer,
            "starter": board.starter,
            "crib": self.crib,
            "counts": [cards_text(count.calls) for count in board.counts if count.calls],
            "hands": board.shown if board.options.refill else (),
            "before": board.before,
        }

    def all_cards(self) -> Iterable[Card]:
        starter = (self.board.starter,) if self.board.starter else ()
        played = self.board.played[0] + self.board.played[1]
        return self.hands[0] + self.hands[1] + self.crib + self.stock + starter + played


def _told(award: Award) -> Text:
    if award.reason not in ("hand", "crib"):
        return step_of(award).text
    return sentences(step_of(award).text, say.SHOWN(cards=award.cards))


def new_deal(board: Board, cards: Sequence[Card], cuts: Hand = ()) -> Deal:
    """Deal from the top of `cards`, the first to the non-dealer."""
    first, second = in_order(cards[: 2 * DEALT : 2]), in_order(cards[1 : 2 * DEALT : 2])
    hands = (first, second) if board.dealer else (second, first)
    return Deal(board, hands, tuple(cards[2 * DEALT :]), 1 - board.dealer, cuts)


def first_deal(options: Options, shuffles: Shuffles) -> Deal:
    pack = shuffles.shuffled("cut", PACK)
    cuts = next(pair for pair in pairwise(pack) if pair[0].rank != pair[1].rank)
    dealer = int(HEIGHT[cuts[1].rank] < HEIGHT[cuts[0].rank])
    return new_deal(Board(options, dealer), shuffles.shuffled("pack", PACK), cuts)


def next_deal(last: Deal, rows: Rows, shuffles: Shuffles) -> Deal:
    board = last.board
    return new_deal(Board(board.options, 1 - board.dealer, board.totals), shuffles.shuffled("pack", PACK))
