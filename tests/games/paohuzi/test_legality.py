"""The legal moves, against a second and plainer statement of the rules."""

from collections import Counter
from itertools import combinations_with_replacement

import pytest

import cardkit
from cardkit.games.melds.paohuzi.scoring import claims
from cardkit.notation.errors import IllegalMove
from cardkit.testing import check_game, played_out

SMALL, BIG = "一二三四五六七八九十", "壹贰叁肆伍陆柒捌玖拾"
KINDS = SMALL + BIG
MIXED = [size[low : low + 3] for size in (SMALL, BIG) for low in range(8)] + ["二七十", "贰柒拾"]
MIXED += [small + middle + big for small, big in zip(SMALL, BIG, strict=True) for middle in (small, big)]
MIXED.sort(key=lambda group: [KINDS.index(card) for card in group])
MIXED_XI = {"一二三": 3, "二七十": 3, "壹贰叁": 6, "贰柒拾": 6}
ALIKE_XI = {"碰": (1, 3), "坎": (3, 6), "偎": (3, 6), "臭偎": (3, 6), "跑": (6, 9), "提": (9, 12)}


def divisions(free, needs_pair):
    """The 息 of each way to divide all the free cards into mixed groups, and one 对 if it is needed."""
    if not free:
        yield from [] if needs_pair else [0]
        return
    first = min(free)
    for group in MIXED + [first * 2] * needs_pair:
        if first in group and Counter(group) <= free:
            for xi in divisions(free - Counter(group), needs_pair and len(group) == 3):
                yield xi + MIXED_XI.get(group, 0)


def wins(fixed, free, options):
    """R13: seven groups, of which one is a 对 if there is a 跑 or 提."""
    needs_pair = any(kind in ("跑", "提") for kind, _ in fixed)
    xi = sum(
        MIXED_XI.get(cards, 0) if kind == "吃" else ALIKE_XI[kind][cards[0] in BIG] for kind, cards in fixed
    )
    is_seven = 3 * len(fixed) + free.total() + needs_pair == 21
    return is_seven and any(xi + more >= options.min_xi for more in divisions(free, needs_pair))


def uses(fixed, free, card, options):
    """R14: the hand after each thing that the card may do."""
    others = [(kind, cards) for kind, cards in fixed if cards != card * 3]
    if others != fixed:
        yield [*others, ("跑", card)], free
    if others == fixed or options.break_pao:
        yield fixed, free + Counter(card)
    if free[card] == 2:
        yield [*fixed, ("碰", card)], free - Counter(card * 2)


def ways_to_eat(free, card):
    """R11, R16: every copy goes down, and a free card is left."""
    cards = free + Counter(card)
    for count in (1, 2, 3):
        for way in combinations_with_replacement([group for group in MIXED if card in group], count):
            used = Counter("".join(way))
            if used < cards and used[card] == cards[card]:
                yield " ".join(["chi", *"".join(way)])


def legal(state):
    options, view = state.variant.options, state.view(state.turn)
    phase, place = view["phase"], view["places"][state.turn]
    held = Counter(place["hand"])
    free = Counter({card: n for card, n in held.items() if n < 3})
    fixed = [(kind, "".join(cards)) for kind, cards in place["melds"]]
    fixed += [("坎", card * 3) for card in held - free]
    if phase == "draw":
        return ["draw"]
    if phase == "discard":
        return [f"discard {card}" for card in free]
    if phase == "melded":
        return ["pass"] + ["hu"] * wins(fixed, free, options)
    card = view["offer"]["card"]
    is_passed = card in view["passed"]
    if phase == "hu":
        may = view["offer"]["drawn"] and not (is_passed and options.passed_bars_hu)
        return ["pass"] + ["hu"] * (
            may and any(wins(*use, options) for use in uses(fixed, free, card, options))
        )
    if phase == "peng":
        return ["pass"] + ["peng"] * (free[card] == 2 and free.total() > 2 and not is_passed)
    is_barred = options.passed_bars_chi and (is_passed or [card, state.turn, False] in view["offered"])
    is_next_seats = view["offer"]["seat"] == (state.turn + 1) % 3
    return ["pass", *([] if is_barred or is_next_seats else ways_to_eat(free, card))]


@pytest.mark.parametrize(
    "options", [{}, {"min_xi": 10, "passed_bars_hu": False, "passed_bars_chi": False, "break_pao": False}]
)
def test_the_moves_are_those_that_the_rules_allow(options):
    check_game(cardkit.game("paohuzi", **options), deals=4, legal=legal)


def test_a_broken_rule_is_noticed(monkeypatch):
    """R11: a card is eaten without the copies of it in the hand (比牌)."""
    monkeypatch.setattr(claims, "_ways", lambda free, card: [(each,) for each in claims.fitting(free, card)])
    with pytest.raises(AssertionError, match="the moves are as stated"):
        check_game(cardkit.game("paohuzi"), legal=legal)


def test_what_the_rules_forbid_is_refused():
    for state in played_out(cardkit.game("paohuzi").deal(1), 1, 0.9).history()[:-1]:
        offer = state.view(None)["offer"]
        tried = {"draw", "pass", "hu", "peng", *(f"discard {card}" for card in KINDS)}
        tried |= {" ".join(["chi", *group]) for group in MIXED if offer and offer["card"] in group}
        for move in tried - set(legal(state)):
            with pytest.raises(IllegalMove):
                state.play(move)
