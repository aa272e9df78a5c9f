"""A wooden board with stones on its points."""

from __future__ import annotations

from cardkit.draw.scene import Colour, Grid, Owner
from cardkit.draw.svg import INK, PAPER, RED, Block, circle, element, label, moved, rect, tappable
from cardkit.notation.points import COLUMNS, point_name
from cardkit.notation.text import Voice

_WOOD, _LINE = "#e3bd76", "#5b4320"
_WIDEST, _WIDEST_CELL = 560, 50
_OWNER_FILLS = {"black": INK, "white": PAPER, "shared": RED}


def stone(colour: Colour, x: float, y: float, radius: float) -> str:
    black = colour == "black"
    body = circle(
        x,
        y,
        radius,
        "#1b1e22" if black else "#f1eee6",
        stroke="#000" if black else "#8f8a7d",
        stroke_width=0.7,
    )
    shine = circle(x - radius * 0.3, y - radius * 0.32, radius * 0.42, "#fff", opacity=0.13 if black else 0.8)
    return circle(x + radius * 0.07, y + radius * 0.1, radius, "rgba(0,0,0,.28)") + body + shine


def _owned(owner: Owner, x: float, y: float, cell: float) -> str:
    if owner == "shared":  # half to each side
        return circle(x, y, cell * 0.3, RED) + label("½", x, y, cell * 0.46, PAPER, font_weight=700)
    side = cell * 0.4
    return rect(
        x - side / 2, y - side / 2, side, side, _OWNER_FILLS[owner], rx=1.5, stroke=_LINE, stroke_width=0.6
    )


def _point(grid: Grid, name: str, x: float, y: float, cell: float) -> str:
    colour = grid.stones.get(name)
    drawn = circle(x, y, max(cell * 0.09, 2), _LINE) if name in grid.stars else ""
    if colour:
        piece = stone(colour, x, y, cell * 0.47)
        drawn += element("g", piece, opacity=0.45) if name in grid.faded else piece
    if name in grid.owners and (not colour or name in grid.faded):
        drawn += _owned(grid.owners[name], x, y, cell)
    if name in grid.marks:
        mark = grid.marks[name]
        drawn += "" if colour else circle(x, y, cell * 0.33, _WOOD)
        ink = RED if not colour else PAPER if colour == "black" else INK
        drawn += label(mark, x, y, cell * (0.55 if len(mark) < 3 else 0.4), ink, font_weight=700)
    return drawn


def draw_grid(grid: Grid, width: float, voice: Voice) -> Block:
    margin = 18  # for the letters and numbers
    cell = min((min(width, _WIDEST) - margin - 4) / grid.size, _WIDEST_CELL)
    side = cell * grid.size + margin + 4
    xs = [margin + cell * (column + 0.5) for column in range(grid.size)]
    ys = [side - x for x in xs]
    lines = "".join(
        f"M{x:.1f} {ys[0]:.1f}V{ys[-1]:.1f}M{xs[0]:.1f} {y:.1f}H{xs[-1]:.1f}"
        for x, y in zip(xs, ys, strict=True)
    )
    drawn = [
        rect(0, 0, side, side, _WOOD, rx=8, stroke="#b48a43"),
        element("path", d=lines, stroke=_LINE, stroke_width=0.9, fill="none"),
        rect(xs[0], ys[-1], xs[-1] - xs[0], ys[0] - ys[-1], "none", stroke=_LINE, stroke_width=1.7),
    ]
    size = min(cell * 0.55, 12)
    for index in range(grid.size):
        drawn.append(label(COLUMNS[index], xs[index], side - 10, size, _LINE))
        drawn.append(label(str(index + 1), 10, ys[index], size, _LINE))
    for row in reversed(range(grid.size)):
        for column in range(grid.size):
            name, x, y = point_name(column, row), xs[column], ys[row]
            point = _point(grid, name, x, y, cell)
            if target := grid.targets.get(name):
                ghost = (
                    grid.to_place
                    if target.move and name not in grid.stones and name not in grid.marks
                    else None
                )
                spot = rect(
                    x - cell / 2, y - cell / 2, cell, cell, "none", rx=cell / 2, class_=f"edge {ghost or ''}"
                )
                point = tappable(point + spot, target, voice)
            drawn.append(point)
    return Block(moved("".join(drawn), (width - side) / 2, 0), side)
