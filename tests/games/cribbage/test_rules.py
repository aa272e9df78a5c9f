"""Rules that the cases do not reach, and mistakes that other programs have made."""

import json
import re

import pytest

import cardkit
from cardkit.draw.render import render
from cardkit.engine.state import State
from cardkit.games.melds.cribbage import RULES
from cardkit.games.melds.cribbage.options import HEIGHT, PACK, PIPS
from cardkit.games.melds.cribbage.position import new_deal
from cardkit.games.melds.cribbage.scoring import Board
from cardkit.notation.cards import read_cards
from cardkit.testing import played_out

BOOK = cardkit.game("cribbage")
STANDARD = cardkit.game("cribbage", preset="standard")


def rigged(first, second, starter, moves="", before=(0, 0), crib="2C 4C 9C QC", preset="standard", **options):
    """Seat 0 leads with `first` against the dealer's `second`, and the moves are played."""
    variant, laid = RULES.variant({"preset": preset} | options), read_cards(crib)
    hands = read_cards(first) + laid[:2], read_cards(second) + laid[2:]
    dealt = [card for pair in zip(*hands, strict=True) for card in pair]
    stock = [card for card in PACK if card not in (*dealt, starter)]
    stock.insert(20, *read_cards(starter))
    state = State(variant, new_deal(Board(variant.options, 1, before), dealt + stock), None)
    for move in [f"lay {laid[0]} {laid[1]}", f"lay {laid[2]} {laid[3]}", *moves.split()]:
        state = state.play(move)
    return state


def awards(state):
    return [(award["seat"], award["reason"], award["points"]) for award in state.view(None)["awards"]]


def test_a_pair_or_a_run_does_not_carry_into_a_new_count():
    pair = rigged("KS 9S 6S 3S", "10H 9H 6H 3H", "AD", "KS 10H 9S go go 9H")
    run = rigged("KS 9S 6S 3S", "8H 7H 6H 5H", "AD", "KS 8H 9S go 3S go 7H")
    assert awards(pair) == awards(run) == [(0, "go", 1)]


def test_a_go_does_not_break_a_run_and_is_pegged_when_the_count_ends():
    state = rigged("KS AS 2S 3S", "KH QH JH 10H", "7D", "KS QH 3S go AS 2S")
    assert awards(state) == [(0, "run", 3)]
    assert awards(state.play("go")) == [(0, "run", 3), (0, "go", 1)]


@pytest.mark.parametrize(
    ("value", "pegged"), [(2, [(0, "thirty_one", 2)]), (1, [(0, "thirty_one", 1), (0, "go", 1)])]
)
def test_thirty_one_after_a_go(value, pegged):
    state = rigged("7D KD 8S AS", "6C QH JH 10H", "3D", "7D 6C KD go 8S", thirty_one=value)
    assert (awards(state), state.turn) == (pegged, 1)


def test_the_last_card_scores_once_and_not_on_thirty_one():
    plain = rigged("KS QS 7S 3S", "KH 8H 6H 5H", "AD", "KS 8H QS go 3S KH 7S 6H go 5H")
    assert awards(plain)[:-3] == [(0, "thirty_one", 2), (1, "run", 3), (1, "go", 1)]
    full = rigged("KS QS 7S 6S", "10H AH 8H KH", "3D", "KS 10H QS AH 7S KH 6S 8H", thirty_one=1)
    assert awards(full)[:-3] == [(1, "thirty_one", 1)] * 2


def test_the_next_count_is_led_by_whoever_did_not_play_last():
    after_two_gos = rigged("AS 2S 3S 4S", "KH QH JH 10H", "6D", "AS KH 2S QH 3S go 4S go")
    after_thirty_one = rigged("KS QS 7S 6S", "10H AH 8H KH", "3D", "KS 10H QS AH")
    assert (after_two_gos.turn, after_thirty_one.turn) == (1, 0)


def test_an_empty_hand_says_go_and_the_other_plays_on():
    state = rigged("AS 2S 3S 4S", "KH QH JH 10H", "6D", "AS KH 2S QH 3S go 4S go JH")
    assert list(map(str, state.legal_moves())) == ["go"]
    assert awards(state.play("go").play("10H"))[:-3] == [(0, "go", 1), (1, "go", 1)]


def test_a_player_leads_again_when_the_other_hand_is_empty():
    state = rigged("KS 3S AS 9S", "QH KH JH 10H", "6D", "KS QH 3S go AS go KH 9S JH go go")
    assert (state.turn, state.view(None)["held"]) == (1, [0, 1])
    assert awards(state.play("10H"))[:-3] == [(0, "go", 1), (1, "go", 1), (1, "last", 1)]


@pytest.mark.parametrize(("flush", "points"), [(5, 0), (4, 4)])
def test_a_flush_of_four_in_the_crib(flush, points):
    state = rigged("KS QS 7S 6S", "10H AH 8H KH", "8D", crib="2C 4C 10C QC", crib_flush=flush)
    assert awards(played_out(state, 0))[-1] == (1, "crib", points)


def test_the_non_dealer_wins_part_way_through_the_show():
    end = rigged("KS QS 7S 6S", "10H AH 8H KH", "5D", "KS 10H QS AH 7S KH 6S 8H", before=(110, 116))
    assert awards(end)[2:] == [(0, "hand", 11)]
    assert (end.verdict().result.totals, end.winners) == ((121, 120), (0,))


def test_a_turned_jack_can_win_the_game():
    end = rigged("KS QS 7S 6S", "10H AH 8H KH", "JD", before=(120, 119))
    assert (end.is_over, end.scores, end.winners) == (True, (0, 2), (1,))


def test_a_card_can_win_the_game_in_the_play():
    end = rigged("KS QS 7S 6S", "10H AH 8H KH", "3D", "7S 8H", before=(60, 59), target=61)
    assert (end.is_over, end.winners) == (True, (1,))


@pytest.mark.parametrize("show_when", ["each_stop", "end"])
@pytest.mark.parametrize("seed", range(5))
def test_the_printed_deal_has_39_plays_its_shows_and_one_crib(show_when, seed):
    end = played_out(cardkit.game("cribbage", show_when=show_when).deal(seed), seed)
    view, reasons = end.view(None), [reason for _, reason, _ in awards(end)]
    assert sum(call != "go" for count in view["counts"] for call in count["calls"]) == 39
    assert (view["stock"], view["held"]) == (0, [4, 4])
    stops = sum(count["calls"].count("go") == 2 for count in view["counts"])
    assert reasons.count("hand") == 2 + 2 * stops * (show_when == "each_stop")
    assert (reasons.count("crib"), reasons.count("last")) == (1, 0)
    assert reasons.index("crib") == reasons.index("hand") + 2
    assert end.scores == tuple(view["totals"])


@pytest.mark.parametrize("preset", ["book", "standard"])
def test_the_lower_cut_deals_and_the_deal_alternates_until_one_reaches_the_target(preset):
    end = played_out(cardkit.game("cribbage", preset=preset, target=121).match(4), 4)
    deals = [state.position.deal for state in end.history() if str(state.last_move) in ("None", "next")]
    cuts = [HEIGHT[card.rank] for card in deals[0].cuts]
    assert [deal.board.dealer for deal in deals] == [
        (cuts.index(min(cuts)) + n) % 2 for n in range(len(deals))
    ]
    assert min(end.scores) < 121 <= end.scores[end.winners[0]]
    assert end.scores == tuple(end.view(None)["totals"])


def test_level_scores_draw():
    assert BOOK.referee("match", deals=[[50, 50]]).outcome.winners == ()


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [
        ("7D 6C KD", "QH", "from 23 to 33.*say go"),
        ("7D 6C", "go", "must play. You could play A♠"),
        ("7D", "KD", "short of K♦"),
        ("7D", "6C QH", "one card"),
    ],
)
def test_a_refusal_gives_the_rule_and_a_way_on(moves, move, words):
    with pytest.raises(cardkit.IllegalMove, match=f"R6.*{words}"):
        rigged("7D KD 8S AS", "6C QH JH 10H", "3D", moves).play(move)


def test_the_crib_takes_two_different_cards():
    state = BOOK.deal(1)
    card = state.view(state.turn)["hand"][0]
    for move in (f"lay {card}", f"lay {card} {card}", card, "go"):
        with pytest.raises(cardkit.IllegalMove, match="R3"):
            state.play(move)


WHOLE = {"dealer": 1, "starter": "3D", "crib": "2C 4C 9C QC", "counts": ["KS 10H QS AH", "7S KH 6S 8H"]}


@pytest.mark.parametrize(
    ("question", "facts", "words"),
    [
        ("show", {"hand": "5H 5H 5C JS", "starter": "2S"}, "2 of 5♥"),
        ("show", {"hand": "5H 5D 5C 大王", "starter": "2S"}, "no 大王"),
        ("show", {"hand": "5H 5D 5C 2C 3C", "starter": "2S"}, "must be 4, not 5"),
        ("show", {"hand": "5H 5D 5C 2C", "starter": ""}, "must be 1, not 0"),
        ("show", {"hand": "5H 5D 5C J", "starter": "2S"}, "suit of the J"),
        ("peg", {"plays": ""}, "at least one card"),
        ("peg", {"plays": "go 5"}, "starts with a card"),
        ("peg", {"plays": "2 2 2 2 2"}, "5 of 2"),
        ("peg", {"plays": "K Q J A go"}, "Nothing follows"),
        ("peg", {"plays": "K Q 8 go go A"}, "Nothing follows"),
        ("peg", {"plays": "K go A A 2 2"}, "only four cards"),
        ("outcome", WHOLE | {"counts": ["KS 10H QS AH"]}, "stops short"),
        ("outcome", WHOLE | {"counts": ["KS 10H", "QS AH"]}, "needs 31 or two gos"),
        ("outcome", WHOLE | {"counts": ["KS 10H QS AH 7S"]}, "Nothing follows"),
        ("outcome", WHOLE | {"counts": [*WHOLE["counts"], "5S"]}, "over before 5♠"),
        ("outcome", WHOLE | {"starter": "KS"}, "2 of K♠"),
        ("outcome", WHOLE | {"before": [121, 3]}, "already won"),
        ("match", {"deals": [[121, 3], [4, 4]]}, "already won"),
        ("match", {"deals": [[121, 125]]}, "Both cannot"),
    ],
)
def test_impossible_facts_are_refused_by_name(question, facts, words):
    with pytest.raises(cardkit.InvalidFacts, match=words):
        STANDARD.referee(question, **facts)


def test_a_count_may_be_typed_in_chinese():
    assert BOOK.referee("peg", plays="方块7，梅花6，方块K，罢手，黑桃8").result.points == (2, 0)


def test_each_combination_is_a_line_with_its_cards():
    steps = STANDARD.referee("show", hand="5H 5D 5C JS", starter="5S").steps
    assert [len(step.cards) for step in steps] == [2] * 4 + [3] * 4 + [4, 2]


@pytest.mark.parametrize("game", [BOOK, STANDARD], ids=["book", "standard"])
def test_nothing_that_a_seat_gets_holds_a_hidden_card(game):
    for state in played_out(game.deal(3), 3).history()[:-1]:
        deal = state.position
        for seat in (0, 1):
            shown = [card for hand in deal.board.shown for card in hand]
            hidden = {*deal.hands[1 - seat], *deal.stock, *(() if shown else deal.laid[1 - seat])} - {*shown}
            assert not hidden & set(re.findall(r"\w+", json.dumps(state.view(seat))))
            told = " ".join(map(str, state.news(seat))) if state.previous else ""
            assert not any(str(cardkit.Text("{card}", "{card}", card=card)) in told for card in hidden)
            assert render(state.scene(seat), 390) == render(state.redeal(seat, 1).scene(seat), 390)


def test_a_redeal_keeps_to_a_go_and_to_a_show():
    stuck = rigged("7D KD 8S AS", "6C QH JH 10H", "3D", "7D 6C KD go")
    hands = {tuple(read_cards(stuck.redeal(0, seed).view(1)["hand"])) for seed in range(20)}
    assert len(hands) > 10
    assert min(PIPS[card.rank] for hand in hands for card in hand) == 9
    shown = next(state for state in played_out(BOOK.deal(3), 3).history() if state.position.board.shown)
    assert shown.redeal(0, 1).view(1)["hand"] == shown.view(1)["hand"]


def test_the_strategy_takes_points_and_does_not_lead_a_five():
    assert str(STANDARD.hint(rigged("7D KD 5S AS", "8C QH JH 10H", "3D", "7D")).move) == "8C"
    assert str(STANDARD.hint(rigged("4D KD 5S 5D", "8C QH JH 10H", "3D")).move) == "4D"
