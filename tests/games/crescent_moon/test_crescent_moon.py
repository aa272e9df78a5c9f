"""月牙: its figures, its shuffles and its foundations."""

from fractions import Fraction

import pytest

import cardkit
from cardkit.exercises.crescent_moon import EXERCISES
from cardkit.games.patience.klondike.position.placing import HEIGHT, is_red
from tests.playing import recorded_game, rules_of

GAME = cardkit.game("月牙")
DECK = rules_of("crescent_moon").question("solve").example["deck"].split()


def next_pass(state):
    while state.view(0)["hand"]:
        state = state.play("turn")
    return state.play("redeal")


def test_the_figures_for_teaching():
    problems = {exercise.id: exercise.problem() for exercise in EXERCISES}
    assert problems["ace_showing"].answer == Fraction(3478, 7735)
    assert (problems["fits"].answer, problems["fits"].mistakes[0].value) == (Fraction(2, 51), Fraction(1, 51))
    assert (problems["comes_up"].answer, problems["comes_up"].mistakes[0].value) == (
        Fraction(19, 27),
        Fraction(1, 3),
    )
    assert problems["no_move"].answer == Fraction(1465437, 16723070)


def test_every_run_and_foundation_keeps_to_one_chain():
    for state in recorded_game("crescent_moon").history():
        for pile in (*state.position.runs, *state.position.foundations.piles):
            assert len({(HEIGHT[card] + is_red(card)) % 2 for card in pile}) <= 1


def test_the_waste_comes_back_in_the_order_fixed_with_the_deal():
    start = GAME.position(columns=["4H"], hand="KS QS 3S", shuffles=["KS 3S QS"], seed=1).state
    assert next_pass(start).position.talon.hand[:3] == ("KS", "3S", "QS")
    order = next_pass(start).position.talon.hand
    played = next_pass(start.play("turn").play("3S 4H")).position.talon.hand
    assert list(played) == [card for card in order if card != "3S"]


def test_twenty_idle_shuffled_passes_are_the_last():
    state = cardkit.game("月牙", passes="unlimited").deal(1)
    for _ in range(19):
        state = next_pass(state)
    with pytest.raises(cardkit.IllegalMove) as refusal:
        next_pass(state)
    assert refusal.value.rule == "R10"


@pytest.mark.parametrize(("worry_back", "ways"), [(False, 1), (True, 2)])
def test_a_card_may_go_on_either_foundation_that_fits(worry_back, ways):
    game = cardkit.game("月牙", worry_back=worry_back)
    columns = ["AH", "AD KS", "2C", "9S", "9C", "JS", "JC"]
    state = game.position("up AH; up AD", columns=columns, seed=1).state
    assert sum(move.items[:1] == ("2C",) for move in state.legal_moves()) == ways
    assert state.play("2C AD").view(0)["foundations"][2] == ["AD", "2C"]
    assert state.play("2C AH").view(0)["foundations"][1] == ["AH", "2C"]


@pytest.mark.parametrize(
    ("shuffles", "message"),
    [
        ([DECK[28:]] * 3, "Too many shuffles"),
        ([DECK[28:], DECK[27:51]], "Shuffle 2.*Missing: 2♠.*Not among them: 3♥"),
    ],
)
def test_impossible_shuffles_are_refused(shuffles, message):
    with pytest.raises(cardkit.InvalidFacts, match=message):
        GAME.referee("solve", deck=DECK, shuffles=shuffles)
