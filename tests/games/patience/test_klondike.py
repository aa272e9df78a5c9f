"""The engine of 红黑七关 and 月牙, under every combination of their options."""

from collections import Counter
from itertools import product
from random import Random

import pytest

import cardkit
from cardkit.engine.position import Move
from cardkit.engine.solver import completed, solving
from cardkit.games.patience.klondike.position import Klondike, lifted
from cardkit.games.patience.klondike.position.foundations import foundations_of
from cardkit.games.patience.klondike.position.pass_orders import PassOrders
from cardkit.games.patience.klondike.position.placing import ACES, HEIGHT, rules_of
from cardkit.games.patience.klondike.strategy import is_stuck
from cardkit.games.patience.klondike.strategy.solver import SOLVER
from cardkit.games.patience.options import PACK
from cardkit.games.patience.position.talon import Talon
from cardkit.testing import played_out
from tests.games.patience.helpers import plain_search

KINDS = [("alternate", "suit"), ("any_suit", "suit"), ("alternate", "alternate")]


def small_ending(generator, spaces, worry_back, part_runs, kind):
    """Two to four columns and a short hand, with the low cards already up."""
    draw, passes = generator.choice([1, 2, 3, 3]), generator.choice([1, 2, 3, "unlimited"])
    rules = rules_of(draw, passes, spaces, worry_back, part_runs, *kind, reshuffle=generator.random() < 0.3)
    foundations = foundations_of(rules, ((),) * len(ACES))
    for _ in range(generator.randint(39, 43)):
        card = min(foundations.places, key=lambda card: HEIGHT[card] + 4 * generator.random())
        foundations = foundations.added(card, generator.choice(foundations.places[card]))
    cards = [card for card in PACK if card not in foundations.cards]
    cards.sort(key=lambda card: HEIGHT[card] + 9 * generator.random())
    hand = generator.sample(cards, generator.randint(0, 5))
    columns = [[] for _ in range(generator.randint(2, 4))]
    for card in cards:
        if card not in hand:
            generator.choice(columns).append(card)
    shuffles = [tuple(generator.sample(hand, len(hand))) for _ in range(2 * rules.reshuffle * bool(hand))]
    downs, runs = (tuple(tuple(column[part]) for column in columns) for part in (slice(-1), slice(-1, None)))
    position = Klondike(
        rules, downs, runs, foundations, Talon(tuple(hand)), PassOrders(tuple(shuffles)), None
    )
    for _ in range(generator.randrange(6)):
        position = position.moved(generator.choice(position.moves())) if position.goes_on() else position
    return position.settled()


@pytest.mark.parametrize(
    "rules", list(product(["kings", "any"], [False, True], [False, True], KINDS)), ids=str
)
def test_no_shortcut_loses_a_win_in_a_small_ending(rules):
    generator, answers = Random(str(rules)), Counter()
    for _ in range(25):
        position = small_ending(generator, *rules)
        if (winnable := plain_search(position, 500).winnable) is not None:
            assert completed(solving(SOLVER, position)).winnable == winnable, position
            answers[winnable] += 1
    assert answers[True]
    assert answers[False]


@pytest.mark.parametrize(
    ("game_id", "options"),
    [
        ("seven_gates", {}),
        ("seven_gates", {"build": "any_suit", "part_runs": False, "spaces": "kings"}),
        ("crescent_moon", {}),
        ("crescent_moon", {"worry_back": True, "spaces": "any", "part_runs": False}),
    ],
)
def test_play_accepts_just_the_moves_that_the_referee_allows_and_lists_each_kind(game_id, options):
    game = cardkit.game(game_id, **options)
    for state in played_out(game.deal(4), 1, 0.8).history()[3:-1:9]:
        position, listed = state.position, {state.play(move) for move in state.legal_moves()}
        places = [(run[-1], False) for run in position.runs if run]
        places += [(top, True) for top in position.foundations.tops]
        for card, (onto, up) in product(PACK, places):
            moving = lifted(position, card)
            legal = (
                moving
                and position.rules.judge(moving[0], onto, up=up, source=moving[1], splits_run=moving[2])[0]
            )
            try:
                following = state.play(Move("play", (card, onto)))
            except cardkit.IllegalMove:
                following = None
            assert bool(following) == bool(legal), (card, onto)
            assert not following or following in listed or (up and state.play(f"up {card}") in listed)


def test_the_same_position_a_third_time_ends_the_deal_but_undo_does_not_count():
    start = cardkit.game("seven_gates", preset="standard").deal(1)

    def round_the_hand(state):
        for move in ["turn"] * 8 + ["redeal"]:
            state = state.play(move)
        return state

    second = [round_the_hand(start) for _ in range(4)][-1]
    assert not second.is_over
    third = round_the_hand(second)
    assert (third.position.ending, third.winners) == ("repeated", ())


def test_a_shuttled_run_ends_the_deal_but_a_new_pass_is_a_new_position():
    dealt = {"columns": ["8S", "8C", "7H 9S", "", "", "", ""]}
    state = cardkit.game("seven_gates").position("7H 8S; 7H 8C; 7H 8S; 7H 8C", seed=1, **dealt).state
    assert state.play("7H 8S").position.ending == "repeated"
    assert not state.play("turn").play("7H 8S").is_over


def test_a_refusal_does_not_tell_a_face_down_card_from_one_in_the_hand():
    state, messages = cardkit.game("seven_gates").deal(10), set()
    for card in (state.position.downs[6][0], state.position.talon.hand[5]):
        with pytest.raises(cardkit.IllegalMove) as refusal:
            state.play(f"up {card}")
        messages.add(str(refusal.value).replace(str(cardkit.Text("{c}", "{c}", c=card)), ""))
    assert len(messages) == 1


@pytest.mark.parametrize("game_id", ["seven_gates", "crescent_moon"])
def test_a_later_pass_is_remembered_unless_it_is_shuffled(game_id):
    state = cardkit.game(game_id).deal(3)
    while state.view(0)["pass"] == 1:
        state = state.play(state.legal_moves()[-1])
    hand, other = state.position.talon.hand, state.redeal(0, 1).position
    assert sorted(other.talon.hand) == sorted(hand)
    assert (other.talon.hand == hand) == (state.view(0)["hand"] == list(hand)) == (game_id == "seven_gates")
    assert other.downs != state.position.downs


def test_no_useful_move_is_said_only_of_an_ending_that_is_lost():
    generator, said = Random(1), 0
    for _ in range(300):
        position = small_ending(
            generator, *generator.choice(list(product(["kings", "any"], [False, True], [True], KINDS)))
        )
        if position.turn is not None and not position.rules.reshuffle and is_stuck(position.view(0)):
            said += 1
            assert not plain_search(position, 300).winnable
    assert said >= 3
