"""山东够级, and the engine: the rules that no case covers, secrets, bad input and the figures for teaching."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

import cardkit
from cardkit import odds
from cardkit.exercises.gouji import EXERCISES
from cardkit.games.climbing.gouji.options import read_ranks
from cardkit.games.climbing.gouji.position import sets
from cardkit.games.climbing.gouji.position.dealing import Debt
from cardkit.games.climbing.gouji.position.events import cards_held
from cardkit.games.climbing.position import in_order
from cardkit.testing import played_out
from tests.benchmarks.gouji_events import survey
from tests.games.gouji.tables import HANDS, after, in_play, replayed, stacked, told, variant_of
from tests.pages import shown, table_at

GAME = cardkit.game("gouji")
NOBODY = ["decline"] * 6


def test_the_figures_for_teaching():
    answers = {exercise.id: exercise.problem().answer for exercise in EXERCISES}
    assert answers["no_three"] == Fraction(423820701, 1301558804)
    assert answers["nobody_buys"] == Fraction(37949472, 2277727907)
    assert answers["opposite_sells"] == Fraction(49550611, 141273567)
    assert answers["big_joker"] == Fraction(424589, 708561)
    pure = odds.at_least(5, "10") | odds.at_least(4, "J") | odds.at_least(3, "Q") | odds.alike(2, of="K A")
    assert odds.chance(pure, hand=33, pack=GAME.pack).exact == Fraction(
        3037720346066876878767362003725, 3057374464324887090409517119082
    )
    orders = [
        sorted(range(6), key=lambda s: [*own, *set(range(6)) - set(own)][s // 2 + 3 * (s % 2)])
        for own in combinations(range(6), 3)
    ]
    scores = Counter(GAME.referee("settle", out=order).result.scores[0] for order in orders)
    assert scores == {6: 2, 4: 2, 2: 4, 0: 4, -2: 4, -4: 2, -6: 2}


@pytest.mark.parametrize(
    ("game_id", "options"), [("gouji", {}), ("gouji_six", {}), ("gouji_six", {"room": "tengzhou"})]
)
def test_the_listed_plays_are_exactly_the_legal_ones(game_id, options):
    rules, generator = variant_of(game_id, options).options.rules, Random(1)
    cards = read_ranks("3 4 4 5 5 5 K K A 2 2 小王 小王 大王 大王")
    for _ in range(25):
        hand = in_order(generator.sample(cards, generator.randint(1, 9)))
        counts = Counter(hand)
        subsets = [
            tuple(Counter(dict(zip(counts, ns, strict=True))).elements())
            for ns in product(*(range(n + 1) for n in counts.values()))
        ]
        for top in map(
            read_ranks, ["", "3", "4", "2", "小王", "5 2", "A 小王", "小王 小王", "5 5 小王", "K 大王", "2 2"]
        ):
            legal = [play for play in subsets if not sets.fault_of(play, top, rules, last=play == hand)]
            listed = (
                sets.answers(hand, top, rules) if top else [move.items for move in sets.leads(hand, rules)]
            )
            assert sorted(listed) == sorted(legal)


def test_nobody_sees_a_card_before_declaring_and_everybody_ends_with_one_three():
    assert after(GAME.deal(1), *NOBODY[:5]).view(5)["hand"] == []
    for seed in range(10):
        hands = after(GAME.deal(seed), *NOBODY).position.table.hands
        assert [hand.count("3") for hand in hands] == [1] * 6


@pytest.mark.parametrize(
    ("wanted", "news"),
    [
        ({0: "2 小王", 3: "3 3", 1: "3", 2: "3", 4: "3", 5: "3"}, "bought a 3 from Seat 4 for a 2"),
        ({0: "大王 小王", 3: "3", 1: "3", 2: "3", 4: "3", 5: "3 3"}, "bought a 3 from Seat 6 for a 小王"),
        ({0: "2", 3: "3", 1: "3", 2: "3", 4: "3 3", 5: "3"}, "got a 3 free from Seat 5"),
        ({3: "3 3", 1: "3", 2: "3", 4: "3", 5: "3"}, "got a 3 free from Seat 4"),
    ],
)
def test_who_sells_a_three_and_for_what(wanted, news):
    assert f"Seat 1 {news}" in told(after(stacked("gouji", wanted, poor=[0]), *NOBODY))


def test_every_seat_is_asked_about_a_four_and_a_decline_leaves_no_trace():
    state = after(stacked("gouji", {3: "4 4 4 4 4", 2: "4"}), *NOBODY)
    assert after(state, "buy").view(0)["hand"].count("4") == 1
    declined = after(state, "decline", "decline")
    assert (declined.view(4), declined.news(4)) == (state.view(4), [])
    assert declined.position.is_formality()
    with pytest.raises(cardkit.IllegalMove, match="R4"):
        declined.play("buy")


def test_tribute_is_the_best_money_held_before_it_and_returns_are_private():
    debts = [Debt("point", 1, 4, 1), Debt("burn", 0, 1), Debt("place", 1, 2, 2)]
    state = after(stacked("gouji", {0: "3 大王", 1: "3 2 小王"}, poor=[0, 1], debts=debts), *NOBODY * 2)
    assert "Seat 2 gave 小王 to Seat 5" in told(state)
    assert "Seat 2 gave 2 to Seat 3. Place tribute (拉贡): Seat 2 ran out" in told(state)
    for move in ("return 3", "return 4", "done"):
        with pytest.raises(cardkit.IllegalMove, match="R26"):
            state.play(move)
    assert after(state, "return 9", "take back 9") == state
    assert after(state, "return 9").view(1) == state.view(1)
    state = after(state, "return 9", "done")
    assert "gave 9 back" in told(state, 1)
    assert "gave 1 face down back" in told(state, 0)
    assert state.view(0)["events"][-1][2] == ""
    assert state.turn == 1


def test_four_big_jokers_cancel_only_place_tribute():
    debts = [Debt("burn", 1, 0), Debt("place", 1, 2, 2)]
    state = after(stacked("gouji", {1: "3 大王 大王 大王 大王"}, debts=debts), *NOBODY * 2)
    assert state.view(1)["hand"].count("大王") == 3
    assert "抗贡" in told(state)


def test_the_last_seat_leads_the_next_deal_and_a_level_match_is_drawn():
    history = GAME.play_out(cardkit.game("gouji", deals=2).match(3)).history()
    lead = next(s for s in history if s.position.number == 2 and s.view(None)["phase"] == "play")
    assert lead.turn == lead.position.verdicts[0].result.order[-1]
    assert GAME.referee("match", deals=[[2, -2] * 3, [-2, 2] * 3]).outcome.winners == ()


@pytest.mark.parametrize(
    ("moves", "burns"),
    [
        ("4 play 2 2", ((1, 0, "first_beaten"),)),
        ("5 burn 2 2", ((1, 0, "counter_burned"), (5, 1, "running"))),
        ("4 pass, 1 play 8 小王, 4 play 2 大王", ((1, 0, "broken"),)),
    ],
)
def test_how_a_burn_ends(moves, burns):
    hands = [*HANDS[:4], "2 2 大王 6 3", "2 2 5 3"]
    assert replayed(hands, f"0 play K K, 1 burn A A, {moves}").burns == burns


def test_a_yielder_has_passed_once_another_plays_and_cannot_yield_twice():
    start = "0 play 7, 1 pass, 2 pass, 3 yield"
    result = replayed(HANDS, f"{start}, 4 play J, 5 pass, 0 pass")
    assert (result.turn, result.leading) == (4, True)
    assert replayed(HANDS, f"{start}, 4 pass, 5 pass, 3 yield").bad_move == 6
    assert replayed(HANDS, "0 play 7, 1 yield").bad_move == 1


def test_an_opposite_who_went_out_bars_opening_and_a_dropped_one_does_not():
    hands, moves = [*HANDS[:3], "", *HANDS[4:]], "0 play K K, 1 pass, 2 pass, 4 pass, 5 pass, 0 play 4"
    assert replayed(hands, moves, out=[3]).opened == ()
    assert replayed(hands, moves, dropped=[3]).opened == (0,)


def test_loose_passes_are_forgotten_in_the_melee():
    hands, moves = ["7 9 3", "", "", "Q 5 3", "J 6 3", "8 5 3"], "0 play 7, 3 pass, 4 play J, 5 pass, 0 pass"
    assert replayed(hands, moves, out=[1, 2]).turn == 4
    assert replayed(hands, moves, options={"pass_rule": "loose"}, out=[1, 2]).turn == 3


def test_the_table_looks_the_same_whether_or_not_a_seat_could_burn():
    def pages(second_hand):
        table = table_at(in_play([HANDS[0], second_hand, *HANDS[2:]]), [0])
        table.live.play("K K")
        seen = [table.page()]
        while table.live.is_automatic:
            seen.append(table.handle({"do": "tick"}))
        return seen

    assert pages("A A 8 7 3")[:2] == pages("6 6 8 7 3")[:2]
    assert "Only the 对头 may answer" in shown(pages("A A 8 7 3")[0], "status")


def test_in_pass_and_play_the_device_goes_to_every_seat_with_an_offer():
    table, asked = table_at(in_play(HANDS).play("K K"), range(6)), []
    while table.state.view(None)["phase"] == "offer":
        assert table.viewer.curtained
        asked.append(table.state.turn)
        table.handle({"do": "press", "index": 0})
        table.handle({"do": "press", "index": 1})
    assert (asked, table.state.turn) == ([2, 4, 1, 5], 3)


def test_the_computer_spares_a_partner_and_burns_only_what_it_can_finish():
    assert str(GAME.hint(after(in_play(HANDS), "7", "pass")).move) == "pass"
    offered = ["K K", "decline", "decline"]
    assert str(GAME.hint(after(in_play(HANDS), *offered)).move) == "burn A A"
    assert (
        str(GAME.hint(after(in_play([HANDS[0], "A A 8 7 小王 3", *HANDS[2:]]), *offered)).move) == "decline"
    )


def test_hands_can_be_counted_and_redealt_after_tribute():
    for state in played_out(cardkit.game("gouji", deals=3).match(1), 1, 0.7).history()[::13]:
        table = state.position.deal.table
        assert cards_held(table.events, table.rules) == list(map(len, table.hands))
        other = state.redeal(2, 1)
        assert other.view(2) == state.view(2)
        assert other.redeal(2, 5) == state.redeal(2, 5)
        assert [hand.count("3") for hand in other.position.deal.table.hands] == [
            hand.count("3") for hand in table.hands
        ]


@pytest.mark.parametrize(
    ("question", "facts", "message"),
    [
        ("classify", {"play": "4 " * 7}, "holds only 6"),
        ("settle", {"out": [0, 2, 0]}, "twice"),
        ("settle", {"out": [0, 2, 4], "dropped": [2]}, "twice"),
        ("tribute", {"order": range(6), "burns": [[0, 3, "success"]]}, "对头"),
        ("replay", {"hands": ["3 3", *["3"] * 4, "5"]}, "cannot hold 2"),
        ("replay", {"hands": HANDS, "out": [1]}, "empty hands"),
        ("replay", {"hands": HANDS, "moves": ["0 juggle"]}, "not a move"),
        ("replay", {"hands": HANDS, "moves": ["6 pass"]}, "not a seat"),
    ],
)
def test_impossible_facts_are_refused_by_name(question, facts, message):
    with pytest.raises(cardkit.InvalidFacts, match=message):
        GAME.referee(question, **facts)


def test_a_play_out_of_turn_is_told_whose_turn_it_is():
    last = GAME.referee("replay", hands=HANDS, moves=["0 出 K K", "1 出 A A"]).steps[-1]
    assert "To act: Seat 4. Only the 对头" in str(last.text)


@pytest.mark.parametrize("preset", ["book", "standard"])
def test_a_sample_of_random_deals_ends(preset):
    seen = survey("gouji", {"preset": preset}, 10)
    assert seen["deals"] == 10
    assert seen["burned"]
