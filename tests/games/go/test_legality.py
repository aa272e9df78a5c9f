"""The legal moves, against a second and plainer statement of the rules."""

from itertools import product

import pytest

import cardkit
from cardkit.games.boards.go.position.line import Line
from cardkit.testing import check_game, played_out

SIZE = 4  # so small a board is soon full of kos and suicides
NAMES = {(row, column): f"{'ABCD'[column]}{row + 1}" for row, column in product(range(SIZE), repeat=2)}
PRESETS = [{"preset": preset} for preset in ("book", "standard", "japanese")]


def board_of(state):
    rows = state.view(0)["board"][::-1]
    return {(row, column): rows[row][column] for row, column in NAMES}


def beside(points):
    steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
    return {(row + up, column + across) for row, column in points for up, across in steps} & set(NAMES)


def chain_at(board, point):
    chain = {point}
    while more := {each for each in beside(chain) - chain if board[each] == board[point]}:
        chain |= more
    return chain


def cleared(board, points):
    """Without those of the chains at these points that have no liberty."""
    chains = [chain_at(board, point) for point in points]
    dead = [chain for chain in chains if all(board[each] != "." for each in beside(chain))]
    return board | dict.fromkeys(set().union(*dead), ".")


def stones_allowed(state):
    options, board, mine, theirs = state.variant.options, board_of(state), "XO"[state.turn], "OX"[state.turn]
    turns = [
        step for step in state.history() if not step.last_move or step.last_move.verb in ("play", "pass")
    ]
    past = [board_of(step) for step in turns[::-1]]  # the present board first
    barred = {"positional": past, "situational": past[1::2], "simple": past[1:2]}[options.ko]
    for point in (point for point in board if board[point] == "."):
        placed = cleared(board | {point: mine}, [each for each in beside([point]) if board[each] == theirs])
        after = cleared(placed, [point])
        if (after == placed or (options.suicide and after != board)) and after not in barred:
            yield NAMES[point]


def legal(state):
    view, board = state.view(0), board_of(state)
    if view["phase"] == "play":
        return [*stones_allowed(state), "pass"]
    if view["phase"] == "agreeing":
        return ["agree", "disagree"]
    chains = {NAMES[min(chain_at(board, point))] for point in board if board[point] != "."}
    verbs = ["dead", "seki"] if state.variant.options.counting == "territory" else ["dead"]
    return [*(f"{verb} {name}" for name in chains - {*view["dead"], *view["seki"]} for verb in verbs), "done"]


@pytest.mark.parametrize("options", [*PRESETS, {"ko": "situational", "suicide": True}])
def test_the_moves_are_those_that_the_rules_allow(options):
    check_game(cardkit.game("go", size=SIZE, **options), deals=4, legal=legal)


def test_a_broken_rule_is_noticed(monkeypatch):
    """R6: a ko may be retaken at once, and any board may come back."""
    attempt = Line.attempt

    def forgetful(line, point):
        placed = attempt(line, point)
        return line.board.place(point, line.player) if placed in ("ko", "superko") else placed

    monkeypatch.setattr(Line, "attempt", forgetful)
    with pytest.raises(AssertionError, match="the moves are as stated"):
        check_game(cardkit.game("go", size=SIZE), deals=20, legal=legal)


def test_what_the_rules_forbid_is_refused():
    cited = set()
    for seed in range(6):
        for state in played_out(cardkit.game("go", size=SIZE).deal(seed), seed).history()[:-1]:
            for move in {*NAMES.values(), "pass", "done", "agree", "disagree"} - set(legal(state)):
                with pytest.raises(cardkit.IllegalMove) as refusal:
                    state.play(move)
                cited.add(refusal.value.rule)
    assert cited == {"R2", "R5", "R6", "R8"}
