"""The figures for teaching, and the layout search against a plain one."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

import cardkit
from cardkit import odds
from cardkit.exercises.paohuzi import EXERCISES
from cardkit.games.melds.paohuzi.scoring import groups

PACK = cardkit.game("paohuzi").pack
FIGURES = {
    "pair": Fraction(931, 1711),
    "wait": Fraction(51653, 56463),
    "kan": Fraction(68400, 79079),
    "red": Fraction(1104314616653, 3487963549070),
    "ti": Fraction(82954427419839, 1372405334709695),
}


@pytest.mark.parametrize("name", FIGURES)
def test_an_exercise_opens_on_its_figure(name):
    (exercise,) = (each for each in EXERCISES if each.id == name)
    assert exercise.problem().answer == FIGURES[name]


def test_odds_counts_over_the_strips():
    red = odds.at_least(1, "貳") & odds.at_least(1, "柒") & odds.at_least(1, "拾")
    assert odds.chance(red, 20, PACK).exact == FIGURES["red"]
    assert odds.chance(odds.alike(4), 20, PACK).exact == FIGURES["ti"]
    heaven = odds.alike(4, sets=3) | odds.alike(3, sets=5)
    assert odds.chance(heaven, 20, PACK).exact == Fraction(6490749172671, 220957258888260895)
    unseen = PACK.without("伍伍 一一二二三三四四六六七七八八九九十十壹")
    assert odds.chance(odds.at_least(1, "伍"), 19, unseen).exact == FIGURES["pair"]


def plain_best(cards):
    if not cards:
        return 0
    first = next(iter(cards))
    fits = (
        group for group in groups.MIXED.values() if first in group.cards and Counter(group.cards) <= cards
    )
    rests = ((group.xi, plain_best(cards - Counter(group.cards))) for group in fits)
    return max((xi + rest for xi, rest in rests if rest is not None), default=None)


def test_the_search_agrees_with_trying_everything():
    generator, found = Random(1), Counter()
    while found.total() < 150:
        cards = [card for group in generator.choices(list(groups.MIXED), k=7) for card in group]
        if generator.random() < 0.3:
            cards[0] = generator.choice(list(PACK))
        if max(Counter(cards).values()) <= 3:
            layout = groups.complete((), tuple(cards))
            assert (layout.xi if layout else None) == plain_best(Counter(cards))
            assert bool(groups.nearest((), tuple(cards)).loose) == (layout is None)
            found[layout is None] += 1
    assert min(found[True], found[False]) > 10
