"""Exact numbers as people type them: 3¾, 3又3/4, 3 3/4, 15/4, 3.75, 184半, 四分之三."""

from __future__ import annotations

import re
from fractions import Fraction

from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text
from cardkit.notation.typed import tidy

Number = int | Fraction

_LARGEST = 10**12  # for a numerator or a denominator
_DIGITS = dict(zip("零一二三四五六七八九两", (*range(10), 2), strict=True))
_UNITS = {"十": 10, "百": 100, "千": 1000}
_NUMERAL = re.compile(f"[{''.join(_DIGITS | _UNITS)}]+")
_PLACES = re.compile(f"(?<=[\\d{''.join(_DIGITS | _UNITS)}])点([\\d{''.join(_DIGITS)}]+)")
_NUMBER = re.compile(
    r"([+-]?) *(?:(\d{1,20})(?: *又 *| +)(?=\d+ */))?(\d{1,20} */ *\d{1,20}|\d{0,20}\.?\d{0,20})"
)


def exact(number: Number) -> Number:
    """An int where the number is whole."""
    return number.numerator if number.denominator == 1 else number


def _numeral_value(numeral: re.Match[str]) -> str:
    total, digit = 0, 0
    for character in numeral[0]:
        if character in _UNITS:
            total, digit = total + (digit or 1) * _UNITS[character], 0
        else:
            digit = 10 * digit + _DIGITS[character]
    return str(total + digit)


def in_figures(text: str) -> str:
    """Tidy the text and rewrite Chinese number words in figures: 负四分之三 becomes -3/4."""
    text = _PLACES.sub(lambda found: "." + "".join(str(_DIGITS.get(c, c)) for c in found[1]), tidy(text))
    text = _NUMERAL.sub(_numeral_value, re.sub("^一半", "半", text))
    text = re.sub(r"(?<![\d.])(\d+) *分之 *(\d+(?:\.\d+)?)", r"\2/\1", text)
    return text.replace("负", "-").replace("半", " 1/2").strip()


def read_number(value: object) -> Number:
    """The exact value of an int, a Fraction, a float as it is written, or text."""
    number = _parse(str(value)) if isinstance(value, str | float) else value
    if isinstance(number, bool) or not isinstance(number, int | Fraction):
        raise CardkitError(
            Text(
                "{value} is not a number. Write it like 3, 3.75, 15/4 or 3¾.",
                "{value}不是数。请写成 3、3.75、15/4 或 3¾ 这样的形式。",
                value=quoted(value),
            )
        )
    if max(abs(number.numerator), number.denominator) > _LARGEST:
        raise CardkitError(Text("That number has more than 12 digits.", "这个数超过了 12 位。"))
    return exact(number)


def _parse(text: str) -> Fraction | None:
    found = _NUMBER.fullmatch(" ".join(in_figures(text).split()))
    if not found:
        return None
    sign, whole, rest = found.groups()
    try:
        size = int(whole or 0) + Fraction(rest.replace(" ", ""))
    except (ValueError, ZeroDivisionError):
        return None
    return -size if sign == "-" else size
