"""What is pegged in a count (R6 to R10), and the board that adds up a deal, for play and the referee alike."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from cardkit.engine.frozen import changed
from cardkit.engine.question import Step
from cardkit.games.hands import Hand
from cardkit.games.melds.cribbage import messages as say
from cardkit.games.melds.cribbage.options import DEALT, HELD, LIMIT, PACK, PIPS, Options, in_order
from cardkit.games.melds.cribbage.scoring.show import HEIGHT_BIT, RUN_LENGTH, scorer
from cardkit.games.pairs import Award, added, for_seat, points_of
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who

GO = Card("go")  # stands among the cards of a count, in the turn of a seat that cannot play

_ALIKE = {2: ("pair", 2), 3: ("triple", 6), 4: ("quad", 12)}


def step_of(award: Award) -> Step:
    rule, reason = say.REASONS[award.reason]
    return Step(rule, say.AWARD(who=Who(award.seat), n=award.points, reason=reason), award.cards)


def pips(cards: Sequence[Card]) -> int:
    total = 0
    for card in cards:
        total += PIPS[card.rank]
    return total


def card_awards(seat: int, cards: Hand, options: Options) -> list[Award]:
    """What the last of a count's cards scores for the seat that played it."""
    awards, total = [], pips(cards)
    if total == 15:
        awards.append(Award(seat, "fifteen", 2, cards))
    if total == LIMIT:
        awards.append(Award(seat, "thirty_one", options.thirty_one, cards))
    alike = run = heights = 0
    for size, card in enumerate(reversed(cards), 1):
        heights |= HEIGHT_BIT[card.rank]
        if heights.bit_count() == 1:
            alike = size
        elif RUN_LENGTH.get(heights) == size:
            run = size
    if alike in _ALIKE:
        awards.append(Award(seat, *_ALIKE[alike], cards[-alike:]))
    if run:
        awards.append(Award(seat, "run", run, cards[-run:]))
    return awards


@dataclass(frozen=True)
class Count:
    """`calls` are its cards and gos in order, and `seats` says who made each."""

    turn: int
    calls: Hand = ()
    seats: tuple[int, ...] = ()
    cards: Hand = ()
    total: int = 0
    gos: int = 0
    last_player: int = 0  # of a card

    @property
    def is_closed(self) -> bool:
        return self.total == LIMIT or self.gos == 2

    def played_by(self, seat: int) -> Hand:
        return tuple(
            call for call, by in zip(self.calls, self.seats, strict=True) if by == seat and call != GO
        )

    def fits(self, card: Card) -> bool:
        return self.total + PIPS[card.rank] <= LIMIT

    def after(self, call: Card) -> Count:
        seat = self.turn
        turn, calls, seats = seat if self.gos else 1 - seat, (*self.calls, call), (*self.seats, seat)
        if call == GO:
            return changed(self, turn=turn, calls=calls, seats=seats, gos=self.gos + 1)
        cards, total = (*self.cards, call), self.total + PIPS[call.rank]
        return changed(self, turn=turn, calls=calls, seats=seats, cards=cards, total=total, last_player=seat)

    def closing_awards(self, options: Options, *, ends_play: bool) -> list[Award]:
        """The point for the go or for the last card, if this count has one."""
        if self.total == LIMIT and options.thirty_one == 2:
            return []
        if self.gos:
            return [Award(self.last_player, "go", 1)]
        if ends_play and not options.refill and self.total != LIMIT:
            return [Award(self.last_player, "last", 1, self.cards[-1:])]
        return []

    def check(self, call: Card, options: Options) -> None:
        """Refuse a call that cannot come next, whatever the hands hold."""
        if self.is_closed:
            raise CardkitError(say.COUNT_IS_CLOSED(call=call))
        if call != GO and not self.fits(call):
            raise CardkitError(self.too_high(call))
        if call == GO and not self.calls:
            raise CardkitError(say.GO_CANNOT_LEAD)
        if call == GO and options.refill and self.total + max(PIPS.values()) <= LIMIT:
            raise CardkitError(say.ANY_CARD_FITS(n=self.total))

    def too_high(self, card: Card) -> Text:
        return say.PAST_31(card=card, now=self.total, then=self.total + PIPS[card.rank])


_STOCK = len(PACK) - 2 * DEALT - 1
_FRESH = Count(0), Count(1)  # by leader


@dataclass(frozen=True)
class Board:
    """All that both players see of a deal, and the pegs that it moves."""

    options: Options
    dealer: int
    before: tuple[int, ...] = (0, 0)  # the scores from earlier deals
    starter: Card | None = None
    count: Count = _FRESH[0]  # the one being played, once there is a starter
    closed: tuple[Count, ...] = ()
    played: tuple[Hand, ...] = ((), ())
    awards: tuple[Award, ...] = ()
    is_won: bool = False
    shown: tuple[Hand, ...] = ()  # two hands for each show, the non-dealer's first
    shown_after: int = 0  # how many counts came before the last show
    show_due: bool = False
    play_over: bool = False

    @property
    def counts(self) -> tuple[Count, ...]:
        return (*self.closed, self.count) if self.starter else ()

    @property
    def totals(self) -> tuple[int, ...]:
        return added(self.before, points_of(self.awards))

    @property
    def is_over(self) -> bool:
        return self.is_won or (self.play_over and not self.show_due)

    def _pegging(self, awards: Sequence[Award]) -> Board:
        """Nothing is pegged once the game is won (R13)."""
        if not awards:
            return self
        pegged, is_won, target = self.awards, self.is_won, self.options.target
        for award in awards:
            if not is_won:
                pegged += (award,)
                is_won = 0 < target <= self.before[award.seat] + points_of(pegged)[award.seat]
        return changed(self, awards=pegged, is_won=is_won)

    def after_cut(self, starter: Card) -> Board:
        heels = [Award(self.dealer, "heels", 2, (starter,))] if starter.rank == "J" else []
        return changed(self, starter=starter, count=_FRESH[1 - self.dealer])._pegging(heels)

    def after_call(self, call: Card) -> Board:
        options, seat, count, played = self.options, self.count.turn, self.count.after(call), self.played
        if call == GO:
            board = changed(self, count=count)
        else:
            played = for_seat(seat, (*played[seat], call), played)
            board = changed(self, count=count, played=played)._pegging(
                card_awards(seat, count.cards, options)
            )
        ends_play = len(played[0]) + len(played[1]) == (_STOCK if options.refill else 2 * HELD)
        return board._closing(ends_play=ends_play) if ends_play or count.is_closed else board

    def _closing(self, *, ends_play: bool) -> Board:
        options, count = self.options, self.count
        board = self._pegging(count.closing_awards(options, ends_play=ends_play))
        if board.is_won:
            return board
        if ends_play:
            return changed(board, play_over=True, show_due=True)
        leader = 1 - count.last_player
        if not options.refill and len(self.played[leader]) == HELD:
            leader = count.last_player
        show_due = options.refill and options.show_when == "each_stop" and count.total < LIMIT
        return changed(board, count=_FRESH[leader], closed=(*self.closed, count), show_due=show_due)

    def after_show(self, held: Sequence[Hand], crib: Hand) -> Board:
        """`held` is what the non-dealer and the dealer hold. Without drawing, they show what they played."""
        assert self.starter
        dealer, starter, total = self.dealer, self.starter, scorer(self.options).total
        first, second = map(
            in_order, held if self.options.refill else (self.played[1 - dealer], self.played[dealer])
        )
        awards = [
            Award(1 - dealer, "hand", total(first, starter), first),
            Award(dealer, "hand", total(second, starter), second),
        ]
        if not self.shown:
            awards.append(Award(dealer, "crib", total(crib, starter, True), in_order(crib)))
        counts = len(self.closed) + self.play_over
        return changed(self, shown=(*self.shown, first, second), shown_after=counts, show_due=False)._pegging(
            awards
        )
