"""The referee's question `suggest`: which stones look dead?"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from cardkit.draw.scene import Scene
from cardkit.engine.question import Answer, Step
from cardkit.forms.form import Form
from cardkit.games.boards.go.board import Board
from cardkit.games.boards.go.counting import Ending
from cardkit.games.boards.go.entries import FINAL_BOARD
from cardkit.games.boards.go.life import judge
from cardkit.games.boards.go.options import SIDES, Options
from cardkit.games.boards.go.picture import grid
from cardkit.notation.text import Text, sentences


class Finished(Form):
    board: Annotated[Board, FINAL_BOARD]


@dataclass(frozen=True)
class Suggested:
    dead: str  # every stone, as `settle` takes them
    shared: int


def suggest(facts: Finished, options: Options) -> Answer:
    board, lattice = facts.board, facts.board.lattice
    dead, doubtful, survival, playouts = judge(board)
    ending = Ending(board, dead)
    method = Text(
        "The board was played on to the end {n} times. This is only a suggestion: both players must agree to it.",
        "把这个局面模拟下完了 {n} 次。这只是建议，须经双方认可。",
        n=playouts,
    )
    steps = [Step("R8", method), *ending.warnings()]
    for chain, share in survival.items():
        if chain & (dead | doubtful):
            fate = Text(
                "{side}'s chain at {point} looks {fate}: it lived in {percent}% of them.",
                "{side} {point} 这块像是{fate}：模拟中有 {percent}% 活了下来。",
                side=SIDES[bool(chain & board.white)],
                point=lattice.names(chain)[0],
                fate=Text("dead", "死棋") if chain & dead else Text("alive", "活棋"),
                percent=round(100 * share),
            )
            check = Text("Check this one.", "这块请仔细核对。") if chain & doubtful else None
            steps.append(Step("R8", sentences(fate, check)))
    n = dead.bit_count()
    headline = (
        Text("1 stone looks dead." if n == 1 else "{n} stones look dead.", "看来有 {n} 颗死子。", n=n)
        if dead
        else Text("No stone looks dead.", "看来没有死子。")
    )
    still_open = Text("Some borders are still open.", "还有边界没封好。") if ending.open_regions() else None
    marks = dict.fromkeys(lattice.names(board.one_of_each(doubtful)), "?")
    return Answer(
        Suggested(" ".join(lattice.names(dead)), ending.shared.bit_count()),
        sentences(headline, still_open),
        steps,
        scene=lambda: Scene([grid(board, dead=dead, owned=(*ending.regions, 0), marks=marks)], felt=False),
    )
