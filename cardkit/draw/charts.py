"""Small charts, drawn on their own paper so that they read on any page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import floor, log10

from cardkit.draw import svg
from cardkit.notation.text import Text

_WIDTH, _HEIGHT = 520, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, _WIDTH - 24, 34, _HEIGHT - 42
_GREEN, _GREY = "#1a7a52", "#5f6a70"


def _ticks(low: float, high: float) -> list[float]:
    """Round values between the two, about five of them."""
    rough = (high - low) / 5
    unit = 10 ** floor(log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    return [step * i for i in range(floor(low / step), floor(high / step) + 1) if step * i >= low]


def _height(value: float, low: float, high: float) -> float:
    return _BOTTOM - (min(max(value, low), high) - low) / (high - low) * (_BOTTOM - _TOP)


def _chart(marks: str, low: float, high: float, title: str, across: str) -> str:
    drawn = [svg.rect(0.5, 0.5, _WIDTH - 1, _HEIGHT - 1, svg.PAPER, rx=10, stroke="#d5d2c8")]
    for tick in _ticks(low, high):
        y = _height(tick, low, high)
        drawn.append(svg.rect(_LEFT, y, _RIGHT - _LEFT, 1, "#e7e4da"))
        drawn.append(svg.label(f"{tick:.6g}", _LEFT - 6, y, 12, _GREY, "end"))
    drawn.append(svg.label(title, _LEFT, 17, 14, svg.INK, "start", font_weight=600))
    drawn.append(svg.label(across, (_LEFT + _RIGHT) / 2, _HEIGHT - 12, 12, _GREY))
    return svg.document("".join(drawn) + marks, _WIDTH, _HEIGHT, title)


def _exact_line(exact: float, low: float, high: float) -> str:
    y = _height(exact, low, high)
    line = svg.element("path", d=f"M{_LEFT} {y:.1f}H{_RIGHT}", stroke=svg.RED, stroke_dasharray="6 4")
    legend = Text("- - exact {value}", "- - 精确值 {value}", value=f"{exact:.4g}")
    return line + svg.label(str(legend), _RIGHT, 17, 13, svg.RED, "end")


def settling_chart(path: Sequence[tuple[int, float, float, float]], exact: float | None, title: str) -> str:
    """A running estimate. `path` holds (trials so far, estimate, lower bound, upper bound)."""
    trials, estimate, lower, upper = path[-1]
    centre = estimate if exact is None else exact
    reach = max(3.5 * (upper - lower), 1.5 * abs(estimate - centre)) or 0.1
    low, high = centre - reach, centre + reach
    if all(point[2] >= 0 for point in path):
        low = max(low, 0)

    def across(done: float) -> float:
        return _LEFT + done / trials * (_RIGHT - _LEFT)

    def line(column: int) -> list[str]:
        return [f"{across(point[0]):.1f},{_height(point[column], low, high):.1f}" for point in path]

    marks = svg.element("polygon", points=" ".join(line(2) + line(3)[::-1]), fill=_GREEN, opacity=0.14)
    marks += svg.element("polyline", points=" ".join(line(1)), fill="none", stroke=_GREEN, stroke_width=2)
    for tick in _ticks(0, max(trials, 5)):
        marks += svg.label(f"{tick:,.0f}", across(tick), _BOTTOM + 12, 12, _GREY) if tick <= trials else ""
    if exact is not None:
        marks += _exact_line(exact, low, high)
    axis = Text("trials (shaded: 95% interval)", "试验次数（阴影为 95% 置信区间）")
    return _chart(marks, low, high, title, str(axis))


def outlook_chart(
    path: Sequence[tuple[int, float, float, float]], flags: Mapping[int, str], title: str, across: str
) -> str:
    """`path` holds (move number, estimate, lower bound, upper bound). `flags` are signs at some of those moves."""
    least, most = min(point[1] for point in path), max(point[1] for point in path)
    room = 0.2 * (most - least) or 1
    low, high, last = least - room, most + room, max(path[-1][0], 5)

    def place(move: float, value: float) -> tuple[float, float]:
        return _LEFT + move / last * (_RIGHT - _LEFT), _height(value, low, high)

    def line(column: int) -> list[str]:
        return ["{:.1f},{:.1f}".format(*place(point[0], point[column])) for point in path]

    marks = svg.element("polygon", points=" ".join(line(2) + line(3)[::-1]), fill=_GREEN, opacity=0.14)
    marks += svg.element("polyline", points=" ".join(line(1)), fill="none", stroke=_GREEN, stroke_width=2)
    marks += svg.circle(*place(*path[-1][:2]), 4, _GREEN)
    for tick in _ticks(0, last):
        marks += svg.label(f"{tick:.0f}", place(tick, low)[0], _BOTTOM + 12, 12, _GREY)
    for move, value, _, _ in path:
        if move in flags:
            x, y = place(move, value)
            marks += svg.circle(x, y, 9, svg.RED) + svg.label(
                flags[move], x, y, 12, svg.PAPER, font_weight=700
            )
    return _chart(marks, low, high, title, across)


def tally_chart(groups: Sequence[tuple[int, float]], exact: float | None, title: str) -> str:
    """A class's running figure, and a dot for each group's own. A group is (its trials, its total)."""
    done = list(accumulate(trials for trials, _ in groups))
    own = [total / trials for trials, total in groups]
    running = [total / n for total, n in zip(accumulate(total for _, total in groups), done, strict=True)]
    values = [*own, *([] if exact is None else [exact])] or [0.5]
    margin = (max(values) - min(values)) / 5 or abs(values[0]) / 2 or 0.1
    low, high = min(values) - margin, max(values) + margin
    low = max(low, 0) if min(values) >= 0 else low
    most = max([5, *done])

    def across(trials: float) -> float:
        return _LEFT + trials / most * (_RIGHT - _LEFT)

    marks = [svg.label(f"{n:,.0f}", across(n), _BOTTOM + 12, 12, _GREY) for n in _ticks(0, most) if done]
    marks.append("" if exact is None else _exact_line(exact, low, high))
    for n, value in zip(done, own, strict=True):
        marks.append(svg.circle(across(n), _height(value, low, high), 4, svg.BLUE, opacity=0.5))
    path = [(across(n), _height(value, low, high)) for n, value in zip(done, running, strict=True)]
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in path)
    marks.append(svg.element("polyline", points=points, fill="none", stroke=_GREEN, stroke_width=3))
    marks += [svg.circle(x, y, 5, _GREEN) for x, y in path[-1:]]
    axis = Text("trials (line: the class so far; dots: each group)", "试验次数（折线为全班累计，圆点为各组）")
    return _chart("".join(marks), low, high, title, str(axis))


def bar_chart(bars: Sequence[tuple[str, float, str]], title: str, across: str) -> str:
    """Each bar is (its name, its height, the text over it)."""
    high = 1.15 * max(value for _, value, _ in bars) or 1
    cell = (_RIGHT - _LEFT) / len(bars)
    every = 1 + int(24 / cell)  # where bars are thin, name only some
    marks = ""
    for index, (name, value, text) in enumerate(bars):
        x, y = _LEFT + cell * (index + 0.5), _height(value, 0, high)
        marks += svg.rect(x - cell * 0.36, y, cell * 0.72, _BOTTOM - y, _GREEN, rx=2)
        marks += svg.label(name, x, _BOTTOM + 12, 12, svg.INK) if index % every == 0 else ""
        marks += (
            svg.label(text, x, y - 9, 11, svg.INK) if text and svg.text_width(text, 11) + 2 < cell else ""
        )
    return _chart(marks, 0, high, title, across)
