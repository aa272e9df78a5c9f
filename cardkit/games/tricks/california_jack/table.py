"""California Jack's picture and opponent: the family's, with the top of the stock to play for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from cardkit.draw.scene import Badge, Scene, fan
from cardkit.engine.position import Advice, Move, View
from cardkit.games.hands import cover_of
from cardkit.games.tricks.california_jack.options import HONOURS, LAWS
from cardkit.games.tricks.deal import taken_by
from cardkit.games.tricks.scene import points_badge, stock_pile, trick_table
from cardkit.games.tricks.sight import Sight
from cardkit.games.tricks.strategy import Prize, prospects, ranked_cards
from cardkit.notation.cards import Card
from cardkit.notation.text import Text


def cover() -> Scene:
    return cover_of(("AS", "JS", "2S"), ("QS 6S", "AH KH QD JC"))


def _sight(view: View) -> Sight:
    return Sight.of(view, LAWS[view["options"]["scoring"]])


def scene(view: View, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
    sight = _sight(view)

    def badges(seat: int) -> list[Badge]:
        honours = [rank for rank in HONOURS if rank + sight.law.trump in taken_by(seat, sight.tricks)]
        return [points_badge(sight, seat), *[Badge(" ".join(honours), "blue")] * bool(honours)]

    piles = [stock_pile(sight)]
    if sight.stock and (bottom := sight.stock[-1]):
        piles.insert(0, fan([bottom], Text("bottom", "底牌")))
    if view["drawn"] and not sight.tricks:
        piles.insert(0, fan(list(map(Card, view["drawn"][-2:])), Text("the draw", "定王牌")))
    return trick_table(sight, moves, picked, badges, piles)


def _prize(sight: Sight) -> Prize:
    """How much better it is to draw the top card than the one under it."""
    top = sight.stock[0] if sight.stock else None
    if top is None:
        return Prize()
    unseen = sight.unseen()
    prospect = prospects(sight.law, sight.rival.known + unseen)
    seconds = [sight.stock[1]] if sight.stock[1] else unseen
    value = prospect(top) - sum(map(prospect, seconds)) // len(seconds)
    if value > 0:
        return Prize(
            value,
            Text(
                "The winner draws {card}, which is worth having.", "赢了就能摸到 {card}，值得争。", card=top
            ),
        )
    return Prize(
        value,
        Text(
            "The winner draws {card}; the card under it is the better bet.",
            "赢了只能摸到 {card}，不如输掉去摸下一张。",
            card=top,
        ),
    )


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    return next(choices(view, moves, generator))


def choices(view: View, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    sight = _sight(view)
    return ranked_cards(sight, generator, _prize(sight))
