"""The turn order, on deals that are set up for it, and what the referee says and refuses."""

from collections import Counter
from dataclasses import replace

import pytest

import cardkit
from cardkit.draw.render import render
from cardkit.engine.state import State
from cardkit.games.melds.paohuzi.options import PACK, read_strips
from cardkit.games.melds.paohuzi.position import new_deal, next_deal
from cardkit.games.melds.paohuzi.position.places import Place
from cardkit.games.melds.paohuzi.referee.hu import EXAMPLE
from cardkit.games.melds.paohuzi.scoring.groups import Group, alike
from cardkit.testing import played_out
from tests.benchmarks.paohuzi_events import events_of, survey
from tests.pages import shown, table_at, timer
from tests.playing import recorded_game

GAME = cardkit.game("paohuzi")
WAITS_FOR_TEN = "壹贰叁 贰柒拾 一二三 四五六 肆伍陆 九九玖 二七"
ALSO_WAITS_FOR_TEN = "壹贰叁 壹贰叁 一二三 四五六 肆伍陆 柒玖捌 八九"
FIVE_KAN = "一一一 四四四 七七七 伍伍伍 玖玖玖"


def set_up(*hands, stock="", shown="捌", dealer=0, **options):
    """A deal with these cards. Hands are filled with no 坎, and with no character of the stock or the 亮张."""
    hands, top = [list(read_strips(hand)) for hand in hands], read_strips(shown + stock)
    named, rest = [set(hand) | set(top) for hand in hands], []
    for card in PACK.without([*top, *(card for hand in hands for card in hand)]):
        room = [
            h
            for h, no in zip(hands, named, strict=True)
            if len(h) < 20 and card not in no and h.count(card) < 2
        ]
        min(room, key=len, default=rest).append(card)
    assert [len(hand) for hand in hands] == [20] * 3
    variant = cardkit.game("paohuzi", **options).deal(0).variant
    cards = [*hands[0], *hands[1], *hands[2], *top, *rest]
    return State(variant, new_deal(variant.options, cards, dealer), None)


def until(state, phase, seat):
    """Let every card go until the seat is asked in that phase."""
    while (state.position.phase, state.turn) != (phase, seat):
        state = state.play(state.legal_moves()[-1])
    return state


def moves(state):
    return list(map(str, state.legal_moves()))


def refused(state, move):
    with pytest.raises(cardkit.IllegalMove) as refusal:
        state.play(move)
    return refusal.value.rule


def melds(state, seat):
    return list(map(str, state.position.places[seat].melds))


def asked(state):
    order = []
    while state.position.offer:
        order.append((state.position.phase, state.turn))
        state = state.play("pass")
    return order


def test_claims_are_put_in_order_whoever_holds_what():
    discarded = set_up("", "", "", stock="十").play("捌")
    assert asked(discarded) == [("peng", 2), ("peng", 1), ("chi", 1)]
    drawn = until(discarded, "draw", 1).play("draw")
    assert asked(drawn) == [("hu", 1), ("hu", 2), ("hu", 0), ("peng", 0), ("peng", 2), ("chi", 1), ("chi", 2)]


def test_claims_that_the_table_rules_out_are_not_put():
    third = until(set_up("", "", "", stock="捌捌").play("捌"), "draw", 2).play("draw")
    assert asked(third) == [("hu", 2), ("hu", 0), ("hu", 1), ("chi", 2)]


def test_a_discard_is_run_at_once_and_cannot_be_won_on():
    state = set_up("", "柒玖", "捌捌捌").play("打捌")
    assert (melds(state, 2), state.turn, state.position.phase) == (["跑 捌"], 2, "discard")
    assert not state.position.places[1].passed
    assert (
        refused(until(set_up("", WAITS_FOR_TEN, "", shown="捌", stock="").play("捌"), "chi", 1), "hu") == "R7"
    )


def test_peng_comes_before_chi_and_only_the_next_seat_eats():
    state = set_up("", "柒玖", "捌捌柒玖").play("捌")
    assert moves(state) == ["peng", "pass"]
    assert refused(state, "吃 柒捌玖") == "R7"
    taken = state.play("碰")
    assert (melds(taken, 2), taken.turn, taken.position.places[1].passed) == (["碰 捌"], 2, frozenset())
    assert refused(state.play("过"), "吃 柒捌玖") == "R10"
    assert melds(until(state, "chi", 1).play("吃 玖捌柒"), 1) == ["吃 柒 捌 玖"]


def test_every_copy_goes_down_with_a_chi():
    state = until(set_up("", "一二三四五", "", shown="三").play("三"), "chi", 1)
    assert refused(state, "吃 一二三") == "R11"
    assert melds(state.play("吃 三四五 + 一二三"), 1) == ["吃 一 二 三", "吃 三 四 五"]


def test_a_passed_pair_makes_a_chou_wei_and_no_peng():
    own = until(set_up("", "捌捌", "", stock="捌").play("捌"), "draw", 1).play("draw")
    assert melds(own, 1) == ["臭偎 捌"]
    assert own.view(0)["places"][1]["melds"] == [["臭偎", ["捌"] * 3]]
    other = until(set_up("", "", "捌捌", stock="捌").play("捌"), "draw", 1)
    assert refused(until(other, "peng", 2), "peng") == "R12"


@pytest.mark.parametrize("bars", [True, False])
def test_a_passed_card_is_not_eaten_or_won_on_unless_agreed(bars):
    start = set_up("", "柒玖", "", stock="捌", passed_bars_chi=bars).play("捌")
    assert ("chi 柒 捌 玖" in moves(until(until(start, "draw", 1), "chi", 1))) != bars
    start = set_up("", WAITS_FOR_TEN, "", stock="十十", passed_bars_hu=bars).play("捌")
    assert ("hu" in moves(until(until(start, "draw", 2), "hu", 1))) != bars


def test_a_wei_is_hidden_and_then_becomes_a_ti():
    state = until(set_up("", "十十", "", stock="十一一十").play("捌"), "draw", 1).play("draw")
    assert melds(state, 1) == ["偎 十"]
    for seat in (0, 2, None):
        assert "十" not in f"{state.view(seat)} {state.news(seat)} {render(state.scene(seat), 390)}"
    assert "十" in str(state.news(1))
    later = until(until(state, "draw", 2), "draw", 1).play("draw")
    assert (melds(later, 1), later.position.phase) == (["提 十"], "melded")


def test_a_peng_runs_on_a_draw_but_not_on_a_discard():
    state = set_up("", "", "捌捌", stock="捌").play("捌").play("peng")
    assert melds(until(until(state, "draw", 0), "discard", 2), 2) == ["跑 捌"]
    state = set_up("捌", "", "捌捌", stock="").play("捌").play("peng")
    again = State(state.variant, replace(state.position, turn=0), None).play("捌")
    assert melds(again, 2) == ["碰 捌"]


def test_the_drawer_wins_first_and_then_the_next_seat():
    start = set_up("", WAITS_FOR_TEN, ALSO_WAITS_FOR_TEN, stock="十", self_draw_double=True)
    state = until(start.play("捌"), "hu", 1)
    assert state.play("胡").scores == (-4, 8, -4)
    assert state.play("pass").play("hu").scores == (-1, -1, 2)


def test_a_win_comes_before_a_pao_and_may_break_it():
    state = until(set_up("十十十", WAITS_FOR_TEN, "", stock="十").play("捌"), "hu", 1)
    assert state.play("hu").winners == (1,)
    assert melds(until(state, "discard", 0), 0) == ["跑 十"]
    hand = "十十十 壹贰叁 贰柒拾 一二三 四五六 肆伍陆 二七"
    end = until(set_up("", "", hand, stock="十").play("捌"), "hu", 2).play("hu")
    assert "破跑" in events_of(end)
    assert "21 息" in repr(end.verdict())


def test_only_the_first_pao_or_ti_is_followed_by_a_discard():
    state = until(set_up("", "一一一一十十十", "", stock="十").play("捌"), "draw", 1).play("draw")
    assert (melds(state, 1), state.position.phase, state.turn) == (["提 一", "提 十"], "draw", 2)


def test_two_dealt_ti_skip_one_discard_but_not_the_dealers_first():
    state = until(set_up("", "一一一一四四四四捌捌", "").play("捌"), "peng", 1).play("peng")
    assert (state.position.phase, state.turn) == ("draw", 2)
    assert set_up("一一一一四四四四", "", "").position.phase == "discard"


def test_the_last_free_cards_cannot_peng_and_a_wei_of_them_strands_the_hand():
    start = set_up("", "", "", stock="十")
    eaten = tuple(Group("吃", read_strips(cards)) for cards in ("四五六", "肆伍陆", "七八九") * 2)
    bare = Place(read_strips("十十"), eaten)
    places = (start.position.places[0], bare, start.position.places[2])
    offered = State(start.variant, replace(start.position, places=places, phase="draw", turn=0), None)
    assert ("peng", 1) not in asked(offered.play("draw"))
    drawn = State(start.variant, replace(offered.position, turn=1), None).play("draw")
    assert refused(drawn, "hu") == "R13"
    stranded = drawn.play("pass")
    assert stranded.position.places[1].melds[-1] == alike("偎", "十")
    assert "无牌" in events_of(stranded)
    assert (stranded.position.phase, stranded.turn) == ("draw", 2)


def test_heaven_goes_to_five_kan_before_the_shown_card_and_then_in_turn():
    both = set_up("", WAITS_FOR_TEN, ALSO_WAITS_FOR_TEN, shown="十", dealer=2, heaven_double=True)
    assert both.scores == (-2, -2, 4)
    assert set_up("", WAITS_FOR_TEN, ALSO_WAITS_FOR_TEN, shown="十").winners == (1,)
    dealt = set_up(WAITS_FOR_TEN, "", FIVE_KAN.replace("七", "八"), shown="十")
    assert dealt.scores == (-3, -3, 6)
    assert "天胡" in events_of(dealt)
    assert "21 息" in shown(table_at(dealt).page(), "results")


def test_an_empty_stock_pays_nothing_and_moves_the_deal_on():
    end = GAME.deal(1)
    while not end.is_over:
        end = end.play(end.legal_moves()[-1])
    assert (end.scores, end.position.stock) == ((0, 0, 0), ())
    assert next_deal(end.position, ((0, 0, 0),), end.shuffles).dealer == (end.position.dealer + 1) % 3
    won = recorded_game("paohuzi")
    assert next_deal(won.position, (won.scores,), won.shuffles).dealer == won.winners[0]


def test_a_kan_is_never_discarded():
    state = set_up("五五五", "", "")
    assert "discard 五" not in moves(state)
    assert refused(state, "五") == "R2"


def pages(state, people):
    """What is shown at a table where the people let the dealer's discard go by."""
    table = table_at(state, people)
    table.viewer.holder = 0
    table.live.play("捌")
    seen = []
    while table.state.position.phase != "draw":
        page = table.page()
        seen.append((shown(page), bool(timer(page))))
        if table.live.is_automatic:
            table.handle({"do": "tick"})
        else:
            table.live.play("pass")
    return seen


def test_the_table_does_not_show_who_could_have_claimed():
    dealer = "一一二二三三四四五五六六七七八八九九十十"
    could, could_not = set_up(dealer, "", "捌捌"), set_up(dealer, "", "")
    assert pages(could, [0, 1, 2]) == pages(could_not, [0, 1, 2])
    one, other = could.play("捌"), could_not.play("捌")
    assert (one.position.is_formality(), other.position.is_formality()) == (False, True)
    while one.position.offer:
        assert (one.view(0), str(one.news(0))) == (other.view(0), str(other.news(0)))
        one, other = one.play("pass"), other.play("pass")


def test_against_the_computer_a_person_is_asked_only_real_choices_and_every_pause_has_news():
    table = table_at(GAME.deal(2), [0])
    while not table.state.is_over:
        if table.live.is_automatic:
            assert table.state.news(None) or table.state.previous.turn == 0
            table.handle({"do": "tick"})
        else:
            assert len(table.state.legal_moves()) > 1
            table.live.play(GAME.hint(table.state).move)


@pytest.mark.parametrize("seed", range(3))
def test_a_redeal_keeps_to_what_the_play_has_shown(seed):
    for state in played_out(GAME.deal(seed), seed).history()[:-1:5]:
        other = state.redeal(0, seed)
        assert other.view(0) == state.view(0)
        offered = {offer.card for offer in other.position.offered}
        for place in other.position.places:
            assert all(n < (3 if card in offered else 4) for card, n in Counter(place.hand).items())
    assert sum(played_out(other, seed).scores) == 0


def test_a_sample_of_random_deals_has_the_usual_events():
    times, _ = survey("book", 25)
    assert all(times[event] for event in ("吃", "比牌", "碰", "偎", "臭偎", "跑", "提", "过张", "荒庄"))


def test_both_scripts_are_read_with_or_without_spaces():
    assert read_strips("貳參叄陸，二十　一") == tuple("贰叁叁陆二十一")
    typed = EXAMPLE | {"hand": "二七肆伍陸三三參", "melds": ["吃叄貳壹", "碰玖玖玖", "偎八", "吃四五六"]}
    assert GAME.referee("hu", **typed).to_dict()["result"] == {"wins": True, "xi": 15, "reason": "win"}


def test_a_short_hand_is_told_what_it_lacks():
    laid = ["跑 玖", "碰 一", "吃 二七十", "吃 四五六"]
    short = repr(GAME.referee("hu", hand="八八伍伍肆肆四", melds=laid, card="八", source="other"))
    assert "1 short of 15" in short
    assert "on its own draw only, with 八 (16 息)" in short
    misshapen = repr(GAME.referee("hu", **EXAMPLE | {"card": "拾"}))
    assert "二 七 拾 would be left over" in misshapen
    assert "whoever draws it, with 十 (15 息)" in misshapen


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"card": "10"}, "not a 字牌"),
        ({"card": "二十"}, "one card"),
        ({"card": "八", "hand": "二七肆伍陆三三八"}, "5 of 八"),
        ({"melds": ["吃 九十一"]}, "not a mixed group"),
        ({"melds": ["坎 五"]}, "not a meld"),
        ({"melds": []}, "waiting with 20"),
        ({"source": "shown"}, "before play"),
    ],
)
def test_impossible_facts_are_refused_by_name(change, named):
    with pytest.raises(cardkit.InvalidFacts, match=named):
        GAME.referee("hu", **EXAMPLE | change)
