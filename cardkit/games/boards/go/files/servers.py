"""Read the formats of two servers: GIB (弈城, Tygem) and NGF (新浪, WBaduk)."""

from __future__ import annotations

import re
from fractions import Fraction

from cardkit.games.boards.go.files import messages as say
from cardkit.games.boards.go.files.figures import ngf_result, number_in, sgf_result
from cardkit.games.boards.go.files.kifu import Kifu, Result, Turn, add_move, board_size
from cardkit.games.boards.go.options import HANDICAP
from cardkit.games.boards.go.position.board import BLACK, WHITE, handicap_board
from cardkit.notation.errors import CardkitError
from cardkit.notation.numbers import Number, exact

_GIB_RESULTS = {
    "0": Result("black", "count"),
    "1": Result("white", "count"),
    "3": Result("black", "resign"),
    "4": Result("white", "resign"),
    "7": Result("black", "time"),
    "8": Result("white", "time"),
}
_GIB_MOVE = re.compile(r"STO\s+\d+\s+\d+\s+([12])\s+(-?\d{1,9})\s+(-?\d{1,9})(?:\s.*)?")
_NGF_MOVE = re.compile(r"PM..([BW])(..).*")
_NGF_HEADER, _GI_HEADER, _MOST_LINES = 12, 11, 50_000  # lines


def _lines(text: str) -> list[str]:
    lines = re.split(r"\r{0,2}\n|\r", text, maxsplit=_MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise CardkitError(say.TOO_MANY_LINES(n=_MOST_LINES))
    return [line.strip() for line in lines]


def _start(size: int, handicap: int) -> list[Turn]:
    if handicap > (HANDICAP.most or 0):
        raise CardkitError(say.BAD_HANDICAP(n=handicap))
    return [Turn(handicap_board(size, handicap))]


def _tenths(text: str) -> Number | None:
    number = number_in(text)
    return None if number is None else exact(Fraction(number, 10))


def read_gib(text: str) -> Kifu:
    lines = _lines(text)
    if not {"\\HS", "\\GS"} & set(lines):
        raise CardkitError(say.NOT_A_RECORD(format="GIB"))
    if "\\GE" not in lines:
        raise CardkitError(say.CUT_SHORT)
    header = dict(
        line[2:].removesuffix("\\]").partition("=")[::2] for line in lines if line.startswith("\\[")
    )
    main = dict(item.strip().partition(":")[::2] for item in header.get("GAMEINFOMAIN", "").split(","))
    result = _GIB_RESULTS.get(main.get("GRLT", "").strip(), Result())
    if result.by == "count":
        result = result._replace(margin=_tenths(main.get("ZIPSU", "")))
    given = (found for line in lines if (found := re.match(r"INI\s+\d+\s+\d+\s+(\d{1,9})", line)))
    handicap = next((int(found[1]) for found in given), 0)
    turns = _start(19, handicap)
    for line in lines:
        if line.startswith("STO"):
            if not (move := _GIB_MOVE.fullmatch(line)):
                raise CardkitError(say.CUT_SHORT)
            add_move(turns, BLACK if move[1] == "1" else WHITE, (int(move[2]), int(move[3])), line)
    names = header.get("GAMEBLACKNAME", ""), header.get("GAMEWHITENAME", "")
    return Kifu("GIB", turns, handicap, _tenths(main.get("GONGJE", "")), result, names)


def _from_gi_lines(lines: list[str]) -> list[str]:
    """新浪 starts each header line with GI, in another order. It tells the result in the last comment."""
    if len(lines) < _GI_HEADER:
        raise CardkitError(say.CUT_SHORT)
    title, white, black, _, _, date, size, handicap, _, komi, moves = (
        line[2:] for line in lines[:_GI_HEADER]
    )
    comments = [line.removesuffix("[EndTxt]") for line in lines if line.startswith(f"IDB[{moves}]")]
    words = comments[-1].partition("]")[2] if comments else ""
    result = words if sgf_result(words).by else ""
    return [title, size, white, black, "", handicap, "", komi, date, "", result, moves, *lines[_GI_HEADER:]]


def read_ngf(text: str) -> Kifu:
    lines = _lines(text)
    if re.match(r"\s*GI[^\r\n]*[\r\n]+GI", text):
        lines = _from_gi_lines(_lines(text.lstrip()))
    if len(lines) > 1 and not lines[1].isdecimal():  # a blank first line may be the title, or come before it
        lines = _lines(text.lstrip())
    if len(lines) < 2 or not lines[1].isdecimal():
        raise CardkitError(say.NOT_A_RECORD(format="NGF"))
    if len(lines) < _NGF_HEADER:
        raise CardkitError(say.CUT_SHORT)
    handicap, komi, promised = (number_in(lines[index]) for index in (5, 7, 11))
    if not isinstance(handicap, int) or handicap < 0 or promised is None:
        raise CardkitError(say.CUT_SHORT)
    if isinstance(komi, int) and not handicap:
        komi += Fraction(1, 2)
    turns = _start(board_size(lines[1]), handicap)
    for line in lines[_NGF_HEADER:]:
        if line.startswith("PM"):
            if not (move := _NGF_MOVE.fullmatch(line)):
                raise CardkitError(say.CUT_SHORT)
            across, down = (ord(letter) - ord("B") for letter in move[2])
            place = None if move[2] == "AA" else (across, down)
            add_move(turns, BLACK if move[1] == "B" else WHITE, place, line)
    if len(turns) - 1 < promised:
        raise CardkitError(say.CUT_SHORT)
    names = " ".join(lines[3].split()), " ".join(lines[2].split())
    return Kifu("NGF", turns, handicap, komi, ngf_result(lines[10]), names)
