"""A real deal of 月牙, with the order in which the waste came back."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

from cardkit.core.card_entries import Cards
from cardkit.core.entries import Lines
from cardkit.core.luck import Luck
from cardkit.core.setup import Laid, Setup
from cardkit.games.hands import Hand
from cardkit.games.patience.crescent_moon.referee import check_shuffle_count, shuffle_named
from cardkit.games.patience.crescent_moon.rules import Options
from cardkit.games.patience.klondike import setup
from cardkit.games.patience.klondike.state import LAID_OUT
from cardkit.games.patience.referee import check_same_cards
from cardkit.notation.cards import Card
from cardkit.notation.text import Text


class Dealt(setup.Dealt):
    shuffles: Annotated[
        tuple[Hand, ...],
        Lines(
            Text("The hand after each shuffle", "每次洗牌后的手牌"),
            Cards(Text("Shuffle", "洗牌顺序")),
            hint=Text("A line for each redeal, top card first.", "每次重翻一行，从最上面一张写起。"),
        ),
    ] = ()


def lay(facts: Dealt, options: Options, luck: Luck) -> Laid:
    check_shuffle_count(len(facts.shuffles), options)
    laid = setup.lay(facts, options, luck)
    given, hand = dict(laid.given), sorted(map(Card, laid.given["pack"][LAID_OUT:]))
    for number, seen in enumerate(facts.shuffles, 1):
        name = f"shuffle {number}"
        given[name] = order = [*seen, *(card for card in luck.shuffled(name, hand) if card not in seen)]
        with shuffle_named(number):
            check_same_cards(order, hand)
    return replace(laid, given=given)


SETUP = Setup(Dealt, lay)
