"""The figures that the lesson teaches, computed by the package."""

import pytest

from cardkit.exercises.piquet import EXERCISES
from cardkit.figures.piquet import sequence_chance
from cardkit.games.tricks.piquet.options import PACK
from cardkit.odds import at_least, chance

UNSEEN = PACK.without("KS QS 10S 9S 8S 7S KH QH JH KD QD JD")


@pytest.mark.parametrize(
    ("least", "cards", "drawn", "expected"),
    [
        (1, "JS", 5, "1/4"),
        (1, "JS", 8, "2/5"),
        (1, "AH 10H", 5, "17/38"),
        (2, "AH 10H", 5, "1/19"),
        (1, "A", 3, "29/57"),
    ],
)
def test_the_chances_of_the_draw(least, cards, drawn, expected):
    assert str(chance(at_least(least, of=cards), hand=drawn, pack=UNSEEN).exact) == expected


def test_the_exercises_open_on_the_figures():
    by_id = {exercise.id: exercise for exercise in EXERCISES}
    assert {
        name: str(by_id[name].problem().answer) for name in ("draw", "blank", "made_blank", "set", "sequence")
    } == {
        "draw": "17/38",
        "blank": "323/578956",
        "made_blank": "9/38",
        "set": "1073573/1344005",
        "sequence": "10385201/16128060",
    }
    assert str(by_id["set"].build(size=12, lowest="10").answer) == "25891703/45158568"


def test_the_chance_of_a_long_sequence():
    assert str(sequence_chance(5)) == "1904419/37632140"
