"""金字塔之谜: the layout, which cards go together, and the deal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from cardkit.engine.match import MatchRules
from cardkit.engine.shuffles import Shuffles
from cardkit.games.patience.options import PACK
from cardkit.games.patience.pairing.position import Pairing, lay_out
from cardkit.games.patience.pairing.position.shape import Cited, PairingRules, Shape, how_many
from cardkit.games.patience.pyramid import messages as say
from cardkit.games.patience.pyramid.options import DEALS_EACH, Options
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.text import Text, sum_text

VALUES = {rank: value for value, rank in enumerate(RANKS, 1)}
ROWS = [(row, index) for row in range(7) for index in range(row + 1)]  # of each place


def _worth(cards: Sequence[Card]) -> Text:
    values = [VALUES[card.rank] for card in cards]
    if len(cards) > 2:
        return say.TWO_AT_MOST
    total = f"{sum_text(values)} = {sum(values)}" if len(cards) == 2 else values[0]
    if sum(values) == 13:
        return say.THIRTEEN(cards=cards, total=total)
    return say.NOT_THIRTEEN(cards=cards, total=total)


SHAPE = Shape(
    [[ROWS.index((row + 1, index + side)) for side in (0, 1) if row < 6] for row, index in ROWS],
    {rank: other for rank in VALUES for other in VALUES if VALUES[rank] + VALUES[other] == 13},
    _worth,
    Cited(cover="R2", remove="R4", discard="R5", redeal="R6"),
)


def rules_for(options: Options) -> PairingRules:
    return PairingRules(
        SHAPE, options.passes, options.hand_waste_pair, options.overlap, options.goal == "pyramid"
    )


class Pyramid(Pairing):
    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        left = how_many(self.left)
        return "settle", {
            "pyramid_left": left,
            "hand_left": self.tally() - left,
            "cleared_on": self.cleared_on,
        }


def deal(options: Options, shuffles: Shuffles) -> Pyramid:
    return lay_out(Pyramid, rules_for(options), shuffles.shuffled("pack", PACK))


def _next_deal(last: Pyramid, rows: object, shuffles: Shuffles) -> Pyramid:
    return lay_out(Pyramid, last.rules, shuffles.shuffled("pack", PACK))


MATCH: MatchRules[Options, Pyramid] = MatchRules(
    "R10",
    _next_deal,
    is_over=lambda options, rows, totals: len(rows) >= 2 * DEALS_EACH,
    take_turns=2,
    final_facts=lambda rows: ("match", {"scores": [[row[seat] for row in rows[seat::2]] for seat in (0, 1)]}),
)
