"""月牙's referee questions and how a real deal is entered. Both include the shuffles of the waste."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Annotated

from cardkit.engine.setup import FILLING, Gap, Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.cards import card_lines
from cardkit.forms.form import Field, refuse_if
from cardkit.games.hands import Hand
from cardkit.games.patience.crescent_moon import messages as say
from cardkit.games.patience.crescent_moon.options import Options
from cardkit.games.patience.crescent_moon.position import rules_for
from cardkit.games.patience.crescent_moon.scene import table
from cardkit.games.patience.klondike import referee as klondike
from cardkit.games.patience.klondike.position import LAID_OUT, Klondike, lay_out
from cardkit.games.patience.klondike.position.pass_orders import PassOrders
from cardkit.games.patience.klondike.referee import Misreading, legal_question
from cardkit.games.patience.klondike.strategy.solver import SOLVER
from cardkit.games.patience.messages import CARDS_UP
from cardkit.games.patience.options import PACK
from cardkit.games.patience.referee import Solve, check_same_cards, outcome_question, solve_question
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

_MOST_SHUFFLES = 100


class SolveShuffled(Solve):
    shuffles: Annotated[
        tuple[Hand, ...], card_lines(Text("The shuffles", "各次洗牌的顺序"), say.SOLVE_SHUFFLED_SHUFFLES_HINT)
    ] = ()


def _check_shuffle_count(count: int, options: Options) -> None:
    refuse_if(count and not options.reshuffle, say.NOT_SHUFFLED)
    most = _MOST_SHUFFLES if options.passes == "unlimited" else options.passes - 1
    refuse_if(count > most, say.TOO_MANY_SHUFFLES(n=count, most=most))


def _shuffle_named(number: int) -> AbstractContextManager[None]:
    return Field(say.SHUFFLE(n=number)).named_in_errors()


def _dealt(facts: SolveShuffled, options: Options) -> Klondike:
    _check_shuffle_count(len(facts.shuffles), options)
    for number, shuffle in enumerate(facts.shuffles, 1):
        with _shuffle_named(number):
            check_same_cards(shuffle, facts.deck[LAID_OUT:])
    return lay_out(rules_for(options), facts.deck, PassOrders(facts.shuffles))


_SLIPS: Sequence[Misreading] = [
    (
        "R2",
        Text("The foundations are built in suit, as in Klondike.", "按通行玩法，把台牌当成同花色接了。"),
        {"foundations": "suit"},
    ),
    ("R2", Text("A card is taken back from a foundation.", "把收起的牌又拿了回来。"), {"worry_back": True}),
    ("R5", Text("Any card is let into an empty column.", "以为空列什么牌都能放。"), {"spaces": "any"}),
]

QUESTIONS = (
    legal_question(rules_for, {"cards": "2C", "onto": "AH", "to": "foundation"}, _SLIPS),
    solve_question(
        SOLVER,
        SolveShuffled,
        _dealt,
        table,
        ("R1", "R9"),
        "8H 6D 9D 10C 5C 9S AC 2D 4H KH 7C JS 6S JD 9C 3S QH 10D 6H 6C 4S 8C 8S AD JC 2C 7D 3H QS QD 7S 7H KD 4D 3C 5H 2H 9H 5D 10S 8D 10H KC JH QC AH 5S KS AS 4C 3D 2S",
    ),
    outcome_question("R9", CARDS_UP, most=len(PACK), goal=len(PACK)),
)


class Dealt(klondike.Dealt):
    shuffles: Annotated[
        tuple[Hand, ...],
        card_lines(Text("The hand after each shuffle", "每次洗牌后的手牌"), say.DEALT_SHUFFLES_HINT),
    ] = ()


def _with_hand(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    """A card that was seen in a shuffle is in the hand, although its place there was not given."""
    laid = klondike.lay(facts, options, shuffles)
    seen, hand = {card for cards in facts.shuffles for card in cards}, laid.given["pack"][LAID_OUT:]
    cards = [gap.card for gap in laid.gaps]
    strays = [n for n, gap in enumerate(laid.gaps) if gap.card in seen and gap.card not in hand]
    room = [
        n for n, gap in enumerate(laid.gaps) if gap.card in hand and gap.card not in seen and not gap.rank
    ]
    for stray, free in zip(strays, room, strict=False):
        if not laid.gaps[stray].rank:
            cards[stray], cards[free] = cards[free], cards[stray]
    return klondike.lay(facts, options, Shuffles(shuffles.seed, {FILLING: cards})) if strays else laid


def lay(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    _check_shuffle_count(len(facts.shuffles), options)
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
        with _shuffle_named(number):
            check_same_cards(order, hand)
        if len(seen) < len(hand) - 1:
            gaps += (Gap(card, pool=pool) for card in drawn)
    return replace(laid, given=given, gaps=gaps)


SETUP = Setup(Dealt, lay)
