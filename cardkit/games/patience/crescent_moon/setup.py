"""A real deal of 月牙, with the order in which the waste came back."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

from cardkit.engine.setup import FILLING, Gap, Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.cards import Cards
from cardkit.forms.fields import Lines
from cardkit.games.hands import Hand
from cardkit.games.patience.crescent_moon.options import Options
from cardkit.games.patience.crescent_moon.referee import check_shuffle_count, shuffle_named
from cardkit.games.patience.klondike import setup
from cardkit.games.patience.klondike.law import PACK
from cardkit.games.patience.klondike.position import LAID_OUT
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


def _with_hand(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    """A card that was seen in a shuffle is in the hand, although its place there was not given."""
    laid = setup.lay(facts, options, shuffles)
    seen, hand = {card for cards in facts.shuffles for card in cards}, laid.given["pack"][LAID_OUT:]
    cards = [gap.card for gap in laid.gaps]
    strays = [n for n, gap in enumerate(laid.gaps) if gap.card in seen and gap.card not in hand]
    room = [
        n for n, gap in enumerate(laid.gaps) if gap.card in hand and gap.card not in seen and not gap.rank
    ]
    for stray, free in zip(strays, room, strict=False):
        if not laid.gaps[stray].rank:
            cards[stray], cards[free] = cards[free], cards[stray]
    return setup.lay(facts, options, Shuffles(shuffles.seed, {FILLING: cards})) if strays else laid


def lay(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    check_shuffle_count(len(facts.shuffles), options)
    laid = _with_hand(facts, options, shuffles)
    given, gaps = dict(laid.given), list(laid.gaps)
    hand = sorted(map(Card, laid.given["pack"][LAID_OUT:]))
    redeals = options.passes - 1 if options.reshuffle and isinstance(options.passes, int) else 0
    for number, seen in enumerate([*facts.shuffles, *[()] * (redeals - len(facts.shuffles))], 1):
        name, pool = f"shuffle {number}", f"order {number}"
        # The whole pack is put in order, since which cards are in the hand may be unknown too.
        drawn = shuffles.given.get(pool) or [
            *shuffles.shuffled(name, hand),
            *(c for c in PACK if c not in hand),
        ]
        given[name] = order = [*seen, *(Card(card) for card in drawn if card in hand and card not in seen)]
        with shuffle_named(number):
            check_same_cards(order, hand)
        if len(seen) < len(hand) - 1:
            gaps += (Gap(card, pool=pool) for card in drawn)
    return replace(laid, given=given, gaps=gaps)


SETUP = Setup(Dealt, lay)
