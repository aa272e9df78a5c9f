"""All that both players see of a deal, and the pegs that it moves. Play and the referee both score through this."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardkit.engine.frozen import changed
from cardkit.games.hands import Hand
from cardkit.games.melds.cribbage.options import DEALT, HELD, LIMIT, PACK, Options, in_order
from cardkit.games.melds.cribbage.pegging import GO, Award, Count, card_awards
from cardkit.games.melds.cribbage.show import scorer
from cardkit.games.pairs import for_seat
from cardkit.notation.cards import Card

_STOCK = len(PACK) - 2 * DEALT - 1
_FRESH = Count(0), Count(1)  # by leader


def points_of(awards: Iterable[Award], before: Sequence[int] = (0, 0)) -> tuple[int, ...]:
    points = list(before)
    for award in awards:
        points[award.seat] += award.points
    return tuple(points)


@dataclass(frozen=True)
class Board:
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
        return points_of(self.awards, self.before)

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
                is_won = 0 < target <= points_of(pegged, self.before)[award.seat]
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
