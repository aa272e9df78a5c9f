"""What a referee should know of a file that was read all the same: illegal moves, and further games."""

from __future__ import annotations

from collections.abc import Iterator

from cardkit.games.boards.go.files import messages as say
from cardkit.games.boards.go.files.kifu import Kifu
from cardkit.games.boards.go.options import SIDES, Options
from cardkit.games.boards.go.position.line import Fault
from cardkit.notation.text import Text

_MOST_FAULTS = 5
_FAULTS = {
    "ko": Text("retakes a ko at once, which is illegal (R6)", "立即提回了劫，不合规则（R6）"),
    "superko": Text(
        "brings back an earlier board, which the house rules bar (R6)", "造成全局同形，所用规则不允许（R6）"
    ),
    "suicide": Text("is a suicide, which the house rules bar (R5)", "是自杀，所用规则不允许（R5）"),
}


def _faults(kifu: Kifu, options: Options) -> Iterator[tuple[int, Fault]]:
    turns, by_side = kifu.turns, options.ko == "situational"
    seen = set()
    for number, turn in enumerate(turns):
        board = turn.board
        key = board.black, board.white, turn.colour if by_side else None
        if point := board.lattice.point_of.get(turn.move or ""):
            if point & board.empty and not options.suicide:
                yield number, "suicide"
            elif number > 1 and board == turns[number - 2].board:
                yield number, "ko"
            elif key in seen and options.ko != "simple":
                yield number, "superko"
        seen.add(key)


def remarks(kifu: Kifu, options: Options) -> Iterator[Text]:
    if kifu.games > 1:
        yield say.MORE_GAMES(n=kifu.games)
    faults = list(_faults(kifu, options))
    for number, fault in faults[:_MOST_FAULTS]:
        turn = kifu.turns[number]
        yield say.ILLEGAL_MOVE(n=number, side=SIDES[turn.colour], point=turn.move, fault=_FAULTS[fault])
    if len(faults) > _MOST_FAULTS:
        yield say.ILLEGAL_IN_ALL(n=len(faults))
