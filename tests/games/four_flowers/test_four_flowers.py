from collections import Counter
from fractions import Fraction

import pytest

import cardkit
from cardkit.exercises.four_flowers import EXERCISES
from cardkit.games.patience.four_flowers.options import PACK, Options
from cardkit.games.patience.four_flowers.position import lay_out, sums
from cardkit.games.patience.four_flowers.strategy import splits
from tests.games.four_flowers.chances import no_opening_move

SUIT = tuple(range(1, 10))
TABLE = "6H 2S KC 9H 5S QD 8S JS 7C 4D 8C AH 3D KH 8D 3S"
START = lay_out([*PACK.read(TABLE), *PACK.without(TABLE)], Options())


def played(move, position=START):
    return position.after(position.read_move(move))


def test_the_figures_for_teaching():
    answers = {each.id: each.problem().answer for each in EXERCISES}
    assert answers["make_fifteen"] == Fraction(1, 141)
    assert answers["courts"] == Fraction(1011042565, 1922292339)
    assert answers["suited_courts"] == Fraction(168305195, 1339779509)
    assert Counter(map(len, sums(SUIT))) == {2: 2, 3: 8, 4: 6, 5: 1}
    assert len(list(splits(SUIT))) == 9
    assert {fifteen for split in splits(SUIT) for fifteen in split} == set(sums(SUIT))
    assert [list(map(len, split)) for split in splits(SUIT, 3)] == [[3, 3, 3]] * 2
    assert no_opening_move() == Fraction(59381244295, 2254848913647)


def test_gaps_are_filled_from_the_right_of_the_top_row():
    after = played("2S 5S 8S")
    assert [after.places[place] for place in (1, 6, 4)] == list(START.hand[:3])
    assert after.hand == START.hand[3:]


def test_one_group_of_courts_is_listed_and_any_is_accepted():
    assert sum("JS" in move.items for move in START.moves()) == 1
    assert "KC" in played("kh qd js").places
    assert "KH" in played("KC QD JS").places


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("7C 8D", "R2"),
        ("2S 5S", "R2"),
        ("JS 3S", "R2"),
        ("KC KH JS", "R3"),
        ("6D 9D", "R5"),
        ("6H 9H 9H", "R5"),
    ],
)
def test_a_refusal_names_its_rule_and_a_move_that_is_legal(move, rule):
    with pytest.raises(cardkit.IllegalMove, match="could remove") as refusal:
        played(move)
    assert refusal.value.rule == rule


def test_a_win_takes_sixteen_moves():
    game = cardkit.game("四朵金花")
    lines = [found.line for seed in range(8) if (found := game.solve(game.deal(seed))).winnable]
    assert set(map(len, lines)) == {16}
