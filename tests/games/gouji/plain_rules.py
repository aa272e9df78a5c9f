"""A second and plainer statement of the legal moves of both 够级 games."""

from itertools import product
from random import Random

import pytest

from cardkit.notation.errors import IllegalMove

RANKS = [*map(str, range(3, 11)), "J", "Q", "K", "A", "2", "小王", "大王"]
MONEY = RANKS[-3:]
LEVELS = {"10": 5, "J": 4, "Q": 3, "K": 2, "A": 2, "2": 1}


def values(cards):
    """A 2 counts as the rank to which it is attached. The cards are in rising order."""
    return [RANKS.index(cards[0] if card == "2" else card) for card in cards]


def beats(play, top):
    return len(play) == len(top) and all(a > b for a, b in zip(values(play), values(top), strict=True))


def is_gouji(cards, room):
    long_enough = LEVELS.get(cards[0], 10 if room == "tengzhou" else 99)
    return "小王" in cards or "大王" in cards or len(cards) >= long_enough


def sets_in(hand, room):
    bare = {"shandong": ["3", "4"], "tengzhou": ["3"], "zaozhuang": []}[room]
    bodies = [[rank] * (n + 1) for rank in RANKS[:-3] if rank not in bare for n in range(hand.count(rank))]
    moneys = product(*([[card] * n for n in range(hand.count(card) + 1)] for card in MONEY))
    plays = [body + twos + small + big for twos, small, big in moneys for body in [[], *bodies]]
    plays += [["4"]] if "4" in bare and "4" in hand else []
    plays += [hand] if set(hand) == {"3"} else []
    return filter(None, plays)


def may_yield(view, room):
    seat = view["seat"]
    gone = [*view["out"], *view["dropped"], view["revolted"]]
    behind = [other for other in ((seat + 1) % 6, (seat + 2) % 6) if other not in gone + view["passed"]]
    last = next(kind for kind, *_ in view["events"][::-1] if kind in ("led", "played", "yielded", "burned"))
    has_head = view["owner"] not in gone and not view["melee"]
    is_ordinary = not is_gouji(view["top"], room)
    return view["owner"] == (seat + 3) % 6 and has_head and is_ordinary and behind and last != "yielded"


def before_play(view, room):
    hand = view["hand"]
    if view["phase"] == "return":
        *_, owed = view["returning"]
        kept = ["3", "4"] if room == "shandong" else ["3"]
        spare = [card for card in hand if card not in kept and hand.count(card) > view["picks"].count(card)]
        return ["done"] if len(view["picks"]) == owed else [f"return {card}" for card in spare]
    may = {"buy": "4" not in hand, "revolt": not set(hand) & set(MONEY)}.get(view["phase"], True)
    return ["decline"] + [view["phase"].replace("_", " ")] * may


def legal(state):
    view, room = state.view(state.turn), getattr(state.variant.options, "room", "shandong")
    if view["phase"] not in ("play", "offer"):
        return before_play(view, room)
    top = view["top"]
    plays = [" ".join(play) for play in sets_in(view["hand"], room) if not top or beats(play, top)]
    if view["phase"] == "offer":
        is_open = is_gouji(top, room) and not view["melee"] and state.turn not in view["passed"]
        is_open = is_open and view["owner"] != (state.turn + 3) % 6
        return ["decline", *(f"burn {play}" for play in plays if is_open)]
    if not top:
        return plays
    return [*plays, "pass", *["yield"] * bool(plays and may_yield(view, room))]


def check_that_the_rest_is_refused(end):
    """With nothing to play afterwards, yielding is not listed, though it is allowed. So it is not tried."""
    generator = Random(1)
    for state in end.history()[:-1:2]:
        view, allowed = state.view(state.turn), legal(state)
        hand, size = view["hand"] or ["3"], len(view["top"]) or 2
        starts = (0, *generator.choices(range(len(hand)), k=2))
        plays = [" ".join(hand[start : start + size]) for start in starts]
        tried = {"pass", "decline", "buy", "revolt", "done", *plays, *(f"burn {play}" for play in plays)}
        for move in tried - set(allowed):
            with pytest.raises(IllegalMove):
                state.play(move)
