"""月牙's facts for `solve`, which include the shuffles."""

from __future__ import annotations

from contextlib import AbstractContextManager
from typing import Annotated

from cardkit.forms.cards import Cards
from cardkit.forms.fields import Lines
from cardkit.forms.form import Field
from cardkit.games.hands import Hand
from cardkit.games.patience.crescent_moon.options import Options, law_for
from cardkit.games.patience.klondike import position as state
from cardkit.games.patience.klondike.pass_orders import PassOrders
from cardkit.games.patience.klondike.position import LAID_OUT, Klondike
from cardkit.games.patience.referee import Solve, check_same_cards
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

_MOST_SHUFFLES = 100


class SolveShuffled(Solve):
    shuffles: Annotated[
        tuple[Hand, ...],
        Lines(
            Text("The shuffles", "各次洗牌的顺序"),
            Cards(Text("Shuffle", "洗牌顺序")),
            hint=Text(
                "A line of the 24 hand cards for each redeal. A redeal with no line just turns the waste over.",
                "每次重翻一行，写出 24 张手牌的顺序。没有写的那几次只把弃牌翻过来，不洗。",
            ),
        ),
    ] = ()


def check_shuffle_count(count: int, options: Options) -> None:
    if count and not options.reshuffle:
        raise CardkitError(
            Text("Under these rules the waste is not shuffled.", "按现在的规则，重翻前不洗牌。")
        )
    most = _MOST_SHUFFLES if options.passes == "unlimited" else options.passes - 1
    if count > most:
        raise CardkitError(
            Text(
                "Too many shuffles: {n} given, and at most {most} can be used.",
                "洗牌次数太多：给了 {n} 次，最多只能有 {most} 次。",
                n=count,
                most=most,
            )
        )


def shuffle_named(number: int) -> AbstractContextManager[None]:
    return Field(Text("Shuffle {n}", "第 {n} 次洗牌", n=number)).named_in_errors()


def lay_out(facts: SolveShuffled, options: Options) -> Klondike:
    check_shuffle_count(len(facts.shuffles), options)
    for number, shuffle in enumerate(facts.shuffles, 1):
        with shuffle_named(number):
            check_same_cards(shuffle, facts.deck[LAID_OUT:])
    return state.lay_out(law_for(options), facts.deck, PassOrders(facts.shuffles))
