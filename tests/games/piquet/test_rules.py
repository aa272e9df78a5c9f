"""Rules that the cases do not reach, bad input, and what each seat may know."""

import json
import re

import pytest

import cardkit
from cardkit.draw.render import render
from cardkit.engine.state import State
from cardkit.games.hands import without
from cardkit.games.tricks.piquet import RULES
from cardkit.games.tricks.piquet.options import PACK
from cardkit.games.tricks.piquet.position import new_deal
from cardkit.games.tricks.piquet.scoring import KINDS, holding
from cardkit.notation.cards import read_cards
from cardkit.testing import played_out

BOOK = cardkit.game("piquet")
STANDARD = cardkit.game("piquet", preset="standard")
PRINTED = ("AS KS QS 7S AD KD JD 9D QH JH 7H 8C", "AC JC 10C 9C 7C KH 10H 8H 10S 8S QD 7D")
BLANK = ("AS 10S 9S 8S 7S AH 9H 8H AD 7D 8C 7C", "KS QS JS KH QH JH KD QD 10D 9D AC 10C")
TO_THE_POINT = "done, done, pass, pass"


def rigged(hands, moves="", **options):
    """Seat 1 deals these hands, and the moves are played."""
    variant, (first, second) = RULES.variant(options), map(read_cards, hands)
    cards = [card for n in range(0, 12, 2) for card in first[n : n + 2] + second[n : n + 2]]
    state = State(variant, new_deal(variant.options, (*cards, *without(PACK, cards)), dealer=1), None)
    for move in filter(None, moves.split(",")):
        state = state.play(move)
    return state


def listed(state):
    return list(map(str, state.legal_moves()))


def test_the_printed_example_at_the_table():
    state = rigged(PRINTED, TO_THE_POINT + ", declare" * 4 + ", pass, declare")
    assert (state.view(None)["points"], state.view(None)["phase"], state.turn) == ([13, 18], "play", 0)


def test_a_declaration_beats_a_pass_and_a_passed_holding_scores_nothing():
    state = rigged(PRINTED, TO_THE_POINT + ", declare, pass, pass, declare, pass, pass")
    assert state.view(None)["points"] == [4, 13]


def test_the_exchange_draws_from_the_top_and_the_dealer_has_what_is_left():
    start = rigged(PRINTED)
    talon = start.position.talon
    state = start.play("discard 7S 7H 8C").play("keep 7H").play("done")
    assert set(state.view(0)["hand"]) == set(start.view(0)["hand"]) - {"7S", "8C"} | set(talon[:2])
    assert listed(state.play("discard AC JC 10C 9C 7C KH")) == ["done"]
    assert listed(start.play("discard AS KS QS 7S AD KD JD 9D").play("done")) == ["done"]


def test_the_usual_exchange_is_one_to_five_and_then_one_to_the_rest():
    start = rigged(PRINTED, exchange="five")
    assert "done" not in listed(start)
    assert listed(start.play("discard AS KS QS 7S AD")) == ["done"]
    dealer = start.play("discard 7S").play("done")
    assert "done" not in listed(dealer)
    assert listed(dealer.play("discard AC JC 10C 9C 7C KH 10H")) == ["done"]


def test_a_printed_blank_is_played_face_up_and_may_be_left_unclaimed():
    state = rigged(BLANK, "done, done, declare")
    assert state.view(1)["points"] == [10, 0]
    assert set(state.view(1)["clues"][0]["known"].split()) == set(BLANK[0].split())
    assert rigged(BLANK, TO_THE_POINT).view(1)["points"] == [0, 0]


def test_a_usual_blank_is_shown_once_and_survives_drawing_court_cards():
    state = rigged(BLANK, "declare, discard 7D 7C 8C, done, discard 9D, done", preset="standard")
    assert any(card[0] in "KQJ" for card in state.view(0)["hand"])
    assert (state.view(1)["points"], state.view(1)["clues"][0]["known"]) == ([10, 0], "")
    for seed in range(5):
        other = state.redeal(1, seed).view(0)
        assert set(other["discards"]) == set(BLANK[0].split()) - set(other["hand"])
    assert played_out(state, 0).verdict().facts.blank == 0


def test_only_the_first_to_thirty_has_a_bonus():
    facts = {"blank": 1, "point": [0, 7], "sequence": [0, 15], "set": [42, 0], "tricks": [0] * 12}
    result = cardkit.game("piquet", combination_scores="standard").referee("settle", **facts).result
    assert (result.repique, result.pique, result.points) == (1, None, (85, 92))


def test_the_dealers_blank_spoils_an_unanswered_repique():
    facts = {"point": [7, 0], "sequence": [17, 0], "set": [14, 0], "tricks": [0] * 12}
    assert STANDARD.referee("settle", **facts).result.repique == 0
    spoiled = STANDARD.referee("settle", **facts, blank=1).result
    assert (spoiled.repique, spoiled.pique) == (None, None)


def test_the_usual_game_scores_every_combination_of_the_winner_on_its_own_line():
    verdict = STANDARD.referee("declare", hands=["AS KS QS AH KH QH AD KD QD AC KC QC", ""])
    assert verdict.result.points == (3 + 12 + 42 + 60, 0)
    assert [len(step.cards) for step in verdict.steps if step.cards] == [3] * 5 + [4] * 3


@pytest.mark.parametrize(
    ("game", "deals", "expected"),
    [
        (BOOK, [[50, 50], [51, 51]], (True, None, None)),
        (BOOK, [], (False, None, None)),
        (STANDARD, [[30, 30]] * 6, (False, None, None)),
        (STANDARD, [[30, 30]] * 6 + [[19, 4]], (False, None, None)),
        (STANDARD, [[30, 30]] * 8, (True, None, None)),
        (STANDARD, [[10, 10]] * 7 + [[30, 60]], (True, 1, 130)),
    ],
)
def test_the_end_of_a_match(game, deals, expected):
    result = game.referee("match", deals=deals).result
    assert (result.over, result.winner, result.payment) == expected


def test_the_deal_alternates_through_a_rubicon_match():
    end = played_out(STANDARD.match(2), 2)
    dealers = [verdict.facts.dealer for verdict in end.position.verdicts]
    assert dealers in ([0, 1] * 3, [1, 0] * 3)
    assert end.verdict().result.payment > 100


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [
        ("", "AS", "R3.*exchange comes first"),
        ("", "discard AC", "R3.*do not hold A♣"),
        ("", "discard AS AS", "R3.*picked already"),
        ("", "discard AS KS QS 7S AD KD JD 9D 8C", "R3.*8 at most, so 8♣"),
        ("done, done", "declare", "R4.*K♠ Q♠"),
        (TO_THE_POINT, "AS", "R5.*declare or pass"),
        (TO_THE_POINT + ", pass" * 4, "declare", "R8.*no set"),
        (TO_THE_POINT + ", pass" * 6 + ", AS", "AC", "R10.*must follow suit.*10♠ 8♠"),
    ],
)
def test_a_refusal_names_the_rule_and_the_cards(moves, move, words):
    with pytest.raises(cardkit.IllegalMove, match=words):
        rigged(PRINTED, moves).play(move)


@pytest.mark.parametrize(
    ("question", "facts", "words"),
    [
        ("declare", {"hands": ["AS AS", ""]}, "2 of A♠"),
        ("declare", {"hands": ["6S", ""]}, "no 6♠"),
        ("declare", {"hands": [PRINTED[0] + " 9S", ""]}, "not 13"),
        ("trick", {"lead": "AS", "reply": "AS"}, "2 of A♠"),
        ("trick", {"lead": "AS", "reply": "KS", "hand": "QS"}, "not in the hand"),
        ("settle", {"tricks": [0] * 11}, "not 11"),
        ("settle", {"tricks": [0] * 12, "first_lead": "6"}, "no 6"),
        ("settle", {"tricks": [0] * 12, "point": [9, 0]}, "more than 8"),
        ("settle", {"tricks": [0] * 12, "set": [-3, 0]}, "less than 0"),
        ("match", {"deals": [[101, 0], [2, 2]]}, "over before deal 2"),
        ("match", {"deals": [[-1, 0]]}, "less than 0"),
    ],
)
def test_impossible_facts_are_refused_by_name(question, facts, words):
    with pytest.raises(cardkit.InvalidFacts, match=words):
        BOOK.referee(question, **facts)


@pytest.mark.parametrize("game", [BOOK, STANDARD], ids=["book", "standard"])
@pytest.mark.parametrize("seed", range(4))
def test_the_running_score_ends_as_the_verdict(game, seed):
    end = played_out(game.deal(seed), seed, 0.8)
    assert tuple(end.view(None)["points"]) == end.scores


@pytest.mark.parametrize("game", [BOOK, STANDARD], ids=["book", "standard"])
def test_nothing_that_a_seat_gets_holds_a_hidden_card(game):
    for state in game.play_out(game.deal(4)).history():
        deal = state.position
        for seat in (0, 1):
            shown = {card for score in deal.declared for card in score.cards}
            hidden = {*deal.hands[1 - seat], *deal.discards[1 - seat], *deal.talon} - shown
            view = {**state.view(seat), "clues": [clues["known"] for clues in state.view(seat)["clues"]]}
            assert not hidden & set(re.findall(r"\w+", json.dumps(view)))
            told = " ".join(map(str, state.news(seat))) + render(
                state.scene(seat, acting=state.turn == seat), 390
            )
            assert not any(str(cardkit.Text("{card}", "{card}", card=card)) in told for card in hidden)


def test_a_redeal_keeps_to_what_was_declared_even_by_the_loser():
    state = rigged(PRINTED, "discard 7H, done, discard 7D, done, pass, pass" + ", declare" * 4)
    options = state.variant.options
    hands = {state.redeal(1, seed).position.hands[0] for seed in range(12)}
    assert len(hands) > 3
    for hand in hands:
        assert [holding(kind, hand, options).call for kind in KINDS[:2]] == list(state.position.calls[::2])


def test_the_strategy_keeps_a_beaten_holding_secret():
    state = rigged(PRINTED, TO_THE_POINT + ", declare")
    assert str(BOOK.hint(state).move) == "declare"
    assert str(BOOK.hint(state.play("declare").play("declare")).move) == "pass"
