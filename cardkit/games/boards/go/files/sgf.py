"""Read SGF, with sgfmill's grammar. The game is the first variation at every fork."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from sgfmill import sgf_grammar

from cardkit.games.boards.go.files import messages as say
from cardkit.games.boards.go.files.figures import number_in, sgf_komi, sgf_result
from cardkit.games.boards.go.files.kifu import MOST_MOVES, Kifu, Turn, add_move, board_size, point_at
from cardkit.games.boards.go.options import USUAL_KOMI, Counting
from cardkit.games.boards.go.position.board import BLACK, WHITE, Board, lattice_of
from cardkit.notation.errors import CardkitError, quoted

Node = Mapping[str, Sequence[bytes]]

DEEPEST = _MOST_NODES = 2 * MOST_MOVES  # brackets, one inside another; nodes in the main line
MOST_PARTS = 300_000  # nodes, values, variations and escapes, in all

# The words that name a set of rules in RU, its counting, and its own return for handicap stones (F5).
_RULES: tuple[tuple[str, Counting, str | None], ...] = (
    (r"\baga\b|american", "area", "n_minus_1"),
    (r"\bnz\b|new ?zealand", "area", "none"),
    (r"chinese|china|中[国國]|\b(cn|zh|goe|ing)\b|[应應]氏", "area", None),
    (r"japan|korea|日本|[韩韓][国國]|한국|\b(jp|jpn|ja|kr|kor|ko)\b", "territory", None),
)


def read_sgf(text: str) -> Kifu:
    data = text.encode(errors="replace")
    nodes = _main_line(data)
    first = {name: values for node in reversed(nodes) for name, values in node.items()}

    def said(name: str) -> str:
        return str(sgf_grammar.simpletext_value(first[name][0]).decode()).strip() if name in first else ""

    if said("GM") not in ("", "1"):
        raise CardkitError(say.ANOTHER_GAME(game=quoted(said("GM"))))
    turns = _turns(nodes, board_size(said("SZ") or "19"))
    from_fox = any(b"foxwq" in value for node in nodes for value in node.get("AP", ()))
    komi, assumed = sgf_komi(said("KM"), from_fox), False
    counting, returned = _rules(said("RU"))
    if said("AP") == "cardkit:1":  # it wrote NZ for any game that allowed suicide
        returned = None
    handicap = max(int(number_in(said("HA")) or 0), 0)
    if from_fox:
        stones = len(list(takewhile(lambda turn: turn.colour == BLACK and turn.move != "pass", turns[1:])))
        if stones > 1 and not turns[0].board.black | turns[0].board.white:
            turns, handicap, komi = [Turn(turns[stones].board), *turns[stones + 1 :]], stones, 0
        elif komi == 0 and not handicap:
            komi, assumed = USUAL_KOMI[counting or "territory"], True
    names, dead = (said("PB"), said("PW")), _marked_dead(nodes[-1], turns[-1].board)
    result = sgf_result(said("RE"))
    return Kifu("SGF", turns, handicap, komi, result, names, counting, assumed, dead, returned, _games(data))


def _rules(written: str) -> tuple[Counting | None, str | None]:
    for words, counting, returned in _RULES:
        if re.search(words, written.replace("_", " "), re.IGNORECASE | re.ASCII):
            return counting, returned
    return None, None


def _games(data: bytes) -> int:
    count, (tokens, end) = 0, sgf_grammar.tokenise(data)
    while tokens:
        count += 1
        tokens, end = sgf_grammar.tokenise(data, end)
    return count


def _main_line(data: bytes) -> list[Node]:
    if sum(map(data.count, b"(;[\\")) > MOST_PARTS:
        raise CardkitError(say.TOO_MANY_PARTS(n=MOST_PARTS))
    try:
        tree = sgf_grammar.parse_sgf_game(data)
    except ValueError:
        why = say.CUT_SHORT if data.lstrip().startswith(b"(") else say.NOT_A_RECORD(format="SGF")
        raise CardkitError(why) from None
    level, depth = [tree], 1
    while level := [child for branch in level for child in branch.children]:
        depth += 1
    if depth > DEEPEST:
        raise CardkitError(say.TOO_DEEP(n=DEEPEST))
    nodes = list(sgf_grammar.main_sequence_iter(tree))
    if len(nodes) > _MOST_NODES:
        raise CardkitError(say.TOO_MANY_NODES(n=_MOST_NODES))
    if not any(nodes):  # "(;)" turns up by chance in files of other kinds
        raise CardkitError(say.NOT_A_RECORD(format="SGF"))
    return nodes


def _place(value: bytes) -> tuple[int, int]:
    """Across and down from the top left. Anything but two letters is off every board."""
    letters = value.strip()
    return (letters[0] - ord("a"), letters[1] - ord("a")) if len(letters) == 2 else (-1, -1)


def _points(board: Board, values: Iterable[bytes]) -> int:
    """From single points and rectangles."""
    points = 0
    for value in filter(bytes.strip, values):
        corners = [_place(corner) for corner in value.split(b":", 1)]
        if not all(point_at(board, *corner) for corner in corners):
            raise CardkitError(say.POINT_OFF_BOARD(point=quoted(value.decode())))
        across, down = zip(*corners, strict=True)
        row = 2 * point_at(board, max(across), max(down)) - point_at(board, min(across), max(down))
        for height in range(max(down) - min(down) + 1):
            points |= row << height * board.lattice.stride
    return points


def _set_up(board: Board, node: Node) -> Board:
    black, white, emptied = (_points(board, node.get(name, ())) for name in ("AB", "AW", "AE"))
    board = Board(board.lattice, (board.black | black) & ~white, board.white & ~black | white)
    board = board.without(emptied)
    return board.without(board.breathless())


def _turns(nodes: Iterable[Node], size: int) -> list[Turn]:
    turns = [Turn(Board(lattice_of(size)))]
    for node in nodes:
        if node.keys() & {"AB", "AW", "AE"}:
            turns[-1] = turns[-1]._replace(board=_set_up(turns[-1].board, node))
        for name, values in node.items():
            for value in values if name in ("B", "W") else ():
                place = None if value.strip() in (b"", b"tt") else _place(value)
                add_move(turns, WHITE if name == "W" else BLACK, place, value.decode())
        if "C" in node:
            turns[-1] = turns[-1]._replace(comment=sgf_grammar.text_value(node["C"][0]).decode().strip())
    return turns


def _marked_dead(last: Node, board: Board) -> int | None:
    """The chains that stand on points marked as the other side's territory, if any points are marked."""
    try:
        for_black, for_white = (_points(board, last.get(name, ())) for name in ("TB", "TW"))
    except CardkitError:  # stray marks do not spoil a game
        return None
    if not for_black | for_white:
        return None
    return board.chains_at(for_black & board.white | for_white & board.black)
