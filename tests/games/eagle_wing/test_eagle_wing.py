from fractions import Fraction

import pytest

import cardkit
from cardkit import odds
from cardkit.exercises.eagle_wing import EXERCISES
from cardkit.games.patience.eagle_wing import RULES
from cardkit.games.patience.eagle_wing.position import Eagle
from cardkit.games.patience.options import PACK
from cardkit.games.patience.position.talon import Talon


def laid(wings, reserve="", hand="", **options):
    """The base is 8, and only the spades are started."""
    piles = tuple(PACK.read(wing) for wing in wings.split(","))
    options = RULES.variant(options).options
    return (
        Eagle(options, "8", PACK.read(reserve), piles, PACK.read("8S"), Talon(PACK.read(hand)))
        .tidied()
        .settled()
    )


def played(position, moves):
    for move in moves.split(","):
        position = position.after(position.read_move(move))
    return position


def refused(position, move):
    with pytest.raises(cardkit.IllegalMove) as refusal:
        played(position, move)
    return refusal.value.rule


def test_the_figures_for_teaching():
    answers = [each.problem().answer for each in EXERCISES]
    assert answers[:3] == [Fraction(13, 17), Fraction(8436, 20825), Fraction(1763, 3570)]
    all_buried = odds.chance(odds.exactly(4, of="8H 8D 8C 9S"), hand=13, pack=PACK.without("8S")).exact
    assert all_buried == answers[2] * answers[3] == Fraction(143, 49980)


def test_base_cards_go_up_from_the_reserve_and_the_hand_by_themselves():
    after = played(laid("9S,2H", "8H 8D 3C 4C 5C", "8C 6D"), "9S,turn")
    assert (after.tops, after.wings[0], after.talon.waste) == (("9S", "8H", "8D", "8C"), ("3C",), ())


def test_the_last_reserve_card_goes_up_only_if_it_is_open():
    assert played(laid("2H", "9S", "6D"), "9S").reserve == ()
    closed = laid("2H", "9S", "6D", last_reserve_open=False)
    assert (refused(closed, "9S"), closed.view(0).reserve) == ("R3", (None,))


def test_the_waste_fills_a_wing_only_once_the_reserve_is_gone():
    assert refused(played(laid("9S", "2C 3C", "6D"), "9S,turn"), "space 6D") == "R3"
    assert played(laid("9S,2H", "", "6D"), "9S,turn,补 6D").wings[0] == ("6D",)
    assert refused(played(laid("9S,2H", "", "6D", waste_to_space=False), "9S,turn"), "space 6D") == "R5"


def test_wings_are_built_down_through_the_ace_to_three_cards():
    start = played(laid("2H,AH,KH,QH", "", "6D", wing_building=True), "AH 2H,KH AH")
    assert start.wings[0] == ("2H", "AH", "KH")
    assert refused(start, "QH KH") == "R3"


def test_going_round_without_a_play_ends_at_the_third_time():
    start = laid("2H", "3C 4C", "6D", passes="unlimited")
    assert played(start, "turn,redeal,turn").turn == 0
    assert played(start, "turn,redeal,turn,redeal").ending == "repeated"


def test_no_useful_move_is_announced_only_when_no_card_still_to_come_can_be_used():
    def status(position):
        return str(RULES.scene(position.view(0), position.moves(), ()).status)

    assert "No useful move" not in status(
        played(laid("2H,3H,4H,5H,6H,JH,QH,KH", "3C 4C", "9S 6D"), "turn,turn")
    )
    assert "No useful move" in status(played(laid("2H,3H,4H,5H,6H,JH,QH,KH", "3C 4C", "10S 6D"), "turn,turn"))
