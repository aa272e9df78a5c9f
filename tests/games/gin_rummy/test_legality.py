"""The legal moves, against a second and plainer statement of the rules."""

from itertools import combinations

import pytest

import cardkit
from cardkit.games.melds.gin_rummy.position import Deal
from cardkit.games.melds.gin_rummy.scoring import melds
from cardkit.testing import check_game, played_out

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]


def is_meld(cards):
    ranks = sorted(RANKS.index(card[:-1]) for card in cards)
    in_a_row = ranks == list(range(ranks[0], ranks[0] + len(cards)))
    return len(set(ranks)) == 1 or (in_a_row and len({card[-1] for card in cards}) == 1)


def count(hand):
    """The first card is loose, or else it is in some meld."""
    if not hand:
        return 0
    first, *rest = hand
    near = [card for card in rest if card[-1] == first[-1] or card[:-1] == first[:-1]]
    groups = (group for size in (2, 3, 4) for group in combinations(near, size) if is_meld([first, *group]))
    loose = min(RANKS.index(first[:-1]) + 1, 10) + count(rest)
    return min([loose, *(count([card for card in rest if card not in group]) for group in groups)])


def legal(state):
    options, hand = state.variant.options, state.view(state.turn)["hand"]
    if len(hand) == 11:
        taken = state.previous.view(None)["face_up"] if state.last_move.verb == "take" else None
        free = [card for card in hand if card != taken]
        low = [card for card in free if count([kept for kept in hand if kept != card]) <= options.knock_max]
        return [f"discard {card}" for card in free] + [f"knock {card}" for card in low]
    made = [step.last_move.verb for step in state.history()[1:]]
    if options.draw == "offer" or made in ([], ["pass"]):
        return ["take", "pass"]
    return ["draw"] if made == ["pass", "pass"] else ["take", "draw"]


@pytest.mark.parametrize("preset", ["book", "standard"])
def test_the_moves_are_those_that_the_rules_allow(preset):
    check_game(cardkit.game("gin_rummy", preset=preset), deals=4, legal=legal)


def test_a_broken_rule_is_noticed(monkeypatch):
    """R7: a knock is let through with too high a count."""
    within = melds.discards_within
    monkeypatch.setattr(melds, "discards_within", lambda hand, most, kept: within(hand, most + 5, kept))
    monkeypatch.setattr(Deal, "_check_knock", lambda *arguments: None)
    with pytest.raises(AssertionError, match="the moves are as stated"):
        check_game(cardkit.game("gin_rummy"), seed=1, legal=legal)


def test_what_the_rules_forbid_is_refused():
    for state in played_out(cardkit.game("gin_rummy", preset="standard").deal(1), 1, 0.9).history()[:-1]:
        hand = state.view(state.turn)["hand"]
        tried = [
            "take",
            "pass",
            "draw",
            *(f"{verb} {card}" for verb in ("discard", "knock") for card in hand),
        ]
        assert {move for move in tried if move in state.legal_moves()} == set(legal(state))
