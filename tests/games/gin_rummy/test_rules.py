"""The rules of play, and what the acceptance cases leave out."""

import json
from dataclasses import replace

import pytest

import cardkit
from cardkit.draw.render import render
from cardkit.engine.shuffles import Shuffles
from cardkit.games.melds.gin_rummy.options import PACK
from cardkit.games.melds.gin_rummy.position import match_is_over, new_deal, next_deal
from cardkit.notation.cards import RANKS, read_cards
from cardkit.testing import played_out

KNOCKER = "4C 4D 4S JC QC KC 6H 7H 8H 5S"
DEFENDER = "9H 10H 4H 2S 2H 2D AS AD AC 6D"
each_preset = pytest.mark.parametrize("preset", ["book", "standard"])


def dealt(first, second, pile, **options):
    """Seat 1 deals these hands, and the pile starts with these cards."""
    state = cardkit.game("gin_rummy", **options).deal(0)
    top = [card for pair in zip(read_cards(first), read_cards(second), strict=True) for card in pair]
    top += read_cards(pile)
    pack = top + [card for card in PACK if card not in top]
    return replace(state, position=new_deal(state.variant.options, pack, dealer=1))


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def refusal(state, move):
    with pytest.raises(cardkit.IllegalMove) as refused:
        state.play(move)
    return refused.value


def settled(hands, **facts):
    return cardkit.game("gin_rummy", preset="standard").referee("settle", hands=hands, **facts)


def test_the_higher_cut_deals_and_equal_ranks_cut_again():
    deals = [cardkit.game("gin_rummy").deal(seed).position for seed in range(60)]
    assert any(len(deal.cuts) > 1 for deal in deals)
    for deal in deals:
        assert all(a == b for a, b in deal.cuts[:-1])
        assert RANKS.index(deal.cuts[-1][deal.dealer]) > RANKS.index(deal.cuts[-1][deal.turn])


def test_first_refusal_changes_sides_whoever_took_the_card():
    start = dealt(KNOCKER, DEFENDER, "KD QD")
    for moves in (["take", "5S"], ["pass", "take", "6D"], ["pass", "pass"]):
        state = after(start, *moves)
        assert (state.turn, state.view(None)["face_up"]) == (1, "QD")
        assert after(state, "pass", "pass").turn == 0


def test_cards_put_under_come_round_in_order_and_the_96th_turn_is_the_last():
    state, offered = after(dealt(KNOCKER, DEFENDER, "KD"), "take", "5S"), ["5S"]
    while not state.is_over:
        offered.append(state.view(None)["face_up"])
        state = after(state, "pass", "pass")
    assert offered == offered[:32] * 3
    assert (state.verdict().result.outcome, state.scores, state.winners) == ("void", (0, 0), ())


def test_the_usual_game_opens_with_an_offer_to_each_and_then_a_forced_draw():
    start = dealt(KNOCKER, DEFENDER, "KD QD", preset="standard")
    assert refusal(start, "draw").rule == "R5"
    assert after(start, "pass", "take", "6D").turn == 0
    refused = after(start, "pass", "pass")
    assert (refused.turn, refusal(refused, "take").rule) == (0, "R5")
    assert after(refused, "draw", "QD", "take").view(None)["face_up"] == "KD"


def test_two_cards_left_in_the_stock_void_the_deal_unless_that_turn_knocks():
    state = after(dealt(DEFENDER, KNOCKER, "KD", preset="standard"), "pass", "pass", "draw")
    state = after(state, state.view(0)["new"], "take", "5S", "take", "6D", "draw")
    while state.view(None)["stock"] > 2:
        state = after(state, state.view(state.turn)["new"], "draw")
    assert state.play(state.view(state.turn)["new"]).verdict().result.outcome == "void"
    ready = replace(state.position, hands=(read_cards(DEFENDER), read_cards(f"{KNOCKER} KD")), turn=1)
    assert replace(state, position=ready).play("knock KD").scores == (0, 1)


def test_passing_discards_back_and_forth_ends_after_96_turns():
    state = dealt(KNOCKER, DEFENDER, "KD", preset="standard")
    for _ in range(96):
        state = state.play("take")
        state = state.play(state.legal_moves()[0])
    assert state.verdict().result.outcome == "void"


@pytest.mark.parametrize(("preset", "rule"), [("book", "R4"), ("standard", "R5")])
@pytest.mark.parametrize("move", ["KD", "knock KD"])
def test_the_card_just_taken_cannot_go_back(preset, rule, move):
    refused = refusal(dealt(KNOCKER, DEFENDER, "KD", preset=preset).play("take"), move)
    assert refused.rule == rule
    assert "just taken K♦" in str(refused)
    assert "You could discard 5♠" in str(refused)


def test_a_knock_needs_a_card_taken_and_a_low_enough_count():
    assert refusal(dealt(KNOCKER, DEFENDER, "KD"), "knock").rule == "R7"
    assert "K♦ count 10" in str(refusal(dealt(KNOCKER, DEFENDER, "KD").play("take"), "knock 5S"))
    assert after(dealt(KNOCKER, DEFENDER, "KD", knock_max=10), "要", "扣了 黑桃5").scores == (19, 0)


def test_declining_to_knock_looks_like_any_other_discard():
    could = dealt(KNOCKER, DEFENDER, "3D").play("take")
    assert "knock 5S" in map(str, could.legal_moves())
    could_not = dealt("KS QS 9D 9C 7S 7C 3H 3S JD 5S", DEFENDER, "3D").play("take")
    a, b = (
        replace(s, position=replace(s.position, stock=read_cards("KD"))).play("5S")
        for s in (could, could_not)
    )
    assert a.view(1) == b.view(1)


def test_the_knocker_may_choose_the_layout():
    hands = ("5S 5H 5D 5C 6C 7C 8C AH AD KS", "4C 3C 9S 9H 9D JS JH JD AS 2H")
    state = dealt(*hands, "2S", preset="standard").play("take")
    assert state.play("knock").scores == (6, 0)
    chosen = state.play("knock KS / 5S 5H 5D / 5C 6C 7C 8C")
    assert chosen.scores == (0, 26)
    assert state.play(str(chosen.last_move)) == chosen
    assert refusal(state, "knock KS / 5S 5H 5D 5C / 5C 6C 7C 8C").rule == "R2"
    assert refusal(state, "knock KS / 5S 5H 5D 5C").rule == "R7"


def test_lay_offs_chain_at_both_ends_but_never_across_a_gap():
    verdict = settled(["4C 4D 4S JC QC KC 6H 7H 8H AS", "5H 9H 10H QH 10C 9C AC 2S 2D 3D"])
    assert {" ".join(step.cards) for step in verdict.steps if step.rule == "R9"} == {"5H 9H 10H", "9C 10C"}
    assert verdict.result.counts == (1, 18)


def test_a_card_laid_on_a_set_does_not_start_a_run_and_loose_cards_take_nothing():
    assert settled(["9C 9D 9S JC QC KC 2D 3D 4D 7H", "9H 10H 8H 7S 7C AS AH 2S 2C 5S"]).result.counts == (
        7,
        25,
    )
    assert settled(["9C 9D 9S JC QC KC 2D 3D 4D 2H", "9H 10H 6H 7S 7C AS AH 2S 2C 5S"]).result.counts == (
        2,
        41,
    )


def test_one_card_that_fits_two_melds_is_laid_off_once():
    verdict = settled(["9C 9D 9S 6H 7H 8H 2D 3D 4D AC", "9H 10H KS KD QS JD 7S 7C 5S 3C"])
    assert verdict.result.counts == (1, 62)


@pytest.mark.parametrize(
    ("facts", "named"),
    [
        ({"hands": [KNOCKER, DEFENDER.replace("6D", "4C")]}, "2 of 4♣"),
        ({"hands": [KNOCKER, DEFENDER.replace("6D", "大王")]}, "no 大王"),
        ({"hands": [KNOCKER, DEFENDER.replace("6D", "6")]}, "suit of the 6"),
        ({"hands": [KNOCKER, f"{DEFENDER} KD"]}, "Seat 2.*not 11"),
        ({"melds": ["QC KC"]}, "Q♣ K♣ is not a meld"),
        ({"melds": ["2S 2H 2D"]}, "2♠ is not among"),
        ({"melds": ["4C 4D 4S", "4S 5S 6H"]}, "4♠ is used twice"),
        (
            {"hands": ["AC 4D 4S JC QC KC 6H 7H 8H 5S", DEFENDER.replace("AC", "3C")], "melds": ["QC KC AC"]},
            "not a meld",
        ),
        ({"scores": [-1, 0]}, "less than 0"),
        ({"scores": [0, 100]}, "already over"),
    ],
)
def test_impossible_knocks_are_refused_by_name(facts, named):
    with pytest.raises(cardkit.InvalidFacts, match=named):
        settled(**{"hands": [KNOCKER, DEFENDER]} | facts)


@pytest.mark.parametrize(
    ("hand", "taken"), [(KNOCKER, "5S"), (f"{KNOCKER} KD", "QD"), (f"{KNOCKER} KD", "KD 5S")]
)
def test_the_card_taken_must_be_one_of_eleven(hand, taken):
    with pytest.raises(cardkit.InvalidFacts, match="just taken"):
        cardkit.game("gin_rummy").referee("deadwood", hand=hand, taken=taken)


def test_laying_no_melds_is_an_illegal_knock():
    assert settled([KNOCKER, DEFENDER], melds=[]).result.counts == (68, 29)


def test_the_deal_changes_only_after_a_score_and_five_void_deals_end_the_match():
    start = dealt(KNOCKER, DEFENDER, "3D")
    void, knocked = replace(start.position, turn=None), after(start, "take", "knock").position
    following = next_deal(knocked, ((26, 0),), Shuffles(1))
    assert (following.dealer, following.scores) == (0, (26, 0))
    assert next_deal(void, ((0, 0), (26, 0), *[(0, 0)] * 4), Shuffles(1)).dealer == 1
    assert match_is_over(void.options, ((26, 0), *[(0, 0)] * 5), (26, 0))
    assert not match_is_over(void.options, ((0, 0), (26, 0), *[(0, 0)] * 4), (26, 0))
    assert match_is_over(void.options, ((74, 0), (26, 0)), (100, 0))


def test_a_match_in_which_nobody_takes_a_card_is_drawn():
    state = cardkit.game("gin_rummy").match(1)
    while not state.is_over:
        state = state.play(state.legal_moves()[-1])
    assert (len(state.position.rows), state.scores, state.winners) == (5, (0, 0), ())


@each_preset
def test_a_seat_is_shown_no_hidden_card_and_a_redeal_keeps_the_cards_seen_taken(preset):
    history = played_out(cardkit.game("gin_rummy", preset=preset).deal(2), 2, 0.7).history()[:-1]
    assert any(state.position.shown[1] for state in history)
    for state in history:
        deal = state.position
        hidden = {*deal.hands[1], *deal.stock} - set(deal.shown[1])
        told = render(state.scene(0, acting=state.turn == 0), 760) + str(state.news(0))
        view = json.dumps(state.view(0))
        assert not [
            card
            for card in hidden
            if f'"{card}"' in view or card.worded(cardkit.notation.text.voice()) in told
        ]
        assert set(deal.shown[1]) <= set(state.redeal(0, 1).position.hands[1])


def test_the_hand_is_shown_in_its_melds_with_its_count():
    row = dealt(KNOCKER, DEFENDER, "KD").scene(0).parts[-1]
    groups = [" ".join(face.card for face in pile.faces) for pile in row.piles]
    assert (groups, str(row.title)) == (["4S 4D 4C", "6H 7H 8H", "JC QC KC", "5S"], "Seat 1: count 5")


@each_preset
def test_the_strategy_beats_random_play(preset):
    game, wins = cardkit.game("gin_rummy", preset=preset), 0
    for seed in range(20):
        state, generator = game.deal(seed), Shuffles(seed).generator("random play")
        while not state.is_over:
            state = state.play(generator.choice(state.legal_moves()) if state.turn else game.hint(state).move)
        wins += state.winners == (0,)
    assert wins >= 18
