"""围棋's table. Once play stops, each point is coloured for the side that it counts for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardkit.draw.scene import GIVING_UP, Badge, Button, Grid, Plates, Player, Scene
from cardkit.engine.position import Move, View
from cardkit.engine.verdict import summary
from cardkit.games.boards.go.board import Board, read_board
from cardkit.games.boards.go.counting import Ending, count_board
from cardkit.games.boards.go.options import RULEBOOK, SIDES
from cardkit.games.boards.go.picture import STONE_COLOURS, grid
from cardkit.games.boards.go.position import AGREE, DISAGREE, DONE, LAST_DISAGREEMENT, PASS, RESIGN
from cardkit.notation.text import Text, sentences

_BUTTONS = {
    PASS: Button(Text("Pass", "停一手"), str(PASS)),
    DONE: Button(Text("Done", "完成"), str(DONE), weight="main"),
    AGREE: Button(Text("Agree", "同意"), str(AGREE), weight="main"),
    DISAGREE: Button(Text("Play on", "不同意，继续下"), str(DISAGREE)),
}
_LAST_CHANCE = Text(
    "One more disagreement ends the game with every stone alive.",
    "再有一次不同意，对局就此结束，盘上的棋全算活棋。",
)
_DEADLOCK = Button(Text("Disagree", "不同意"), str(DISAGREE), warning=_LAST_CHANCE)


def cover() -> Scene:
    board = read_board(["..XO...", ".X.XO..", "..XXO.O", ".XXOO..", "X.XO.O.", ".XOO...", "..XO..."])
    return Scene([grid(board)])


def table(view: View, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
    board = read_board(view["board"])
    players = [
        Player(
            seat,
            seat == view["turn"],
            [Badge(Text("captured {n}", "提 {n} 子", n=taken))],
            stone=STONE_COLOURS[seat],
        )
        for seat, taken in enumerate(view["captures"])
    ]
    counting = view["phase"] != "play" or (view["turn"] is None and not view["ending"])
    part, status = _counting(view, board, moves, picked) if counting else _playing(view, board, moves, picked)
    buttons = [_BUTTONS[move] for move in moves[-2:] if move in _BUTTONS]
    if (
        view["phase"] != "play"
        and view["turn"] is not None
        and view["disagreements"] == LAST_DISAGREEMENT - 1
    ):
        status = sentences(status, _LAST_CHANCE)
        buttons = [_DEADLOCK if button.move == str(DISAGREE) else button for button in buttons]
    resign = Button(Text("Resign", "认输"), str(RESIGN), weight="quiet", warning=GIVING_UP)
    return Scene([Plates(players), part], status, [*buttons, resign] if moves else [])


def _playing(view: View, board: Board, moves: Sequence[Move], picked: tuple[str, ...]) -> tuple[Grid, Text]:
    marks = {view["last"]: "○"} if view["last"] else {}
    if view["turn"] is None:
        return grid(board, marks=marks), Text("The game is over.", "对局结束。")
    passed = (
        Text("The other side passed; a second pass stops play.", "对方停了一手；再停一手就开始数棋。")
        if view["passes"] and moves
        else None
    )
    status = sentences(Text("{side} to play.", "轮到{side}。", side=SIDES[view["turn"]]), passed)
    if not moves:
        return grid(board, marks=marks), status
    barred = set(board.lattice.names(board.empty)) - {point for move in moves for point in move.items}
    marks |= dict.fromkeys(barred, "✕") | dict.fromkeys(picked, "★")
    return replace(
        grid(board, marks=marks, tap=lambda name: name), to_place=STONE_COLOURS[view["turn"]]
    ), status


def _counting(view: View, board: Board, moves: Sequence[Move], picked: tuple[str, ...]) -> tuple[Grid, Text]:
    options, lattice = RULEBOOK.read_options(view["options"]), board.lattice
    dead, seki = lattice.points(view["dead"]), lattice.points(view["seki"])
    ending = Ending(board, dead, seki, tuple(view["captures"]), options.handicap)

    def next_mark(name: str) -> str | None:
        point = lattice.point(name)
        if point & board.empty or not moves:
            return None
        if DONE not in moves:
            return None if view["corrected"] else f"correct {name}"
        if point & dead and options.counting == "territory":
            return f"seki {name}"
        return f"alive {name}" if point & (dead | seki) else f"dead {name}"

    part = grid(
        board,
        dead=dead,
        seki=seki,
        owned=ending.owned(options),
        marks=dict.fromkeys(picked, "★"),
        tap=next_mark,
    )
    if view["turn"] is None:
        return part, Text("The game is over.", "对局结束。")
    if view["phase"] == "agreeing":
        task = sentences(
            Text(
                "{side}: are the faded stones the dead ones?",
                "{side}：变淡的棋子是死子，同意吗？",
                side=SIDES[view["turn"]],
            ),
            None if view["corrected"] else Text("Tap a chain to correct it.", "标错了就点那块棋更正。"),
        )
    elif options.counting == "territory":
        task = Text(
            "{side}: tap a chain once for dead, twice for seki.",
            "{side}：点一下标为死棋，再点一下标为双活。",
            side=SIDES[view["turn"]],
        )
    else:
        task = Text("{side}: tap the dead chains.", "{side}：请点出死棋。", side=SIDES[view["turn"]])
    return part, sentences(
        task, Text("As marked: {count}", "按现在的标记：{count}", count=summary(count_board(ending, options)))
    )
