"""All that both players see of a deal, and the pegs that it moves. Play and the referee both score through this."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardkit.core.frozen import changed
from cardkit.games.hands import Hand
from cardkit.games.melds.cribbage.pegging import GO, Award, Count, card_awards
from cardkit.games.melds.cribbage.rules import DEALT, HELD, LIMIT, PACK, Options, in_order
from cardkit.games.melds.cribbage.show import scorer
from cardkit.notation.cards import Card

_STOCK = len(PACK) - 2 * DEALT - 1


def points_of(awards: Sequence[Award]) -> tuple[int, ...]:
    return tuple(sum(award.points for award in awards if award.seat == seat) for seat in (0, 1))


@dataclass(frozen=True)
class Board:
    options: Options
    dealer: int
    before: tuple[int, ...] = (0, 0)  # the scores from earlier deals
    starter: Card | None = None
    counts: tuple[Count, ...] = ()  # the last is the one being played
    awards: tuple[Award, ...] = ()
    shown: tuple[Hand, ...] = ()  # two hands for each show, the non-dealer's first
    show_due: bool = False
    play_over: bool = False

    @property
    def count(self) -> Count:
        return self.counts[-1]

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(old + new for old, new in zip(self.before, points_of(self.awards), strict=True))

    @property
    def is_won(self) -> bool:
        return 0 < self.options.target <= max(self.totals)

    @property
    def is_over(self) -> bool:
        return self.is_won or (self.play_over and not self.show_due)

    def played_by(self, seat: int) -> Hand:
        return tuple(card for count in self.counts for card in count.played_by(seat))

    def _pegging(self, awards: Iterable[Award]) -> Board:
        """Nothing is pegged once the game is won (R13)."""
        board = self
        for award in awards:
            if not board.is_won:
                board = changed(board, awards=(*board.awards, award))
        return board

    def after_cut(self, starter: Card) -> Board:
        heels = [Award(self.dealer, "heels", 2, (starter,))] if starter.rank == "J" else []
        return changed(self, starter=starter, counts=(Count(1 - self.dealer),))._pegging(heels)

    def after_call(self, call: Card) -> Board:
        options, count = self.options, self.count.after(call)
        board = changed(self, counts=(*self.counts[:-1], count))
        if call != GO:
            board = board._pegging(card_awards(self.count.turn, count.cards, options))
        played = [len(board.played_by(seat)) for seat in (0, 1)]
        ends_play = sum(played) == (_STOCK if options.refill else 2 * HELD)
        if not (ends_play or count.is_closed):
            return board
        board = board._pegging(count.closing_awards(options, ends_play=ends_play))
        if board.is_won:
            return board
        if ends_play:
            return changed(board, play_over=True, show_due=True)
        leader = 1 - count.last_player
        if not options.refill and played[leader] == HELD:
            leader = count.last_player
        show_due = options.refill and options.show_when == "each_stop" and count.total < LIMIT
        return changed(board, counts=(*board.counts, Count(leader)), show_due=show_due)

    def after_show(self, held: Sequence[Hand], crib: Hand) -> Board:
        """`held` is what the non-dealer and the dealer hold. Without drawing, they show what they played."""
        assert self.starter
        seats = (1 - self.dealer, self.dealer)
        hands = tuple(map(in_order, held if self.options.refill else map(self.played_by, seats)))
        due = [(seat, "hand", hand) for seat, hand in zip(seats, hands, strict=True)]
        if not self.shown:
            due.append((self.dealer, "crib", in_order(crib)))
        total = scorer(self.options).total
        awards = [
            Award(seat, reason, total(cards, self.starter, reason == "crib"), cards)
            for seat, reason, cards in due
        ]
        return changed(self, shown=self.shown + hands, show_due=False)._pegging(awards)
