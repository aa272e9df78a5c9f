"""A real deal or board, entered by hand: it is laid out as given, checked move by move, and saved."""

from dataclasses import replace
from itertools import pairwise

import pytest

import cardkit
from cardkit.engine.shuffles import Shuffles
from cardkit.testing import played_out
from cardkit.ui.desk.desk import Desk
from tests.pages import parts_in, press, send, shown, type_in
from tests.playing import IDS, SHORT, rules_of

GIN = {"hands": ["7S 7H 7D 8H 9H 10H 2C 3C 4C AD", "KS KH"], "turned": "AS", "stock": "QD ? 5C"}
KO = [".XO..", "XO.O.", ".XO..", ".....", "....."]


def hands_of(game, size):
    cards = Shuffles(5).shuffled("test", game.pack)
    return [cards[seat * size : (seat + 1) * size] for seat in range(rules_of(game.id).seats)]


@pytest.mark.parametrize("game_id", IDS)
def test_any_position_is_played_on_checked_and_saved(game_id, tmp_path):
    game = cardkit.game(game_id, **SHORT.get(game_id, {}))
    state = start = game.position(seed=3).state
    while not state.is_over and state.move_count < 12:
        state = state.play(state.legal_moves()[-1 if state.move_count % 3 == 2 else 0])
    moves = [step.last_move for step in state.history()[1:]]
    found = game.position(moves, seed=3)
    assert (found.illegal, found.state) == (None, state)
    wrong = game.position([*moves[:2], "nonsense", *moves[2:]], seed=3)
    assert (wrong.number, wrong.state) == (3, state.history()[2])
    assert wrong.illegal.rule in repr(wrong)
    assert (game.position(seed=4).state != start) == bool(found.guessed)
    game.save(state, tmp_path / "real.json")
    assert game.load(tmp_path / "real.json") == state


@pytest.mark.parametrize("dealer", [0, 1])
@pytest.mark.parametrize(
    ("game_id", "size"),
    [("gin_rummy", 10), ("cribbage", 6), ("pinochle", 12), ("top_jack", 5), ("california_jack", 6)],
)
def test_two_hands_and_their_dealer_are_as_given(game_id, size, dealer):
    game = cardkit.game(game_id)
    hands = hands_of(game, size)
    state = game.position(hands=hands, dealer=dealer).state
    assert [sorted(hand) for hand in state.position.hands] == list(map(sorted, hands))
    assert (state.view(0)["dealer"], state.turn) == (dealer, 1 - dealer)


@pytest.mark.parametrize("game_id", ["baohuang", "gouji", "gouji_six"])
def test_the_hands_of_a_climbing_game_are_as_given_whoever_drew_first(game_id):
    game, seats = cardkit.game(game_id), rules_of(game_id).seats
    hands = [
        sorted(game.pack)[(seat - 2) % seats :: seats] for seat in range(seats)
    ]  # each has a 3 and a 4, and buys none
    undeclared = ["decline"] * 6 * (game_id == "gouji")
    state = game.position(undeclared, hands=hands).state
    assert [sorted(state.view(seat)["hand"]) for seat in range(seats)] == hands


def test_piles_are_given_from_the_top():
    gin = cardkit.game("gin_rummy").position(**GIN).state.position
    assert (gin.face_up, gin.stock[0], gin.stock[2]) == ("AS", "QD", "5C")
    crib = cardkit.game("cribbage").position(
        "AS 2S; 3S 4S", hands=["AS 2S", "3S 4S"], starter="JH", stock="9D"
    )
    assert (crib.state.view(0)["starter"], crib.state.position.stock[0]) == ("JH", "9D")
    pinochle = cardkit.game("pinochle").position(turned="KH", stock="AS AS").state.position
    assert (pinochle.trump, pinochle.stock[:2], pinochle.stock[-1]) == ("H", ("AS", "AS"), "KH")
    game = cardkit.game("piquet")
    hands = hands_of(game, 12)
    talon = tuple(game.pack.without(hands[0] + hands[1]))
    piquet = game.position(hands=hands, stock=talon)
    assert (sorted(piquet.state.view(1)["hand"]), piquet.state.position.talon) == (sorted(hands[1]), talon)
    assert piquet.guessed == 0
    assert cardkit.game("gops").position(prizes="3 A 4 2", cards=4).state.position.diamonds == (
        "3D",
        "AD",
        "4D",
        "2D",
    )
    paohuzi = (
        cardkit.game("paohuzi").position(hands=["", "一 二 拾", ""], dealer=2, shown="柒", stock="九").state
    )
    assert (paohuzi.turn, paohuzi.view(1)["shown"], paohuzi.position.stock[0]) == (2, "柒", "九")


@pytest.mark.parametrize("trump", "SHDC")
def test_trumps_that_are_drawn_for_are_as_given(trump):
    deal = (
        cardkit.game("california_jack", trump_by="draw").position(trump=trump, stock="2S 3H").state.position
    )
    assert (deal.trump, deal.stock[:2]) == (trump, ("2S", "3H"))


def test_the_first_illegal_move_is_named_with_its_rule():
    found = cardkit.game("go").position("1. C4\n2. b4, pass", board=KO)
    assert (found.number, found.move, found.illegal.rule) == (2, "B4", "R6")
    assert found.to_dict()["illegal"] == {"number": 2, "move": "B4", "rule": "R6"}
    assert found.state.view(0)["captures"] == [1, 0]


def test_a_move_by_the_wrong_player_is_out_of_turn():
    game, hands = cardkit.game("top_jack"), ["AS 2H", "KS"]
    found = game.position("老王：AS\n小李: KS\n２: 3H", hands=hands, names=["老王", "小李"])
    assert (found.number, found.illegal.rule) == (3, "R6")
    assert "the turn was with 老王, not 小李" in repr(found)


def test_what_nobody_says_aloud_may_be_left_out():
    game, hands = cardkit.game("baohuang"), ["皇牌 9H 9H 9H 5 5 3", "9H 6 6 3", "4 4 K 3", "3", "3"]
    found = game.position("call 9H; 2: show; 1: 5 5; 6 6; 4 4", hands=hands)
    assert (found.number, found.illegal.rule, found.state.view(None)["guard"]) == (5, "R10", 1)
    assert game.position("call 9H; 3: show", hands=hands).illegal.rule == "R7"
    assert game.position("call 9H; 2: 6 6", hands=hands).illegal.rule == "R8"


@pytest.mark.parametrize(
    ("game_id", "layout", "move"),
    [
        ("go", {"board": KO, "turn": "white", "captured_by_white": 3}, "C4"),
        (
            "junqi",
            {"red": "a2:工兵 b1:军旗", "black": "a6:地雷", "face_down": "d12 e12", "turn": "red"},
            "a2-a6",
        ),
        ("junqi", {"red_under": "a2:工兵", "black_under": "a3:司令"}, "a2"),
    ],
)
def test_a_board_is_saved_as_it_was_set_up(game_id, layout, move, tmp_path):
    game = cardkit.game(game_id)
    found = game.position([move], **layout)
    assert found.illegal is None
    assert (
        found.state.view(0)["captures"] == [0, 3]
        if game_id == "go"
        else "红工兵" in found.state.view(0)["face_up"].values()
    )
    game.save(found.state, tmp_path / "board.json")
    assert game.load(tmp_path / "board.json") == found.state


@pytest.mark.parametrize(
    ("game_id", "given", "message"),
    [
        ("gin_rummy", GIN | {"turned": "7S"}, "2 of 7♠"),
        ("gin_rummy", {"turned": "7S 8S"}, "2 are given, but there are only 1"),
        ("top_jack", {"hands": ["A 2 3 4 5 6", ""]}, "Seat 1: 6 are given"),
        ("top_jack", {"hand": "AS"}, "Did you mean “hands”"),
        ("top_jack", {"moves": "7: AS"}, "nor a seat from 1 to 2"),
        ("top_jack", {"moves": "AS\n" * 5001}, "over 5000"),
        ("junqi", {"red": "a2:工兵 b1:军旗"}, "Both flags"),
        ("junqi", {"red_under": "b3:工兵"}, "Camps start empty"),
        ("go", {"board": ["XO", "O."]}, "no liberty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_position_is_refused(game_id, given, message):
    with pytest.raises(cardkit.InvalidFacts, match=message):
        cardkit.game(game_id).position(**given)


@pytest.mark.parametrize("game_id", IDS)
def test_the_tab_takes_a_move_and_leads_to_a_table(game_id):
    desk = Desk(rules_of(game_id).variant({}))
    press(desk, "Position")
    tab = desk.inner("position")
    for field in tab.layout.fields:
        tab.layout.open = field
        scene = tab.layout.fields[field].picker("", replace(desk.context(), typed=tab.layout.texts))
        for key in list(scene.targets())[-8::3] if scene else ():
            assert shown(send(desk, "tap", "position", "layout", field=field, key=key), "finding")
    page = press(desk, "Clear")
    move = next(part for part in parts_in(page) if part["name"] == "add")["choices"][1][1]
    assert "(1 checked)" in shown(send(desk, "add", "position", text=move), "finding")
    page = type_in(desk, "position", "play", moves=f"{move}\n<b>")
    assert "Move 2, “&lt;b&gt;”" in shown(page, "finding")
    press(desk, "Play on at a table")
    assert str(tab.table.state.last_move) == move


@pytest.mark.parametrize("game_id", IDS)
def test_no_move_of_a_real_game_is_convicted_by_a_card_that_was_not_given(game_id):
    game = cardkit.game(game_id, **SHORT.get(game_id, {}))
    steps = played_out(game.position(seed=5).state, 5, skill=1.0).history()[:9]
    found = game.position([f"{old.turn + 1}: {new.last_move}" for old, new in pairwise(steps)], seed=6)
    assert found.illegal is None


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("game_id", "moves", "layout"),
    [
        ("top_jack", "1: AS; 2: 3H", {"hands": ["AS KD 9C 7C 2D", "3H ? ? ? ?"]}),
        ("top_jack", "1: AS; 2: 4S", {"hands": ["AS KD 9C 7C 2D", "3H 4 8H QD 5C"]}),
        ("baohuang", "call 9H; 1: 5 5 5 5 5 5 5 5 5", {"hands": ["皇牌 9H 9H 9H", "", "", "", ""]}),
        ("gin_rummy", "take; knock KD", {"hands": ["7S 7H 7D KD", ""], "turned": "AS"}),
        ("crescent_moon", "up AS", {"shuffles": ["KS QS JS"]}),
        ("pyramid", "AH QD", {}),
        ("california_jack", "1: AS; 2: 2H; 2: 3H", {"hands": ["AS", "2H 4D 5D 6D 7D 8D"]}),
    ],
)
def test_a_move_that_some_filling_allows_is_said_to_depend_on_it(game_id, moves, layout, seed):
    found = cardkit.game(game_id).position(moves, seed=seed, **layout)
    assert (found.illegal, found.stopped) == (None, False)
    assert found.depends
    assert "depends on cards that were not given" in repr(found)


@pytest.mark.parametrize(
    ("game_id", "moves", "layout", "rule"),
    [
        ("top_jack", "1: AS; 2: 3H", {"hands": ["AS", "4S 3H ? ? ?"]}, "R4"),
        ("top_jack", "1: AS; 2: KD", {"hands": ["AS KD", ""]}, "R4"),
        ("top_jack", "1: AS; 2: 9S", {"hands": ["AS", "4S 3H 8H QD 5C"]}, "R4"),
        ("pyramid", "AH QD; 5H 9C", {}, "R4"),
    ],
)
def test_a_move_that_no_filling_allows_is_illegal(game_id, moves, layout, rule):
    found = cardkit.game(game_id).position(moves, **layout)
    assert (found.number, found.illegal.rule, found.depends) == (2, rule, None)


def test_moves_that_use_only_given_cards_depend_on_no_other():
    found = cardkit.game("top_jack").position("1: AS; 2: 4S", hands=["AS", "4S"])
    assert (found.depends, found.settled) == (None, True)
