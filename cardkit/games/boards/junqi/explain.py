"""Each judgement in words, with its rule. Refusals at the table and the referee's steps both come from here."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.engine.question import Step
from cardkit.games.boards.junqi.board import Board
from cardkit.games.boards.junqi.judge import Side, ways
from cardkit.games.boards.junqi.options import Options
from cardkit.games.boards.junqi.pieces import BOMB, COLOURS, ENGINEER, FIXED, MINE, NAMES
from cardkit.notation.text import Text

_CLASHES = {
    "immobile": ("R7", "The {a} never moves.", "{a}不能移动。"),
    "camp": ("R9", "The {d} is in a camp, where nothing can attack it.", "{d}在行营里，不能被攻击。"),
    "flag_guarded": (
        "R13",
        "The flag is safe while it has a mine on the board, face up or down; it has {n}.",
        "对方还有 {n} 枚地雷在盘上（没翻开的也算），不能扛军旗。",
    ),
    "flag_taker": (
        "R13",
        "At this table the {a} may not take the flag: that is for {taker}.",
        "按本桌的规则，{a}不能扛军旗，要由{taker}来扛。",
    ),
    "flag_taken": (
        "R13",
        "All three mines are gone, so the {a} takes the flag and wins.",
        "三枚地雷都已清除，{a}扛走军旗，获胜。",
    ),
    "mine": (
        "R11",
        "The {a} may not touch a mine: only an engineer (工兵) or a bomb may.",
        "{a}不能碰地雷，只有工兵和炸弹可以。",
    ),
    "dug": ("R11", "The {a} digs the mine and takes its point.", "{a}挖掉地雷，占据该点。"),
    "mined": ("R11", "The {a} and the mine are both removed.", "{a}与地雷同归于尽。"),
    "bombed": (
        "R12",
        "A bomb goes off: the {a} and the {d} are both removed.",
        "炸弹爆炸，{a}与{d}同归于尽。",
    ),
    "weaker": ("R10", "The {a} ranks below the {d}, and may not attack it.", "{a}比{d}小，不能主动去碰。"),
    "attacker_wins": (
        "R10",
        "The {a} outranks the {d}, removes it and takes its point.",
        "{a}比{d}大，吃掉它并占据该点。",
    ),
    "defender_wins": ("R10", "The {a} ranks below the {d}, and is removed.", "{a}比{d}小，被吃掉。"),
    "both_removed": ("R10", "The ranks are equal, so both are removed.", "双方一样大，同归于尽。"),
}
_ACTIONS = {
    "flip": (
        "R5",
        "The piece on {start} is face down, so either player may flip it.",
        "{start} 是暗棋，谁都可以翻。",
    ),
    "not_face_down": ("R5", "There is no face-down piece on {start} to flip.", "{start} 没有暗棋可翻。"),
    "not_yours": ("R5", "{side} has no face-up piece on {start}.", "{start} 没有{side}的明棋。"),
    "locked": (
        "R7",
        "At this table a piece in a headquarters, as on {start}, cannot move.",
        "按本桌的规则，大本营里的棋子（{start}）不能再动。",
    ),
    "still": ("R8", "A piece cannot end where it began.", "棋子不能停在原地。"),
    "blocked": (
        "R8",
        "The railway from {start} to {end} is blocked, and nothing jumps.",
        "从 {start} 到 {end} 的铁路被挡住了，不能越子。",
    ),
    "corner": (
        "R8",
        "The railway from {start} to {end} turns a corner, which only an engineer (工兵) may do.",
        "从 {start} 到 {end} 的铁路要拐弯，只有工兵可以。",
    ),
    "no_path": (
        "R8",
        "Neither one link nor railway alone leads from {start} to {end}.",
        "从 {start} 到 {end} 既不是一步，也不能全程走铁路。",
    ),
    "clear": ("R8", "The {a} has a clear way from {start} to {end}.", "{a}从 {start} 到 {end} 畅通无阻。"),
    "face_down": (
        "R9",
        "The piece on {end} is face down, and cannot be attacked.",
        "{end} 是暗棋，不能攻击。",
    ),
    "own_piece": ("R9", "{side}'s own piece stands on {end}.", "{end} 是{side}自己的棋子。"),
    "move": ("R9", "{end} is empty, so the piece stops there.", "{end} 是空点，可以停下。"),
}


def explain_clash(judgement: str, attacker: str, defender: str, side: Side, options: Options) -> Step:
    if defender == MINE:
        judgement = {"attacker_wins": "dug", "both_removed": "mined"}.get(judgement, judgement)
    elif judgement == "both_removed" and BOMB in (attacker, defender):
        judgement = "bombed"
    taker = (
        Text("an engineer (工兵)", "工兵")
        if options.flag_taker == "engineer"
        else Text("the side's lowest rank on the board", "本方盘上最小的军衔")
    )
    rule, en, zh = _CLASHES[judgement]
    return Step(rule, Text(en, zh, a=NAMES[attacker], d=NAMES[defender], n=side.mines_left, taker=taker))


def _obstacle(kind: str, start: str, end: str, options: Options) -> str:
    if start == end:
        return "still"
    if end in ways(kind, start, frozenset(), options):
        return "blocked"
    return "corner" if end in ways(ENGINEER, start, frozenset(), options) else "no_path"


def explain(judgement: str, board: Board, action: Sequence[str], side: Side, options: Options) -> list[Step]:
    """The last step is the one that decides."""
    start, end = action[0], action[-1]
    kind = board.up[start].kind if start in board.up else ""

    def step(name: str) -> Step:
        rule, en, zh = _ACTIONS[name]
        return Step(rule, Text(en, zh, start=start, end=end, side=COLOURS[side.colour], a=NAMES.get(kind)))

    match judgement:
        case "flip" | "not_face_down" | "not_yours":
            return [step(judgement)]
        case "immobile":
            return [explain_clash(judgement, kind, kind, side, options) if kind in FIXED else step("locked")]
        case "no_path":
            return [step(_obstacle(kind, start, end, options))]
        case "face_down" | "own_piece" | "move":
            return [step("clear"), step(judgement)]
    return [step("clear"), explain_clash(judgement, kind, board.up[end].kind, side, options)]
