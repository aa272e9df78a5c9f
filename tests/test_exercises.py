"""What must hold of every game's exercises."""

from collections import Counter

import pytest

import cardkit
from cardkit.odds import simulate
from cardkit.ui.presenters.practice import Practice

EXERCISES = [
    pytest.param(each, id=f"{game.id}-{each.id}") for game in cardkit.catalogue() for each in game.exercises()
]


@pytest.mark.parametrize("game", cardkit.catalogue(), ids=lambda game: game.id)
def test_a_game_has_enough_exercises_from_easy_to_hard(game):
    topics = Counter(exercise.topic == "probability" for exercise in game.exercises())
    assert topics[True] >= 4
    assert topics[False] >= 2
    assert {exercise.level for exercise in game.exercises()} == {1, 2, 3}


@pytest.mark.parametrize("exercise", EXERCISES)
def test_variants_mark_their_answer_right_and_their_mistakes_by_name(exercise):
    step = max(len(exercise.variants) // 12, 1)
    problems = [exercise.problem(variant) for variant in range(0, len(exercise.variants), step)]
    assert len({problem.answer for problem in problems}) > 2
    for problem in problems:
        assert problem.check(str(problem.answer)).status == "right"
        assert problem.hints
        assert problem.known_mistakes()
        for mistake in problem.known_mistakes():
            assert problem.check(str(mistake.value)) == ("mistake", mistake.why)


@pytest.mark.parametrize("exercise", [each for each in EXERCISES if each.values[0].topic == "probability"])
@pytest.mark.parametrize("variant", [0, -1])
def test_the_simulation_agrees_with_the_exact_answer(exercise, variant):
    problem = exercise.problem(variant)
    low, high = simulate(problem.trial, 3000, seed=1).interval
    assert abs((low + high) / 2 - problem.answer) < high - low  # within four standard errors


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_page_is_whole_in_chinese(exercise):
    cardkit.set_language("zh")
    practice = Practice([exercise])
    practice.handle({"do": "hint"})
    page = practice.handle({"do": "solution"})
    assert "答案" in page["solution"]
    assert "{" not in page["question"] + page["hints"] + page["solution"]
