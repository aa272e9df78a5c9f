from fractions import Fraction

import pytest

import cardkit
from cardkit.exercises.smiling_rose import EXERCISES
from cardkit.games.patience.smiling_rose.position import SHAPE


def test_the_figures_for_teaching():
    assert EXERCISES[0].problem(1).answer == Fraction(1, 17)
    assert [each.problem().answer for each in EXERCISES[:3]] == [
        Fraction(1, 425),
        Fraction(360448, 3215975),
        Fraction(992, 4165),
    ]


def free_without(*gone):
    """Cards are numbered from 1, in dealing order."""
    return [
        place + 1 for place in SHAPE.free(sum(1 << card - 1 for card in range(1, 34) if card not in gone))
    ]


def test_an_inner_pile_waits_for_both_its_outer_piles_and_the_centre_for_all():
    assert free_without() == list(range(12, 34, 3))
    assert 3 not in free_without(10, 11, 12, 14, 15)
    assert free_without(*range(10, 16))[0] == 3
    assert free_without(*range(3, 34)) == [2]
    assert free_without(*range(2, 34)) == [1]


def test_a_card_that_lies_face_down_is_refused_just_as_one_in_the_hand():
    state = cardkit.game("smiling_rose", face_up="free").deal(1)
    assert state.view(0)["table"].count(None) == 25
    messages = set()
    for card in (state.position.laid[0], state.position.talon.hand[5]):
        with pytest.raises(cardkit.IllegalMove) as refusal:
            state.play(f"{card} {state.view(0)['free'][0]}")
        messages.add(refusal.value.reason.values["s0"].en)
    assert len(messages) == 1


def test_an_open_hand_has_no_waste_and_its_cards_pair_with_each_other():
    state = cardkit.game("smiling_rose", hand="open").deal(1)
    held = state.view(0)["table"][33:]
    assert any(set(move.items) <= set(held) for move in state.legal_moves())
    assert all(move.items for move in state.legal_moves())
