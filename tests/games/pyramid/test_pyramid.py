from fractions import Fraction

import pytest

import cardkit
from cardkit.exercises.pyramid import EXERCISES
from cardkit.games.patience.options import PACK
from cardkit.games.patience.position.talon import Talon
from cardkit.games.patience.pyramid import RULES
from cardkit.games.patience.pyramid.position import Pyramid, rules_for


def tip(cards, hand="", waste="", **options):
    """The top of a pyramid, with the rest gone."""
    laid = PACK.read(cards)
    rules = rules_for(RULES.variant(options).options)
    return Pyramid(rules, laid, (1 << len(laid)) - 1, Talon(PACK.read(hand), PACK.read(waste))).settled()


def played(position, moves):
    for move in moves.split(","):
        position = position.after(position.read_move(move))
    return position


def test_the_figures_for_teaching():
    assert [each.problem().answer for each in EXERCISES[:4]] == [
        Fraction(16, 221),
        Fraction(336, 221),
        Fraction(54, 833),
        Fraction(617886, 8361535),
    ]


@pytest.mark.parametrize(
    ("move", "rule"),
    [("4S 9H", "R2"), ("9H 2C", "R4"), ("9H", "R4"), ("2C JD", "R2"), ("redeal", "R6"), ("9H 9H", "R4")],
)
def test_a_refusal_names_its_rule(move, rule):
    with pytest.raises(cardkit.IllegalMove) as refusal:
        played(tip("4S 9H 2C", "5D JD"), move)
    assert refusal.value.rule == rule


def test_with_overlap_a_card_pairs_with_its_last_cover_only():
    start = tip("4S 9H KC", "5D", overlap=True)
    with pytest.raises(cardkit.IllegalMove):
        played(start, "4S 9H")
    assert played(start, "KC,4S 9H").left == 0


def test_a_redeal_keeps_the_order_and_there_are_two():
    third = played(tip("4S", "5D 6D"), "turn,turn,redeal,弃牌,turn,redeal")
    assert (third.talon.hand, third.talon.pass_number) == (("5D", "6D"), 3)
    assert played(third, "turn,turn").ending == "no_move"


def test_unlimited_passes_end_after_one_with_no_removal():
    assert played(tip("4S", "KD 5D", passes="unlimited"), "KD,turn,redeal,turn").ending == "no_move"


def test_the_bonus_stays_as_earned_while_play_goes_on():
    cleared = played(tip("4S", "9H 6D 2C 7D JC", goal="pyramid"), "4S 9H")
    assert (cleared.won, cleared.turn) == (True, 0)
    end = played(cleared, "turn,turn,turn,turn,redeal,stop")
    assert RULES.variant({}).referee(*end.final_facts()).result.score == 50 - 4


def test_a_match_is_six_deals_each_in_turn():
    game = cardkit.game("pyramid")
    end = game.play_out(game.match(1))
    players = {state.position.number: state.turn for state in end.history() if state.position.deal.turn == 0}
    assert list(players.values()) == [0, 1] * 6
    assert end.verdict().result.finished


def test_no_useful_move_is_announced_only_when_another_pass_would_offer_nothing():
    def status(position):
        return str(RULES.scene(position.view(0), position.moves(), ()).status)

    assert "No useful move" not in status(played(tip("4S", "9H 5D"), "turn,turn"))
    assert "No useful move" in status(played(tip("4S", "6H 5D"), "turn,turn"))
