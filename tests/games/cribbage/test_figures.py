"""The figures that the lesson teaches, computed by the package."""

from fractions import Fraction

import pytest

import cardkit
from cardkit.exercises.cribbage import EXERCISES
from cardkit.figures.cribbage import keeps, tally
from cardkit.notation.cards import cards_text
from cardkit.odds import Distribution

# For the scores 0 to 29. The first row is Steven Lumetta's published table.
STANDARD_HAND = "1009008 99792 2813796 505008 2855676 697508 1800268 751324 1137236 361224 388740 51680 317340 19656 90100 9168 58248 11196 2708 0 8068 2496 444 356 3680 0 0 0 76 4"
STANDARD_CRIB = "1022208 99792 2839800 508908 2868960 703496 1787176 755320 1118336 358368 378240 43880 310956 16548 88132 9072 57288 11196 2264 0 7828 2472 444 356 3680 0 0 0 76 4"
BOOK = "1009008 99792 2813796 651376 2868260 743804 1655672 743252 1091028 411616 388556 68008 269180 18708 75992 3848 57336 12088 4416 444 4992 28 0 0 3600 0 0 0 0 0"


@pytest.mark.parametrize(
    ("preset", "crib", "row", "mean", "nothing"),
    [
        ("standard", False, STANDARD_HAND, "60759/12740", "33/425"),
        ("standard", True, STANDARD_CRIB, "1025467/216580", "1022208/12994800"),
        ("book", False, BOOK, "1017823/216580", "33/425"),
        ("book", True, BOOK, "1017823/216580", "33/425"),
    ],
    ids=["standard hand", "standard crib", "book hand", "book crib"],
)
def test_the_tally_of_every_show(preset, crib, row, mean, nothing):
    scores = tally(cardkit.game("cribbage", preset=preset).options, crib=crib)
    assert scores.total() == 12_994_800
    assert [scores[score] for score in range(30)] == list(map(int, row.split()))
    assert (Distribution(scores).mean, Distribution(scores)[0]) == (Fraction(mean), Fraction(nothing))


@pytest.mark.parametrize("preset", ["book", "standard"])
def test_the_best_keep(preset):
    found = keeps("2S 2H 2D 6C 7S 8H", cardkit.game("cribbage", preset=preset).options)
    assert ([card.rank for card in found[0].kept], found[0].hand) == (list("2678"), Fraction(427, 46))
    (twos,) = (keep for keep in found if cards_text(keep.laid) == "6C 7S")
    assert (twos.hand == Fraction(179, 23)) == (preset == "standard")


@pytest.mark.parametrize("dealt", ["2S 2H 2D 6C 7S", "2S 2S 2D 6C 7S 8H", "2 2 2 6 7 8"])
def test_keeps_need_six_different_cards(dealt):
    with pytest.raises(cardkit.CardkitError):
        keeps(dealt, {})


def test_the_exercises_open_on_the_figures():
    answers = {exercise.id: str(exercise.problem().answer) for exercise in EXERCISES}
    assert [answers[name] for name in ("starter", "reply", "mean", "perfect")] == [
        "2/23",
        "1988/2365",
        "427/46",
        "1/216580",
    ]
