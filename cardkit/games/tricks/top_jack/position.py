"""A deal of Top Jack."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardkit.engine.position import Rows, Scores
from cardkit.engine.shuffles import Shuffles
from cardkit.games.tricks.clues import Clues
from cardkit.games.tricks.deal import TrickDeal, dealt, taken_by
from cardkit.games.tricks.race import Pair, added, ahead_at
from cardkit.games.tricks.top_jack.options import PACK, JackLaw, Options


@dataclass(frozen=True, kw_only=True)
class Deal(TrickDeal):
    @property
    def law(self) -> JackLaw:
        return JackLaw(self.options)

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        scoring = self.law.in_order(filter(self.law.points, taken_by(0, self.tricks)))
        return "settle", {"taken": scoring, "totals": self.totals}


def new_deal(options: Options, shuffles: Shuffles, dealer: int, totals: Pair = (0, 0)) -> Deal:
    hands, stock = dealt(JackLaw(options), shuffles.shuffled("pack", PACK), dealer)
    clues = (Clues.none(JackLaw.hand_size),) * 2
    return Deal(
        options=options, dealer=dealer, hands=hands, clues=clues, turn=1 - dealer, stock=stock, totals=totals
    )


def first_deal(options: Options, shuffles: Shuffles) -> Deal:
    return new_deal(options, shuffles, shuffles.seat("dealer", 2))


def match_is_over(options: Options, rows: Sequence[Scores], totals: Scores) -> bool:
    return ahead_at(options.target, list(map(int, totals))) is not None


def next_deal(last: Deal, rows: Rows, shuffles: Shuffles) -> Deal:
    totals = added(last.totals, list(map(int, rows[-1])))
    return new_deal(last.options, shuffles, 1 - last.dealer, totals)
