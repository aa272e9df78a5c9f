"""The legal moves, against a second and plainer statement of the rules."""

from random import Random

import pytest

import cardkit
from cardkit.games.boards.junqi.position import judge
from cardkit.testing import check_game, played_out

RANKS = ["工兵", "排长", "连长", "营长", "团长", "旅长", "师长", "军长", "司令"]
POINTS = {f"{file}{row}": (x, row) for x, file in enumerate("abcde") for row in range(1, 13)}
NAMES = {place: point for point, place in POINTS.items()}
CAMPS = {"b3", "d3", "c4", "b5", "d5", "b8", "d8", "c9", "b10", "d10"}
WAYS = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def beside(point, way):
    return NAMES.get((POINTS[point][0] + way[0], POINTS[point][1] + way[1]))


def is_railway(one, other):
    (x, row), (_, other_row) = POINTS[one], POINTS[other]
    if row == other_row:
        return row in (2, 6, 7, 11)
    return {one, other} == {"c6", "c7"} or (x in (0, 4) and not {row, other_row} & {1, 12})


def ends(start, is_engineer, occupied):
    found = {
        end
        for way in WAYS
        if (end := beside(start, way)) and {start, end} not in ({"b6", "b7"}, {"d6", "d7"})
    }
    found |= {
        end for x in (1, -1) for y in (1, -1) if (end := beside(start, (x, y))) and {start, end} & CAMPS
    }
    going, done = [(start, way) for way in WAYS], set()
    for point, way in going:
        if (end := beside(point, way)) and is_railway(point, end) and (point, way) not in done:
            done.add((point, way))
            found.add(end)
            going += [] if end in occupied else [(end, each) for each in (WAYS if is_engineer else [way])]
    return found - {start}


def may_attack(attacker, defender, mines_left):
    if defender == "军旗":
        return not mines_left
    if "炸弹" in (attacker, defender):
        return True
    return attacker == "工兵" if defender == "地雷" else RANKS.index(attacker) >= RANKS.index(defender)


def legal(state):
    view = state.view(None)
    up, down = view["face_up"], view["face_down"]
    own, enemy = "红黑" if view["colours"] and view["colours"][state.turn] == "red" else "黑红"
    mines_left = 3 - view["lost"].count(f"{enemy}地雷")
    return down + [
        f"{start}-{end}"
        for start, piece in up.items()
        if piece[0] == own and piece[1:] not in ("地雷", "军旗")
        for end in ends(start, piece[1:] == "工兵", {*up, *down})
        if end not in down
        if end not in up
        or (up[end][0] == enemy and end not in CAMPS and may_attack(piece[1:], up[end][1:], mines_left))
    ]


def test_the_moves_are_those_that_the_rules_allow():
    check_game(cardkit.game("junqi"), legal=legal)


def test_what_the_rules_forbid_is_refused():
    generator = Random(1)
    for state in played_out(cardkit.game("junqi").deal(1), 1).history()[20:-1:15]:
        start = generator.choice(legal(state)).partition("-")[0]
        tried = {*POINTS, *(f"{start}-{end}" for end in POINTS)}
        assert {move for move in tried if move in state.legal_moves()} == tried & set(legal(state))


def test_a_broken_rule_is_noticed(monkeypatch):
    """R9: a piece in a camp can be attacked."""
    monkeypatch.setattr(judge, "CAMPS", frozenset())
    with pytest.raises(AssertionError, match="the moves are as stated"):
        check_game(cardkit.game("junqi"), legal=legal)
