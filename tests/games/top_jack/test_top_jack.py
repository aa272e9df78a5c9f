from fractions import Fraction

import pytest

import cardkit
from cardkit import odds
from tests.games.tricks.helpers import after, answer, arranged

GAME = cardkit.game("top_jack")


@pytest.mark.parametrize("title", ["最大的牌", "獨占鼇頭", "独占鳌头", "Top Jack"])
def test_both_titles_find_it(title):
    assert cardkit.game(title).id == "top_jack"


@pytest.mark.parametrize(
    ("exercise", "variant", "figure"),
    [
        ("dealt_one", {}, "18472/54145"),
        ("jack_loses", {}, "4216/139449"),
        ("jack_pulls", {}, "76880/1533939"),
        ("plain_lead", {}, "286441/1533939"),
        ("plain_lead", {"rank": "10"}, "694597/1533939"),
    ],
)
def test_the_figures_for_teaching(exercise, variant, figure):
    assert answer("top_jack", exercise, **variant) == Fraction(figure)


def test_counting_hands_gives_the_same_risk_for_the_ten():
    beaten = odds.at_least(1, "JH AH KH QH") | (odds.none("H") & odds.at_least(1, "J"))
    chance = odds.chance(beaten, hand=5, pack=GAME.pack.without("10H 2S 3S 2C 2D"))
    assert chance.exact == Fraction(694597, 1533939)


def test_the_winner_draws_first_and_leads():
    state = after(arranged(GAME, "2H 3C", "AH 4C", "KD 5D"), "2H", "AH")
    assert (state.turn, state.view(0)["hand"], state.view(1)["hand"]) == (1, ["3C", "5D"], ["4C", "KD"])
    assert "K♦" in str(state.news(1))
    assert "K♦" not in str(state.news(0))


def test_a_deal_is_26_tricks_for_125_points_and_the_non_dealer_leads():
    start = GAME.deal(5)
    end = GAME.play_out(start)
    assert start.turn != start.view(None)["dealer"]
    assert (end.move_count, sum(end.scores)) == (52, 125)
    assert {GAME.deal(seed).turn for seed in range(10)} == {0, 1}


@pytest.mark.parametrize(
    ("lead", "theirs", "reply", "rule", "way_out"),
    [("AH", "JS 4H", "JS", "R4", "4♥"), ("JH", "JD 2C", "2C", "R5", "J♦"), ("AH", "JS 4H", "5H", "R4", "4♥")],
)
def test_a_refusal_names_the_rule_and_a_legal_card(lead, theirs, reply, rule, way_out):
    with pytest.raises(cardkit.IllegalMove, match=f"one of: {way_out}") as refusal:
        after(arranged(GAME, f"{lead} 9S", theirs), lead, reply)
    assert refusal.value.rule == rule


def test_a_led_jack_still_calls_for_its_suit_where_jacks_have_none():
    game = cardkit.game("top_jack", jack_follows_suit=False)
    assert game.referee("trick", lead="JH", reply="JS", hand="JS 4H").result.allowed == "4H"


def test_level_totals_past_the_target_play_one_more_deal():
    assert GAME.referee("settle", taken="JS", totals=[250, 250]).result.winner == 1
    assert GAME.referee("match", deals=[[125, 0], [0, 125], [65, 60], [60, 65]]).result.winner is None


@pytest.mark.parametrize(
    ("question", "facts", "named"),
    [
        ("trick", {"lead": "AH", "reply": "4H", "hand": "5H 6H"}, "4♥, is not in the hand"),
        ("trick", {"lead": "AH", "reply": "4H", "hand": "4H AH"}, "2 of A♥"),
        ("trick", {"lead": "AH", "reply": "2H", "hand": "2H 3H 4H 5H 6H 7H"}, "at most 5"),
        ("trick", {"lead": "大王", "reply": "2H"}, "no 大王"),
        ("trick", {"lead": "AH KH", "reply": "2H"}, "exactly one card"),
        ("settle", {"taken": "J"}, "suit of the J"),
        ("settle", {"taken": "JS JS"}, "2 of J♠"),
        ("settle", {"taken": "JS", "totals": [-5, 0]}, "less than 0"),
        ("solve", {"hands": ["", ""]}, "0 and 0"),
        ("solve", {"hands": ["AH", "AH"]}, "2 of A♥"),
        ("match", {"deals": [[125, 0], [125, 0], [60, 65]]}, "already over"),
    ],
)
def test_impossible_facts_are_refused_by_name(question, facts, named):
    with pytest.raises(cardkit.InvalidFacts, match=named):
        GAME.referee(question, **facts)
