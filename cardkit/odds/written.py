"""An answer as students write it: names, words and units around a chain of equal numbers."""

from __future__ import annotations

import re
from fractions import Fraction

from cardkit.notation.errors import CardkitError
from cardkit.notation.formula import LONGEST_FORMULA, plain_formula, read_formula
from cardkit.notation.numbers import Number

_SURE_FIGURES = 12  # a calculator's or a computer's last digits are noise

# Only words that cannot change a number's meaning are passed over: not "less than", "loses" or 白胜.
_SENTENCE = re.compile(
    r"^(?:(?:q|question) *\d+ *:|(?:(?!\d[./]\d|[;%=≈]|\bor\b|或|还是).)*"
    r"(?:\b(?:is|are|equals|scores?|gets?)\b:?|(?<![不没还于或])(?:[为是得有]|等于):?|(?<![\d ]) *:))"
)
_BEFORE = re.compile(
    r"^(?:[ ,:~∴]|答案?|解|所以|因此|故|即|[1总]?共|合计|大?约|大概|近似|平均|概率|期望"
    r"|(?:the|answer|ans|so|about|approximately|approx|roughly|around|nearly|exactly)\b\.?)+"
)
_AFTER = re.compile(
    r"(?:[ .,]|[子目分张个种口气点息囤次手步对组副轮局墩枚颗块条家人倍堆路牌棋格处招着]|左右|[方取走出]?法|[的可]能性?|的?概率|情况|位置"
    r"|(?<![a-z])(?:(?:point|pt|card|way|move|trick|stone|pair|turn|hand|deal|round|time|game|piece|joker|set|group"
    r"|meld|bomb|chain|prize|square|hole|chance|removal|play|combination)s?|liberty|liberties|reply|replies|zi"
    r"|approx|approximately|exactly|on average|in all|in total|of the)"
    r"|(?:\(|, *| )(?:correct )?(?:to )?\d+ *(?:[sd]\.? ?[fp]|sig\.? figs?|significant figures|decimal places?)\.?\)?"
    r"|\((?:保留|精确到)[^()]*\)|\([子目分张个种口点次]\))\Z"
)
_ODDS_IN = re.compile(r"^(\d+) (?:in|out of) (?=\d)")
# Not that of P(X=3).
_EQUALS = re.compile(r"(?<![不于或<>])(?:约?等于|(?<=[\d%)]) *,? *(?:即|约(?!等))|[=≈≒≐≃≅])(?![^()]*\))")
_ARGUMENTS = re.compile(r"\([^()]*\)")
_NAME = re.compile(r"(?!.*(?:\d[./]\d|[,;%]|\bor\b|或)).*[^\W\d].*")
_GOES_ON = re.compile(r"(?<=\d) *\.{2,}(?= *%?$)")
_DECIMAL = re.compile(r"[+-]?(\d*)\.?(\d*) *(%?)(?: *\* *10 *\^ *\(?([+-]?\d+)\)?)?")
_DECIMAL_COMMA = re.compile(r"[+-]?\d+,\d+ *%?")
_EITHER_COMMA = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_EXPONENT = re.compile(r"(?<=\d)e([+-]?\d+)$")
_RAISED_POINT = re.compile(r"(?<=\d)[·∙⋅•・](?=\d)")
_RESTATED = re.compile(r"(?<=[\d%)）]) *[(（]([^()（）]*[./%][^()（）]*)[)）][.。]?$")


def readings(typed: str) -> list[str]:
    """3·5 may be a decimal, and the brackets of 3/8 (37.5%) may say it again; or each may be a product."""
    if len(typed) > LONGEST_FORMULA:
        return [typed]
    return list(dict.fromkeys([_RAISED_POINT.sub(".", typed), typed, _RESTATED.sub(r"=\1", typed)]))


def links(typed: str, *, rounding: bool, large: bool) -> list[Written]:
    """The numbers of a chain such as "P(B|A) = P(AB)/P(A) = 3/25 = 0.12", without its names.

    1,234 is a thousand and more only where a `large` number is wanted, since it may be a decimal.
    """
    plain = _ODDS_IN.sub(r"\1/", plain_formula(typed))
    parts = [part for part in _EQUALS.split(_SENTENCE.sub("", plain)) if part.strip()] or [typed]
    found = []
    for place, part in enumerate(parts, 1):
        bare = _bare(part)
        if _EITHER_COMMA.fullmatch(bare):
            bare = bare if large else ""
        elif _DECIMAL_COMMA.fullmatch(bare):
            bare = bare.replace(",", ".")
        try:
            found.append(Written(bare or f"{part}?", rounding=rounding))
        except CardkitError:
            if place == len(parts) or not _NAME.fullmatch(_ARGUMENTS.sub("", part)):
                raise
    return found


def _bare(part: str) -> str:
    part = _BEFORE.sub("", part)
    while not _GOES_ON.search(part) and (after := _AFTER.search(part)):
        part = part[: after.start()]
    return part[1:-1] if re.fullmatch(r"\([-\d.% ]+\)", part) else part


class Written:
    """One number. For a decimal, `unit` is the worth of its last digit; for anything else it is 0."""

    def __init__(self, text: str, *, rounding: bool) -> None:
        self.goes_on = bool(_GOES_ON.search(text))
        self.text = _EXPONENT.sub(r"*10^\1", _GOES_ON.sub("", text))
        self.value = read_formula(self.text).value
        self.unit, self.figures = Fraction(0), 0
        if rounding and (decimal := _DECIMAL.fullmatch(self.text)):
            whole, places, percent, power = decimal.groups()
            self.unit = Fraction(10) ** (int(power or 0) - len(places) - 2 * bool(percent))
            self.figures = len((whole + places).lstrip("0"))
            self.unit *= 10 ** max(self.figures - _SURE_FIGURES, 0)

    @property
    def is_working(self) -> bool:
        """A formula of numbers that may have been rounded, such as 1 - 0.659."""
        return not self.unit and bool(re.search(r"\.\d|%", self.text))

    @property
    def is_upside_down(self) -> bool:
        """C(5,48), which is 0, may be meant as the books' C with 5 above 48."""
        return any(int(n) < int(k) for n, k in re.findall(r"[cap]\((\d+), *(\d+)\)", self.text))

    def matches(self, value: Number) -> bool:
        return self.value == value or (self.figures >= 2 and self.rounds(value))

    def rounds(self, value: Number) -> bool:
        """A tie may go up, as schools teach, or to the even digit, as Python does. 0.666… is cut, not rounded."""
        if not self.unit:
            return False
        gap, cut = 2 * abs(self.value - value), abs(self.value) < abs(Fraction(value))
        if self.goes_on and cut:
            return gap < 2 * self.unit
        return gap < self.unit or (gap == self.unit and (not cut or self.value / self.unit % 2 == 0))
