"""金字塔之谜: the options, the layout and the rulebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook
from cardkit.forms.fields import Choice, Flag
from cardkit.forms.form import Form
from cardkit.games.patience.pairing.law import Cited, Law, Shape
from cardkit.games.patience.talon import Passes, passes_entry
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, sum_text

VALUES = {rank: value for value, rank in enumerate(["A", *map(str, range(2, 11)), "J", "Q", "K"], 1)}
ROWS = [(row, index) for row in range(7) for index in range(row + 1)]  # of each place


class Options(Form):
    passes: Annotated[Passes, passes_entry("R6", 1, 2, 3, "unlimited")] = 3
    goal: Annotated[
        Literal["all_cards", "pyramid"],
        Choice(
            Text("A win removes", "成功要拿完"),
            {
                "all_cards": Text("all 52 cards", "全部 52 张"),
                "pyramid": Text("just the pyramid", "金字塔即可"),
            },
            rule="R7",
        ),
    ] = "all_cards"
    hand_waste_pair: Annotated[
        bool, Flag(Text("The hand card may pair with the waste", "手牌可与弃牌配对"), rule="R4")
    ] = True
    overlap: Annotated[
        bool, Flag(Text("A card may pair with its only cover", "可与唯一压着它的牌配对"), rule="R2")
    ] = False


def _worth(cards: Sequence[Card]) -> Text:
    values = [VALUES[card.rank] for card in cards]
    if len(cards) > 2:
        return Text("No more than two cards go together.", "一次最多拿两张。")
    total = f"{sum_text(values)} = {sum(values)}" if len(cards) == 2 else values[0]
    if sum(values) == 13:
        return Text("{cards}: {total}, as it must be.", "{cards}：{total}，正好。", cards=cards, total=total)
    return Text(
        "{cards}: {total}, and it must be 13.", "{cards}：{total}，不是 13。", cards=cards, total=total
    )


SHAPE = Shape(
    [[ROWS.index((row + 1, index + side)) for side in (0, 1) if row < 6] for row, index in ROWS],
    {rank: other for rank in VALUES for other in VALUES if VALUES[rank] + VALUES[other] == 13},
    _worth,
    Cited(cover="R2", remove="R4", discard="R5", redeal="R6"),
)


def law_for(options: Options) -> Law:
    return Law(SHAPE, options.passes, options.hand_waste_pair, options.overlap, options.goal == "pyramid")


RULEBOOK = Rulebook.read(__package__, Options, {"standard": {"passes": 1}})
