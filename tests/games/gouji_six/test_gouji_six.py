"""六副够级: revolution, 够死级, the two rooms, the large hand, and the figures for teaching."""

from fractions import Fraction

import pytest

import cardkit
from cardkit import odds
from cardkit.engine.shuffles import Shuffles
from cardkit.exercises.gouji_six import EXERCISES
from cardkit.games.climbing.gouji.position import next_deal
from cardkit.games.climbing.gouji.position.dealing import Debt
from cardkit.testing import played_out
from tests.benchmarks.gouji_events import survey
from tests.games.gouji.tables import HANDS, after, in_play, replayed, stacked, told
from tests.pages import table_at

GAME = cardkit.game("gouji_six")


def test_the_figures_for_teaching():
    answers = {exercise.id: exercise.problem().answer for exercise in EXERCISES}
    assert answers["no_three"] == Fraction(4518745443168396489169250, 430077262355136062759113917)
    assert answers["big_joker"] == Fraction(790980931, 1066691255)
    assert answers["fuel"] == Fraction(1390918414897505, 4324841189905404)
    assert round(answers["long_set"], 5) == Fraction("0.01339")
    assert round(answers["no_money"], 6) == Fraction("0.000924")
    automatic = odds.chance(odds.none("3 2 小王 大王"), hand=54, pack=GAME.pack).exact
    assert (round(automatic, 8), round(answers["no_money"] / automatic)) == (Fraction("0.000005"), 185)


def test_a_revolutionary_sits_out_pays_nothing_and_is_placed_in_the_middle():
    state = stacked("gouji_six", {}, poor=[0], debts=[Debt("place", 1, 0, 2)])
    assert (state.turn, list(map(str, state.legal_moves()))) == (3, ["keep head", "decline"])
    assert "tribute" not in told(state)
    kept = state.play("要头")
    assert (kept.turn, kept.view(None)["heads"]) == (1, [1, 2, 3, 4, 5])
    assert 3 not in state.play("decline").view(None)["heads"]
    assert not {"3", "2", "小王", "大王"} & set(kept.redeal(1, 1).view(0)["hand"])
    end = GAME.play_out(kept)
    assert end.verdict().result.order.index(0) in (2, 3)


def test_a_dead_play_goes_straight_back_to_its_owner_unless_it_is_burned():
    state = stacked("gouji_six", {1: "5", 3: "2"}, poor=[0]).play("keep head")
    state = after(state, "5", "pass", "2", *["decline"] * 3)
    assert "够死级: only a burn" in told(state)
    assert (state.turn, state.view(None)["top"], state.view(None)["dead_left"]) == (3, [], 2)


def test_two_revolts_bring_a_new_deal_with_the_same_debts_and_three_such_deals_a_draw():
    debts = [Debt("place", 1, 0, 2)]
    again = stacked("gouji_six", {}, poor=[0, 1], debts=debts, times=2)
    assert "dealt again" in told(again)
    assert "落贡" in told(again)
    drawn = stacked("gouji_six", {}, poor=[0, 1], debts=debts, times=3)
    assert (drawn.scores, drawn.winners) == ((0,) * 6, ())
    assert next_deal(drawn.position, (drawn.scores,), Shuffles(1)).debts == ()


def test_an_optional_revolt_is_put_to_everybody_and_a_second_one_ends_the_deal():
    state = stacked("gouji_six", {1: "3", 4: "3"}, poor=[1, 4], revolution="optional")
    assert state.position.is_formality()
    with pytest.raises(cardkit.IllegalMove, match="R4"):
        state.play("revolt")
    assert after(state, "decline", "decline").view(5) == state.view(5)
    one = after(state, "decline", "revolt", "decline", "decline")
    assert after(one, "decline", "decline").view(None)["phase"] == "keep_head"
    assert "dealt again" in told(one.play("revolt"))


def test_no_point_tribute_passes_between_a_revolutionary_and_the_opposite():
    result = GAME.referee("tribute", order=range(6), opened=[0, 1], revolted=3).result
    assert [(each["from"], each["to"]) for each in result.transfers if each["kind"] == "point"] == [(4, 1)]


def test_a_burn_that_empties_the_hand_succeeds_even_if_it_is_beaten():
    hands = ["K K 5", "A A", "6", "7", "2 2 5", "8"]
    assert replayed(hands, "0 play K K, 1 burn A A, 4 play 2 2", "gouji_six").burns == ((1, 0, "success"),)


def test_the_second_seat_out_can_be_burned_and_its_opposite_has_the_last_word():
    hands = ["K K", "", "A A 6", "A A 7", "2 2 5", "8"]
    assert replayed(hands, "0 play K K", "gouji_six", out=[1]).may_burn == (2, 5)
    result = replayed(hands, "0 play K K, 3 play A A", "gouji_six", out=[1])
    assert (result.may_burn, result.turn, result.leading) == ((), 3, True)


def test_in_tengzhou_the_threes_go_together_and_can_be_caught():
    state = in_play(["7 3 3", *HANDS[1:]], "gouji_six", room="tengzhou").play("7")
    assert state.play("8").view(None)["dropped"] == [0]
    lead = after(state, *["pass"] * 5)
    assert list(map(str, lead.legal_moves())) == ["3 3"]
    with pytest.raises(cardkit.IllegalMove, match="R7"):
        lead.play("3")


def test_one_tap_takes_a_group_or_answers_the_last_play():
    state = in_play(["7 7 7 5", "9 9 J J J J 2 大王", *HANDS[2:]], "gouji_six")

    def picked(state, *keys):
        table = table_at(state, [state.turn])
        for key in keys:
            table.handle({"do": "tap", "key": key})
        return " ".join(table.picked)

    assert picked(state, "7") == "7 7 7"
    assert picked(state, "7", "7#1") == "7 7"
    assert picked(state.play("7 7 7"), "J") == "J J J"
    assert picked(state.play("7 7 7"), "9") == "9 9 2"
    assert picked(state.play("7 7 7"), "9", "2", "大王") == "9 9 大王"
    full = GAME.deal(1)
    assert len(full.view(full.turn)["hand"]) == 54
    assert len(full.scene(full.turn, acting=True).targets()) <= 15


@pytest.mark.parametrize("room", ["zaozhuang", "tengzhou"])
def test_a_redeal_after_tribute_looks_the_same(room):
    for state in played_out(cardkit.game("gouji_six", room=room, deals=2).match(2), 1, 0.7).history()[::19]:
        other = state.redeal(0, 1)
        assert other.view(0) == state.view(0)
        assert other.redeal(0, 5) == state.redeal(0, 5)


@pytest.mark.parametrize("options", [{"preset": "book"}, {"preset": "standard"}, {"room": "tengzhou"}])
def test_a_sample_of_random_deals_ends(options):
    seen = survey("gouji_six", options, 10)
    assert seen["deals"] == 10
    assert seen["burned"]
