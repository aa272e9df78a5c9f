"""军棋翻翻棋's rules that no case covers, its bad input, and its table."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

import cardkit
from cardkit.games.boards.junqi.position.board import DEALT_POINTS, Board, read_placed
from cardkit.games.boards.junqi.position.pieces import SET, Piece, read_pieces
from cardkit.ui.desk.desk import Desk
from tests.benchmarks.junqi_events import MOVES, survey
from tests.pages import press, shown, table_at
from tests.playing import recorded_game

GAME = cardkit.game("junqi")


def set_up(red, black, hidden=None, **options):
    """Seat 0 is Red and to move. Every piece that is not named is off the board."""
    start = cardkit.game("junqi", **options).deal(0)
    armies = {"red": red, "black": black}
    up = {point: Piece(colour, kind) for colour, text in armies.items() for point, kind in read_placed(text)}
    down = {point: read_pieces(name)[0] for point, name in (hidden or {}).items()}
    lost = SET.copy()
    lost.subtract([*up.values(), *down.values()])
    position = replace(
        start.position,
        board=Board(up, frozenset(down)),
        hidden=down,
        colours=("red", "black"),
        lost=tuple(lost.elements()),
    )
    return replace(start, position=position, shuffles=None)


def played(state, moves):
    for move in moves.split():
        state = state.play(move)
    return state


def refusal(state, move):
    with pytest.raises(cardkit.IllegalMove) as refused:
        state.play(move)
    return refused.value


def test_a_face_down_mine_guards_the_flag_until_it_is_blown_up():
    state = set_up("a2:师长 e2:炸弹", "a1:军旗 c9:排长", {"e1": "黑地雷"})
    assert refusal(state, "a2-a1").rule == "R13"
    end = played(state, "e1 c9-c8 e2-e1 c8-c9 a2-a1")
    assert (end.scores, end.verdict().steps[0].rule) == ((1, 0), "R13")


def test_a_face_down_piece_counts_as_the_lowest_rank():
    pieces = "a2:师长 b1:炸弹", "a1:军旗 c9:排长"
    assert refusal(set_up(*pieces, {"e1": "红排长"}, flag_taker="lowest"), "a2-a1").rule == "R13"
    state = set_up(*pieces, {"e1": "黑排长"}, flag_taker="lowest")
    assert refusal(state, "b1-a1").rule == "R13"
    assert state.play("a2-a1").winners == (0,)


def test_when_the_last_pieces_fall_together_the_attacker_wins():
    end = set_up("a2:团长 e1:军旗", "a9:团长 e12:军旗").play("a2-a9")
    assert (end.winners, end.view(0)["ending"]) == ((0,), "no_move")


def test_a_flip_restarts_the_quiet_turns_and_an_offer_is_not_one():
    state = set_up("c4:团长", "c9:团长", {"a1": "红地雷"}, quiet_limit=3)
    state = played(state, "c4-c3 c9-c8 a1 c8-c9 draw decline c3-c4")
    assert (state.turn, state.view(0)["quiet_turns"]) == (1, 2)
    end = state.play("c9-c8")
    assert (end.scores, end.winners, end.verdict().steps[0].rule) == ((Fraction(1, 2),) * 2, (), "R15")


def test_having_no_move_outranks_the_quiet_limit():
    assert set_up("a3:师长 b1:师长", "a1:排长", quiet_limit=1).play("a3-a2").winners == (0,)


def test_resigning_and_agreeing_a_draw():
    start = GAME.deal(1)
    assert start.play("认输").scores == (0, 1)
    assert refusal(start.play("提和"), "a1").rule == "R14"
    assert played(start, "提和 同意").scores == (Fraction(1, 2),) * 2


def test_the_computer_takes_a_draw_only_when_it_is_behind():
    assert str(GAME.hint(set_up("a2:司令", "c9:排长").play("draw")).move) == "accept"
    assert str(GAME.hint(set_up("a2:排长", "c9:司令").play("draw")).move) == "decline"


def test_a_weaker_attacker_is_removed_and_a_headquarters_holds_a_piece_that_walks_in():
    state = set_up("a2:排长 d2:连长 e6:连长", "a9:团长", weaker_may_attack=True, hq_locks=True)
    state = played(state, "a2-a9 a9-a8 d2-d1 a8-a9")
    assert state.view(0)["face_up"] == {"a9": "黑团长", "d1": "红连长", "e6": "红连长"}
    assert refusal(state, "d1-d2").rule == "R7"


def test_nothing_moves_until_colours_are_decided_and_play_agrees_with_the_referee():
    game = cardkit.game("junqi", colour_rule="first_engineer")
    state, flips = game.deal(2), []
    for point in DEALT_POINTS:
        assert refusal(state, "a2-b3").rule == "R6"
        state = state.play(point)
        flips.append(state.view(None)["face_up"][point])
        if state.view(None)["colours"]:
            break
    result = game.referee("colours", flips=flips).result
    assert (result.decided_at, result.seat_0) == (len(flips), state.view(None)["colours"][0])
    assert len(flips) > 1


def test_the_fiftieth_flip_decides_if_nobody_flips_a_colour_twice_running():
    piles = {colour: [p.code for p in SET.elements() if p.colour == colour] for colour in ("red", "black")}
    flips = [piles[colour].pop() for colour in (["red", "black", "black", "red"] * 13)[:50]]
    game = cardkit.game("junqi", colour_rule="two_in_a_row")
    assert game.referee("colours", flips=flips[:49]).result.decided_at is None
    assert game.referee("colours", flips=flips).to_dict()["result"] == {"decided_at": 50, "seat_0": "red"}


@pytest.mark.parametrize(
    ("move", "rule", "words"),
    [
        ("c9-c8", "R5", "no face-up piece on c9"),
        ("pass", "R5", "a flip or a move"),
        ("a3-c6", "R8", "turns a corner"),
        ("a3-a9", "R8", "blocked"),
        ("a3-a3", "R8", "where it began"),
        ("a3-a7", "R9", "You could play a3-"),
        ("f3", "R2", "“f3” is not a point"),
    ],
)
def test_a_refusal_names_its_rule_and_its_cause(move, rule, words):
    refused = refusal(set_up("a3:司令", "c9:排长", {"a7": "黑军旗"}), move)
    assert refused.rule == rule
    assert words in str(refused)


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ({"red": "a2:元帅"}, "no piece “元帅”"),
        ({"red": "a13:司令"}, "“a13” is not a point"),
        ({"red": "a2:司令", "face_down": "a2"}, "more than once: a2"),
        ({"red": "b3:司令", "face_down": DEALT_POINTS}, "51 pieces"),
        ({"black": "a1:炸弹 a2:炸弹 a3:炸弹"}, "3 of the black bomb"),
        ({"face_down": "c4"}, "cannot be on c4"),
        ({"black": "b8:军旗"}, "cannot be on b8"),
        ({"black": "a1:地雷", "mines_left": 0}, "cannot number 0"),
        ({"face_down": "a1", "mines_left": 2}, "cannot number 2"),
        ({"lowest": "炸弹"}, "no rank"),
        ({"red": "a2:排长", "lowest": "连长"}, "a lower one"),
        ({"quiet_turns": -1}, "less than 0"),
    ],
)
def test_a_position_that_cannot_arise_is_refused_by_name(facts, words):
    with pytest.raises(cardkit.InvalidFacts, match=words):
        GAME.referee("status", **facts)


def test_pieces_are_read_in_both_scripts_and_in_english():
    typed = "Ａ１：軍長，a2:師長 a3 團長、a4營長 a5:連長 a6:排長 a7:旅長 a8:炸彈 a9:軍旗 a10:Major General"
    kinds = [kind for _, kind in GAME.referee("status", red=typed).facts.red]
    assert " ".join(kinds) == "军长 师长 团长 营长 连长 排长 旅长 炸弹 军旗 师长"
    assert GAME.referee("clash", attacker="軍長", defender="炸彈").result.outcome == "both_removed"
    assert cardkit.game("軍棋翻翻棋").referee("colours", flips="紅師長").result.seat_0 == "red"


def test_no_page_hint_or_refusal_depends_on_what_is_face_down():
    state = recorded_game("junqi").history()[20]
    other = replace(state, position=state.redeal(0, 1).position)
    assert other.position.hidden != state.position.hidden
    assert press(table_at(other, [0, 1]), "Hint") == press(table_at(state, [0, 1]), "Hint")
    for start in state.position.board.up:
        for end in state.position.board.down:
            assert str(refusal(other, f"{start}-{end}")) == str(refusal(state, f"{start}-{end}"))


def test_there_is_no_curtain_but_saving_warns_and_the_computer_gives_reasons():
    table = table_at(GAME.deal(1), [0, 1])
    table.handle({"do": "tap", "key": "a1"})
    table.handle({"do": "tap", "key": "a2"})
    assert table.state.move_count == 2
    page = press(table, "Save")
    assert (page.download, "face down" in shown(page, "said")) == (None, True)
    assert press(table, "Save").download
    assert "The computer:" in shown(table_at(GAME.deal(1), [1]).page(), "status")


def test_a_piece_moves_by_two_taps_or_a_drag_and_a_stray_drag_flips_nothing():
    start = set_up("a3:司令", "a6:排长 c9:排长", {"a2": "黑军旗", "e12": "黑地雷"})
    tapped, dragged = table_at(start, [0, 1]), table_at(start, [0, 1])
    for key in ("a3", "a6"):
        tapped.handle({"do": "tap", "key": key})
    assert "R9" in shown(dragged.handle({"do": "drag", "key": "a3", "onto": "a2"}), "said")
    dragged.handle({"do": "drag", "key": "a3", "onto": "e12"})
    assert dragged.state is start
    dragged.handle({"do": "drag", "key": "a3", "onto": "a6"})
    assert tapped.state == dragged.state == start.play("a3-a6")


def test_a_position_is_tapped_in_at_the_desk():
    desk = Desk(GAME.deal(0).variant, "legal")
    desk.handle({"do": "clear"})
    for field, keys in {
        "red": "e5 司令 a2 工兵 e5",
        "black": "e9 地雷",
        "face_down": "a1 b1 a1",
        "move": "a2 e9",
    }.items():
        for key in keys.split():
            desk.handle({"do": "tap", "to": ["facts"], "field": field, "key": key})
    assert (desk.facts.texts["red"], desk.facts.texts["face_down"]) == ("a2:工兵", "b1")
    assert desk.verdict().result.outcome == "attacker_wins"


def test_the_computer_beats_random_play():
    for seed in range(4):
        state, generator = GAME.deal(seed), Random(seed)
        while not state.is_over:
            skilled = state.turn == seed % 2
            state = state.play(
                GAME.hint(state, seed).move if skilled else generator.choice(state.legal_moves())
            )
        assert state.winners == (seed % 2,)


def test_random_games_end_whole_and_show_every_kind_of_move():
    assert set(survey(8)) >= set(MOVES)
