"""An opponent that builds groups with enough 息, and waits on as many live cards as it can."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from cardkit.engine.position import Advice, Move, View
from cardkit.games.hands import Hand, without
from cardkit.games.melds.paohuzi.cards import KINDS, PACK
from cardkit.games.melds.paohuzi.claims import Holding, winning_cards
from cardkit.games.melds.paohuzi.groups import (
    MIXED,
    alike,
    holds,
    lowest,
    packed,
    size,
    total_xi,
    waiting_size,
)
from cardkit.games.melds.paohuzi.moves import DRAW, HU, PASS, PENG, way_of
from cardkit.games.melds.paohuzi.options import Options
from cardkit.games.melds.paohuzi.scene import known_melds, own_holding
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

_GROUP, _XI, _SHORTFALL, _READY, _OUT = 100, 14, 12, 150, 25  # what each is worth to a hand
_PER_CENT_FILLED = (0, 25, 38, 46, 52, 56, 59, 61, 63)  # of two-card starts, by their live outs
_LOOKED_AT = 4  # the likeliest discards, whose winning cards are then counted
_REMARKS = {
    "hu": Text("The hand is complete and has the 息.", "牌型齐了，息也够了。"),
    "peng": Text("It fixes three alike on the table.", "把三张相同的牌摆下，不能再拆。"),
    "chi": Text("It fixes these cards on the table.", "把这几张摆下，不能再拆。"),
    "pass": Text("It lets the card go, and keeps the hand as it is.", "放过这张牌，手牌不动。"),
    "draw": Text("It is your draw.", "轮到你摸牌。"),
}


class _Appraiser:
    """Values hands by their groups and their two-card starts, given the cards not yet seen."""

    def __init__(self, view: View) -> None:
        self.options = Options.model_construct(**view["options"])
        self.barred = set(view["passed"])
        seen = [*view["places"][view["seat"]]["hand"], *([view["offer"]["card"]] if view["offer"] else [])]
        for place in view["places"]:
            seen += [*place["dead"], *(card for meld in known_melds(place) for card in meld.cards)]
        self.live = Counter(PACK.counts) - Counter(seen)
        self.known = {0: (0, 0)}
        self.pieces: dict[Card, list[tuple[int, int, int]]] = {card: [] for card in KINDS}
        starts: dict[Hand, dict[Card, int]] = {}
        for group in (*MIXED.values(), *(alike("碰", card) for card in KINDS)):
            if group.kind != "碰":
                self._add(group.cards, _GROUP + _XI * group.xi, group.xi)
            for start in combinations(group.cards, 2):
                (out,) = without(group.cards, start)
                if self.live[out] and out not in self.barred:
                    starts.setdefault(start, {})[out] = group.xi + (group.kind == "碰")  # or a 偎
        for cards, outs in starts.items():
            filled, xi = _PER_CENT_FILLED[min(sum(self.live[out] for out in outs), 8)], max(outs.values())
            self._add(cards, (_GROUP + _XI * xi) * filled // 100, xi * 2 // 3)

    def _add(self, cards: Hand, worth: int, xi: int) -> None:
        self.pieces[lowest(packed(cards))].append((packed(cards), worth, xi))

    def _plan(self, cards: int) -> tuple[int, int]:
        """The worth of the best division of some free cards, and the 息 that it promises."""
        if cards not in self.known:
            first = lowest(cards)
            best = self._plan(cards - packed([first]))
            for wanted, worth, xi in self.pieces[first]:
                if holds(cards, wanted):
                    rest = self._plan(cards - wanted)
                    best = max(best, (rest[0] + worth, rest[1] + xi))
            self.known[cards] = best
        return self.known[cards]

    def promise(self, held: Holding) -> int:
        worth, xi = self._plan(packed(held.free))
        sure = total_xi(held.fixed)
        return (
            worth
            + _GROUP * len(held.fixed)
            + _XI * sure
            - _SHORTFALL * max(self.options.min_xi - sure - xi, 0)
        )

    def outs(self, held: Holding) -> list[Card]:
        barred = self.barred if self.options.passed_bars_hu else ()
        return [
            card
            for card in winning_cards(held, "other", self.options)
            if self.live[card] and card not in barred
        ]

    def worth(self, held: Holding) -> int:
        outs = sum(self.live[card] for card in self.outs(held))
        return self.promise(held) + _READY * bool(outs) + _OUT * outs

    def best_discard(self, held: Holding) -> tuple[Card, Holding]:
        left = [(card, Holding(held.fixed, without(held.free, [card]))) for card in dict.fromkeys(held.free)]
        left.sort(key=lambda each: -self.promise(each[1]))
        return max(left[:_LOOKED_AT], key=lambda each: self.worth(each[1]))

    def worth_after_meld(self, held: Holding) -> int:
        return self.worth(self.best_discard(held)[1] if size(*held) > waiting_size(held.fixed) else held)


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    if HU in moves:
        return Advice(HU, _REMARKS["hu"])
    if moves[0] == DRAW:
        return Advice(DRAW, _REMARKS["draw"])
    if moves[0] == PASS:
        return Advice(PASS, Text("There is nothing to claim.", "没有可要的。"))
    held, appraiser = own_holding(view), _Appraiser(view)
    if view["phase"] == "discard":
        card, left = appraiser.best_discard(held)
        if outs := appraiser.outs(left):
            why = Text("The hand then waits to win on {cards}.", "打了它就听 {cards}。", cards=outs)
        else:
            why = Text("It does least for your groups and your 息.", "它对凑牌组、凑息的用处最小。")
        return Advice(Move("discard", (card,)), why)
    card = Card(view["offer"]["card"])
    after = {
        m: held.melded("碰", card) if m == PENG else held.eaten(way_of(m), card) for m in moves if m != PASS
    }
    likeliest = sorted(after, key=lambda move: -appraiser.promise(after[move]))[:_LOOKED_AT]
    worth = {move: appraiser.worth_after_meld(after[move]) for move in likeliest}
    best = max(worth, key=worth.__getitem__)
    if worth[best] <= appraiser.worth(held):
        return Advice(PASS, Text("Taking it would break up better cards.", "要了它反而会拆掉更好的牌。"))
    if xi := total_xi(after[best].fixed) - total_xi(held.fixed):
        return Advice(best, Text("It puts {n} 息 on the table.", "这样能摆下 {n} 息。", n=xi))
    return Advice(
        best,
        Text("It scores nothing, but brings the hand nearer to complete.", "虽然没有息，但离成胡更近了。"),
    )


def worth_in(view: View) -> int:
    return _Appraiser(view).worth(own_holding(view))


def choices(view: View, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    if view["phase"] != "discard":
        yield from (
            Advice(move, _REMARKS[move.verb]) for move in sorted(moves, key=lambda move: move != PASS)
        )
        return
    held, appraiser = own_holding(view), _Appraiser(view)
    left = {move: Holding(held.fixed, without(held.free, map(Card, move.items))) for move in moves}
    for move in sorted(moves, key=lambda move: -appraiser.promise(left[move])):
        if outs := appraiser.outs(left[move]):
            why = Text("The hand then waits to win on {cards}.", "打了它就听 {cards}。", cards=outs)
        elif appraiser.promise(left[move]) == appraiser.promise(held):
            why = Text("It is in no group, and in no start of one.", "它不在牌组里，也不是搭子。")
        else:
            why = Text("It breaks up a group, or the start of one.", "这要拆掉一个牌组或搭子。")
        yield Advice(move, why)
