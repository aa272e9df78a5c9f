from fractions import Fraction
from functools import reduce
from operator import and_

import pytest

import cardkit
from cardkit import odds
from cardkit.games.tricks.pinochle.options import RANKS
from cardkit.testing import played_out
from tests.games.tricks.helpers import after, answer, arranged

GAME = cardkit.game("pinochle")


def won_a_trick(cards, stock="9C 9D 9S 9S JC JS JC 10H"):
    """Seat 0 has just won a trick, with hearts as trumps, and has aces to win more with."""
    start = arranged(GAME, f"AC AC AD {cards}", "10C 10C 10D 10D 10S", stock, trump="H", melded=())
    return after(start, "AC", "10C")


def won_again(state):
    return after(state, "draw", "AC", "10C")


def refusing_rule(state, move):
    with pytest.raises(cardkit.IllegalMove, match="You could") as refusal:
        state.play(move)
    return refusal.value.rule


def melded(state):
    return state.view(None)["meld_points"][0]


@pytest.mark.parametrize(
    ("exercise", "variant", "figure"),
    [
        ("turned_dix", {}, "1/6"),
        ("dealt_meld", {}, "803/4324"),
        ("double_pinochle", {}, "11/4324"),
        ("dealt_meld", {"name": "aces"}, "105293/3811606"),
        ("missing_card", {}, "319/595"),
        ("dealt_meld", {"name": "run"}, "950065/99101756"),
        ("in_trumps", {}, "3104485/470733341"),
    ],
)
def test_the_figures_for_teaching(exercise, variant, figure):
    assert answer("pinochle", exercise, **variant) == Fraction(figure)


def test_the_chance_of_a_bare_roundhouse():
    bare = reduce(and_, (odds.exactly(1, rank + suit) for rank in "KQ" for suit in "SHDC"))
    assert odds.chance(bare, hand=12, pack=GAME.pack).exact == Fraction(2301440, 17417133617)


def test_the_higher_cut_deals_and_a_turned_nine_scores():
    deals = [GAME.deal(seed).position for seed in range(30)]
    for deal in deals:
        ranks = [RANKS.index(card.rank) for card in deal.cut]
        assert ranks[deal.dealer] == min(ranks)
        assert (len(deal.stock), deal.stock[-1].suit, deal.turn) == (24, deal.trump, 1 - deal.dealer)
        assert deal.meld_points()[deal.dealer] == sum(deal.meld_points()) == 10 * (deal.stock[-1].rank == "9")
    assert any(sum(deal.meld_points()) for deal in deals)


def test_one_meld_a_trick_and_only_before_the_draw():
    state = won_a_trick("KS QS JD")
    assert refusing_rule(state, "KS") == "R6"
    assert refusing_rule(state.play("meld KS QS"), "meld QS JD") == "R7"
    assert refusing_rule(state.play("draw"), "meld KS QS") == "R7"
    assert melded(won_again(state.play("meld KS QS")).play("meld QS JD")) == 60


@pytest.mark.parametrize(
    ("move", "rule"), [("meld KS JD", "R8"), ("meld KC QC", "R8"), ("meld KS* QS", "R8"), ("dix", "R10")]
)
def test_what_is_no_meld_or_is_not_held_is_refused(move, rule):
    assert refusing_rule(won_a_trick("KS QS JD"), move) == rule


def test_a_royal_marriage_grows_into_a_run_but_not_the_reverse():
    state = won_a_trick("AH 10H KH QH QH JH")
    assert melded(won_again(state.play("meld KH QH")).play("meld AH 10H KH* QH* JH")) == 190
    assert refusing_rule(won_again(state.play("meld AH 10H KH QH JH")), "meld KH QH") == "R9"


def test_a_pinochle_does_not_grow_into_a_double_but_a_second_one_scores():
    state = won_again(won_a_trick("QS QS JD JD").play("meld QS JD"))
    assert refusing_rule(state, "meld QS QS JD JD") == "R9"
    assert list(map(str, state.legal_moves())) == ["meld QS JD", "draw"]


def test_a_player_says_which_twin_is_played():
    state = after(won_a_trick("KS QS QS"), "meld KS QS", "draw")
    kept, spent = state.play("QS"), state.play("♠Q*")
    assert [card for card, _ in kept.view(1)["tables"][0]] == ["KS", "QS"]
    assert [card for card, _ in spent.view(1)["tables"][0]] == ["KS"]
    assert "QS" not in spent.view(1)["clues"][0]["known"]
    assert refusing_rule(state, "QS**") == "R9"


def test_twins_on_the_table_keep_their_own_histories():
    state = after(won_again(won_a_trick("KS QS QS JD").play("meld KS QS")), "meld QS JD", "draw")
    assert {"QS*", "QS**"} <= set(map(str, state.legal_moves()))
    assert ["QS", ["pinochle"]] in state.play("QS*").view(0)["tables"][0]
    assert ["QS", ["marriage"]] in state.play("QS**").view(0)["tables"][0]


def test_both_dixes_score_and_the_card_gained_melds_at_once():
    state = won_a_trick("9H 9H KH", "9C 9D 9S 9S JC QH").play("swap")
    assert state.view(1)["stock"][-1] == "9H"
    assert refusing_rule(state, "swap") == "R10"
    state = after(state, "meld KH QH", "dix")
    assert melded(state) == 60
    assert refusing_rule(won_again(state), "dix") == "R10"


def test_a_kept_dix_cannot_be_swapped_later():
    assert refusing_rule(won_again(won_a_trick("9H").play("dix")), "swap") == "R10"


def test_the_last_draw_is_shown_and_the_melds_are_taken_up():
    state = after(won_a_trick("KS QS JD", "JC 10H"), "meld KS QS", "draw")
    view = state.view(1)
    assert (view["tables"], view["clues"][0]["known"], view["clues"][1]["known"]) == (
        [[], []],
        "KS QS JC",
        "10H",
    )
    assert refusing_rule(after(state, "AC", "10C"), "meld QS JD") == "R7"


def test_the_winner_is_asked_whether_or_not_there_is_a_meld():
    assert won_a_trick("KS QS").view(1) == won_a_trick("KS JS").view(1)


def test_the_strategy_marries_before_it_runs_only_while_there_is_time():
    long_stock = "9C 9C 9D 9D 9S 9S JC JC JS JS JD JH"
    assert str(GAME.hint(won_a_trick("AH 10H KH QH JH", long_stock)).move) == "meld KH QH"
    assert len(GAME.hint(won_a_trick("AH 10H KH QH JH", "9C JH")).move.items) == 5


def test_play_and_the_referee_agree_on_every_meld():
    checked = 0
    for state in played_out(GAME.deal(3), 3, 0.9).history():
        deal = state.position
        for move in (move for move in state.legal_moves() if move.verb == "meld"):
            picked = deal.held.choose(move.items)
            reused = [deal.held.table[n]._asdict() for n in picked.places]
            verdict = GAME.referee(
                "meld", trump=deal.trump, new=picked.new, reused=reused, trick=len(deal.tricks)
            )
            assert verdict.result.points == sum(state.play(move).position.meld_points()) - sum(
                deal.meld_points()
            )
            checked += 1
    assert checked > 3


def test_listed_melds_are_drawn_and_added_up():
    verdict = GAME.referee("settle", taken="", last_trick=1, trump="H", first_melds=["KH QH", "9H"])
    assert verdict.result.points == (50, 314)
    assert [step.cards for step in verdict.steps if step.rule == "R8"] == [("KH", "QH"), ("9H",)]


def test_a_level_match_goes_to_the_last_trick():
    assert GAME.referee("match", deals=[[337, 337]] * 3, last_trick=1).outcome.winners == (1,)


@pytest.mark.parametrize(
    ("question", "facts", "named"),
    [
        ("meld", {"trump": "H", "new": "QS QS", "reused": [{"card": "QS", "melds": ["queens"]}]}, "3 of Q♠"),
        ("meld", {"trump": "H", "new": "QH", "reused": [{"card": "KH", "melds": ["marriage"]}]}, "K♥ cannot"),
        ("meld", {"trump": "H", "new": "KH QH", "trick": 25}, "more than 24"),
        ("settle", {"taken": "8", "last_trick": 0}, "no 8"),
        ("settle", {"taken": "A", "last_trick": 0, "melds": [25, 0]}, "cannot make 25"),
        ("settle", {"taken": "A", "last_trick": 0, "totals": [1000, 1000]}, "already over"),
        ("settle", {"last_trick": 0, "trump": "H", "first_melds": ["KH QS"]}, "not a meld"),
        ("settle", {"last_trick": 0, "trump": "H", "first_melds": ["KH QH"], "melds": [20, 0]}, "40, not 20"),
    ],
)
def test_impossible_facts_are_refused_by_name(question, facts, named):
    with pytest.raises(cardkit.InvalidFacts, match=named):
        GAME.referee(question, **facts)
