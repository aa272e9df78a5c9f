"""A sensible gin player: keep the hand with the lowest count and the best outs, and knock at once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random

from cardkit.engine.position import Advice, Move, View
from cardkit.games.hands import Hand, without
from cardkit.games.melds.gin_rummy import melds
from cardkit.games.melds.gin_rummy.melds import BIT
from cardkit.games.melds.gin_rummy.position import DRAW, PASS, TAKE
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

_OUT_ARRIVES = Fraction(1, 7)  # roughly the chance that a given out comes in time
_FAR_DOWN = 20  # the cards last put under the one pile, which will not come round soon
_FEEDING = 8  # what it costs, in points of count, to hand the other player a meld


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    return next(choices(view, moves, generator))


def choices(view: View, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    hand = tuple(map(Card, view["hand"]))
    theirs = tuple(map(Card, view["shown"][1 - view["seat"]]))
    seen = view["seen"][-_FAR_DOWN:] if view["one_pile"] else view["seen"]
    gone = {*hand, *theirs, *seen, view["face_up"]}
    live = tuple(card for card in BIT if card not in gone)
    if view["phase"] == "discard":
        yield from _put_out(hand, moves, live, () if view["one_pile"] else theirs)
    elif TAKE not in moves:
        yield Advice(DRAW, Text("Both have refused the face-up card.", "明牌两人都不要，只能摸暗牌。"))
    else:
        card, leave = Card(view["face_up"]), PASS if PASS in moves else DRAW
        yield (best := _take_or_leave(hand, card, live, view["one_pile"], leave))
        yield _other_way(hand, card, leave if best.move == TAKE else TAKE)


def _other_way(hand: Hand, card: Card, move: Move) -> Advice:
    if move == TAKE:
        lowest = min(melds.counts_after_discard((*hand, card), card).values())
        return Advice(
            move,
            Text("With {card} the count is {n} at best.", "要了{card}，最低是 {n} 点。", card=card, n=lowest),
        )
    return Advice(
        move,
        Text(
            "It leaves {card}, with the count at {n}.",
            "不要{card}，手里仍是 {n} 点。",
            card=card,
            n=melds.count(hand),
        ),
    )


def _outlook(hand: Hand, live: Hand) -> Fraction:
    """The count, less what its outs can be expected to take off."""
    bits = melds.bits_of(hand)
    count = melds.count_bits(bits)
    return count - _OUT_ARRIVES * sum(max(count - melds.count_bits(bits | BIT[card]), 0) for card in live)


def _take_or_leave(hand: Hand, card: Card, live: Hand, is_free: bool, leave: Move) -> Advice:
    """Taking `is_free` when it does not cost the chance of a card from the stock."""
    now, lowest = melds.count(hand), min(melds.counts_after_discard((*hand, card), card).values())
    if lowest < now and melds.count((*hand, card)) <= now:
        return Advice(
            TAKE,
            Text(
                "{card} goes into a meld, and the count can fall to {n}.",
                "{card}能进牌组，点数可以降到 {n}。",
                card=card,
                n=lowest,
            ),
        )
    if lowest < min(now, 10):
        return Advice(
            TAKE,
            Text(
                "With {card} the count falls to {n}, low enough to knock.",
                "要了{card}就降到 {n} 点，可以扣牌。",
                card=card,
                n=lowest,
            ),
        )
    if not is_free:
        return Advice(
            leave,
            Text(
                "{card} makes no meld, so an unseen card promises more.",
                "{card}进不了牌组，不如等一张暗牌。",
                card=card,
            ),
        )
    if min(_outlook((*without(hand, [old]), card), live) for old in hand) < _outlook(hand, live):
        return Advice(
            TAKE,
            Text(
                "{card} is lower, or nearer a meld, than your worst card.",
                "{card}比手里最差的牌点数更小，或者更容易成组。",
                card=card,
            ),
        )
    return Advice(
        leave, Text("{card} is no better than any card you hold.", "{card}不比手里的任何一张好。", card=card)
    )


def _put_out(hand: Hand, moves: Sequence[Move], live: Hand, theirs: Hand) -> Iterator[Advice]:
    if knock := next((move for move in moves if move.verb == "knock"), None):
        count = melds.count(without(hand, map(Card, knock.items)))
        yield Advice(
            knock,
            Text(
                "Knock with {n} now, before the other hand gets lower.",
                "趁对方点数还没降下来，现在就以 {n} 点扣牌。",
                n=count,
            ),
        )
    wanted = melds.outs(theirs, hand)
    kept = {move: without(hand, map(Card, move.items)) for move in moves if move.verb == "discard"}
    for move in sorted(
        kept, key=lambda move: _outlook(kept[move], live) + _FEEDING * (move.items[0] in wanted)
    ):
        yield Advice(
            move,
            Text(
                "Without it the count is {n}, and {k} of the cards still to come would lower that by melding.",
                "打出后是 {n} 点，后面还有 {k} 张牌能与散牌成组。",
                n=melds.count(kept[move]),
                k=len(melds.outs(kept[move], live)),
            ),
        )
