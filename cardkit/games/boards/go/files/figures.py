"""Komi and results as servers and people write them, in points or in 子."""

from __future__ import annotations

import re
from fractions import Fraction

from cardkit.games.boards.go.files.kifu import Result, Way
from cardkit.games.boards.go.options import in_points
from cardkit.notation.errors import CardkitError
from cardkit.notation.numbers import Number, exact, read_number
from cardkit.notation.typed import tidy

_LONGEST = 200  # characters
_SIMPLIFIED = str.maketrans("勝盤時計間點黒흑백승집반", "胜盘时计间点黑黑白胜目半")  # Japanese and Korean too
_WINNERS = {"b": "black", "w": "white", "黑": "black", "白": "white"}
_WAYS: dict[str, Way] = {spelling: way for way in ("resign", "time", "forfeit") for spelling in (way, way[0])}
_AMOUNT = re.compile(r"(?P<number>[^目子点]*)(?:(?P<unit>[目子点])(?P<half>半)?)?")
_AMOUNT_IN_WORDS = re.compile(
    r"[\d.半零一二两三四五六七八九十][\d./ 半又分之零一二两三四五六七八九十百]*[目子点]半?"
)


def number_in(text: str) -> Number | None:
    try:
        return read_number(text[:_LONGEST].replace(",", "."))
    except CardkitError:
        return None


def _amount(text: str) -> Number | None:
    """In points, from 2.5, 0.75, 2目半 or 1又3/4子."""
    found = _AMOUNT.fullmatch(text)
    if not found or (number := number_in(found["number"])) is None:
        return None
    if not found["unit"]:
        return in_points(number)
    return exact((number + Fraction(bool(found["half"]), 2)) * (2 if found["unit"] == "子" else 1))


def sgf_komi(text: str, from_fox: bool) -> Number | None:
    number = number_in(text)
    if number is None or max(number, -number) < (50 if from_fox else 100):
        return _amount(text.strip()[:_LONGEST])
    return 7 if number == 350 else in_points(exact(Fraction(number, 100)))


def sgf_result(written: str) -> Result:
    text = tidy(written[:_LONGEST]).translate(_SIMPLIFIED)
    if text in ("0", "draw", "jigo", "和棋", "持碁"):
        return Result("draw", "count", 0)
    if coded := re.fullmatch(r"([bw]) *\+ *(.*)", text):
        winner, rest = _WINNERS[coded[1]], coded[2]
        if rest in _WAYS or not rest:
            return Result(winner, _WAYS.get(rest))
        margin = _amount(rest)
        return Result() if margin is None or margin < 0 else Result(winner, "count", margin)
    if not (worded := re.search(r"([黑白])([^黑白]*)胜(.*)", text)):
        return Result()
    winner = _WINNERS[worded[1]]
    if re.search("超时|时间|시간", text):
        return Result(winner, "time")
    if re.search("中盘|不计点|中押|불계", text):
        return Result(winner, "resign")
    amount = _AMOUNT_IN_WORDS.search(worded[3]) or _AMOUNT_IN_WORDS.search(worded[2])
    margin = _amount(amount[0] if amount else worded[3])
    return Result(winner) if margin is None or margin < 0 else Result(winner, "count", margin)


def ngf_result(written: str) -> Result:
    found = re.search(r"(black|white)(win|lose)s?(.*)", "".join(written[:_LONGEST].lower().split()))
    if not found:
        return sgf_result(written)
    winner = "black" if (found[1] == "black") == (found[2] == "win") else "white"
    if way := re.search("resign|time|forfeit", found[3]):
        return Result(winner, _WAYS[way[0]])
    figure = re.search(r"\d+(?:[.,]\d+)?", found[3])
    return Result(winner, "count", number_in(figure[0])) if figure else Result(winner)
