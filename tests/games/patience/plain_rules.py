"""What the plain statements of the patiences' rules share. None of it calls the games' own rules."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import pytest

import cardkit
from cardkit.testing import check_game, played_out

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
PACK = [rank + suit for suit in "SHDC" for rank in RANKS]


def value(card):
    return RANKS.index(card[:-1]) + 1


def in_any_order(state, move):
    return frozenset(move.split())


@dataclass
class Statement:
    """`allowed(state)` gives every move that the rules allow, and `tried(state)` more that they may not.

    Of the moves that have the same `kind(state, move)`, one is listed. If the kind is None, none is.
    """

    allowed: Callable
    tried: Callable
    kind: Callable = in_any_order

    def legal(self, state):
        listed = {self.kind(state, move): move for move in map(str, state.legal_moves())}
        return [listed.get(kind, move) for move in self.allowed(state) if (kind := self.kind(state, move))]

    def check(self, game):
        check_game(game, legal=self.legal)
        line = played_out(game.deal(3), 3, 0.9).history()[:-1]
        for state in line[:: len(line) // 10 + 1] + line[-1:]:
            allowed = self.allowed(state)
            for move in allowed:
                state.play(move)
            spellings = {in_any_order(state, move) for move in allowed}
            for move in ["turn", "redeal", *self.tried(state)]:
                if in_any_order(state, move) not in spellings:
                    with pytest.raises(cardkit.IllegalMove):
                        state.play(move)

    def check_fails(self, game):
        with pytest.raises(AssertionError, match="the moves are as stated"):
            check_game(game, deals=4, legal=self.legal)


def turning(state, *, stops_when_idle=False):
    """Turn while the hand lasts; then turn the waste over, if a pass is left."""
    view, passes = state.view(0), state.variant.options.passes
    if view["hand"]:
        return ["turn"]
    verbs = [step.last_move.verb for step in state.history()[1:]]
    if passes == "unlimited":
        this_pass = " ".join(verbs).split("redeal")[-1]
        goes_on = "play" in this_pass or not stops_when_idle
    else:
        goes_on = verbs.count("redeal") + 1 < passes
    return ["redeal"] if view["waste"] and goes_on else []


def pairs(state, free, fit):
    """In a pairing game: the pairs among the free cards and the tops of the hand and the waste."""
    view = state.view(0)
    tops = (*view.get("hand", [])[:1], *view.get("waste", [])[-1:])
    barred = () if state.variant.options.hand_waste_pair else tops
    return [" ".join(pair) for pair in combinations([*free, *tops], 2) if fit(*pair) and pair != barred]


def removals_tried(state, fit):
    """Each card alone, each pair that would fit wherever it lies, and each pair of free cards."""
    fitting = [pair for pair in combinations(PACK, 2) if fit(*pair)]
    return [*PACK, *map(" ".join, [*fitting, *combinations(state.view(0)["free"], 2)])]


def _klondike_allowed(state):
    view, options = state.view(0), state.variant.options.to_json()
    runs, piles, waste = view["runs"], view["foundations"], view["waste"][-1:]
    ends = [run[-1] for run in runs if run]

    def differ_in_colour(one, other):
        return (one[-1] in "HD") != (other[-1] in "HD")

    def goes_up(card, top):
        in_suit = options.get("foundations", "suit") == "suit"
        return value(card) == value(top) + 1 and (
            card[-1] == top[-1] if in_suit else differ_in_colour(card, top)
        )

    def builds(card, end):
        any_suit = options.get("build") == "any_suit"
        return value(card) == value(end) - 1 and (any_suit or differ_in_colour(card, end))

    tops = [pile[-1] for pile in piles if pile]
    movable = waste + [card for run in runs for card in (run if options["part_runs"] else run[:1])]
    movable += tops if options["worry_back"] else []
    return [
        *(f"up {card}" for card in ends + waste if value(card) == 1 or any(goes_up(card, t) for t in tops)),
        *(f"{card} {end}" for card in movable for end in ends if builds(card, end)),
        *(
            f"space {card}"
            for card in movable
            if [] in runs and (options["spaces"] == "any" or card[0] == "K")
        ),
        *turning(state),
    ]


def _klondike_tried(state):
    ends = [run[-1] for run in state.view(0)["runs"] if run]
    near = [f"{card} {end}" for card in PACK for end in ends if value(end) - value(card) in (1, 2)]
    return [*near, *(f"{verb} {card}" for verb in ("up", "space") for card in PACK)]


def _klondike_kind(state, move):
    """Shifting a whole column to an empty one is allowed, but does not count as a move."""
    view = state.view(0)
    whole = [run[0] for run, down in zip(view["runs"], view["face_down"], strict=True) if run and not down]
    return None if move.removeprefix("space ") in whole else move


KLONDIKE = Statement(_klondike_allowed, _klondike_tried, _klondike_kind)
