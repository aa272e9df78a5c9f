"""Seeded comparisons with OpenSpiel and RLCard."""

from collections import Counter

import pyspiel
import pytest

import cardkit
from cardkit.games.melds.gin_rummy.scoring import melds
from cardkit.notation.cards import RANKS
from cardkit.testing import played_out
from tests.games.gin_rummy.peers import open_spiel_card, random_hands, rlcard_count, rlcard_hand

THEIR_GAME = pyspiel.load_game("gin_rummy")
UTILS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
ACTIONS = {"take": 52, "draw": 53, "pass": 54, "knock": 55}
FIRST_MELD = 56


@pytest.mark.parametrize("ranks", [RANKS, RANKS[:5], RANKS[-4:], RANKS[-2:] + RANKS[:3]], ids="".join)
def test_counts_agree(ranks):
    for hand in random_hands(400, 1, ranks):
        theirs = UTILS.min_deadwood([open_spiel_card(card) for card in hand])
        assert melds.count(hand) == melds.best_layout(hand).count == theirs == rlcard_count(rlcard_hand(hand))


def mirrored(end):
    """OpenSpiel's game after the same cards and moves, offered the same choices. Its player 0 leads."""
    start = end.history()[0].position
    theirs = THEIR_GAME.new_initial_state()
    for card in (*start.hands[start.turn], *start.hands[start.dealer], start.face_up):
        theirs.apply_action(open_spiel_card(card))
    for step in end.history()[1:]:
        before, move = step.previous.position, step.last_move
        assert theirs.current_player() == (before.turn == start.dealer)
        offered = {ACTIONS.get(m.verb) or open_spiel_card(m.items[0]) for m in before.moves()}
        if before.taken:  # OpenSpiel lets the card just taken go back, even in a knock
            offered.add(open_spiel_card(before.taken))
            assert offered <= set(theirs.legal_actions()) <= offered | {ACTIONS["knock"]}
        else:
            assert offered == set(theirs.legal_actions())
        actions = [ACTIONS[move.verb]] if move.verb in ACTIONS else []
        for action in [
            *actions,
            *map(open_spiel_card, before.stock[:1] if move.verb == "draw" else move.items),
        ]:
            theirs.apply_action_with_legality_check(action)
    return theirs


def best_for_defender(state, defender):
    if state.is_terminal():
        return state.returns()[defender]
    return max(best_for_defender(state.child(action), defender) for action in state.legal_actions())


def test_played_deals_score_the_same_except_that_open_spiel_pays_nothing_for_a_tie():
    game, met = cardkit.game("gin_rummy", preset="standard"), Counter()
    for seed in range(120):
        end = played_out(game.deal(seed), seed, skill=1 if seed % 2 else 0.8)
        result, knocker = end.verdict().result, end.position.knocker
        if knocker is None:
            continue
        theirs, layouts = mirrored(end), end.position.final_layouts()
        for meld in layouts[knocker].melds:
            for part in (meld[:3], meld[3:]) if len(meld) > 5 else (meld,):  # it has no longer runs
                number = UTILS.meld_to_int(sorted(map(open_spiel_card, part)))
                theirs.apply_action_with_legality_check(FIRST_MELD + number)
        theirs.apply_action_with_legality_check(ACTIONS["pass"])
        tied = result.counts[0] == result.counts[1] != 0
        margin = result.points[1 - knocker] - result.points[knocker]
        assert best_for_defender(theirs, theirs.current_player()) == (0 if tied else margin), seed
        met.update(["tie" if tied else result.outcome, *["lay-off"] * bool(layouts[1 - knocker].laid_off)])
    assert set(met) == {"knock", "gin", "undercut", "tie", "lay-off"}
