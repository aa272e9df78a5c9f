"""The legal moves, against a second and plainer statement of the rules."""

from collections import Counter
from itertools import combinations
from operator import ge
from random import Random

import pytest

import cardkit
from cardkit.games.climbing.baohuang.position import sets
from cardkit.notation.errors import IllegalMove
from cardkit.testing import check_game, played_out

RANKS = [*map(str, range(3, 11)), "J", "Q", "K", "A", "2", "小王", "大王", "老花"]
HUNG = RANKS[-3:]


def rank(card):
    return "大王" if card == "皇牌" else card if card in HUNG else card[:-1]


def kind_of(cards, options):
    """Plays are equivalent if they have the same ranks, and both or neither is a bomb."""
    is_bomb = options.bombs != "none" and list(cards) == [cards[0]] * 4 and rank(cards[0]) not in HUNG
    return tuple(sorted(RANKS.index(rank(card)) for card in cards)), is_bomb


def sets_in(hand, options):
    """R9, R13. Cards in a row of the sorted hand make every size, with and without a bomb."""
    hung = [card for card in hand if rank(card) in HUNG]
    trimmings = {each for size in range(len(hung) + 1) for each in combinations(hung, size)}
    bodies = {()}
    for each in RANKS[1:-3] if len(hand) > 1 else RANKS[:-3]:
        group = [card for card in hand if rank(card) == each]
        bodies |= {tuple(group[start:end]) for start, end in combinations(range(len(group) + 1), 2)}
    return {kind_of(body + more, options) for body in bodies for more in trimmings if body or more}


def beats(play, top):
    """R10 to R12."""
    (mine, my_bomb), (theirs, their_bomb) = play, top
    if my_bomb != their_bomb:
        return my_bomb
    return len(mine) == len(theirs) and all(a > b for a, b in zip(mine, theirs, strict=True))


def stated(state):
    options, view = state.variant.options, state.view(state.turn)
    hand = view["hand"]
    if view["emperor"] is None:
        everywhere = set(RANKS[1:-4])
        for seat in range(5) if options.call_needs_rank else ():
            everywhere &= set(map(rank, state.view(seat)["hand"]))
        calls = [card for card, n in Counter(hand).items() if n >= 3 and rank(card) in everywhere]
        return {"give way", *(f"call {card}" for card in calls)}
    if view["phase"] == "guard":
        return {"show", "hide"} if "老花" in hand else {"hide"}
    plays = sets_in(hand, options)
    if not view["top"]:
        return plays
    return {"pass", *(play for play in plays if beats(play, kind_of(view["top"], options)))}


def legal(state):
    """Each stated move, in the text by which the game lists it, if it does."""
    options = state.variant.options
    texts = {kind_of(move.items, options): str(move) for move in state.legal_moves() if move.verb == "play"}
    return [texts.get(each, str(each)) for each in stated(state)]


@pytest.mark.parametrize("preset", ["book", "standard"])
def test_the_moves_are_those_that_the_rules_allow(preset):
    check_game(cardkit.game("baohuang", preset=preset), legal=legal)


def test_a_broken_rule_is_noticed(monkeypatch):
    """R10: a card that only equals its counterpart is let through."""
    monkeypatch.setattr(sets, "tops", lambda play, previous: all(map(ge, play, previous)))
    with pytest.raises(AssertionError, match="the moves are as stated"):
        check_game(cardkit.game("baohuang"), legal=legal)


def test_what_the_rules_forbid_is_refused():
    generator = Random(1)
    for state in played_out(cardkit.game("baohuang").deal(1), 1, 0.5).history()[:-1]:
        view, allowed = state.view(state.turn), stated(state)
        hand, size = view["hand"], len(view["top"]) or 2
        tried = {move: move for move in ("pass", "show", "give way", f"call {generator.choice(hand)}")}
        for start in (0, *generator.choices(range(len(hand)), k=3)):
            cards = hand[start : start + size]
            tried[" ".join(cards)] = kind_of(cards, state.variant.options)
        for move in (move for move, kind in tried.items() if kind not in allowed):
            with pytest.raises(IllegalMove):
                state.play(move)
