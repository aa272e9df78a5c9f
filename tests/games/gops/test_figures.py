"""The figures for teaching, and the solver behind them."""

from fractions import Fraction
from functools import cache
from random import Random

import pytest

import cardkit
from cardkit.exercises.gops import EXERCISES
from cardkit.figures import gops
from cardkit.games.bidding.gops.strategy import solver
from cardkit.notation.cards import RANKS
from cardkit.odds import Distribution


def first_bids(cards, prize):
    hand = RANKS[:cards]
    stock = [rank for rank in hand if rank != prize]
    game = cardkit.game("gops", preset="standard", cards=cards)
    return game.referee("solve", hands=[hand, hand], prize=prize, stock=stock).result.mix


def test_ties_between_random_bidders():
    ties = Distribution({n: gops.chance_of_ties(n, 13) for n in range(14)})
    assert (ties.mean, ties[0]) == (1, Fraction(63633137, 172972800))


def test_matching_against_random_bids():
    margins = Distribution(gops.matching_margins(13))
    assert (91 + margins.mean) / 2 == Fraction(119, 2)
    assert sum(chance for margin, chance in margins.items() if margin > 0) == Fraction(77746939, 80870400)


@cache
def best_reply_to_random(mine, theirs, prizes):
    def gain(prize, bid):
        return sum(
            prize * ((bid > answer) - (bid < answer))
            + best_reply_to_random(mine - {bid}, theirs - {answer}, prizes - {prize})
            for answer in theirs
        )

    return sum(Fraction(max(gain(prize, bid) for bid in mine), len(prizes) ** 2) for prize in prizes)


@pytest.mark.parametrize("cards", range(2, 6))
def test_no_plan_does_better_than_matching_against_random_bids(cards):
    suit = frozenset(range(1, cards + 1))
    assert (
        Distribution(gops.matching_margins(cards)).mean
        == Fraction(cards**2 - 1, 6)
        == best_reply_to_random(suit, suit, suit)
    )


@pytest.mark.parametrize(
    ("prize", "mix"),
    [
        ("A", "1 0 0 0"),
        ("2", "154132/457239 20732/152413 240911/457239 0"),
        ("3", "1127175/4194439 0 2155864/4194439 911400/4194439"),
        ("4", "0 0 0 1"),
    ],
)
def test_first_bids_with_four_cards(prize, mix):
    assert first_bids(4, prize) == tuple(map(Fraction, mix.split()))


def test_first_bids_with_five_cards_are_those_of_rhoads_and_bartholdi():
    mixes = [first_bids(5, prize) for prize in RANKS[:5]]
    assert [[round(float(chance), 4) for chance in mix] for mix in mixes] == [
        [0.0470, 0.8327, 0.1203, 0, 0],
        [0.1855, 0, 0.7375, 0.0770, 0],
        [0.1182, 0.1188, 0, 0.7630, 0],
        [0.1226, 0.0735, 0.1915, 0.2043, 0.4081],
        [0.1123, 0.0241, 0, 0, 0.8636],
    ]
    assert [len(part) for part in str(mixes[0][0]).split("/")] == [254, 256]


@pytest.mark.parametrize("prize", [1, 2, 3])
def test_with_three_cards_matching_is_a_best_first_bid(prize):
    stock = tuple({1, 2, 3} - {prize})
    assert min(solver.payoffs((1, 2, 3), (1, 2, 3), prize, stock, carry=False)[prize - 1]) == 0


def test_each_players_mix_holds_the_other_to_the_value():
    """That proves the value. Small entries make many of these games degenerate."""
    generator = Random(1)
    for _ in range(400):
        height, width = generator.randint(1, 5), generator.randint(1, 5)
        matrix = [
            [Fraction(generator.randint(-2, 2), generator.randint(1, 2)) for _ in range(width)]
            for _ in range(height)
        ]
        value, rows, columns = solver.solve_matrix(matrix)
        assert sum(rows) == sum(columns) == 1
        assert min(*rows, *columns) >= 0
        assert min(sum(rows[i] * matrix[i][j] for i in range(height)) for j in range(width)) == value
        assert max(sum(columns[j] * matrix[i][j] for j in range(width)) for i in range(height)) == value


@cache
def plain_value(mine, theirs, stake, stock, carry):
    """The same recursion with none of the solver's short cuts."""

    def payoff(bid, answer):
        carried = stake if carry and bid == answer else 0
        later = [
            plain_value(mine - {bid}, theirs - {answer}, prize + carried, stock - {prize}, carry)
            for prize in stock
        ]
        return stake * ((bid > answer) - (bid < answer)) + Fraction(sum(later), len(later) or 1)

    return solver.solve_matrix([[payoff(bid, answer) for answer in theirs] for bid in mine]).value


@pytest.mark.parametrize("tie", ["carry", "split", "discard"])
def test_endings_agree_with_a_plain_search(tie):
    generator = Random(tie)
    for size in (2, 3, 3, 3, 3, 4):
        dealt = [generator.sample(range(1, 7), size) for _ in range(3)]
        mine, theirs, (prize, *stock) = dealt
        first, second, diamonds = ([RANKS[n - 1] for n in cards] for cards in dealt)
        carried = 5 * (tie == "carry")
        verdict = cardkit.game("gops", tie=tie).referee(
            "solve", hands=[first, second], prize=diamonds[0], stock=diamonds[1:], carried=carried
        )
        assert verdict.result.value == plain_value(
            frozenset(mine), frozenset(theirs), prize + carried, frozenset(stock), tie == "carry"
        )


def test_the_exercises_open_on_the_figures_and_every_variant_can_be_set():
    answers = {each.id: [each.problem(n).answer for n in range(len(each.variants))] for each in EXERCISES}
    assert [str(answers[name][0]) for name in ("matching", "ties", "ending")] == [
        "28",
        "63633137/172972800",
        "313/25",
    ]
    assert all(0 < answer < 1 for answer in answers["one_bid"] + answers["ties"])


def test_an_answer_with_more_digits_than_python_will_print_is_written_and_shown():
    verdict = cardkit.game("gops").referee(
        "solve", hands=["A 2 3 4 5", "A 2 3 4 6"], prize="9", stock="7 8 10 K"
    )
    assert min(map(len, verdict.to_dict()["result"]["value"].split("/"))) > 4300
    assert all("≈ −5.4212" in shown for shown in (repr(verdict), repr(verdict.result), verdict.html()))
