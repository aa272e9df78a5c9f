"""围棋's exercises: the problems on rules and scoring, and the list of them all."""

from __future__ import annotations

from fractions import Fraction
from itertools import combinations
from math import floor
from random import Random

from cardkit.draw.scene import Scene
from cardkit.exercises.exercise import Exercise, Mistake, Problem, every
from cardkit.exercises.go import chances
from cardkit.games.boards.go import RULES
from cardkit.games.boards.go.position.board import BLACK, read_board
from cardkit.games.boards.go.scene import grid
from cardkit.games.boards.go.scoring import Ending
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text

_BOARDS = [{"rows": rows, "columns": columns} for rows, columns in ((19, 19), *combinations(range(3, 15), 2))]


def _margin(count: Number, handicap: int) -> Problem:
    verdict = RULES.variant({}).referee("count", {"count": count, "handicap": handicap})
    lead = count - verdict.result.par
    game = (
        Text("with {n} handicap stones", "让 {n} 子", n=handicap)
        if handicap
        else Text("with no handicap", "分先")
    )
    return Problem(
        Text(
            "In a 19-line game {game}, Black counts {count} 子. Black gives back 3¾ 子 in an even game, and otherwise half a 子 for each handicap stone; any lead after that wins. By how many 子 does Black win? Give a loss as a negative number.",
            "一盘 19 路的{game}棋，黑方数得 {count} 子。分先时黑方贴 3¾ 子，让子棋每让一子还半子；贴还之后多出一点就算胜。黑方胜几子？输了就用负数表示。",
            game=game,
            count=count,
        ),
        lead,
        [
            Text("Half the board is 180½.", "棋盘的一半是 180½ 子。"),
            Text(
                "Add what Black gives back to that, and compare the count with the sum.",
                "再加上黑方要贴还的子数，就是胜负线。",
            ),
        ],
        [step.text for step in verdict.steps],
        [
            Mistake(
                2 * lead,
                Text("That is the margin in points (目). 1 子 is 2 points.", "这是目数。1 子合 2 目。"),
            ),
            Mistake(count - Fraction(361, 2), Text("Black has not given anything back.", "黑方还没有贴还。")),
            Mistake(
                count - 185,
                Text(
                    "185 is only a rule of thumb for even games. The margin is measured from par.",
                    "185 只是分先棋的口诀，胜负子数要从胜负线算起。",
                ),
            ),
        ],
    )


def _count_the_board(seed: int, least: int) -> Problem:
    generator, edge, rows = Random(seed), least + seed % 3, []
    for _ in range(9):
        edge = min(max(edge + floor(generator.random() * 3) - 1, least), least + 2)
        rows.append("." * edge + "XO" + "." * (7 - edge))
    board = read_board(rows)
    invader = board.lattice.at(0, 1 + seed % 7)
    board = board._replace(white=board.white | invader)
    name = board.lattice.name_of[invader]
    verdict = RULES.variant({}).referee("settle", {"board": board.rows(), "dead": name})
    stones, surrounded, _ = Ending(board, invader).area_terms(BLACK)
    return Problem(
        Text(
            "The game is over, and the white stone at {point} is dead. What is Black's count by area, in 子?",
            "棋已下完，{point} 的白子是死子。按数子法，黑方有多少子？",
            point=name,
        ),
        verdict.result.black_count,
        [
            Text("Take the dead stone off first; its point is then Black's.", "先拿掉死子，那个点就归黑方。"),
            Text(
                "Count row by row: Black's stones, and the empty points behind them.",
                "一行一行地数：黑子，加上黑子身后的空点。",
            ),
        ],
        [step.text for step in verdict.steps[:2]],
        [
            Mistake(surrounded, Text("By area, the living stones count too.", "数子法里，活子本身也要算。")),
            Mistake(
                stones + surrounded + 1,
                Text(
                    "By area, a dead stone earns nothing beyond its point.",
                    "数子法里，死子只是让出那个点，不另外加分。",
                ),
            ),
            Mistake(
                stones + surrounded - 1,
                Text("The dead stone's point is Black's too.", "死子所在的点也是黑方的。"),
            ),
        ],
        scene=Scene([grid(board)], felt=False),
    )


_HALF = Fraction(1, 2)
_ODD_SPANS = [
    {"least": least, "most": least + span}
    for least in (1, 2)
    for span in (14, *range(4, 14, 2), *range(16, 54, 2))
]
_CLOSE: list[dict[str, Number]] = [
    {"sure": 182, "open_points": 4},
    *(
        dict[str, Number](sure=185 - needed - (n + needed) % 2 * _HALF, open_points=n)
        for n in range(5, 13)
        for needed in range(2, n)
    ),
]
_LEADS = [{"low": 5, "high": 10}, *({"low": 1 + n % 6, "high": n + n % 6} for n in range(8, 54))]
_FILLINGS = [
    {"size": 2, "black": black, "white": white, "parts": parts}
    for parts in (3, 10, 12)
    for black in range(1, parts)
    for white in range(black, parts - black)
]

EXERCISES = (
    Exercise("guess", Text("Odd or even?", "猜先"), "probability", 1, chances.guess_odd, _ODD_SPANS),
    Exercise(
        "liberties",
        Text("A stone's liberties", "一颗子的气"),
        "probability",
        1,
        chances.mean_liberties,
        _BOARDS,
    ),
    Exercise(
        "touching", Text("Two stones that touch", "两子相邻"), "probability", 2, chances.touching, _BOARDS
    ),
    Exercise("endgame", Text("A close finish", "细棋"), "probability", 2, chances.close_finish, _CLOSE),
    Exercise(
        "disagree",
        Text("Two counts, two winners", "两种算法，两个胜者"),
        "probability",
        3,
        chances.counts_disagree,
        _LEADS,
    ),
    Exercise("legal", Text("A random board", "随机的局面"), "probability", 3, chances.legal_board, _FILLINGS),
    Exercise(
        "margin",
        Text("By how much?", "胜几子"),
        "scoring",
        1,
        _margin,
        every(
            handicap=(0, 2, 3, 5),
            count=(
                187,
                184 + _HALF,
                183,
                186 + _HALF,
                189,
                179,
                191,
                177 + _HALF,
                194,
                175,
                197,
                172,
                199 + _HALF,
                169,
            ),
        ),
    ),
    Exercise(
        "count",
        Text("Count the board", "数一盘棋"),
        "scoring",
        2,
        _count_the_board,
        every(least=(3, 1, 2, 4), seed=range(45)),
    ),
)
