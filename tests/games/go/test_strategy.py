import pytest

import cardkit
from cardkit.games.boards.go.position.board import BLACK, read_board
from cardkit.games.boards.go.strategy.shapes import groups_by_eyes


def after(moves, size):
    state = cardkit.game("go", size=size).deal()
    for move in moves.split():
        state = state.play(move)
    return state


def test_it_mends_a_cut_behind_a_closed_border_before_it_passes():
    state = after("E5 E3 F3 E4 F4 D5 E6 D6 E7 D7 E8 D8 F2 E2 E1 D1 F1 D2 D9 C9 E9", 9)
    assert str(cardkit.game("go", size=9).hint(state).move) in ("C8", "B8", "B9")


def test_a_large_board_is_opened_in_the_corners():
    game, state = cardkit.game("go"), after("", 19)
    for seed in range(2):
        (point,) = game.hint(state, seed=seed).move.items
        assert point[0] in "CDQR"
        assert int(point[1:]) in (3, 4, 16, 17)
        state = state.play(point)


@pytest.mark.parametrize(
    ("edge", "kind"),
    [("XXXXXO.", 0), (".XXXXO.", 1), ("...XXO.", 2), (".X.XXO.", 3)],
    ids=["no eye", "one eye", "room", "two eyes"],
)
def test_a_group_is_known_by_its_eyes(edge, kind):
    board = read_board([edge, "XXXXXO.", "OOOOOO.", *["......."] * 4])
    assert groups_by_eyes(board, BLACK)[:4] == [board.black * (place == kind) for place in range(4)]
