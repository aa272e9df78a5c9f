"""含笑的玫瑰: the layout, which cards go together, and the deal."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.engine.shuffles import Shuffles
from cardkit.games.patience.options import PACK
from cardkit.games.patience.pairing.position import Pairing, lay_out
from cardkit.games.patience.pairing.position.shape import Cited, PairingRules, Shape
from cardkit.games.patience.smiling_rose import messages as say
from cardkit.games.patience.smiling_rose.options import Options
from cardkit.notation.cards import RANKS, Card
from cardkit.notation.text import Text

# Each pile's places, from the bottom up.
INNER = [range(start, start + 2) for start in range(1, 9, 2)]
OUTER = [range(start, start + 3) for start in range(9, 33, 3)]


def _worth(cards: Sequence[Card]) -> Text:
    if len(cards) != 2:
        return say.TWO_AT_A_TIME
    if cards[0].rank == cards[1].rank:
        return say.ONE_RANK(cards=cards)
    return say.NOT_ONE_RANK(cards=cards)


def _covers() -> list[list[int]]:
    covers = [[pile[0] for pile in INNER]]
    for corner, pile in enumerate(INNER):
        covers += [[pile[1]], [outer[0] for outer in OUTER[2 * corner : 2 * corner + 2]]]
    return covers + [list(pile[height + 1 : height + 2]) for pile in OUTER for height in range(3)]


SHAPE = Shape(
    _covers(),
    {rank: rank for rank in RANKS},
    _worth,
    Cited(cover="R3", remove="R5", discard="R6", redeal="R7"),
)


def rules_for(options: Options) -> PairingRules:
    return PairingRules(
        SHAPE,
        options.passes,
        options.hand_waste_pair,
        open_hand=options.hand == "open",
        face_down=options.face_up == "free",
    )


def deal(options: Options, shuffles: Shuffles) -> Pairing:
    return lay_out(Pairing, rules_for(options), shuffles.shuffled("pack", PACK))
