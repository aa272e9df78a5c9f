"""Write a game played here as SGF."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from sgfmill import sgf_grammar

from cardkit.engine.state import State
from cardkit.games.boards.go.options import Options
from cardkit.games.boards.go.position import PASS, Game
from cardkit.games.boards.go.position.board import BLACK, WHITE, Lattice, each
from cardkit.games.boards.go.scoring import Ending
from cardkit.notation.numbers import Number


def _decimal(number: Number) -> str:
    return f"{round(Decimal(number.numerator) / number.denominator, 6).normalize():f}"


def _places(lattice: Lattice, points: int) -> list[str]:
    places = (divmod(point.bit_length() - 1, lattice.stride) for point in each(points))
    return [chr(ord("a") + column) + chr(ord("a") + lattice.size - 1 - row) for row, column in places]


def _escaped(values: Sequence[str]) -> list[bytes]:
    return [sgf_grammar.escape_text(value.encode(errors="replace")) for value in values]


def _result(state: State, end: Game) -> str:
    result = state.verdict().result
    if result.winner in ("draw", "void"):
        return "0" if result.winner == "draw" else "Void"
    margin = "R" if end.ending else "" if result.margin_points is None else _decimal(result.margin_points)
    return f"{result.winner[0].upper()}+{margin}"


def _rules(options: Options) -> str:
    if options.counting == "territory":
        return "Japanese"
    if options.handicap > 1:
        return {"n": "Chinese", "n_minus_1": "AGA", "none": "NZ"}[options.handicap_return]
    return "NZ" if options.suicide else "Chinese"


def sgf_text(state: State, names: Sequence[str]) -> str:
    history = state.history()
    start, end = history[0].position, state.position
    assert isinstance(start, Game)
    assert isinstance(end, Game)
    options, board = start.line.options, start.line.board
    lattice = board.lattice
    root = {
        "FF": ["4"],
        "GM": ["1"],
        "CA": ["UTF-8"],
        "AP": ["cardkit:2"],
        "SZ": [str(lattice.size)],
        "RU": [_rules(options)],
        "KM": [_decimal(options.komi(options.counting, options.handicap))],
        "HA": [str(options.handicap)] if options.handicap else [],
        "AB": _places(lattice, board.black),
        "AW": _places(lattice, board.white),
        "PL": ["W"] if start.line.player == WHITE else [],
        "RE": [_result(state, end)] if state.is_over else [],
    } | {key: [str(name)] for key, name in zip(("PB", "PW"), names, strict=False) if name}
    nodes = [root]
    for before, after in pairwise(history):
        move = after.last_move
        if move and (move == PASS or move.verb == "play"):
            nodes.append({"BW"[before.turn or 0]: _places(lattice, lattice.points(move.items)) or [""]})
    if state.is_over and not end.ending:  # other programs tell the dead stones by the territory under them
        ending = Ending(end.line.board, end.dead, end.seki)
        owned = ending.owned(options)
        nodes[-1] |= {
            key: _places(lattice, owned[colour] | end.dead & ending.board.stones(1 - colour))
            for key, colour in (("TB", BLACK), ("TW", WHITE))
        }
    tree = sgf_grammar.Coarse_game_tree()
    tree.sequence = [{key: _escaped(values) for key, values in node.items() if values} for node in nodes]
    return str(sgf_grammar.serialise_game_tree(tree).decode())
