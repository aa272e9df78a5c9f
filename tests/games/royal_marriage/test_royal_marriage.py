from fractions import Fraction
from functools import cache
from random import Random

import pytest

import cardkit
from cardkit.exercises.royal_marriage import EXERCISES
from cardkit.games.hands import without
from cardkit.games.patience.options import PACK
from cardkit.games.patience.royal_marriage.position import Wedding, removals
from cardkit.games.patience.royal_marriage.strategy import best_removals
from tests.games.royal_marriage.chances import early_removal


def laid(row, hand="", forced=False, strict=False):
    return Wedding(PACK.read(row), PACK.read(hand), forced, strict).settled()


def played(position, *moves):
    for move in moves:
        position = position.after(position.read_move(move))
    return position


def test_the_figures_for_teaching():
    answers = {each.id: each.problem().answer for each in EXERCISES}
    assert answers["next_matches"] == Fraction(7, 25)
    assert answers["two_match"] == Fraction(361, 1225)
    assert early_removal() == Fraction(25149, 39200)
    assert answers["on_offer"] == Fraction(35667, 1225)


@pytest.mark.parametrize("strict", [False, True])
def test_the_table_of_joins_finds_the_shortest_row_that_trying_every_order_does(strict):
    @cache
    def shortest(row):
        return min((shortest(without(row, cards)) for cards in removals(row, strict)), default=len(row))

    generator = Random(1)
    for _ in range(150):
        row = start = tuple(generator.sample(list(PACK), generator.randrange(2, 15)))
        for cards in best_removals(start, strict):
            assert cards in removals(row, strict)
            row = without(row, cards)
        assert len(row) == shortest(start)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("2H", "R3"),
        ("7C 2H", "R3"),
        ("7C KD", "R4"),
        ("7S", "R4"),
        ("QH", "R4"),
        ("9D", "R4"),
        ("turn", "R2"),
    ],
)
def test_a_refusal_names_its_rule_and_a_move_that_is_legal(move, rule):
    with pytest.raises(cardkit.IllegalMove, match="could remove 7♣") as refusal:
        played(laid("QH 7C 2H KD 7S", "KH", forced=True), move)
    assert refusal.value.rule == rule


def test_two_go_together_in_either_order_and_the_last_removal_is_made_for_you():
    start = laid("QH 7C 2H KD 7S", "KH")
    assert played(start, "KD 2H") == played(start, "拿掉 红桃2 方块K")
    assert played(start, "KD 2H", "翻牌").won


def test_a_last_pair_that_must_match_and_does_not_is_no_win():
    end = played(laid("QH 5C 9S", "KH", strict=True), "turn")
    assert (end.ending, end.tally()) == ("no_move", 2)


def test_waiting_for_every_card_wins_just_the_deals_that_can_be_won():
    game = cardkit.game("皇家婚礼", two_between="matching")
    wins = [
        (game.solve(game.deal(seed)).winnable, bool(game.play_out(game.deal(seed)).winners))
        for seed in range(12)
    ]
    assert set(wins) == {(True, True), (False, False)}
