"""What the coach is told of California Jack."""

from __future__ import annotations

from statistics import fmean

from cardkit.engine.coaching import Coaching, lead
from cardkit.games.tricks.california_jack import table
from cardkit.games.tricks.california_jack.options import Options
from cardkit.games.tricks.california_jack.position import Deal
from cardkit.games.tricks.california_jack.scoring import awards
from cardkit.games.tricks.deal import taken_by
from cardkit.games.tricks.outlook import Playout, card_points, exact_ending


class _ForTheTopCard(Playout):
    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.is_open = deal.options.stock == "face_up"
        self.blind_draw = fmean([self.tables.kept[card] for card in deal.stock] or [0])

    def prize(self) -> float:
        return self.tables.kept[self.stock[-1]] - self.blind_draw if self.stock and self.is_open else 0


def _estimate(deal: Deal, seat: int) -> float:
    law, tricks = deal.law, _ForTheTopCard(deal).finished()
    takers = [award.seat for award in awards(law, taken_by(0, tricks), tuple(card_points(law, tricks)))]
    return lead([takers.count(0), takers.count(1)], seat)


def under(options: Options) -> Coaching:
    return Coaching(budget=2000, choices=table.choices, estimate=_estimate, exact=exact_ending(_estimate))
