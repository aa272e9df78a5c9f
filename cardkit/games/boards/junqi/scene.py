"""军棋翻翻棋's table. A tap flips a piece; a piece moves by two taps, or by a drag."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardkit.draw.scene import GIVING_UP, Badge, Button, Caption, Part, Plates, Player, Scene, Target, Tone
from cardkit.engine.position import Move, View
from cardkit.games.boards.junqi.board import DEALT_POINTS, POINTS, Board
from cardkit.games.boards.junqi.entries import read_placed
from cardkit.games.boards.junqi.judge import side_after, ways
from cardkit.games.boards.junqi.picture import network, point_label
from cardkit.games.boards.junqi.pieces import COLOURS, OTHER, SHORT, Colour, Piece
from cardkit.games.boards.junqi.position import ACCEPT, DECLINE, OFFER, RESIGN
from cardkit.games.boards.junqi.seen import Seen, read_view
from cardkit.notation.text import Text, Who, sentences

_WARNING = 20  # quiet turns left, from which they are counted down
_ANSWERS = (
    Button(
        Text("Accept the draw", "同意和棋"),
        str(ACCEPT),
        weight="main",
        warning=Text("That ends the game in a draw.", "这样本局就以和棋结束了。"),
    ),
    Button(Text("Play on", "不同意，继续下"), str(DECLINE)),
)
_WAYS_OUT = (
    Button(Text("Offer a draw", "提和"), str(OFFER), weight="quiet"),
    Button(Text("Resign", "认输"), str(RESIGN), weight="quiet", warning=GIVING_UP),
)


def cover() -> Scene:
    placed = {
        "red": "b5:司令 a6:工兵 d3:炸弹 e7:团长 c2:地雷 d12:军旗",
        "black": "c9:军长 c7:师长 a10:地雷 d8:连长 e4:工兵 a1:排长",
    }
    up = {point: Piece(colour, kind) for colour in COLOURS for point, kind in read_placed(placed[colour])}
    cleared = {"a7", "a8", "a9", "b6", "c6", "d6", "e6", "e5", "c5", "c8", "b7", "d7"}
    part = network(Board(up, frozenset(DEALT_POINTS) - cleared - set(up)), "rail")
    tokens = {point: replace(token, note=None) for point, token in part.tokens.items()}
    return Scene([replace(part, tokens=tokens, sideways=True)])


def _player(view: View, seen: Seen, seat: int) -> Player:
    if not view["colours"]:
        return Player(seat, seat == view["turn"], [Badge(Text("no colour yet", "未定色"))])
    colour: Colour = view["colours"][seat]
    mines = side_after(OTHER[colour], seen.lost).mines_left
    badges = [
        Badge(COLOURS[colour], "red" if colour == "red" else "grey"),
        Badge(Text("mines {n}", "地雷 {n}", n=mines), "grey" if mines else "gold"),
    ]
    return Player(seat, seat == view["turn"], badges)


def _tally(seen: Seen, colour: Colour) -> Caption:
    counts = " ".join(SHORT[piece.kind] * n for piece, n in seen.unseen.items() if piece.colour == colour)
    return Caption(Text("{side} unseen: {n}", "{side}暗棋：{n}", side=COLOURS[colour], n=counts or 0))


def _targets(seen: Seen, colour: Colour | None, held: str) -> dict[str, Target]:
    """Every point is a target, so that a piece can be dropped anywhere and a wrong move is explained."""
    board = seen.board
    within_reach = ways(board.up[held].kind, held, board.occupied, seen.options) if held else []

    def target(point: str) -> Target:
        label = point_label(board, point)
        if point in board.up and board.up[point].colour == colour:
            return Target(point, label, picks=(point,), draggable=True)
        if held and point in board.down and point not in within_reach:
            return Target(point, label)  # puts the piece down: a stray drag must not flip anything
        return Target(point, label, f"{held}-{point}" if held else point)

    return {point: target(point) for point in POINTS}


def _status(view: View, seen: Seen, task: Text | None) -> Text:
    if view["turn"] is None:
        return Text("The game is over.", "对局结束。")
    who = Who(view["turn"])
    if view["offered"]:
        return Text("{who}: a draw is on offer.", "{who}：对方提和，是否同意？", who=who)
    if not view["colours"]:
        return Text(
            "{who}: flip a piece. Colours are not decided yet.", "轮到{who}翻棋，现在还没定色。", who=who
        )
    side = COLOURS[view["colours"][view["turn"]]]
    left = seen.options.quiet_limit - view["quiet_turns"]
    warning = Text("Quiet turns left before a draw: {n}.", "再有 {n} 步闲着就是和棋。", n=left)
    return sentences(
        Text("{side} ({who}) to play.", "轮到{side}（{who}）。", side=side, who=who),
        task,
        warning if left <= _WARNING else None,
    )


def table(view: View, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
    """`picked` is the point of the piece in hand, or a whole move from a hint."""
    seen = read_view(view)
    board, acting = seen.board, bool(moves) and not view["offered"]
    pointed = picked[0].split("-") if picked and acting else []
    held = pointed[0] if pointed and pointed[0] in board.up else ""
    ends = [move.items[0].partition("-")[2] for move in moves if held and str(move).startswith(f"{held}-")]
    rings: dict[str, Tone] = dict.fromkeys(view["last"], "grey")
    rings |= {end: "red" if end in board.up else "blue" for end in ends}
    rings |= dict.fromkeys(pointed, "gold")
    if not held:
        task = Text("Flip a piece, or move one.", "翻一枚棋，或走一步。") if board.down else None
    elif ends:
        task = Text("Tap a marked point.", "请点一个带框的落点。")
    else:
        task = Text("That piece has no move.", "这枚棋子现在不能动。")
    colour = view["colours"][view["turn"]] if acting and view["colours"] else None
    parts: list[Part] = [
        Plates([_player(view, seen, seat) for seat in (0, 1)]),
        network(board, seen.options.middle_crossing, rings, _targets(seen, colour, held) if acting else None),
    ]
    buttons = (
        [Button(Text("Put it down", "放下棋子"), enabled=bool(held)), *_WAYS_OUT] if acting else _ANSWERS
    )
    return Scene(
        [*parts, *(_tally(seen, each) for each in COLOURS if board.down)],
        _status(view, seen, task if acting else None),
        buttons if moves else [],
    )
